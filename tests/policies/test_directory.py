import asyncio
import threading
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from policies import directory as timing
from policies.directory import Directory
from policies.errors import StoreError
from policies.recorder import Recorder
from policies.store import open_store, tables
from tests.support.stored import policy, population, record

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def queries_of(store):
    queries = []
    sa.event.listen(store.database.engine, "before_cursor_execute", lambda *call: queries.append(call[2]))
    return queries


async def test_a_new_key_works_at_once_and_then_costs_no_query(store):
    directory = Directory(store)
    await directory.warm()
    key, secret = store.keys.create(["paper-recovery", "paper-applicants"])
    grant = await directory.authenticate(secret)
    assert grant.key == key and tuple(s.world.policy.name for s in grant.policies) == key.policies
    assert grant.policies[0].lexicon is grant.policies[1].lexicon
    queries = queries_of(store)
    assert await directory.authenticate(secret) is grant and not queries


async def test_changes_are_picked_up_and_the_rest_is_not_recompiled(store):
    store.populations.add(population())
    store.policies.add(policy(population="town"))
    key, secret = store.keys.create(["mine", "paper-recovery"])
    directory = Directory(store)
    grants = [await directory.authenticate(secret)]
    for change in (
        lambda: store.policies.add(policy(population="town", remove="none")),
        lambda: store.populations.add(population(version="two")),
        lambda: store.keys.set_policies(key.id, ["paper-recovery"]),
    ):
        change()
        await directory.refresh()
        grants.append(await directory.authenticate(secret))
    assert len({grant.version for grant in grants}) == 4
    assert len({id(grant.policies[-1]) for grant in grants}) == 1
    assert (grants[2].policies[0].policy_version, grants[2].policies[0].world.population.version) == (
        2,
        "two",
    )
    store.keys.revoke(key.id)
    await directory.refresh()
    assert await directory.authenticate(secret) is None


async def test_expired_and_admin_keys_generate_nothing():
    directory = Directory(store := open_store())
    _, admin = store.keys.create(admin=True)
    key, secret = store.keys.create(["paper-recovery"], expires_at=datetime.now(UTC) + timedelta(seconds=1))
    await directory.authenticate(secret)
    await asyncio.sleep((key.expires_at - datetime.now(UTC)).total_seconds() + 0.01)
    assert await directory.authenticate(secret) is None
    assert await directory.authenticate(admin) is None and (await directory.identify(admin)).admin


async def test_a_flood_of_unknown_keys_shares_one_query():
    directory = Directory(store := open_store())
    await directory.refresh()
    queries = queries_of(store)
    assert not any(await asyncio.gather(*(directory.authenticate(f"fp-{i}") for i in range(2000))))
    assert len(queries) == 1


async def test_a_database_that_hangs_admits_nobody_once_the_view_is_old(monkeypatch):
    directory = Directory(store := open_store())
    _, secret = store.keys.create(["paper-recovery"])
    await directory.warm()
    answering = threading.Event()
    sa.event.listen(store.database.engine, "before_cursor_execute", lambda *_: answering.wait())
    try:
        assert await directory.authenticate(secret)
        with monkeypatch.context() as patch, pytest.raises(StoreError, match="Keys cannot be checked"):
            patch.setattr(timing, "MAX_AGE", 0)
            patch.setattr(timing, "PATIENCE", 0.1)
            await directory.authenticate(secret)
    finally:
        answering.set()
    assert await directory.refresh() and await directory.authenticate(secret)


async def test_a_policy_that_cannot_load_stops_only_its_own_keys():
    directory = Directory(store := open_store())
    store.populations.add(population())
    store.policies.add(policy(population="town"))
    broken, sound = (store.keys.create([name])[1] for name in ("mine", "paper-recovery"))
    with store.database.transaction() as connection:
        connection.execute(sa.update(tables.populations).values(model=b"damaged"))
    await directory.warm()
    with pytest.raises(StoreError, match="policy mine cannot be loaded"):
        await directory.authenticate(broken)
    assert await directory.authenticate(sound)


async def test_keys_are_checked_and_people_recorded_while_every_shared_thread_is_busy(store):
    directory, release = Directory(store), threading.Event()
    key, secret = store.keys.create(["paper-recovery"])
    busy = [asyncio.get_running_loop().run_in_executor(None, release.wait) for _ in range(40)]
    try:
        assert await directory.identify(secret) == key
        await Recorder(store).record([written := record()])
    finally:
        release.set()
        await asyncio.gather(*busy)
    assert list(store.records.of_key(None)) == [written]
