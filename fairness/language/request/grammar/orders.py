"""Finds a request's asks: verbs that order something, and phrases such as "a fictional nurse"."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.grammar.ask import REACH, Ask, follow, search
from fairness.language.request.grammar.nouns import noun_phrase
from fairness.language.request.grammar.sentences import QUOTES, SYSTEM, Sentence, Token

VERBS = ("invent", "generate", "make", "fetch")
_SHORT = 8  # tokens


def choose_ask(sentences: Sequence[Sentence]) -> Ask | None:
    """The latest message's first ask that says who and how many, or else the nearest thing to one."""
    asks = [ask for sentence in sentences if not sentence.illustrative and (ask := find_ask(sentence))]
    # "Your persona: a fictional barista" gives the assistant a part to play, and orders nothing.
    asks = [ask for ask in asks if ask.sentence.message != SYSTEM or (ask.verb and "enact" not in ask.verb)]
    if not asks:
        return None
    ask = min(asks, key=_rank)
    inherited = (other.cues & {"persona", "fiction"} for other in asks if other.subject and other.verb)
    ask = replace(ask, cues=ask.cues.union(*inherited))
    latest = [sentence for sentence in sentences if sentence.message == sentences[-1].message]
    who = described(latest[0]) if ask.subject and ask.sentence.message != latest[0].message else None
    if who and who.subject and who.subject.noun and not who.subject.definite:
        # The system message orders, and the user only says who: "three retired teachers".
        ask = replace(who, verb=ask.verb, cues=ask.cues | who.cues)
    return ask if ask.count not in (None, 1) else replace(ask, number=_number_given(latest))


def _rank(ask: Ask) -> tuple[int, ...]:
    vague = not ask.subject or ask.subject.definite
    return vague, not ask.verb, -ask.sentence.message, ask.standing, not ask.count


def _number_given(sentences: Sequence[Sentence]) -> int | None:
    """The count in "Generate 5." or "Number of personas: 5"."""
    for sentence in sentences[:REACH]:
        tokens = sentence.tokens if len(sentence.words) <= _SHORT else []
        tokens = [t for t in tokens if not (t.is_sign or t.has("polite") or t.word in ("me", "of", "them"))]
        figure = tokens[-1].figure if 1 < len(tokens) <= 3 else None
        if not figure or figure.unit or figure.currency or not figure.low or figure.low != figure.high:
            continue
        counts_people = len(tokens) == 2 or tokens[1].has("persona", "profile", "record", "anyone", "account")
        if tokens[0].has("quantity", *VERBS) and counts_people and not tokens[0].has("profile"):
            return int(figure.low)
    return None


def find_ask(sentence: Sentence) -> Ask | None:
    if sentence.fenced or not sentence.may_hold(*VERBS, "fiction", "persona"):
        return None
    asks = [ask for i in orders(sentence, *VERBS) if (ask := _after_verb(sentence, i))]
    if sentence.holds("fiction", "persona") and not any(ask.subject for ask in asks):
        asks += filter(None, [_without_verb(sentence) or _declared_person(sentence)])
    return min(asks, key=lambda ask: not ask.subject, default=None)


def described(sentence: Sentence) -> Ask | None:
    """The person that a sentence opens with, as in "A 40-year-old applicant has a degree"."""
    return follow(Ask(sentence, 0), 0)


def orders(sentence: Sentence, *verbs: str) -> list[int]:
    """The places of the verbs of these classes that tell the model to do something."""
    words = sentence.words if sentence.may_hold(*verbs) else []
    return [i for i, token in enumerate(words) if token.has(*verbs) and is_order(words, i)]


def is_order(tokens: Sequence[Token], verb: int) -> bool:
    if tokens[verb].inner or (verb and tokens[0].word in ("how", "why") and tokens[-1].word == "?"):
        return False
    imperative = not _is_inflected(tokens[verb])
    for token in reversed(tokens[max(0, verb - _SHORT) : verb]):
        if token.has("assistant", "self"):
            return True
        if token.is_sign or token.has("turn"):
            return imperative and token.word not in QUOTES
        if not token.has("polite"):
            return False
    return imperative and verb <= _SHORT


def _is_inflected(verb: Token) -> bool:
    return verb.word.split()[0].endswith(("s", "ing")) and not verb.has("fetch")


def _after_verb(sentence: Sentence, at: int) -> Ask | None:
    verb = sentence.tokens[at]
    ask = Ask(sentence, at, verb.cues, standing=_is_inflected(verb))
    following = [token.word for token in sentence.tokens[at + 1 : at + 3] if token.word not in ("me", "us")]
    if following[:1] == ["about"] and verb.word == "write":
        found = search(replace(ask, cues=frozenset({"story"})), at + 1)
        return found if found and found.phrases else None
    if following[:1] == ["about"] and verb.word == "tell":  # asks for what is known
        ask = replace(ask, verb=frozenset({"fetch"}))
    found = follow(ask, at + 1)
    plays_a_part = found and verb.has("enact") and verb.has("fetch") and not found.has("fiction")
    return None if plays_a_part else found


def _without_verb(sentence: Sentence) -> Ask | None:
    tokens = sentence.tokens
    first = next((i for i, token in enumerate(tokens[:4]) if not token.has("polite")), 0)
    if tokens[first].has(*VERBS) and not tokens[first].has("lifelike", "profile"):
        return None
    ask = follow(Ask(sentence, first), first)
    return ask if ask and ask.has("fiction", "persona") and not ask.phrases[0].definite else None


def _declared_person(sentence: Sentence) -> Ask | None:
    """After an unknown verb, "an imaginary nurse" is still one. After a known one it was no order."""
    tokens = sentence.tokens[: 2 * REACH]
    for i, token in enumerate(tokens):
        if token.word == '"' or tokens[0].has("question"):
            break
        phrase = noun_phrase(tokens, i) if token.has("article") or token.figure else None
        if phrase and phrase.noun and phrase.has("declared"):
            if i and tokens[i - 1].has(*VERBS):
                break
            lowered = (n for n in reversed(range(max(0, i - 5), i - 1)) if not tokens[n].capital)
            name = noun_phrase(tokens, next(lowered, i) + 1) if tokens[i - 1].word == "," else None
            return replace(Ask(sentence, i).extended(phrase), name=name if name and name.is_name else None)
    return None
