"""People as level codes, with identical ones grouped: all later work grows with the distinct rows alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from fairness.population.model import Codes, Flags, Floats

UNKNOWN = -1


@dataclass(frozen=True, eq=False)
class Rows:
    codes: Mapping[str, Codes]  # per variable, each row's level or UNKNOWN
    count: Codes  # the people in each row
    weight: Floats  # the sum of their weights
    square: Floats  # and of their squared weights

    @classmethod
    def of(
        cls, codes: Mapping[str, Codes], weights: Floats | None = None, count: Codes | None = None
    ) -> Self:
        """`count` is how many people each entry stands for, and `weights` the weight of each of them."""
        size = len(next(iter(codes.values())))
        count = np.ones(size, dtype=int) if count is None else count
        weights = np.ones(size) if weights is None else weights
        return cls(codes, count, count * weights, count * weights**2).where(weights > 0).over(list(codes))

    @property
    def people(self) -> int:
        return int(self.count.sum())

    def known(self, names: Sequence[str]) -> Flags:
        flags = np.ones(len(self.count), dtype=bool)
        for name in names:
            flags &= self.codes[name] != UNKNOWN if name in self.codes else False
        return flags

    def adding(self, name: str, column: Codes) -> Self:
        return replace(self, codes={**self.codes, name: column})

    def where(self, keep: Flags | Codes) -> Self:
        codes = {name: column[keep] for name, column in self.codes.items()}
        return type(self)(codes, self.count[keep], self.weight[keep], self.square[keep])

    def over(self, names: Sequence[str]) -> Self:
        """Only these variables, grouped again, in an order that does not depend on the input's."""
        first, cell = cells([self.codes[name] for name in names])
        count, weight, square = (total(cell, v, len(first)) for v in (self.count, self.weight, self.square))
        return type(self)(
            {name: self.codes[name][first] for name in names}, count.astype(int), weight, square
        )


def cells(columns: Sequence[Codes]) -> tuple[Codes, Codes]:
    """One row of each distinct combination of the columns, and the combination of every row."""
    key, span = np.zeros(len(columns[0]), dtype=np.int64), 1
    for column in columns:
        size = int(column.max(initial=0)) + 2
        if span * size >= 2**62:
            key, span = np.unique(key, return_inverse=True)[1], len(key)
        key, span = key * size + column + 1, span * size
    _, first, cell = np.unique(key, return_index=True, return_inverse=True)
    return first, cell


def total(index: Codes, values: Floats | Codes, size: int) -> Floats:
    return np.bincount(index, values, size).astype(float)


def effective(weight: Floats, square: Floats) -> float:
    """How many people of equal weight carry as much information as these (Kish)."""
    return float(weight.sum() ** 2 / square.sum()) if square.any() else 0.0
