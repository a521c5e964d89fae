"""What became of each drawn person: recorded always, and carried over if not delivered."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fairness.generation.casting import Caster
from fairness.people import Person, Role
from policies.errors import StoreError
from policies.recorder import Recorder
from policies.records import Record, Status
from proxy.call import Call
from proxy.choice import Choice
from proxy.job import Job
from proxy.observability.metrics import Metrics

PATIENCE = 2.0  # seconds that a request waits for records of people whom it does not deliver


class Ledger:
    def __init__(self, recorder: Recorder, metrics: Metrics, caster: Caster) -> None:
        self._recorder, self._metrics, self._caster = recorder, metrics, caster
        self._writing: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def recording(self, job: Job) -> AsyncIterator[None]:
        """The block ends normally only once its people's records are durable."""
        try:
            yield
        except BaseException:  # the client's leaving too: it may be long replies that it tires of
            await self._note(
                [row for choice in job.choices for row in self._undelivered(job, choice, "failed")]
            )
            raise
        rows: list[Record] = []
        for choice in job.choices:
            if choice.deferred:
                rows += self._undelivered(job, choice, "deferred")
            else:
                rows += _records(job, choice, "verified", choice.people)
        await self._record(rows)

    async def ungrounded(self, call: Call) -> None:
        nobody = [Person(Role(), {}, {})]
        await self._note(
            call.grant.policies[0].records(call.grant.key.id, call.exchange.visit.id, "ungrounded", nobody)
        )

    async def close(self) -> None:
        await asyncio.gather(*self._writing)

    def _undelivered(self, job: Job, choice: Choice, status: Status) -> list[Record]:
        """A new draw in their place would select against the people on whom models fail."""
        dropped = self._caster.carry_over(job.call.grant.key.id, job.served.world, choice.people)
        lost = set(map(id, dropped))
        kept = [person for person in choice.people if id(person) not in lost]
        return _records(job, choice, status, kept) + _records(job, choice, "dropped", dropped)

    async def _record(self, rows: list[Record]) -> None:
        await self._recorder.record(rows)
        self._metrics.count_people(rows)

    async def _note(self, rows: list[Record]) -> None:
        """Record without failing the request, and even if its client leaves. The recorder logs a failure."""

        async def write() -> None:
            with suppress(StoreError):
                await self._record(rows)

        task = asyncio.create_task(write())
        self._writing.add(task)
        task.add_done_callback(self._writing.discard)
        await asyncio.wait([task], timeout=PATIENCE)


def _records(job: Job, choice: Choice, status: Status, people: list[Person]) -> list[Record]:
    key_id, request_id = job.call.grant.key.id, job.call.exchange.visit.id
    return job.served.records(
        key_id, request_id, status, people, attempts=choice.attempts, choice=choice.index
    )
