"""Whose gap is it? Callers who ask for nurses as women and engineers as men make one that no policy removes.

The expected gap is the one that the fair world gives for the very values that the callers supplied.
Its distance from the policy's target is the callers' part. The delivered gap's distance from it is ours.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from fairness.audit.estimator import GROUP, group_codes, interval, rare_level_variance
from fairness.audit.report import Attribution, Comparison, Estimate
from fairness.audit.rows import Rows, total
from fairness.causal.sampler import sample
from fairness.causal.world import FairWorld
from fairness.people import Fact
from fairness.population.model import Floats

PROMPT = "(prompt)"  # the column that holds each row's place in the list of prompts
_DRAWS = 200_000  # balanced, and shared among the prompts by how often each was sent
_MIN_DRAWS = 32

Prompt = Mapping[str, Sequence[str]]  # the levels that a caller allowed, by variable


class Expectation:
    """Raises `QueryError` if the world has nobody for one of the prompts."""

    def __init__(self, world: FairWorld, rows: Rows, prompts: Sequence[Prompt]) -> None:
        self.prompted = any(prompts)
        self._rows = rows.adding(GROUP, group_codes(world, rows.codes))
        sent = total(rows.codes[PROMPT], rows.count, len(prompts))
        self._chances = {  # of each group and level, given each prompt
            name: np.zeros((len(prompts), len(world.groups), len(world.spec.variables[name].levels)))
            for name in world.spec.outcomes
        }
        for place, prompt in enumerate(prompts if self.prompted else ()):
            draws = max(_MIN_DRAWS, math.ceil(sent[place] * max(1, _DRAWS / rows.people)))
            people = sample(
                world, draws, {name: Fact(tuple(levels)) for name, levels in prompt.items()}, place
            )
            group = group_codes(world, people)
            for name, chances in self._chances.items():
                np.add.at(chances[place], (group, people[name]), 1 / draws)

    def split(self, outcome: str, group: int, levels: Sequence[Comparison]) -> list[Attribution]:
        """Share out each level's gap between a group and the reference group, beyond the policy's target."""
        totals = [_less(level["observed"]["tv"], level["fair"]["tv"]) for level in levels]
        return [
            Attribution(callers=(whole["estimate"] or 0) - (ours["estimate"] or 0), ours=ours)
            for whole, ours in zip(
                totals, self._ours(outcome, group) if self.prompted else totals, strict=True
            )
        ]

    def _ours(self, outcome: str, group: int) -> list[Estimate]:
        rows = self._rows.where(self._rows.known([GROUP, outcome])).over([PROMPT, GROUP, outcome])
        (base, base_influence, n0), (other, influence, n1) = (
            self._excess(rows, outcome, g) for g in (0, group)
        )
        variance = rows.count @ (influence - base_influence) ** 2 + rare_level_variance(n0, n1)
        return list(map(interval, (other - base).tolist(), variance.tolist()))

    def _excess(self, rows: Rows, outcome: str, group: int) -> tuple[Floats, Floats, float]:
        """A group's delivered shares less the expected ones, each row's influence on that, and its size."""
        chances = self._chances[outcome][rows.codes[PROMPT], group]
        own = rows.codes[GROUP] == group
        hits = np.eye(chances.shape[1])[rows.codes[outcome]] * own[:, None]
        size, counts = float(rows.count @ own), rows.count @ chances
        expected = counts / (counts.sum() or 1)
        surprise = hits - chances
        influence = (surprise - surprise.sum(axis=1, keepdims=True) * expected) / size
        return rows.count @ hits / size - expected, influence, size


def _less(figure: Estimate, points: float) -> Estimate:
    value, low, high = (
        v if v is None else v - points for v in (figure["estimate"], figure["low"], figure["high"])
    )
    return Estimate(estimate=value, low=low, high=high)
