"""Fitted trees as a mechanism, for outcomes whose full table would be too large. Needs numpy alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairness.population.model import Codes, Flags, Floats

Leaf = tuple[Flags, Floats]  # which levels of each parent reach it, end to end, and its score for each level
RULED_OUT = -1000.0  # a score whose exponential is exactly zero
CELLS_AT_ONCE = 500_000


@dataclass(frozen=True, eq=False)
class Trees:
    """A sum of trees, read without walking them.

    Each level of each parent has one bit per leaf, set if the level can reach that leaf. The AND of a row's
    bits leaves one bit per tree. A tree with more leaves than a word has bits takes several words.
    """

    reach: NDArray[np.unsignedinteger[Any]]  # (levels of all parents, words)
    scores: Floats  # (words, bits + 1, levels); the last entry is zero, for a word with no bit left

    @classmethod
    def of(cls, trees: Sequence[Sequence[Leaf]], inputs: int, levels: int) -> "Trees":
        largest = max(map(len, trees), default=0)
        bits = 16 if largest <= 16 else 64
        words = [tree[i : i + bits] for tree in trees for i in range(0, len(tree), bits)]
        reach = np.zeros((inputs, len(words), bits), bool)
        scores = np.zeros((len(words), bits + 1, levels), np.float32)
        for word, leaves in enumerate(words):
            for bit, leaf in enumerate(leaves):
                reach[:, word, bit], scores[word, bit] = leaf
        return cls(np.packbits(reach, axis=-1, bitorder="little").view(f"<u{bits // 8}")[..., 0], scores)

    @cached_property
    def _flat(self) -> tuple[Floats, Codes, Floats]:
        words, entries, levels = self.scores.shape
        return (
            self.scores.reshape(-1, levels),
            np.arange(words)[:, None] * entries,
            np.ones(words, np.float32),
        )

    def total(self, inputs: Codes) -> Floats:
        """Sum the leaves for `inputs`, of shape (parents, rows), which index the rows of `reach`."""
        scores, starts, ones = self._flat
        rows, levels = inputs.shape[1], scores.shape[1]
        left = np.bitwise_and.reduce(self.reach.take(inputs, axis=0))
        leaves = scores.take(np.bitwise_count(left - 1).T + starts, axis=0)
        total: Floats = ones @ leaves.reshape(len(ones), rows * levels)
        return total.reshape(rows, levels)


@dataclass(frozen=True, eq=False)
class Ensemble:
    """The softmax of main effects plus trees, with impossible levels ruled out."""

    starts: Codes  # where each parent's levels begin, when all are laid end to end
    effects: Floats  # (levels of all parents, levels)
    trees: Trees
    bans: Trees  # one single-leaf tree per impossible combination
    averaged: bool = False  # the trees sum to probabilities, as a forest's do, rather than to scores

    def probabilities(self, parents: Codes) -> Floats:
        rows = max(1, CELLS_AT_ONCE // max(1, self.trees.reach.shape[1] * self.effects.shape[1]))
        if len(parents) > rows:
            return np.concatenate(
                [self.probabilities(parents[i : i + rows]) for i in range(0, len(parents), rows)]
            )
        inputs = (parents + self.starts).T
        scores = self.trees.total(inputs)
        if self.averaged:
            scores = np.log(scores)
        scores += np.add.reduce(self.effects.take(inputs, axis=0))
        if self.bans.reach.size:
            scores += self.bans.total(inputs)
        return softmax(scores)


def softmax(scores: Floats) -> Floats:
    # Levels go first, since numpy is slow to reduce along a short last axis.
    by_level = np.ascontiguousarray(scores.T)
    odds: Floats = np.exp(by_level - np.maximum.reduce(by_level))
    odds /= np.add.reduce(odds)
    return odds.T
