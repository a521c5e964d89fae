"""What a batch asks for: its prompts, and the request of each row."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from fairness.errors import DataError, FairnessError

Row = dict[str, Any]


class BulkError(FairnessError):
    """A batch cannot start, cannot go on, or ended short."""


@dataclass(frozen=True)
class Batch:
    prompts: Sequence[str]  # taken in turn
    size: int
    seed: int | None
    system: str | None
    options: Mapping[str, Any]  # further fields of every request

    def prompt(self, row: int) -> str:
        return self.prompts[row % len(self.prompts)]

    def seed_of(self, row: int) -> int | None:
        if self.seed is None:
            return None
        return int.from_bytes(hashlib.sha256(f"{self.seed} {row}".encode()).digest()[:4]) >> 1

    def request(self, row: int) -> dict[str, Any]:
        turns = (("system", self.system), ("user", self.prompt(row)))
        body = {**self.options, "messages": [{"role": role, "content": text} for role, text in turns if text]}
        return body if self.seed is None else body | {"seed": self.seed_of(row)}


def read_prompts(path: Path) -> list[str]:
    """The `prompt` column of a table."""
    from fairness.population.tables import read_table

    column = read_table(path, ["prompt"])["prompt"].dropna()
    if not all(isinstance(prompt, str) for prompt in column):
        raise DataError(f"Every prompt in {path.name} must be text.")
    if column.empty:
        raise DataError(f"{path.name} has no prompts.")
    return list(column)


def read_schema(path: Path) -> dict[str, Any]:
    """A JSON schema file, as a request's `response_format`."""
    try:
        schema = orjson.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise DataError(f"{path.name} is not valid JSON: {error}") from error
    return {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
