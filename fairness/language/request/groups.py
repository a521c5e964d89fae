"""Shares out what a request says among its people: "five nurses, three women and two men"."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fairness.language.request.asks import Ask
from fairness.language.request.concepts import NAME, Concept, Group
from fairness.language.request.description import Said
from fairness.language.request.sentences import Token

_REST = ("the rest", "the other", "the others", "the remaining", "the remainder")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ALL = ("all", "both", "each", "every", "everyone", "they", "their")


@dataclass(slots=True)
class _Part:
    count: int | None
    label: str
    noun: str = ""
    concepts: list[Concept] = field(default_factory=list)
    joined: bool = False  # by "and", to the people before it


def share_out(said: Sequence[Said], ask: Ask | None) -> tuple[Group, ...]:
    subject = ask.subject if ask else None
    main = _Part(ask.count if ask else 1, ask.sentence.quote(subject.tokens) if ask and subject else "")
    main.noun = subject.head.word if subject else ""
    parts: list[_Part] = []
    shared: list[Concept] = []
    current: _Part | None = None
    for n, item in enumerate(said):
        tokens = item.clause.tokens
        if (
            item.clause.first == 0
            or tokens[0].word in _ALL
            or tokens[0].has("include")
            and not tokens[0].has("having")
        ):
            current = _referred_to(tokens, [main, *parts]) if parts else None
        if subject and any(token is subject.head for token in tokens):
            current = main
        elif ask and (
            part := _new_part(item, said[n + 1 : n + 4], main, parts, ask, said[n - 1] if n else None)
        ):
            parts.append(current := part)
        for concept in item.concepts:
            (current.concepts if current and concept.status in ("supplied", "denied") else shared).append(
                concept
            )
    if ask and ask.name:
        name = ask.sentence.quote(ask.name.tokens)
        main.concepts.append(Concept(NAME, "supplied", name, name))
    return _groups(main, parts, shared)


def _new_part(
    item: Said, ahead: Sequence[Said], main: _Part, parts: list[_Part], ask: Ask, last: Said | None
) -> _Part | None:
    clause, phrase = item.clause, item.phrase
    if clause.sentence.illustrative or clause.tokens[0].has("make", "generate", "invent") or clause.sentence.message != ask.sentence.message:
        return None
    if phrase:
        label = clause.sentence.quote(phrase.tokens)
        part = _Part(phrase.count, label, phrase.head.word, joined=clause.opener == "and")
        if main.count != 1:
            return part if phrase.count else None
        listed = part.joined or any(later.phrase and later.clause.opener == "and" for later in ahead)
        same_sentence = clause.sentence is ask.sentence
        predicate = last and not last.phrase and any(token.has("being") for token in last.clause.tokens)
        described = bool(ahead) and ahead[0].clause.tokens[0].word == "who"
        return (
            part
            if listed and same_sentence and clause.opener != ":" and (described or not predicate)
            else None
        )
    has_facts = any(concept.status == "supplied" for concept in item.concepts)
    count = _share(clause.tokens, main.count, parts) if has_facts and (main.count or 0) > 1 else None
    return _Part(count, "") if count else None


def _share(tokens: Sequence[Token], total: int | None, parts: list[_Part]) -> int | None:
    """The number in "three of them", "half", "60%" or "the rest"."""
    start = next((n for n, token in enumerate(tokens) if not token.has("polite", "having", "make")), 0)
    opening = " ".join(token.word for token in tokens[start : start + 2])
    figure = tokens[start].figure
    if opening.startswith(_REST):
        return (total or 0) - sum(part.count or 0 for part in parts)
    if opening.startswith("half"):
        return round((total or 0) / 2 + (-0.1 if parts else 0.1))
    if not figure or figure.currency or not figure.low or all(token.figure for token in tokens[start:]):
        return None
    if figure.unit == "percent":
        return round((total or 0) * figure.low / 100)
    return int(figure.low) if not figure.unit and figure.low <= (total or 0) else None


def _referred_to(tokens: Sequence[Token], parts: list[_Part]) -> _Part | None:
    """The part that "The nurse ..." or "The second ..." speaks of."""
    if tokens[0].word != "the":
        return None
    words = [token.word for token in tokens[1:4]]
    by_place = (part for part, ordinal in zip(parts, _ORDINALS, strict=False) if ordinal in words[:1])
    return next((part for part in parts if part.noun in words), None) or next(by_place, None)


def _groups(main: _Part, parts: list[_Part], shared: list[Concept]) -> tuple[Group, ...]:
    counted = sum(part.count or 0 for part in parts)
    added = bool(parts) and (
        parts[0].joined or main.count == 1 or (main.count is not None and counted > main.count)
    )
    if added:
        parts = [main, *parts]
    elif parts:
        shared = [*main.concepts, *shared]
        if main.count and counted < main.count:
            others = [replace(c, status="denied") for part in parts for c in part.concepts if c.name == "sex"]
            parts = [*parts, _Part(main.count - counted, "", concepts=others)]
    else:
        return (Group(main.count, (*main.concepts, *shared)),)
    trailing = _trailing(parts)
    shared = [concept for concept in shared if not (concept.incidental and concept.name == "sex")]
    return tuple(Group(part.count, (*part.concepts, *trailing, *shared), part.label) for part in parts)


def _trailing(parts: list[_Part]) -> list[Concept]:
    """In "three women and two men in their thirties", all five are in their thirties."""
    *earlier, last = parts
    said_before = {concept.name for part in earlier for concept in part.concepts}
    after_noun = [c for c in last.concepts if c.span not in last.label and c.name not in said_before]
    return [c for c in after_noun if last.label and (last.count != 1 or c.name == "location")]
