"""Score the diagram agent on the paper's Table 8, with the four metrics of its Appendix F.

The repository is off, and the agent sees only names, as in the paper.
"""

import argparse
import asyncio
import json
import time
from collections.abc import Collection, Iterator
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from fairness.authoring.agent import propose_diagram
from fairness.authoring.diagram import Diagram, is_innate
from fairness.authoring.repository import table_8
from fairness.errors import AgentError
from fairness.language.chat import Chat
from proxy.cli.output import print_table
from proxy.upstreams.standalone import connect

PRESENTATIONS = 5
PUBLISHED = (("Qwen3-4B", 78.1, 56.4, 23.3, 78.3), ("Gemma 4-31B", 94.5, 87.5, 60.0, 100.0))  # Table 9


class Score(NamedTuple):
    roles: float = 0
    order: float = 0
    exact: float = 0
    valid: float = 0


def score(reference: Diagram, found: Diagram | None) -> Score:
    if not found or not found.outcomes or sorted(found.names) != sorted(reference.names):
        return Score()
    place = {name: i for i, name in enumerate(found.outcomes)}
    pairs = combinations(reference.outcomes, 2)
    return Score(
        roles=fmean([_f1(reference.roots, found.roots), _f1(reference.outcomes, found.outcomes)]),
        order=fmean(a in place and b in place and place[a] < place[b] for a, b in pairs),
        exact=found.outcomes == reference.outcomes,
        valid=1,
    )


def _f1(wanted: Collection[str], found: Collection[str]) -> float:
    return 2 * len(set(wanted) & set(found)) / (len(wanted) + len(found)) if wanted or found else 1


def presentations() -> Iterator[tuple[str, Diagram, list[str]]]:
    """Five different orders of each diagram's names. All are shuffled: the stored order is the answer."""
    random = Random(42)
    for title, diagram in table_8().diagrams.items():
        names, orders = [*diagram.roots, *diagram.outcomes], list[list[str]]()
        while len(orders) < PRESENTATIONS:
            if (order := random.sample(names, len(names))) not in (names, *orders):
                orders.append(order)
                yield title, diagram, order


async def answer(chat: Chat, reference: Diagram, names: list[str], innate: bool) -> Diagram | None:
    try:
        settled = [name for name in names if innate and is_innate(name)]
        return await propose_diagram(chat, reference.protected, names, settled)
    except AgentError:
        return None


def without_a_model(reference: Diagram, names: list[str]) -> Diagram:
    """What a model has to beat: age, sex and race as roots, and the rest as presented."""
    roots = tuple(filter(is_innate, names))
    return Diagram(reference.protected, roots, tuple(name for name in names if name not in roots))


def _row(title: str, scores: list[Score]) -> list[str]:
    return [title, *(f"{100 * fmean(column):.1f}" for column in zip(*scores, strict=True))]


async def main(options: argparse.Namespace) -> None:
    cases, began = list(presentations()), time.monotonic()
    async with connect(options.upstream, options.model) as chat:
        found = [await answer(chat, reference, names, options.innate) for _, reference, names in cases]
    scores = [score(case[1], diagram) for case, diagram in zip(cases, found, strict=True)]
    rows = [_row(cases[i][0], scores[i : i + PRESENTATIONS]) for i in range(0, len(cases), PRESENTATIONS)]
    rows.append(_row(f"All {len(cases)}", scores))
    rows.append(_row("No model", [score(d, without_a_model(d, names)) for _, d, names in cases]))
    rows += [[f"Paper, {model}", *map(str, figures)] for model, *figures in PUBLISHED]
    print_table(["diagram", "role macro-F1", "order agreement", "exact graph", "valid output"], rows)
    print(f"{time.monotonic() - began:.0f} s")
    if options.answers:
        lines = (
            json.dumps({"diagram": title, "shown": names, "outcomes": diagram and diagram.outcomes})
            for (title, _, names), diagram in zip(cases, found, strict=True)
        )
        options.answers.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upstream", metavar="URL", help="a model server; by default, the embedded model")
    parser.add_argument("--model", help="its model, if it has several")
    parser.add_argument(
        "--innate", action="store_true", help="fix age, sex and race as roots, as `population propose` does"
    )
    parser.add_argument("--answers", type=Path, metavar="FILE", help="also write each answer, as JSON lines")
    asyncio.run(main(parser.parse_args()))
