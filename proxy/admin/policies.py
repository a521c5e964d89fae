"""/admin/policies"""

from collections.abc import Sequence
from typing import Any

from anyio import from_thread
from fastapi import APIRouter

from fairness.causal.explain import explain
from fairness.causal.policy import Policy
from policies.directory import Directory
from policies.store import Store
from policies.store.policies import Entry


def add_routes(routes: APIRouter, store: Store, directory: Directory) -> None:
    def explained(policy: Policy) -> dict[str, Any]:
        return dict(explain(store.compile(policy)))

    @routes.get("/admin/policies")
    def list_policies() -> Sequence[Entry]:
        """The current version of each. Version 0 is a shipped preset."""
        return store.policies.list()

    @routes.post("/admin/policies", status_code=201)
    def add_policy(policy: Policy, shadow: bool = False) -> Entry:
        """Store the next version of its name. `shadow` allows the name of a preset."""
        entry = store.policies.add(policy, shadow=shadow)
        from_thread.run(directory.refresh)
        return entry

    @routes.get("/admin/policies/{name}")
    def show_policy(name: str, version: int | None = None) -> Entry:
        return store.policies.entry(name, version)

    @routes.get("/admin/policies/{name}/versions")
    def list_versions(name: str) -> Sequence[Entry]:
        return store.policies.history(name)

    @routes.get("/admin/policies/{name}/explain")
    def explain_policy(name: str, version: int | None = None) -> dict[str, Any]:
        return explained(store.policies.get(name, version))

    @routes.post("/admin/explain")
    def explain_draft(policy: Policy) -> dict[str, Any]:
        """What a policy would do. Nothing is stored."""
        return explained(policy)
