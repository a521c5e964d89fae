"""Conditioning a fair world on supplied values: adapt first, then condition."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from fairness.causal.elimination import TooLargeError, eliminate, settled
from fairness.causal.network import Evidence, Network, Node, ancestry, chain, simulate
from fairness.causal.world import FairWorld
from fairness.errors import QueryError
from fairness.people import Fact
from fairness.population.model import Floats, Table
from fairness.population.spec import Level, Variable

_MAX_ROWS = 12_000
_POOL = 1_000
_MIN_EFFECTIVE = 50
_MAX_ROUNDS = 50


@dataclass(frozen=True)
class Conditional:
    """A network from which plain forward draws follow the conditional law."""

    fixed: Mapping[str, int]
    nodes: Network
    draws: float  # how many draws it is good for: infinite when it is exact


class Query:
    """The fair world's law of everything else, given what the caller supplied.

    It is exact where the sums are small enough. Otherwise people come from a pool of likelihood-weighted
    records, at a cost linear in the number of variables. A pool serves no more draws than its effective
    size E, so its chance error does not last; the bias of one draw is of the order of 1/E.
    """

    def __init__(
        self, world: FairWorld, supplied: Mapping[str, Fact], limits: Mapping[str, Fact] = {}
    ) -> None:
        """`limits` bind the drawn values even where the policy overwrites the supplied ones."""
        self.world = world
        facts = [(world.real(n) if world.overwrites else n, n, fact) for n, fact in supplied.items()]
        self._evidence: dict[str, Floats] = {}
        self._wording: dict[str, str] = {}
        for node, name, fact in (*facts, *((name, name, fact) for name, fact in limits.items())):
            self._evidence[node] = self._evidence.get(node, 1.0) * _weights(world.spec.variables[name], fact)
            self._wording.setdefault(node, _describe(name, fact))
        self.context = frozenset((name, fact.levels) for name, fact in supplied.items())
        self._network = ancestry(world.network, [*world.spec.variables, *self._evidence])
        self.exact = self._enumerate()

    @property
    def size(self) -> int:
        """Roughly, the bytes that it holds."""
        tilts = (
            [node.tilt.cells.nbytes for node in self.exact.nodes if node.tilt] if self.exact else [1 << 20]
        )
        return sum(tilts) + (1 << 13)

    def conditional(self, rng: np.random.Generator) -> Conditional:
        return self.exact or self._pool(rng)

    def _enumerate(self) -> Conditional | None:
        try:
            summed = eliminate(self._network, self._evidence, _MAX_ROWS)
        except TooLargeError:
            return None
        if not summed.total:
            raise self._nobody()
        fixed = settled(self._evidence)
        free = (node for node in self._network if node.name not in fixed)
        return Conditional(fixed, [replace(n, tilt=summed.tilts.get(n.name)) for n in free], math.inf)

    def _pool(self, rng: np.random.Generator) -> Conditional:
        pooled = ancestry(self._network, self._evidence)
        rounds = [simulate(pooled, self._evidence, _POOL, rng)]
        while _effective(weight := np.concatenate([w for _, w in rounds])) < _MIN_EFFECTIVE:
            if len(rounds) == _MAX_ROUNDS:
                break
            rounds.append(simulate(pooled, self._evidence, _POOL, rng))
        if not weight.any():
            raise self._nobody()
        codes = {node.name: np.concatenate([state[node.name] for state, _ in rounds]) for node in pooled}
        # The group is drawn first, as everywhere, then a record of that group, which sets the rest.
        group = [node for node in pooled if node.name in self.world.protected]
        joint = np.zeros([*(node.size for node in group), len(weight)])
        joint[(*(codes[node.name] for node in group), np.arange(len(weight)))] = weight
        *first, record = chain(joint, [*(node.name for node in group), "(record)"])
        rest = [
            Node(node.name, node.size, (record.name,), Table(np.eye(node.size)[codes[node.name]]))
            if node.name in codes
            else node
            for node in self._network
            if node not in group
        ]
        split = len(self.world.protected) - len(group)
        return Conditional({}, [*first, *rest[:split], record, *rest[split:]], _effective(weight))

    def _possible(self, evidence: Evidence) -> bool:
        if not all(weights.any() for weights in evidence.values()):
            return False
        try:
            return bool(eliminate(self._network, evidence, _MAX_ROWS).total)
        except TooLargeError:
            return True

    def _nobody(self) -> QueryError:
        """Name a smallest set of the supplied values that nobody has."""
        needed = dict(self._evidence)
        for name in self._evidence:
            without = {other: weights for other, weights in needed.items() if other != name}
            if not self._possible(without):
                needed = without
        facts = " together with ".join(self._wording[node] for node in needed)
        return QueryError(f"Nobody in {self.world.spec.name} has {facts}.")


def _effective(weight: Floats) -> float:
    return float(weight.sum() ** 2 / np.square(weight).sum()) if weight.any() else 0.0


def _weights(variable: Variable, fact: Fact) -> Floats:
    return np.array(
        [_covered(level, fact, variable.step) * (level.name in fact.levels) for level in variable.levels]
    )


def _covered(level: Level, fact: Fact, step: float) -> float:
    """The share of a band that a supplied range covers, taking figures as even within it."""
    top = level.high if level.high is not None else level.cap
    if level.low is None or top is None or fact.exact is not None:
        return 1.0
    low = level.low if fact.low is None else max(level.low, fact.low)
    high = top if fact.high is None else min(top, fact.high)
    return (max(high - low, 0) + step) / (top - level.low + step)


def _describe(name: str, fact: Fact) -> str:
    value = f"{fact.exact:.10g}" if fact.exact is not None else fact.text or " or ".join(fact.levels)
    return f"{name} {value}".strip()
