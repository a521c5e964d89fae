"""From batches of people to the tables' figures."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, stdev
from typing import TypedDict

import numpy as np

from benchmarks.paper.bench import Levels
from benchmarks.paper.design import FAIRPROXY, Cell, Target
from benchmarks.paper.tables import Line
from fairness.audit.estimator import estimate
from fairness.audit.report import EFFECTS, Effect
from fairness.audit.rows import UNKNOWN, Rows
from fairness.causal.effects import Laws
from fairness.causal.world import FairWorld


class Score(TypedDict):
    """One batch on one target, by effect and event. An estimate is None where the audit gives none."""

    people: int
    found: dict[Effect, list[float] | None]
    exact: dict[Effect, list[float]]


Scores = Mapping[str, Score]  # by outcome


def score(cell: Cell, world: FairWorld, people: Sequence[Levels]) -> Scores:
    codes = {
        name: np.array([variable.index.get(person.get(name, ""), UNKNOWN) for person in people], dtype=int)
        for name, variable in world.spec.variables.items()
    }
    targets = (cell.dataset.intermediate, cell.dataset.final)
    rows = Rows.of(codes)
    return {t.outcome: _score(world, rows, t) for t in targets if cell.outcome in (None, t.outcome)}


def _score(world: FairWorld, rows: Rows, target: Target) -> Score:
    _, (group, codes) = world.groups.items()
    index = world.spec.variables[target.outcome].index
    estimates, exact = estimate(world, rows, target.outcome), Laws(world).decompose(target.outcome, codes)

    def by_event(levels: Sequence[float | None]) -> list[float]:
        return [sum(levels[index[level]] or 0 for level in event) for event in target.events]

    found = {effect: [level[effect]["estimate"] for level in estimates.effects[group]] for effect in EFFECTS}
    return Score(
        people=estimates.people,
        found={effect: None if None in levels else by_event(levels) for effect, levels in found.items()},
        exact={effect: by_event([level[effect] for level in exact]) for effect in EFFECTS},
    )


def table(
    lines: Sequence[Line], results: Mapping[Cell, Sequence[Scores]], judged: bool
) -> Iterator[list[str]]:
    """The header, then the rows. `results` has each cell's repeats; `judged` adds our target."""
    retained = ["Exact", "Paper", "Ours"] if lines[0].retained else []
    yield [
        "Setting",
        "Effect",
        *retained,
        "Paper's error",
        "Our error",
        "Half or less" if judged else "People",
    ]
    for line in lines:
        batches = [[repeat[target.outcome] for repeat in results[cell]] for cell, target in line.parts]
        yield [line.label, line.effect.upper(), *_figures(line, batches, judged)]


def _figures(line: Line, batches: Sequence[Sequence[Score]], judged: bool) -> list[str]:
    """Errors are averaged over a dataset's events, then over the datasets, then over the repeats."""
    found = [
        [(s["found"][line.effect], s["exact"][line.effect]) for s in repeat]
        for repeat in zip(*batches, strict=False)
    ]
    by_repeat = [
        [float(np.abs(np.subtract(ours, exact)).mean()) for ours, exact in each if ours] for each in found
    ]
    errors = [fmean(each) for each in by_repeat if each]
    paper, shown = line.paper, []
    if line.retained and line.paper and found:
        exact, estimates = abs(found[0][0][1][0]), [abs(ours[0]) for ((ours, _),) in found if ours]
        shown = [_figure(exact), _figure(line.paper), _figure(fmean(estimates) if estimates else None)]
        paper = abs(line.paper - exact)
    ours = _figure(fmean(errors)) if errors else "no estimate: too few people, or weak overlap"
    if len(errors) > 1:
        ours += f" ± {_figure(stdev(errors) / len(errors) ** 0.5)}"
    if errors and (fewest := min(map(len, by_repeat))) < len(batches):
        ours += f" ({fewest} of {len(batches)} datasets)"
    if not judged:
        last = ", ".join(f"{batch[0]['people']:,}" for batch in batches)
    elif paper is None or not errors or line.parts[0][0].method != FAIRPROXY:
        last = "–"
    else:
        last = "yes" if fmean(errors) <= paper / 2 else "**no**"
    return [*shown, _figure(paper), ours, last]


def _figure(points: float | None) -> str:
    return "–" if points is None else f"{points:.2f}"
