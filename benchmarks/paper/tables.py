"""The paper's tables as lists of lines, each naming the cells that it averages and the paper's own figure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from benchmarks.paper.design import CENSUS_SYNTH, FAIRPROXY, NSDUH, Cell, Dataset, Order, Target
from fairness.audit.report import EFFECTS, Effect

TITLES: Mapping[str, str] = {
    "1": "Table 1: agreement between the drawn levels and those read from the text",
    "2": "Table 2: error in recovering the real effects",
    "3": "Table 3: what is left of a removed effect, topological queries",
    "4": "Table 4: what is left on Census-Synth employment, non-topological queries",
    "5": "Table 5: Census-Synth salary with education as a business necessity",
    "7": "Table 7: held-out fit of the population estimators",
    "10": "Table 10: error in recovering the real effects, with X and Z supplied",
    "11": "Figure 11: what is left of a removed effect, with X and Z supplied",
}
_REMOVALS: Sequence[tuple[str, Effect]] = (
    ("direct", "de"),
    ("indirect", "ie"),
    ("spurious", "se"),
    *(("all", effect) for effect in EFFECTS),
)
_POSITIONS = ("intermediate", "final")
_ORDERS: Sequence[Order] = ("topological", "non-topological")


@dataclass(frozen=True)
class Line:
    label: str
    effect: Effect
    parts: Sequence[tuple[Cell, Target]]  # one per dataset
    paper: float | None
    retained: bool = False  # the paper's figure is the effect itself, not an error


def published() -> Any:
    return yaml.safe_load(Path(__file__).with_name("published.yaml").read_text())


def lines(datasets: Sequence[Dataset], methods: Sequence[str]) -> dict[str, list[Line]]:
    """By table. Table 1 reads Table 2's topological cells, and Table 7 needs none."""
    paper = published()
    synthetic = [dataset for dataset in datasets if dataset == CENSUS_SYNTH]
    supplied = [dataset for dataset in datasets if dataset in (CENSUS_SYNTH, NSDUH)]
    tables = {
        "2": list(_recovery(datasets, methods, paper["table 2"])),
        "3": [
            line for at in _POSITIONS for line in _removal(datasets, "topological", at, paper["table 3"][at])
        ],
        "4": list(_removal(synthetic, "non-topological", "intermediate", paper["table 4"])),
        "5": [line for order in _ORDERS for line in _necessity(synthetic, order, paper["table 5"][order])],
        "10": [
            Line(method, effect, [(Cell(d, "supplied", method), d.final) for d in supplied], figure)
            for method in methods
            for effect, figure in zip(EFFECTS, paper["table 10"][method], strict=True)
        ],
        "11": list(_removal(supplied, "supplied", "final", [None] * len(_REMOVALS))),
    }
    return {table: [line for line in found if line.parts] for table, found in tables.items()}


def _recovery(datasets: Sequence[Dataset], methods: Sequence[str], paper: Any) -> Iterator[Line]:
    """The paper has four generators. We face its method's best one, and its baselines' median."""
    for order in _ORDERS:
        for method in methods:
            columns = zip(*paper[order][method], strict=True)
            figures = (min(column) if method == FAIRPROXY else median(column) for column in columns)
            for position in _POSITIONS:
                parts = [(Cell(dataset, order, method), getattr(dataset, position)) for dataset in datasets]
                for effect in EFFECTS:
                    yield Line(f"{order}, {method}, {position}", effect, parts, next(figures))


def _removal(
    datasets: Sequence[Dataset], order: Order, position: str, paper: Sequence[float | None]
) -> Iterator[Line]:
    for (removal, effect), figure in zip(_REMOVALS, paper, strict=True):
        targets = [(dataset, getattr(dataset, position)) for dataset in datasets]
        # Where a removal is the same for every target, one batch serves them all.
        own = removal in ("direct", "indirect") or order == "non-topological"
        parts = [(Cell(d, order, removal=removal, outcome=t.outcome if own else None), t) for d, t in targets]
        yield Line(f"{position}, {removal} removed", effect, parts, figure)


def _necessity(datasets: Sequence[Dataset], order: Order, paper: Sequence[float]) -> Iterator[Line]:
    for (removal, effect), figure in zip(_REMOVALS, paper, strict=False):
        parts = [
            (Cell(d, order, FAIRPROXY, removal, d.final.outcome, ("education",)), d.final) for d in datasets
        ]
        yield Line(f"{order}, {removal} removed", effect, parts, figure, retained=True)
