"""/admin/keys"""

from collections.abc import Sequence

from anyio import from_thread
from fastapi import APIRouter
from pydantic import AwareDatetime

from fairness.documents import Document
from policies.directory import Directory
from policies.keys import Key, Terms
from policies.store import Store


class NewKey(Key):
    secret: str


class KeyChange(Document):
    """Fields that are left out stay as they are. A null lifts the rate limit or the expiry."""

    name: str = ""
    policies: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    rate_limit: int | None = None
    expires_at: AwareDatetime | None = None


def add_routes(routes: APIRouter, store: Store, directory: Directory) -> None:
    @routes.get("/admin/keys")
    def list_keys() -> Sequence[Key]:
        return store.keys.list()

    @routes.post("/admin/keys", status_code=201)
    def create_key(terms: Terms) -> NewKey:
        """The secret is shown in this reply and never again."""
        key, secret = store.keys.create(**dict(terms))
        return NewKey(secret=secret, **dict(key))

    @routes.get("/admin/keys/{key_id}")
    def show_key(key_id: str) -> Key:
        return store.keys.get(key_id)

    @routes.patch("/admin/keys/{key_id}")
    def change_key(key_id: str, change: KeyChange) -> Key:
        key = store.keys.update(key_id, **change.model_dump(exclude_unset=True))
        from_thread.run(directory.refresh)
        return key

    @routes.delete("/admin/keys/{key_id}")
    def revoke_key(key_id: str) -> Key:
        """The key's records are kept."""
        key = store.keys.revoke(key_id)
        from_thread.run(directory.refresh)
        return key
