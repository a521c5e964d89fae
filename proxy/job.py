"""A request for people: each choice gets its own, and the reply leaves whole or not at all."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence

import orjson

from fairness.generation.constraints import instruction
from fairness.generation.writing import Attempt
from fairness.people import Person
from proxy import report
from proxy.choice import Brief, Choice
from proxy.dialects.base import Answer
from proxy.dialects.content import Json
from proxy.errors import Headers, bad_request
from proxy.settings import Limits

Draw = Callable[[bytes | None], list[Person]]  # the people of one choice, given its seed


class _Unverified(Exception):
    """No attempt at a choice passed."""


class Job:
    def __init__(self, brief: Brief, draw: Draw, limits: Limits) -> None:
        """Draws the people, so it raises `QueryError` if nobody fits the request."""
        self.call, self.served = brief.call, brief.served
        self._brief, self._limits = brief, limits
        self.call.dialect.refuse_unsafe_fields()
        self.choices = [Choice(brief, index, draw(seed)) for index, seed in enumerate(self._seeds())]

    async def write(self) -> tuple[Json, Headers]:
        try:
            answers = await self._write_choices()
        except _Unverified:
            raise report.unverified(self.report("unverified")) from None
        if any(choice.deferred for choice in self.choices):
            fairness = self.report("deferred") | {"reason": report.DEFERRED}
        else:
            fairness = self.report("verified")
        usage = {"usage": self.call.usage.total} if self.call.usage.total else {}
        return self.call.dialect.assemble(answers) | usage | {"fairness": fairness}, self.choices[-1].headers

    def first_request(self) -> Json:
        people = self.choices[0].people
        text = instruction(people, self.served.lexicon, structured=self._brief.structured)
        return self.choices[0].request(Attempt(people, text))

    def report(self, status: str) -> Json:
        policy = self.served.world.policy
        described = [choice for choice in self.choices if not choice.deferred]
        return {
            "status": status,
            "policy": policy.name,
            "population": policy.population,
            "attempts": max(choice.attempts for choice in self.choices),
            "unmodelled": list(self._brief.wanted.unmodelled),
            "people": [
                person for choice in described for person in report.people_of(choice.index, choice.people)
            ],
        }

    async def _write_choices(self) -> list[Answer]:
        """The first failure stops the other choices."""
        slots = asyncio.Semaphore(self._limits.parallel_choices)

        async def write(choice: Choice) -> Answer:
            async with slots:
                if (answer := await choice.write()) is None:
                    raise _Unverified
                return answer

        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(write(choice)) for choice in self.choices]
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        return [task.result() for task in tasks]

    def _seeds(self) -> Sequence[bytes | None]:
        """One for each choice. It depends on the request's seed, messages and schema, and on nothing else."""
        dialect, limits = self.call.dialect, self._limits
        people = dialect.choices * sum(role.count for role in self._brief.wanted.roles)
        if dialect.choices > limits.choices or people > limits.people:
            message = (
                f"A request may invent {limits.people:,} people at most, in {limits.choices} choices at most."
            )
            raise bad_request(message, "n", "too_many_people")
        if dialect.seed is None:
            return [None] * dialect.choices
        asked = (dialect.seed, self.call.conversation.messages, dialect.schema)
        digest = hashlib.sha256(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS)).digest()
        return [b"%b%d" % (digest, index) for index in range(dialect.choices)]
