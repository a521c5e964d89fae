"""Draws that are fair in the batch, by Chromy's sequential method (1979).

A level is chosen by binary splits. Each split has a counter: the fractional part of its running
expectation, and whether its count is ahead of that expectation's floor. Each draw keeps its exact
probability, and each count stays within one of its expectation.
"""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairness.population.model import Codes, Floats

_GRID = 2.0**32


class Balance:
    """The counters of one stream of people. A fresh one gives an independent draw."""

    def __init__(self) -> None:
        self._counters: dict[Hashable, tuple[float, bool]] = {}

    def __len__(self) -> int:
        return len(self._counters)

    def choose(self, stream: Hashable, below: Sequence[float], rng: Random) -> int:
        """Draw a level. `below[i]` is the total weight of the levels before i; the last is the sum."""
        low, high = 0, len(below) - 1
        while high - low > 1:
            middle = (low + high) // 2
            chance = (below[middle] - below[low]) / (below[high] - below[low])
            lower = chance >= 1
            if 0 < chance < 1:
                before, was_ahead = self._counters.get((stream, middle), (0.0, False))
                crossed, gains, loses = _step(before, chance, rng.random())
                ahead = gains or (was_ahead and not loses)
                self._counters[stream, middle] = (before + chance - crossed, ahead)
                lower = crossed + ahead > was_ahead
            low, high = (low, middle) if lower else (middle, high)
        return low

    def choose_many(self, stream: Hashable, below: Floats, rng: np.random.Generator) -> Codes:
        """`choose`, for each row of `below` in turn."""
        levels = np.empty(len(below), dtype=np.int32)
        pending = [(np.arange(len(below)), 0, below.shape[1] - 1)]
        while pending:
            rows, low, high = pending.pop()
            if high - low == 1 or not len(rows):
                levels[rows] = low
                continue
            middle, start = (low + high) // 2, below[rows, low]
            chance = (below[rows, middle] - start) / (below[rows, high] - start)
            lower, open_ = chance >= 1, (chance > 0) & (chance < 1)
            if open_.any():
                lower[open_] = self._run((stream, middle), chance[open_], rng)
            pending += [(rows[lower], low, middle), (rows[~lower], middle, high)]
        return levels

    def _run(self, counter: Hashable, chance: Floats, rng: np.random.Generator) -> NDArray[np.bool_]:
        start, was_ahead = self._counters.get(counter, (0.0, False))
        chance = np.round(chance * _GRID) / _GRID  # so that the running sum has no rounding error
        fractions = np.concatenate([[start], chance]).cumsum() % 1
        crossed, gains, loses = _step(fractions[:-1], chance, rng.random(len(chance)))
        # A step sets the flag, clears it or leaves it, so each flag is that of the last step to act.
        acted = np.concatenate([[True], gains | loses])
        ahead = np.concatenate([[was_ahead], gains])[np.maximum.accumulate(np.arange(len(acted)) * acted)]
        self._counters[counter] = (float(fractions[-1]), bool(ahead[-1]))
        hits: NDArray[np.bool_] = crossed.astype(np.int8) + ahead[1:] > ahead[:-1]
        return hits


def _step(before: Any, chance: Any, uniform: Any) -> tuple[Any, Any, Any]:
    """Whether the expectation passes a whole number, and whether the count gains or loses its lead."""
    after = before + chance
    crossed = after >= 1
    return crossed, (after < 1) & (uniform * (1 - before) < chance), crossed & (uniform * before >= after - 1)
