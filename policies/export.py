"""Records as files: JSON Lines exactly as stored, or CSV with one column per variable."""

import csv
import tempfile
from collections.abc import Iterable
from typing import TextIO

import orjson

from policies.records import Record

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
COLUMNS = (
    *("created_at", "key_id", "request_id", "choice", "policy", "policy_version"),
    *("population", "population_version", "status", "attempts"),
)


def write_jsonl(records: Iterable[Record], out: TextIO) -> None:
    out.writelines(orjson.dumps(record).decode() + "\n" for record in records)


def write_csv(records: Iterable[Record], out: TextIO) -> None:
    """The header needs every variable, so the rows wait in a temporary file rather than in memory."""
    variables: dict[str, None] = {}
    with tempfile.TemporaryFile() as spool:
        for record in records:
            variables |= dict.fromkeys(levels := record.levels)
            about = [*(getattr(record, name) for name in COLUMNS), " ".join(record.supplied)]
            spool.write(orjson.dumps([about, levels]) + b"\n")
        spool.seek(0)
        own = [f"record_{name}" if name in variables else name for name in (*COLUMNS, "supplied")]
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(map(as_text, [*own, *variables]))
        for about, levels in map(orjson.loads, spool):
            writer.writerow(map(as_text, [*about, *(levels.get(name, "") for name in variables)]))


def as_text(cell: object) -> object:
    """Level names are a user's own, and a spreadsheet must not run them."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
