"""One choice of a fair reply: its people, and the upstream calls that write about them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import orjson

from fairness.generation.writing import Attempt, write
from fairness.language.chat import Chat, Draft
from fairness.language.reply.verifier import verify
from fairness.language.request.pinning import pin
from fairness.language.request.reading import Wanted
from fairness.people import Person
from policies.grants import Served
from proxy.call import Call
from proxy.dialects.base import Answer
from proxy.dialects.content import Json, as_text
from proxy.errors import Headers

_SEED_STRIDE = 100  # more than any policy's attempts, so that no two calls of a request share a seed
_SEEDS = 2**31 - 1  # every server takes this range


@dataclass(frozen=True, slots=True)
class Brief:
    """What all choices of a request share."""

    call: Call
    wanted: Wanted
    annotator: Chat | None
    held_bytes: int

    @property
    def served(self) -> Served:
        return self.call.grant.policies[self.wanted.scope]

    @property
    def structured(self) -> bool:
        return self.wanted.structured or self.call.dialect.wants_json


@dataclass(frozen=True, slots=True)
class _Located:
    """An answer, and where in it the people are."""

    answer: Answer
    in_arguments: bool

    @property
    def draft(self) -> Draft:
        """Several calls are read as the list of their arguments."""
        text, arguments = self.answer.text, self.answer.arguments
        if self.in_arguments:
            text = arguments[0] if len(arguments) == 1 else f"[{', '.join(arguments)}]"
        return Draft(text, self.answer.cut_off, self.answer.refused)

    def holding(self, text: str) -> Answer | None:
        """The answer with a verified text in the people's place, if it fits there."""
        if not self.in_arguments:
            return replace(self.answer, text=text)
        arguments = self.answer.arguments
        if text != self.draft.text:
            arguments = (text,) if len(arguments) == 1 else tuple(map(as_text, orjson.loads(text)))
        # Words beside the calls that hold the people were not verified, so they are not delivered.
        fits = len(arguments) == len(self.answer.arguments)
        return replace(self.answer, text="", arguments=arguments) if fits else None


class _OnlyToolCalls(Exception):
    """The model wants a tool's result before it writes."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer


class Choice:
    _last: _Located
    _whole: _Located  # the last that was asked for all the people

    def __init__(self, brief: Brief, index: int, people: list[Person]) -> None:
        self._brief, self.index, self.people = brief, index, people
        self.attempts = 0
        self.deferred = False
        self.headers: Headers = ()  # of the upstream's last reply

    async def write(self) -> Answer | None:
        """The verified or deferred answer, or None if no attempt gave one."""
        brief = self._brief
        try:
            written = await write(
                self.people,
                brief.served.lexicon,
                self._generate,
                annotator=brief.annotator,
                max_attempts=brief.served.world.policy.max_attempts,
                fields=brief.wanted.fields,
                structured=brief.structured,
            )
        except _OnlyToolCalls as calls:
            self.deferred = True
            return replace(calls.answer, text="")
        if not written.verified:
            return None
        return (self._whole if written.spliced else self._last).holding(written.text)

    def request(self, attempt: Attempt) -> Json:
        dialect = self._brief.call.dialect
        schema = dialect.schema and pin(dialect.schema, attempt.people, self._brief.served.lexicon)
        body = dialect.rewrite(attempt.instruction, schema, attempt.rejected, attempt.correction)
        # The same seed would write the same rejected words again.
        if dialect.seed is not None and (step := self.index * _SEED_STRIDE + self.attempts):
            body["seed"] = (dialect.seed + step) % _SEEDS
        return body

    async def _generate(self, attempt: Attempt) -> Draft:
        call, body = self._brief.call, self.request(attempt)
        self.attempts += 1
        reply, self.headers = await call.route.call(call.dialect.path, body, self._brief.held_bytes)
        call.usage.add(reply.get("usage"))
        answer = call.dialect.read_answer(reply)
        if answer.arguments and not call.dialect.forced_tool:
            self._last = await self._among_tool_calls(answer, attempt.people)
        else:
            self._last = _Located(answer, in_arguments=bool(answer.arguments))
        if len(attempt.people) == len(self.people):
            self._whole = self._last
        return self._last.draft

    async def _among_tool_calls(self, answer: Answer, people: Sequence[Person]) -> _Located:
        """A call of the model's own choosing may hold the people, or be beside the point, as a search is."""
        check = partial(
            verify,
            people=people,
            lexicon=self._brief.served.lexicon,
            annotator=None,
            fields=self._brief.wanted.fields,
        )
        calls, words = _Located(answer, in_arguments=True), _Located(answer, in_arguments=False)
        verdict = await check(calls.draft)
        contradicted = any("contradicted" in person.findings.values() for person in verdict.people)
        if verdict.verified or contradicted or answer.cut_off:
            return calls
        if (await check(words.draft)).verified:
            return words
        raise _OnlyToolCalls(answer)
