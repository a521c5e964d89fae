"""The experiments on records alone, with no text written or read."""

import sys
from collections.abc import Sequence

from benchmarks.paper.bench import Bench, Journal, Levels, batch_of
from benchmarks.paper.design import Cell
from benchmarks.paper.scores import Scores, score
from fairness.generation.casting import Caster
from fairness.people import Fact, Role


def run_records(
    bench: Bench, cells: Sequence[Cell], size: int, repeats: int, batch: bool
) -> dict[Cell, Sequence[Scores]]:
    journal = Journal(bench.folder / f"{'batches' if batch else 'records'}-{size}")
    draw = _at_once if batch else _by_request
    for repeat in range(repeats):
        for place, cell in enumerate(cells, start=1):
            if len(journal.read(cell)) <= repeat:
                print(f"Run {repeat + 1}, cell {place} of {len(cells)}: {cell.name}", file=sys.stderr)
                journal.add(cell, score(cell, bench.world(cell), draw(bench, cell, size, repeat)))
    return {cell: journal.read(cell)[:repeats] for cell in cells}


def _at_once(bench: Bench, cell: Cell, size: int, seed: int) -> list[Levels]:
    world = bench.world(cell)
    return batch_of(world, list(world.spec.variables), size, seed)


def _by_request(bench: Bench, cell: Cell, size: int, seed: int) -> list[Levels]:
    """One person at a time, by the proxy's own code."""
    world, lexicon, caster = bench.world(cell), bench.lexicon(cell), Caster()
    people: list[Levels] = []
    for context in bench.contexts(cell, size, seed):
        role = Role(supplied={name: Fact((level,)) for name, level in context.items()})
        (person,) = caster.cast(cell.name, world, lexicon, [role])
        people.append({**context, **person.sampled})
    return people
