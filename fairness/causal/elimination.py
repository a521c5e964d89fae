"""Exact inference, by summing out a network's nodes from last to first."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from fairness.causal.network import Evidence, Factor, Network, Node, ancestry
from fairness.population.model import Floats, Table

MAX_CELLS = 60_000_000  # terms in one step of the sum


class TooLargeError(Exception):
    """The exact answer would take too long."""


@dataclass(frozen=True)
class Summed:
    total: Floats  # P(evidence), or P(evidence, kept node) by level
    tilts: Mapping[str, Factor]  # per free node, P(evidence from it on | the nodes up to it)


def settled(evidence: Evidence) -> dict[str, int]:
    """The variables for which the evidence leaves one level."""
    return {name: int(w.argmax()) for name, w in evidence.items() if np.count_nonzero(w) == 1}


def eliminate(network: Network, evidence: Evidence, max_rows: int, keep: str | None = None) -> Summed:
    """Sum over every node but `keep`. `max_rows` bounds the calls to mechanisms that are not tables."""
    fixed = settled(evidence)
    nodes = [node.reading(fixed) for node in ancestry(network, [*evidence, *([keep] if keep else [])])]
    sizes = {node.name: node.size for node in nodes}
    _check_size(nodes, sizes, fixed, max_rows, keep)
    later = Factor((), np.ones(()))
    tilts = {}
    for node in reversed(nodes):
        table = _table(node, sizes)
        if node.name in fixed:
            later = _product(later, Factor(table.names[:-1], table.cells[..., fixed[node.name]]))
        elif node.name == keep:
            later = _product(later, table)
        else:
            weights = Factor((node.name,), evidence.get(node.name, np.ones(node.size)))
            tilts[node.name] = _product(later, weights)
            later = _product(tilts[node.name], table, over=node.name)
    return Summed(later.cells, tilts)


def _check_size(
    nodes: Network, sizes: Mapping[str, int], fixed: Mapping[str, int], max_rows: int, keep: str | None
) -> None:
    live: set[str] = set()
    rows = 0
    for node in reversed(nodes):
        live.update(node.parents, () if node.name in fixed else (node.name,))
        if not isinstance(node.mechanism, Table):
            rows += math.prod(sizes[name] for name in node.parents)
        if rows > max_rows or math.prod(sizes[name] for name in live) > MAX_CELLS:
            raise TooLargeError
        if node.name != keep:
            live.discard(node.name)


def _table(node: Node, sizes: Mapping[str, int]) -> Factor:
    if isinstance(node.mechanism, Table):
        cells = node.mechanism.cells[tuple(slice(None) if isinstance(i, str) else i for i in node.inputs)]
    else:
        grid = np.ix_(*(np.arange(sizes[name]) for name in node.parents))
        cells = node.weights(dict(zip(node.parents, grid, strict=True)))
    return Factor((*node.parents, node.name), cells)


def _product(first: Factor, second: Factor, over: str | None = None) -> Factor:
    """Multiply two factors and sum over one variable. The second one's axes come last."""
    names = (*(name for name in first.names if name not in second.names), *second.names)
    kept = tuple(name for name in names if name != over)
    axes = [[names.index(name) for name in group] for group in (first.names, second.names, kept)]
    operands: list[Any] = [first.cells, axes[0], second.cells, axes[1], axes[2]]
    return Factor(kept, np.einsum(*operands))
