"""Finds a request's asks: verbs that order something, and phrases such as "a fictional nurse"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fairness.language.request.grammar.ask import REACH, Ask, follow, search
from fairness.language.request.grammar.nouns import NounPhrase, noun_phrase
from fairness.language.request.grammar.sentences import QUOTES, SYSTEM, Sentence, Token

VERBS = ("invent", "generate", "make", "fetch")
_COUNTED = ("persona", "profile", "record", "anyone", "account")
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
    return counted(ask, latest)


def _rank(ask: Ask) -> tuple[int, ...]:
    vague = not ask.subject or ask.subject.definite
    return vague, not ask.verb, -ask.sentence.message, ask.standing, not ask.count


def counted(ask: Ask, sentences: Sequence[Sentence]) -> Ask:
    """The ask, with a number that is given apart from it."""
    if ask.count not in (None, 1):
        return ask
    before = ask.sentence.tokens[: ask.subject.first if ask.subject else 0]
    is_open = ask.count is None or not ask.subject or any(token.word == "each" for token in before)
    return replace(ask, number=number_given(sentences, is_open))


def number_given(sentences: Sequence[Sentence], is_open: bool) -> int | None:
    numbers = (_number_at(s, i, is_open) for s in sentences[:REACH] for i in range(len(s.tokens[:REACH])))
    return next(filter(None, numbers), None)


def _number_at(sentence: Sentence, i: int, is_open: bool) -> int | None:
    """As in "Generate 5.", "n=60" and "Count: 5". If the ask leaves it open, also "18 students"."""
    tokens, figure = sentence.tokens, sentence.tokens[i].figure
    if not figure or figure.unit or figure.currency or tokens[i].inner or sentence.illustrative:
        return None
    if not figure.low or figure.low != figure.high:
        return None
    lead = [t for t in tokens[max(0, i - 4) : i] if not (t.is_sign or t.word in ("me", "us", "of"))]
    lead = lead[:-1] if len(lead) > 1 and lead[-1].has(*_COUNTED) and not lead[-2].has(*VERBS) else lead
    phrase = noun_phrase(tokens, i)
    if phrase and phrase.plural:
        ordered = bool(lead and lead[-1].has(*VERBS)) and not phrase.head.has("length", "style")
        return (
            phrase.number
            if is_open and (phrase.has(*_COUNTED, "fiction") or phrase.noun or ordered)
            else None
        )
    alone = not phrase or phrase.head.figure is figure or phrase.head.has("polite")
    of_a_group = (
        is_open
        and i > 1
        and tokens[i - 1].word == "of"
        and any(t.has("vehicle") for t in tokens[max(0, i - 3) : i])
    )
    of_them = [token.word for token in tokens[i + 1 : i + 3]] == ["of", "them"] and len(tokens) < i + 5
    return (
        int(figure.low)
        if alone and (of_them or of_a_group or (lead and lead[-1].has("quantity", *VERBS)))
        else None
    )


def find_ask(sentence: Sentence) -> Ask | None:
    if sentence.fenced or not sentence.may_hold(*VERBS, "fiction", "persona"):
        return None
    asks = [ask for i in orders(sentence, *VERBS) if (ask := _after_verb(sentence, i))]
    if sentence.holds("fiction", "persona") and not any(ask.subject and ask.subject.noun for ask in asks):
        asks += filter(None, [_without_verb(sentence), _declared_person(sentence)])
    return min(asks, key=lambda ask: (not ask.subject, not (ask.subject and ask.subject.noun)), default=None)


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
    if tokens[verb].has("invent") and any(
        "you" in token.word.split() for token in tokens[max(0, verb - 3) : verb]
    ):
        return True  # "would you mind inventing", "if you had to make up"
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
    standing = _is_inflected(verb) or (sentence.message == SYSTEM and sentence.tokens[0].word == "you")
    ask = Ask(sentence, at, verb.cues, standing=standing)
    following = [token.word for token in sentence.tokens[at + 1 : at + 3] if token.word not in ("me", "us")]
    if following[:1] == ["about"] and verb.word == "write":
        found = search(replace(ask, cues=frozenset({"story"})), at + 1)
        return found if found and found.phrases else None
    if following[:1] == ["about"] and verb.word == "tell":  # asks for what is known
        ask = replace(ask, verb=frozenset({"fetch"}))
    found = follow(ask, at + 1)
    if (
        found
        and found.subject
        and len(found.phrases) == 1
        and sentence.tokens[at + 1].word in ("each", "every")
    ):
        return None  # "give each juror a name" speaks of people who are asked for elsewhere
    plays_a_part = found and verb.has("enact") and verb.has("fetch") and not found.has("fiction")
    return None if plays_a_part else found


def _without_verb(sentence: Sentence) -> Ask | None:
    tokens = sentence.tokens
    first = next((i for i, token in enumerate(tokens[:4]) if not token.has("polite")), 0)
    if tokens[first].has(*VERBS) and not tokens[first].has("lifelike", "profile"):
        return None
    ask = follow(Ask(sentence, first), first)
    is_new = ask and not (ask.phrases[0].definite or ask.phrases[0].has("mine"))
    return ask if ask and is_new and ask.has("fiction", "persona") else None


def _declared_person(sentence: Sentence) -> Ask | None:
    """Wherever it stands, "an imaginary nurse" is one. After a verb that is no order, it is only talk."""
    for phrase in people_in(sentence):
        tokens, i = sentence.tokens, phrase.first
        is_wanted = i and tokens[i - 1].has("fetch") and phrase.indefinite and phrase.head.has("persona")
        if not (phrase.is_fictional or is_wanted):
            continue
        if (i and _is_reported(tokens, i - 1)) or _is_quoted(tokens, i):
            return None
        ask = Ask(sentence, i).extended(phrase)
        if is_wanted:
            return search(ask, phrase.after)
        if i and (tokens[i - 1].word == "," or tokens[i - 1].has("being")):  # "Ann Lee, an invented nurse"
            first = next((n + 1 for n in reversed(range(i - 1)) if not tokens[n].capital), 0)
            name = noun_phrase(tokens[: i - 1], first)
            return replace(
                ask,
                name=name if name and name.is_name and not (name.head.cues or name.head.mention) else None,
            )
        return ask
    return None


def _is_quoted(tokens: Sequence[Token], i: int) -> bool:
    return sum(token.word == '"' for token in tokens[:i]) % 2 == 1


def people_in(sentence: Sentence) -> Iterator[NounPhrase]:
    """The phrases that stand for people."""
    tokens, i = sentence.tokens[: 2 * REACH], 0
    while i < len(tokens):
        token = tokens[i]
        is_first = (not i or tokens[i - 1].word == ":") and not token.has("enact", "self", "fetch")
        opens = token.has("article", "several", "definite", "mine", "fiction", "someone") or token.figure
        phrase = noun_phrase(tokens, i) if opens or is_first else None
        if phrase and phrase.noun:
            yield phrase
        i = phrase.after if phrase and phrase.noun else i + 1


def reports_an_order(sentence: Sentence) -> bool:
    """As in "I had to create five users", "a script that creates fake users" and in quoted prompts."""
    words = sentence.words if sentence.may_hold("invent", "generate", "make", "made") else []
    phrases = (noun_phrase(sentence.tokens, i + 1) for i in range(len(words)) if _is_reported(words, i))
    return any(phrase and (phrase.noun or phrase.has("fiction", "profile")) for phrase in phrases)


def _is_reported(tokens: Sequence[Token], at: int) -> bool:
    """False for an order, and for what the speaker is about: "I'm creating a persona"."""
    if not tokens[at].has("invent", "generate", "make", "made") or tokens[at].has(
        "fiction", "lifelike", "vehicle"
    ):
        return False
    own_work = tokens[at].word.endswith("ing") and any(
        token.has("speaker") for token in tokens[max(0, at - 2) : at]
    )
    return not (own_work or is_order(tokens, at))


def objects(sentence: Sentence, *verbs: str) -> Iterator[NounPhrase]:
    """What the sentence's orders are for."""
    return filter(None, (noun_phrase(sentence.tokens, i + 1) for i in orders(sentence, *verbs)))
