"""One outcome's records in the form that both estimators use, and the steps that they share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from fairness.errors import DataError
from fairness.population.model import Codes, Flags, Floats
from fairness.population.trees import Ensemble, Trees

FOLDS = 5
MAX_CELLS = 60_000_000
FLOOR = 1e-6  # of a probability, in the log loss


@dataclass(frozen=True, eq=False)
class Counts:
    """Identical rows grouped, with their weights summed."""

    parents: Codes  # (groups, parents)
    weights: Floats  # (groups, levels)
    banned: Floats  # (groups, levels); the score that rules a level out, or zero

    @cached_property
    def totals(self) -> Floats:
        return np.asarray(self.weights.sum(axis=1, keepdims=True))

    def log_loss(self, probabilities: Floats) -> float:
        return float(-np.sum(self.weights * np.log(np.maximum(probabilities, FLOOR)), dtype=float))

    def brier(self, probabilities: Floats) -> float:
        squares = np.square(probabilities).sum(axis=1, keepdims=True)
        return float(np.sum(self.weights * (1 - 2 * probabilities + squares), dtype=float))


@dataclass(frozen=True, eq=False)
class Observations:
    sizes: tuple[int, ...]  # of the parents
    bans: Trees
    groups: Counts  # every combination of parents in the records, with no weights
    cells: Codes  # each row's place in `groups.weights`, flattened
    weights: Floats  # scaled to the effective sample size, so that priors count as people
    folds: Codes

    @classmethod
    def of(
        cls, parents: Codes, sizes: Sequence[int], outcome: Codes, weights: Floats, bans: Trees
    ) -> "Observations":
        group = np.zeros(len(outcome), np.int64)
        for column, size in zip(parents.T, sizes, strict=True):
            if group.max() > 2**54:
                group = pd.factorize(group)[0]
            group = group * size + column
        group, distinct = pd.factorize(group)
        levels = bans.scores.shape[-1]
        if len(distinct) * levels > MAX_CELLS:
            raise DataError("There are too many different rows to fit. Use fewer levels, parents or rows")
        combinations = np.empty((len(distinct), len(sizes)), parents.dtype)
        combinations[group] = parents
        banned = bans.total((combinations + starts_of(sizes)).T)
        groups = Counts(combinations, np.zeros_like(banned), banned)
        folds = np.random.default_rng(0).permutation((np.arange(len(outcome)) % FOLDS).astype(np.int8))
        return cls(tuple(sizes), bans, groups, group * levels + outcome, effective(weights), folds)

    @property
    def starts(self) -> Codes:
        return starts_of(self.sizes)

    def where(self, rows: Flags | Codes) -> "Observations":
        return replace(self, cells=self.cells[rows], weights=self.weights[rows], folds=self.folds[rows])

    def splits(self) -> Iterator[tuple["Observations", "Observations"]]:
        """Each fold in turn, after the rest."""
        for fold in np.flatnonzero(np.bincount(self.folds)):
            yield self.where(self.folds != fold), self.where(self.folds == fold)

    def counts(self, informative: bool = True) -> Counts:
        """By default, without the groups whose rules leave them only one level."""
        banned = self.groups.banned
        weights = np.bincount(self.cells, self.weights, banned.size).reshape(banned.shape).astype(np.float32)
        used = weights.any(axis=1) & (self._open if informative else True)
        return Counts(self.groups.parents[used], weights[used], banned[used])

    def flat(self) -> Ensemble:
        """Every possible level equally likely."""
        inputs, levels = sum(self.sizes), self.groups.banned.shape[1]
        return Ensemble(
            self.starts, np.zeros((inputs, levels), np.float32), Trees.of([], inputs, levels), self.bans
        )

    @property
    def _open(self) -> Flags:
        return np.asarray(np.count_nonzero(self.groups.banned == 0, axis=1) > 1)


Trainer = Callable[[Observations], Ensemble]
Estimator = Callable[[Observations], Trainer]  # chooses its settings on the records that it is given


def starts_of(sizes: Sequence[int]) -> Codes:
    return np.cumsum([0, *sizes])[:-1]


def effective(weights: Floats) -> Floats:
    """Weights that sum to Kish's effective sample size."""
    weights = weights / weights.max()
    return np.asarray(weights * weights.sum() / np.square(weights).sum())


def match_margins(
    model: Ensemble, counts: Counts, parents: Sequence[int], prior: float, sweeps: int
) -> Ensemble:
    """Add the main effects that make the outcome's totals match the records', in each level of `parents`.

    This is iterative proportional fitting. Each multiplier has a gamma prior worth `prior` people, which
    keeps a level that nobody in a small group has from getting no chance at all.
    """
    predicted = np.ascontiguousarray(model.probabilities(counts.parents))
    effects, ones = model.effects.copy(), np.ones(predicted.shape[1], np.float32)
    by_parent = np.split(effects, model.starts[1:])  # views
    # The first margin is the total, whose effect is kept with that of the first parent.
    margins = [_Margin(counts, np.zeros(len(predicted), int), 1, 0.5, by_parent[0])]
    margins += [
        _Margin(counts, counts.parents[:, j], len(by_parent[j]), prior, by_parent[j]) for j in parents
    ]
    for margin in margins * sweeps:
        predicted *= margin.adjust(predicted * counts.totals)
        predicted /= (predicted @ ones)[:, None]
    return replace(model, effects=effects)


class _Margin:
    """The outcome's totals in each level of one parent."""

    def __init__(self, counts: Counts, codes: Codes, size: int, prior: float, effects: Floats) -> None:
        rows = len(codes)
        self._members = sparse.csr_array((np.ones(rows, np.float32), (codes, np.arange(rows))), (size, rows))
        self._observed = self._members @ counts.weights
        self._multiplier = np.ones_like(self._observed)
        self._codes, self._prior, self._effects = codes, prior, effects

    def adjust(self, expected: Floats) -> Floats:
        """Move the effects, in place, towards the observed totals. Returns each group's factors."""
        change: Floats = (self._observed + self._prior) / (
            self._members @ expected + self._prior * self._multiplier
        )
        self._multiplier *= change
        self._effects += np.log(change)
        return change.take(self._codes, axis=0)


def main_effects(observations: Observations, counts: Counts) -> Ensemble:
    """A multinomial logistic model, which leaves the trees only the interactions to find."""
    return match_margins(observations.flat(), counts, range(len(observations.sizes)), prior=5, sweeps=5)
