"""A fitted population: a joint distribution over the roots, then one mechanism per outcome."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from fairness.population.spec import Spec

Floats = NDArray[np.floating[Any]]
Codes = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Mechanism(Protocol):
    """P(outcome | parents). An impossible level gets exactly zero."""

    def probabilities(self, parents: Codes) -> Floats:
        """Map level codes of shape (rows, parents) to distributions of shape (rows, levels)."""


@dataclass(frozen=True, eq=False)
class Table:
    """A mechanism written out in full: one axis per parent, then one for the outcome."""

    cells: Floats

    def probabilities(self, parents: Codes) -> Floats:
        return np.broadcast_to(self.cells[tuple(parents.T)], (len(parents), self.cells.shape[-1]))


@dataclass(frozen=True, eq=False)
class Population:
    spec: Spec
    roots: Floats  # one axis per root, in the spec's order
    mechanisms: Mapping[str, Mechanism]
    version: str  # changes whenever the spec or a parameter does
    about: Mapping[str, Any] = field(default_factory=dict)  # source, year, coverage and fit
