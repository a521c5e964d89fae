"""Parents as the numbers that trees split on, and fitted trees back in terms of the parents' levels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from fairness.population.model import Codes, Flags, Floats
from fairness.population.trees import Ensemble


@dataclass(frozen=True, eq=False)
class Features:
    """Each feature puts one parent's levels in an order.

    Beside the spec's own order, a parent with many levels is ordered along the two main directions of its
    effect on the outcome, so that one split can take a set of levels that behave alike.
    """

    orders: Sequence[tuple[int, Codes]]  # the parent, and the rank of each of its levels
    starts: Codes
    inputs: int

    @classmethod
    def of(cls, main: Ensemble) -> "Features":
        orders = []
        for parent, effects in enumerate(np.split(main.effects, main.starts[1:])):
            orders.append((parent, np.arange(len(effects))))
            if len(effects) > 3:
                directions = np.linalg.svd(effects - effects.mean(axis=0), full_matrices=False)[0].T
                orders += [
                    (parent, d.argsort().argsort()) for d in directions[: min(2, effects.shape[1] - 1)]
                ]
        return cls(orders, main.starts, len(main.effects))

    def matrix(self, parents: Codes) -> Floats:
        return np.column_stack(
            [ranks.astype(np.float32)[parents[:, parent]] for parent, ranks in self.orders]
        )

    def leaves(
        self, left: Sequence[int], right: Sequence[int], feature: Sequence[int], threshold: Sequence[float]
    ) -> Iterator[tuple[int, Flags]]:
        """Each leaf's node, and the levels that reach it. Ranks below a node's threshold go left."""
        pending = [(0, np.ones(self.inputs, bool))]
        while pending:
            node, reach = pending.pop()
            if left[node] < 0:
                yield node, reach
                continue
            parent, ranks = self.orders[feature[node]]
            below = ranks < threshold[node]
            for child, passes in ((left[node], below), (right[node], ~below)):
                narrowed = reach.copy()
                narrowed[self.starts[parent] : self.starts[parent] + len(ranks)] &= passes
                pending.append((child, narrowed))
