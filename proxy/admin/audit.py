"""/admin/audit"""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Query, Response

from policies.audited_key import audited_key
from policies.store import Store, open_store

Form = Literal["json", "html"]


def add_routes(routes: APIRouter, store: Store) -> None:
    turn = asyncio.Lock()

    @routes.get(
        "/admin/audit",
        response_class=Response,
        responses={200: {"content": {"application/json": {}, "text/html": {}}}},
    )
    async def audit_records(
        key: str | None = None,
        policy: str | None = None,
        by: str | None = None,
        form: Annotated[Form, Query(alias="format")] = "json",
    ) -> Response:
        """What `fairproxy audit --key` gives with --json or --html. One audit runs at a time."""
        key = await asyncio.to_thread(audited_key, store, key, policy)
        url = store.database.engine.url.render_as_string(hide_password=False)
        async with turn:
            body = await asyncio.to_thread(_apart, url, key, policy, by, form)
        return Response(body, media_type="text/html" if form == "html" else "application/json")


def _apart(url: str, key: str, policy: str | None, by: str | None, form: Form) -> bytes:
    """In a process of its own: on a thread it would slow every request, and its memory would stay."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_audit, url, key, policy, by, form).result()


def _audit(url: str, key: str, policy: str | None, by: str | None, form: Form) -> bytes:
    from fairness.audit.page import render_page
    from policies.audit import audit_key

    store = open_store(database_url=url)
    report = audit_key(store, key, policy, [by] if by else [])
    return render_page(report).encode() if form == "html" else orjson.dumps(report)
