"""One choice of a fair reply: its people, and the upstream calls that write about them."""

from dataclasses import dataclass, replace

import orjson

from fairness.generation.writing import Attempt, write
from fairness.language.chat import Chat, Draft
from fairness.language.reply.verifier import Verdict, verify
from fairness.language.request.pinning import pin
from fairness.language.request.reading import Wanted
from fairness.people import Person
from policies.grants import Served
from proxy.call import Call
from proxy.dialects.base import Answer
from proxy.dialects.content import Json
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


class _OnlyToolCalls(Exception):
    """The model wants a tool's result before it writes."""


class Choice:
    def __init__(self, brief: Brief, index: int, people: list[Person]) -> None:
        self._brief, self.index, self.people = brief, index, people
        self.attempts = 0
        self.deferred = False
        self.headers: Headers = ()  # of the upstream's last reply
        self._whole: Answer | None = None  # the last answer that was about all the people
        self._in_arguments = False  # whether its people are in its tool calls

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
        except _OnlyToolCalls:
            self.deferred = True
            return self._whole
        if not (written.verified and self._whole):
            return None
        return self._with_text(self._whole, written.text) if written.spliced else self._whole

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
        in_arguments = bool(answer.arguments)
        if len(attempt.people) < len(self.people):
            return _draft(answer, in_arguments)
        if in_arguments and not call.dialect.forced_tool and await self._calls_are_beside_the_point(answer):
            in_arguments = False
            if not (await self._read(_draft(answer, False))).verified:
                self._whole = replace(answer, text="")
                raise _OnlyToolCalls
        # Words beside the calls that hold the people are not verified, so they are not delivered.
        self._whole, self._in_arguments = replace(answer, text="") if in_arguments else answer, in_arguments
        return _draft(answer, in_arguments)

    async def _calls_are_beside_the_point(self, answer: Answer) -> bool:
        """Whether the calls neither describe the people nor contradict them, as a search does."""
        verdict = await self._read(_draft(answer, True))
        contradicts = any("contradicted" in person.findings.values() for person in verdict.people)
        return not (verdict.verified or contradicts or answer.cut_off)

    async def _read(self, draft: Draft) -> Verdict:
        brief = self._brief
        return await verify(
            draft, self.people, brief.served.lexicon, annotator=None, fields=brief.wanted.fields
        )

    def _with_text(self, answer: Answer, text: str) -> Answer | None:
        """Put a spliced text back where the people were."""
        if not self._in_arguments:
            return replace(answer, text=text)
        if len(answer.arguments) == 1:
            return replace(answer, arguments=(text,))
        arguments = tuple(orjson.dumps(item).decode() for item in orjson.loads(text))
        return replace(answer, arguments=arguments) if len(arguments) == len(answer.arguments) else None


def _draft(answer: Answer, in_arguments: bool) -> Draft:
    """Several calls are read as the list of their arguments."""
    text = answer.text
    if in_arguments:
        text = answer.arguments[0] if len(answer.arguments) == 1 else f"[{', '.join(answer.arguments)}]"
    return Draft(text, answer.cut_off, answer.refused)
