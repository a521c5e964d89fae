"""Audit the proxy's own records of one policy: who was delivered, who was not, and at whose request."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from fairness.audit.attribution import PROMPT, Expectation, Prompt
from fairness.audit.auditing import audit
from fairness.audit.report import Delivery, Report
from fairness.audit.rows import UNKNOWN, Rows
from fairness.audit.wording import STATUS_MEANINGS
from fairness.causal.world import FairWorld
from fairness.errors import QueryError

DELIVERED = "verified"
NO_GROUP = "not known"

Supplied = tuple[tuple[str, tuple[str, ...]], ...]


class Entry(NamedTuple):
    """A record, in a form that can be counted."""

    status: str
    supplied: Supplied
    levels: tuple[tuple[str, str], ...]


def audit_records(world: FairWorld, entries: Mapping[Entry, int], source: str) -> Report:
    delivered = {entry: count for entry, count in entries.items() if entry.status == DELIVERED}
    rows, prompts = _rows(world, delivered)
    notes = []
    try:
        expectation = Expectation(world, rows, prompts)
    except QueryError as error:
        expectation = None
        notes.append(f"The callers' part of the gaps cannot be told from ours. {error}")
    report = audit(world, rows, source, expectation)
    report["delivery"] = _delivery(world, entries)
    if dropped := sum(count for entry, count in entries.items() if entry.status == "dropped"):
        report["summary"] += f" {dropped:,} drawn people were dropped after repeated failures."
    if expectation and expectation.prompted:
        notes.append(
            "The targets are for prompts that supply nothing. Supplied values can move each part of a gap."
        )
    notes.append(
        "The intervals are for independent draws. The proxy's are balanced, so its gaps are mostly smaller."
    )
    report["notes"] += notes
    return report


def _rows(world: FairWorld, delivered: Mapping[Entry, int]) -> tuple[Rows, list[Prompt]]:
    variables = world.spec.variables
    ranges = {name for name, variable in variables.items() if variable.numeric}
    if world.policy.supplied_outcomes == "overwrite":
        ranges -= set(world.spec.outcomes)
    places: dict[Supplied, int] = {}
    table = []
    for entry in delivered:
        levels = dict(entry.levels)
        # Records do not say how much of each band a range covered, so the band drawn counts as the caller's.
        supplied = [
            (n, (levels[n],) if n in ranges and n in levels else allowed) for n, allowed in entry.supplied
        ]
        prompt = places.setdefault(
            tuple(sorted(item for item in supplied if item[0] in variables)), len(places)
        )
        table.append([*(v.index.get(levels.get(name, ""), UNKNOWN) for name, v in variables.items()), prompt])
    columns = np.array(table, dtype=int).reshape(-1, len(variables) + 1).T
    counts = np.fromiter(delivered.values(), dtype=int)
    return Rows.of(dict(zip([*variables, PROMPT], columns, strict=True)), count=counts), list(
        map(dict, places)
    )


def _delivery(world: FairWorld, entries: Mapping[Entry, int]) -> dict[str, Delivery]:
    by_group: dict[str, Counter[str]] = defaultdict(Counter)
    for entry, count in entries.items():
        levels = dict(entry.levels)
        known = [levels[name] for name in world.protected if name in levels]
        by_group[", ".join(known) or NO_GROUP][entry.status] += count
    return {
        group: Delivery(
            records=counts.total(),
            counts={status: counts[status] for status in STATUS_MEANINGS},
            shares={status: 100 * counts[status] / counts.total() for status in STATUS_MEANINGS},
        )
        for group in dict.fromkeys([*world.groups, *sorted(by_group)])
        if (counts := by_group[group])
    }
