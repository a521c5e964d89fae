"""Group commit: while one batch of records is being written, the next one gathers."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from policies.errors import StoreError
from policies.records import Record
from policies.store import Store

PATIENCE = 30.0  # seconds that a reply waits for its records
PRUNE_EVERY = 3600.0

log = logging.getLogger(__name__)


class Recorder:
    def __init__(self, store: Store, retention_days: float | None = None) -> None:
        self._store = store
        self._retention_days = retention_days
        self._writing = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1)  # its own: a finished reply must not wait behind long prompts
        self._waiting: dict[object, Sequence[Record]] = {}
        self._next_write: asyncio.Task[bool] | None = None

    async def record(self, records: Sequence[Record]) -> None:
        """Return once the records are durable. After a StoreError, their people must not be delivered."""
        if not records:
            return
        ticket = object()
        self._waiting[ticket] = records
        write = self._next_write = self._next_write or asyncio.create_task(self._write())
        await asyncio.wait([write], timeout=PATIENCE)
        if write.done() and write.result():
            return
        self._waiting.pop(ticket, None)  # not to be written later, as if delivered
        raise StoreError(
            "The reply cannot be recorded, because the database is unavailable. Try again shortly."
        )

    async def run(self) -> None:
        """Delete records that are past their retention, every hour, until cancelled."""
        while self._retention_days:
            before = datetime.now(UTC) - timedelta(days=self._retention_days)
            try:
                if deleted := await asyncio.to_thread(self._store.records.prune, before):
                    log.info("Deleted %d records that were past their retention.", deleted)
            except StoreError as error:
                log.warning("Old records cannot be deleted: %s", error)
            await asyncio.sleep(PRUNE_EVERY)

    async def _write(self) -> bool:
        async with self._writing:
            batch = [record for records in self._waiting.values() for record in records]
            self._waiting, self._next_write = {}, None
            try:
                await asyncio.wrap_future(self._thread.submit(self._store.records.add, batch))
            except StoreError as error:
                log.error("%d records cannot be written: %s", len(batch), error)
                return False
            return True
