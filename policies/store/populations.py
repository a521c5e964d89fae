"""Fitted populations, kept in the database so that every replica has them, and the shipped ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import sqlalchemy as sa

from policies.errors import ConflictError, NotFoundError
from policies.store.database import Database
from policies.store.tables import populations

if TYPE_CHECKING:  # numpy is loaded only by the commands that need a population
    from fairness.population.model import Population


class Populations:
    def __init__(self, database: Database, check: Callable[[Population], object]) -> None:
        self._database = database
        self._check = check

    def add(self, population: Population, *, shadow: bool = False) -> None:
        """Store it as its name's current version, unless a policy on that name would stop compiling."""
        from fairness.population.storage import to_bytes

        name = population.spec.name
        self.check_name(name, shadow=shadow)
        row = {"name": name, "version": population.version, "model": to_bytes(population)}
        with self._database.change() as connection:
            if self.versions().get(name) != population.version:
                self._check(population)
                connection.execute(sa.insert(populations).values(created_at=datetime.now(UTC), **row))

    def check_name(self, name: str, *, shadow: bool = False) -> None:
        from fairness.population.shipped import SHIPPED

        if name in SHIPPED and not shadow and name not in self.versions():
            raise ConflictError(
                f"{name} is a shipped population. Choose another name, "
                "or ask to shadow it, which changes every policy that uses it (--shadow)."
            )

    def get(self, name: str, version: str | None = None) -> Population:
        """The current version, or an earlier one that a record names."""
        from fairness.population.shipped import SHIPPED, load_shipped
        from fairness.population.storage import from_bytes

        query = sa.select(populations.c.model).where(populations.c.name == name)
        if version is not None:
            query = query.where(populations.c.version == version)
        if name.isprintable() and (
            rows := self._database.rows(query.order_by(populations.c.id.desc()).limit(1))
        ):
            return from_bytes(rows[0].model)
        if name in SHIPPED and version in (None, (shipped := load_shipped(name)).version):
            return shipped
        if name in (names := self.list()):
            raise NotFoundError(f"The population {name} has no version {version}.")
        raise NotFoundError(f"No population is named {name[:80]!r}. There are: {', '.join(names)}.")

    def versions(self) -> dict[str, str]:
        """The current version of each stored population."""
        query = sa.select(populations.c.name, populations.c.version).order_by(populations.c.id)
        return {row.name: row.version for row in self._database.rows(query)}

    def list(self) -> Sequence[str]:
        from fairness.population.shipped import SHIPPED

        return sorted({*SHIPPED, *self.versions()})
