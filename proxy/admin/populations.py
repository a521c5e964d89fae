"""/admin/populations. They are fitted and added with `fairproxy population add`."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from fairness.population.spec import Spec
from policies.store import Store


class PopulationName(BaseModel):
    name: str
    shipped: bool


class PopulationDetail(BaseModel):
    name: str
    version: str
    about: dict[str, Any]
    spec: Spec


def add_routes(routes: APIRouter, store: Store) -> None:
    @routes.get("/admin/populations")
    def list_populations() -> Sequence[PopulationName]:
        stored = store.populations.versions()
        return [PopulationName(name=name, shipped=name not in stored) for name in store.populations.list()]

    @routes.get("/admin/populations/{name}")
    def show_population(name: str) -> PopulationDetail:
        found = store.populations.get(name)
        return PopulationDetail(name=name, version=found.version, about=dict(found.about), spec=found.spec)
