"""Stored policies, with every version kept, and the presets beneath them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from fairness.causal.policy import Policy
from policies.errors import ConflictError, NotFoundError
from policies.presets import presets
from policies.store.database import Database
from policies.store.tables import policies

PRESET_VERSION = 0


@dataclass(frozen=True, slots=True)
class Entry:
    policy: Policy
    version: int = PRESET_VERSION
    created_at: datetime | None = None


class Policies:
    def __init__(self, database: Database, check: Callable[[Policy], object]) -> None:
        self._database = database
        self._check = check

    def add(self, policy: Policy, *, shadow: bool = False) -> Entry:
        """Store the next version, if the policy compiles and differs from the current one."""
        with self._database.change() as connection:
            current = self.current().get(policy.name)
            if current and current.policy == policy:
                return current
            if current and current.version == PRESET_VERSION and not shadow:
                raise ConflictError(
                    f"{policy.name} is a shipped preset. Choose another name, "
                    "or ask to shadow it, which changes every key that uses it (--shadow)."
                )
            self._check(policy)
            entry = Entry(policy, current.version + 1 if current else 1, datetime.now(UTC))
            row = {"name": policy.name, "version": entry.version, "created_at": entry.created_at}
            connection.execute(sa.insert(policies).values(document=policy.model_dump(), **row))
        return entry

    def get(self, name: str, version: int | None = None) -> Policy:
        return self.entry(name, version).policy

    def entry(self, name: str, version: int | None = None) -> Entry:
        history = self.history(name)
        matches = [entry for entry in history if version in (None, entry.version)]
        if not matches:
            raise NotFoundError(
                f"The policy {name} has no version {version}. Its latest is {history[-1].version}."
            )
        return matches[-1]

    def history(self, name: str) -> Sequence[Entry]:
        """Every version, oldest first."""
        entries = [Entry(policy) for policy in presets() if policy.name == name]
        if name.isprintable():
            entries += self._stored(policies.c.name == name)
        if not entries:
            raise NotFoundError(f"No policy is named {name[:80]!r}. There are: {', '.join(self.current())}.")
        return entries

    def current(self) -> dict[str, Entry]:
        latest = sa.select(policies.c.name, sa.func.max(policies.c.version)).group_by(policies.c.name)
        stored = self._stored(sa.tuple_(policies.c.name, policies.c.version).in_(latest))
        entries = {entry.policy.name: entry for entry in (*map(Entry, presets()), *stored)}
        return dict(sorted(entries.items()))

    def list(self) -> Sequence[Entry]:
        return tuple(self.current().values())

    def _stored(self, match: sa.ColumnElement[bool]) -> Sequence[Entry]:
        rows = self._database.rows(sa.select(policies).where(match).order_by(policies.c.version))
        return [Entry(Policy.model_validate(row.document), row.version, row.created_at) for row in rows]
