"""A discrete Bayesian network: the form in which a fair world is queried and drawn from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fairness.population.model import Codes, Floats, Mechanism, Table

State = Mapping[str, Any]  # per variable, one level code or an array of them
Evidence = Mapping[str, Floats]  # per variable, a weight on each level


@dataclass(frozen=True, slots=True)
class Factor:
    names: tuple[str, ...]
    cells: Floats  # one axis per name


@dataclass(frozen=True, slots=True)
class Node:
    name: str
    size: int
    inputs: tuple[str | int, ...]  # for each input of the mechanism, a node's name or a constant code
    mechanism: Mechanism
    tilt: Factor | None = None  # the evidence's likelihood; the last axis is this node's

    @property
    def parents(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name in self.inputs if isinstance(name, str)))

    def reading(self, replacements: Mapping[str, str | int]) -> "Node":
        inputs = (replacements.get(name, name) if isinstance(name, str) else name for name in self.inputs)
        return replace(self, inputs=tuple(inputs))

    def weights(self, state: State) -> Floats:
        """Relative chances of this node's levels, on the last axis, for one state or an array of them."""
        codes = tuple([state[name] if isinstance(name, str) else name for name in self.inputs])
        weights: Floats
        if isinstance(self.mechanism, Table):
            weights = self.mechanism.cells[codes]
        else:
            rows = np.stack(np.broadcast_arrays(*codes), axis=-1)
            flat = self.mechanism.probabilities(rows.reshape(-1, len(codes)))
            weights = flat.reshape(*rows.shape[:-1], self.size)
        if self.tilt is not None:
            weights = weights * self.tilt.cells[tuple([state[name] for name in self.tilt.names[:-1]])]
        return weights


Network = Sequence[Node]  # parents come before their children


def ancestry(network: Network, names: Iterable[str]) -> list[Node]:
    """The named nodes and all that they depend on."""
    needed = set(names)
    for node in reversed(network):
        if node.name in needed:
            needed.update(node.parents)
    return [node for node in network if node.name in needed]


def chain(joint: Floats, names: Sequence[str], given: Sequence[str] = ()) -> list[Node]:
    """Write a joint table over `given` and `names` as one node per name, each reading all before it."""
    nodes = []
    for i, name in enumerate(names):
        cells = joint.sum(axis=tuple(range(len(given) + i + 1, joint.ndim)))
        total = cells.sum(axis=-1, keepdims=True)
        conditional = np.divide(cells, total, out=np.zeros(cells.shape), where=total > 0)
        nodes.append(Node(name, cells.shape[-1], (*given, *names[:i]), Table(conditional)))
    return nodes


def simulate(
    network: Network, evidence: Evidence, n: int, rng: np.random.Generator
) -> tuple[dict[str, Codes], Floats]:
    """Draw independent records that fit the evidence, each with its likelihood weight."""
    state: dict[str, Codes] = {}
    likelihood = np.ones(n)
    for node in network:
        weights = np.broadcast_to(node.weights(state) * evidence.get(node.name, 1.0), (n, node.size))
        below = weights.cumsum(axis=1, dtype=float)
        if node.name in evidence:
            likelihood *= below[:, -1]
        state[node.name] = (below[:, :-1] <= rng.random((n, 1)) * below[:, -1:]).sum(axis=1)
    return state, likelihood
