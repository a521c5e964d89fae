"""`fairproxy sample`: records drawn from a policy's fair world, with no model involved."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from typing import Annotated, Literal

import typer


def sample(
    policy: Annotated[str, typer.Option(metavar="NAME_OR_FILE", help="A policy's name or file.")] = "default",
    n: Annotated[int, typer.Option("-n", min=0, help="How many people.")] = 10,
    given: Annotated[
        list[str] | None,
        typer.Option(metavar="VAR=VALUE", help="A level, a figure, a range, or several of them with commas."),
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Makes the batch repeatable.")] = None,
    output: Annotated[Literal["csv", "jsonl"], typer.Option("--format")] = "csv",
) -> None:
    """Draw a balanced batch of people, one column per variable."""
    import numpy as np

    from fairness.causal.sampler import Sampler
    from fairness.generation.casting import condition
    from fairness.generation.given import read_given
    from fairness.language.words.lexicon import Lexicon
    from policies.store import open_store

    world = open_store().world(policy)
    lexicon = Lexicon(world.spec)
    sampler = Sampler(condition(world, lexicon, read_given(lexicon, _pairs(given or []))))
    variables = world.spec.variables
    cell, row = (_csv_cell, "{}\n") if output == "csv" else (_json_member, "{{{}}}\n")
    cells = {
        name: np.array([cell(name, level) for level in v.names], object) for name, v in variables.items()
    }
    if output == "csv":
        sys.stdout.write(row.format(",".join(cell(name, name) for name in variables)))
    for batch in sampler.batches(n, seed):
        columns = [cells[name][codes].tolist() for name, codes in batch.items()]
        sys.stdout.write("".join(map(row.format, map(",".join, zip(*columns, strict=True)))))


def _pairs(given: list[str]) -> Iterator[tuple[str, str]]:
    for item in given:
        # The sign in age>=65 belongs to the value.
        if not (pair := re.fullmatch(r"([^<>=!]+)(?:==?|(?=[<>]))(.*)", item)):
            raise typer.BadParameter(f"'{item}' is not VAR=VALUE.", param_hint="--given")
        yield pair[1].strip(), pair[2].strip()


def _csv_cell(_variable: str, text: str) -> str:
    from policies.export import as_text

    line = io.StringIO()
    csv.writer(line).writerow([as_text(text)])
    return line.getvalue().removesuffix("\r\n")


def _json_member(variable: str, level: str) -> str:
    return json.dumps({variable: level}, ensure_ascii=False)[1:-1]
