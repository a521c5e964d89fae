import asyncio
import csv
import io
import threading
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from policies.errors import StoreError
from policies.export import write_csv
from policies.recorder import Recorder
from tests.support.stored import record
from tests.support.upstream import eventually


def test_waiting_requests_share_a_commit_even_if_one_leaves(store):
    commits, recorder = [], Recorder(store)
    sa.event.listen(store.database.engine, "commit", commits.append)
    records = [record(request_id=str(i)) for i in range(200)]

    async def main():
        leaver, *others = (asyncio.create_task(recorder.record([row])) for row in records)
        await asyncio.sleep(0)
        leaver.cancel()
        await asyncio.gather(*others)

    asyncio.run(main())
    assert len(commits) == 1 and list(store.records.of_key(None)) == records


def test_a_failed_write_fails_its_requests_and_no_later_one(store):
    recorder, kept = Recorder(store), record()

    async def main():
        batch = recorder.record([record()]), recorder.record([record(status=None)])
        failures = await asyncio.gather(*batch, return_exceptions=True)
        assert [type(failure) for failure in failures] == [StoreError] * 2
        await recorder.record([kept])

    asyncio.run(main())
    assert list(store.records.of_key(None)) == [kept]


def test_a_request_that_gives_up_waiting_is_not_recorded_later(store, monkeypatch):
    recorder, writing, answering = Recorder(store), threading.Event(), threading.Event()
    sa.event.listen(store.database.engine, "commit", lambda _: writing.set() or answering.wait(20))
    first, last = record(request_id="first"), record(request_id="last")

    async def main():
        slow = asyncio.create_task(recorder.record([first]))
        await asyncio.to_thread(writing.wait)
        with monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr("policies.recorder.PATIENCE", 0.01)
            await recorder.record([record()])
        answering.set()
        await asyncio.gather(slow, recorder.record([last]))

    asyncio.run(main())
    assert list(store.records.of_key(None)) == [first, last]


def test_records_expire_only_under_a_retention(store):
    old, new = (record(created_at=datetime.now(UTC) - timedelta(days=days)) for days in (31, 29))
    store.records.add([old, new])

    async def main():
        await Recorder(store).run()
        assert list(store.records.of_key(None)) == [old, new]
        task = asyncio.create_task(Recorder(store, retention_days=30).run())
        await asyncio.to_thread(eventually, lambda: list(store.records.of_key(None)) == [new])
        task.cancel()

    asyncio.run(main())


@pytest.mark.parametrize(("level", "cell"), [("=1+1", "'=1+1"), ('a,"b"', 'a,"b"'), ("0-24999", "0-24999")])
def test_csv_has_a_column_for_every_variable_and_keeps_text_as_text(level, cell):
    write_csv([record(), record(sampled={"status": level})], out := io.StringIO())
    first, second = csv.DictReader(out.getvalue().splitlines())
    assert (first["sex"], first["age"], first["status"], first["supplied"]) == (
        "female",
        "40-49",
        "",
        "sex age",
    )
    assert (second["status"], second["record_status"]) == (cell, "verified")
