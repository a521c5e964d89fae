"""The fair world: a population with a policy's effects removed, in closed form.

Each mechanism reads either the person's own group or a stand-in: the baseline level, or a hidden
draw when the baseline is pooled. Nothing is refitted or simulated, so no removed effect is left.
"""

import hashlib
import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from fairness.causal.network import Node, chain
from fairness.causal.policy import Policy
from fairness.causal.possibility import refuse_impossible_people
from fairness.causal.rules import resolve
from fairness.errors import PolicyError
from fairness.population.model import Codes, Floats, Mechanism, Population


class FairWorld:
    """A compiled policy. Raises `PolicyError` if it cannot hold on this population."""

    def __init__(self, population: Population, policy: Policy) -> None:
        self.population = population
        self.policy = policy
        self.spec = population.spec
        self.rules = resolve(policy, self.spec)
        self.protected = self.rules.protected
        self.overwrites = policy.supplied_outcomes == "overwrite"
        content = policy.model_dump_json() + population.version
        self.version = hashlib.sha256(content.encode()).hexdigest()[:16]
        self.groups = self._groups()  # name to level codes; the reference group comes first
        self.network = (*self._roots(), *self._outcomes())
        refuse_impossible_people(self.spec, self.rules, self.network)

    def real(self, variable: str) -> str:
        """The name of the node that holds a variable's real-world value."""
        return f"{variable} (real)" if variable in self.rules.adapted else variable

    def _real_roots(self) -> tuple[tuple[str, ...], Floats]:
        """The other roots Z, and P(X, Z) with the protected axes first."""
        others = tuple(name for name in self.spec.roots if name not in self.protected)
        axes = [self.spec.roots.index(name) for name in (*self.protected, *others)]
        return others, self.population.roots.transpose(axes).astype(float)

    def _groups(self) -> dict[str, tuple[int, ...]]:
        _, joint = self._real_roots()
        levels = [self.spec.variables[name].names for name in self.protected]
        groups = [
            codes for codes in itertools.product(*(range(len(n)) for n in levels)) if joint[codes].any()
        ]
        if self.rules.baseline not in (None, *groups):
            raise PolicyError(f"baseline: nobody in {self.spec.name} is {', '.join(self.policy.baseline)}.")
        groups.sort(key=lambda codes: codes != self.rules.baseline)
        return {", ".join(n[code] for n, code in zip(levels, codes, strict=True)): codes for codes in groups}

    def _roots(self) -> Iterator[Node]:
        others, joint = self._real_roots()
        x_axes, z_axes = tuple(range(len(self.protected))), tuple(range(len(self.protected), joint.ndim))
        baseline, spurious = self.rules.baseline, self.rules.spurious
        yield from chain(joint.sum(axis=z_axes), self.protected)
        if spurious:
            yield from chain(joint.sum(axis=x_axes) if baseline is None else joint[baseline], others)
        else:
            yield from chain(joint, others, given=self.protected)
        if baseline is None:
            # While Z still depends on X, a stand-in drawn given Z would carry X's effect back.
            stand_ins = [_stand_in(name) for name in self.protected]
            if spurious:
                yield from chain(joint.transpose(z_axes + x_axes), stand_ins, given=others)
            else:
                yield from chain(joint.sum(axis=z_axes), stand_ins)

    def _outcomes(self) -> Iterator[Node]:
        baseline = self.rules.baseline or map(_stand_in, self.protected)
        stand_in: Mapping[str, str | int] = dict(zip(self.protected, baseline, strict=True))
        to_real = {name: self.real(name) for name in self.rules.adapted}
        for name in self.spec.outcomes:
            size, mechanism = len(self.spec.variables[name].levels), self.population.mechanisms[name]
            node = Node(name, size, self.spec.parents[name], mechanism)
            real = node.reading(to_real)
            fair = (
                real if name in self.rules.kept else node.reading(stand_in if name in self.rules.cut else {})
            )
            yield fair
            if name in self.rules.adapted:
                yield Node(self.real(name), size, (name, *fair.inputs, *real.inputs), _SameRank(mechanism))


def _stand_in(variable: str) -> str:
    return f"{variable} (stand-in)"


@dataclass(frozen=True, eq=False)
class _SameRank:
    """P(real level | fair level, fair parents, real parents) when a person has one rank in both worlds.

    A level is an interval of ranks under each world's conditional CDF, so the joint law of the two
    levels is the overlap of their intervals.
    """

    mechanism: Mechanism

    def probabilities(self, parents: Codes) -> Floats:
        fair, real = (self._edges(half) for half in np.hsplit(parents[:, 1:], 2))
        low, high = (np.take_along_axis(fair, parents[:, :1] + side, axis=1) for side in (0, 1))
        overlap = np.diff(np.clip(real, low, high))
        return np.divide(overlap, high - low, out=np.zeros(overlap.shape), where=high > low)

    def _edges(self, parents: Codes) -> Floats:
        below = self.mechanism.probabilities(parents).cumsum(axis=1, dtype=float)
        return np.pad(below / below[:, -1:], ((0, 0), (1, 0)))
