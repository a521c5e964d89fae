"""Audit a key: one report for each version of each policy that its records were made under."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fairness.audit.records import DELIVERED, Entry, audit_records
from fairness.audit.report import Report
from fairness.audit.views import grouped_by
from policies.audited_key import audited_key
from policies.errors import NotFoundError
from policies.store import Store


class _Terms(NamedTuple):
    policy: str
    version: int
    population: str
    population_version: str


def audit_key(store: Store, key: str | None, policy: str | None = None, by: Sequence[str] = ()) -> Report:
    """The policy that delivered last, grouped `by` some attributes, with the rest under `others`."""
    key_id = audited_key(store, key, policy)
    entries: dict[_Terms, Counter[Entry]] = defaultdict(Counter)
    latest: dict[_Terms, int] = {}
    for place, record in enumerate(store.records.of_key(key_id)):
        terms = _Terms(record.policy, record.policy_version, record.population, record.population_version)
        supplied = tuple([(name, tuple(levels)) for name, levels in record.supplied.items()])
        entries[terms][Entry(record.status, supplied, tuple(record.levels.items()))] += 1
        if record.status == DELIVERED:
            latest[terms] = place
    chosen = [terms for terms in entries if policy in (None, terms.policy)]
    chosen.sort(key=lambda terms: -latest.get(terms, -1))
    first, *others = (
        _audit(store, terms, entries[terms], key_id, by if terms == chosen[0] else ()) for terms in chosen
    )
    return {**first, "others": others}


def _audit(store: Store, terms: _Terms, entries: Counter[Entry], key_id: str, by: Sequence[str]) -> Report:
    notes = []
    try:
        population = store.populations.get(terms.population, terms.population_version)
    except NotFoundError:  # a shipped one, of an earlier release
        population = store.populations.get(terms.population)
        notes.append(
            f"These people came from an earlier {terms.population}. The targets are the present one's."
        )
    policy = store.policies.get(terms.policy, terms.version)
    report = audit_records(grouped_by(store.compile(policy, population), by), entries, key_id)
    report["policy_version"] = terms.version
    report["notes"] += notes
    return report
