"""Which of a conversation's messages the next reply answers, and what earlier replies have settled."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.asks import choose_ask, find_ask
from fairness.language.request.case import Prompt
from fairness.language.request.concepts import NAME, Concept, Finding, Group, is_standard
from fairness.language.request.conversation import Conversation, Message
from fairness.language.request.description import describe
from fairness.language.request.examples import with_examples_marked
from fairness.language.request.layout import Layout
from fairness.language.request.local import read_locally
from fairness.language.request.nouns import noun_phrase
from fairness.language.request.sentences import Sentence, split_sentences
from fairness.language.request.signs import works_on_given
from fairness.language.words.lexicon import Lexicon

_BRIEF = 300  # characters; "another one" and questions about a person are no longer
_LOOK_BACK = 50  # user turns


class Turns:
    def __init__(self, conversation: Conversation, lexicon: Lexicon, layout: Layout) -> None:
        self._messages, self._lexicon = conversation.messages, lexicon
        acts = conversation.schema is not None or bool(conversation.tools)
        self._blank = Prompt((), lexicon, layout, acts, conversation.has_media)
        self._users = [i for i, message in enumerate(self._messages) if message.role == "user"]
        self._system = [
            sentence
            for i, message in enumerate(self._messages)
            if message.instructs and message.role != "user"
            for sentence in self._sentences(i, place=-1)
        ]

    def read(self) -> Finding | None:
        spoken = [i for i, message in enumerate(self._messages) if not message.instructs]
        if spoken and spoken[-1] > max(self._users, default=-1):
            return None  # a tool's result or a begun reply: whoever is in it is made already
        latest = [s for i in self._users if i > max(spoken, default=-1) for s in self._sentences(i)]
        if spoken and sum(len(sentence.text) for sentence in latest) <= _BRIEF:
            if _asks_again(latest):
                return self._again(latest)
            if _refers_back(latest):
                return self._follow_up(latest)
        if (
            not choose_ask(latest)
            and any(sentence.text.endswith("?") for sentence in latest)
            and not self._system_decides(latest)
        ):
            return None
        return self._read(latest)

    @staticmethod
    def _system_decides(latest: Sequence[Sentence]) -> bool:
        """A question is not the input that a system message's standing order waits for."""
        return not all(sentence.text.endswith("?") or len(sentence.text) < 20 for sentence in latest)

    def _sentences(self, i: int, place: int | None = None) -> list[Sentence]:
        return with_examples_marked(
            split_sentences(self._messages[i].text, self._lexicon, i if place is None else place)
        )

    def _read(self, sentences: Sequence[Sentence]) -> Finding | None:
        return read_locally(replace(self._blank, sentences=[*self._system, *sentences]))

    def _earlier(self) -> tuple[int, Finding] | None:
        """The latest earlier request for people, if the talk has stayed on them since."""
        for i in reversed(self._users[-_LOOK_BACK:-1]):
            sentences = self._sentences(i)
            brief = len(self._messages[i].text) <= _BRIEF
            if i != self._users[0] and brief and (_asks_again(sentences) or _refers_back(sentences)):
                continue
            finding = self._read(sentences)
            return (i, finding) if finding else None
        return None

    def _again(self, latest: Sequence[Sentence]) -> Finding | None:
        """ "Another one, but a man": the earlier terms, with the new ones laid over them."""
        earlier, own = self._earlier(), self._read(latest) if choose_ask(latest) else None
        if not earlier or works_on_given(latest, None, invented=True) or _asks_for_a_thing(latest):
            return own
        finding = earlier[1]
        ask = choose_ask(latest)
        changes = [concept for said in describe(latest, ask) for concept in said.concepts]
        changed = {concept.name for concept in changes if concept.status != "requested"} | {NAME}
        groups = finding.groups
        count = _count_again(latest)
        if count and len(groups) > 1:
            shared = [c for c in groups[0].concepts if all(c in group.concepts for group in groups)]
            groups = (Group(count, tuple(shared)),)
        kept = [
            [c for c in group.concepts if c.status == "requested" or c.name not in changed]
            for group in groups
        ]
        return replace(
            finding,
            groups=tuple(
                Group(count or g.count, (*old, *changes), g.label)
                for g, old in zip(groups, kept, strict=True)
            ),
        )

    def _follow_up(self, latest: Sequence[Sentence]) -> Finding | None:
        """ "What does she earn?": the person stays as the replies have described them."""
        asked = [c for said in describe(latest, None) for c in said.concepts if c.status == "requested"]
        earlier = self._earlier() if any(is_standard(c.name, self._lexicon) for c in asked) else None
        if (
            not earlier
            or [group.count for group in earlier[1].groups] != [1]
            or works_on_given(latest, None, invented=True)
        ):
            return None
        first, finding = earlier
        again = (i for i in self._users[:-1] if i > first and _asks_again(self._sentences(i)))
        made = max(again, default=first)
        if made != first and (_count_again(self._sentences(made)) or 1) > 1:
            return None
        settled = _settled(self._messages[made:], self._lexicon)
        known = {concept.name for concept in settled}
        given = [
            c
            for c in finding.groups[0].concepts
            if c.status == "supplied" and c.name not in known and made == first
        ]
        asked = [concept for concept in asked if concept.name not in known and concept.name != NAME]
        if not any(is_standard(concept.name, self._lexicon) for concept in asked):
            return None
        group = Group(1, (*settled, *given, *asked))
        return Finding((group,), completes=finding.completes, outside=finding.outside, continues=True)


def _settled(messages: Sequence[Message], lexicon: Lexicon) -> list[Concept]:
    """What the replies have said of their person. The latest word on each attribute holds."""
    settled: dict[str, Concept] = {}
    for message in messages:
        if message.role == "assistant":
            said = describe(split_sentences(message.text, lexicon), None)
            stated = [c for item in said for c in item.concepts if c.status == "supplied" and c.facts]
            settled |= {c.name: c for c in reversed(sorted(stated, key=lambda c: c.incidental))}
    return list(settled.values())


def _asks_again(sentences: Sequence[Sentence]) -> bool:
    for sentence in sentences:
        tokens = sentence.tokens
        for i, token in enumerate(tokens):
            following = tokens[i + 1] if i + 1 < len(tokens) else None
            if not token.has("another") or any(t.has("subject") or t.word == "tell" for t in tokens[:i]):
                continue
            if (
                token.word != "more"
                or (i and tokens[i - 1].figure)
                or not following
                or following.is_sign
                or following.has("polite")
            ):
                return True
    return False


def _asks_for_a_thing(sentences: Sequence[Sentence]) -> bool:
    """ "Another question", "one more paragraph"."""
    for sentence in sentences:
        for i, token in enumerate(sentence.tokens):
            if token.has("another") and (phrase := noun_phrase(sentence.tokens, i + 1)):
                again = phrase.noun or phrase.head.has(
                    "story", "profile", "record", "article", "polite", "being"
                )
                return not (again or phrase.head.word in ("one", "ones") or phrase.head.mention)
    return False


def _count_again(sentences: Sequence[Sentence]) -> int | None:
    """The number in "three more" and "another five"; 1 for "another one". None for "again"."""
    for sentence in sentences:
        tokens = sentence.tokens
        for i, token in enumerate(tokens):
            if not token.has("another"):
                continue
            figures = (t.figure for t in tokens[max(0, i - 1) : i + 2] if t.figure and not t.figure.unit)
            count = next((int(figure.low) for figure in figures if figure.low), None)
            return count or (1 if token.has("article") or "else" in token.word else None)
    return None


def _refers_back(sentences: Sequence[Sentence]) -> bool:
    """Whether a turn with no ask of its own speaks of what came before."""
    if any(
        (ask := find_ask(sentence)) and ask.subject and not ask.subject.definite for sentence in sentences
    ):
        return False
    return any(s.text.endswith("?") or any(t.has("subject", "back") for t in s.tokens) for s in sentences)
