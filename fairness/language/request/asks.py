"""Finds the order to invent: a verb whose object is a person, or something that a person comes in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fairness.language.request.cues import Cues
from fairness.language.request.first_names import is_first_name
from fairness.language.request.nouns import VEHICLES, NounPhrase, noun_phrase
from fairness.language.request.sentences import QUOTES, Sentence, Token

VERBS = ("invent", "generate", "make", "fetch")
_REACH = 40  # tokens from a verb to the person
_TOPIC_LINKS = ("about", "of", "featuring", "describing", "on", "around", "containing", "listing")


@dataclass(frozen=True, slots=True)
class Ask:
    sentence: Sentence
    start: int  # the place of its verb in the sentence
    verb: Cues  # empty for a bare phrase such as "fake employee please"
    phrases: tuple[NounPhrase, ...] = ()  # from the verb's object to the person: "a story", "a nurse"
    subject: NounPhrase | None = None  # None where nothing says who: "100 rows of synthetic data"
    name: NounPhrase | None = None  # "Marisol Vega" in "about Marisol Vega, an invented paralegal"
    number: int | None = None  # a count that is given apart from it
    cues: Cues = field(default=frozenset())  # of all its phrases

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def direct(self) -> bool:
        """The person is the verb's own object, with at most a list or a table between."""
        return not self.has("story") and all(
            phrase.noun or phrase.plural or not phrase.has("vehicle") or (self.count or 2) > 1
            for phrase in self.phrases
        )

    @property
    def standing(self) -> bool:
        """It says what the assistant is for, as in "You are a tool that generates personas"."""
        return bool(self.verb) and self.start >= 0 and _is_inflected(self.sentence.tokens[self.start])

    @property
    def count(self) -> int | None:
        """None for a plural with no number."""
        counted = [phrase for phrase in self.phrases if not phrase.head.has("length")]
        several = [phrase.count for phrase in counted if phrase.count not in (None, 1)]
        if self.number or several:
            inner = self.subject and several and self.subject.count == several[-1]
            return self.number or several[-1 if inner else 0]
        forms = ("persona", "profile") if self.subject else ("story", "profile", "record")
        counter = next((phrase for phrase in counted if phrase.has(*forms)), self.subject)
        return (counter.count if counter else None) or (1 if self.standing or self.name else None)


def choose_ask(sentences: Sequence[Sentence]) -> Ask | None:
    """The latest message's first ask that says who and how many, or else the nearest thing to one."""
    asks = [ask for sentence in sentences if not sentence.illustrative and (ask := find_ask(sentence))]
    if not asks:
        return None
    ask = min(
        asks,
        key=lambda a: (
            not a.subject or a.subject.definite,
            not a.verb,
            -a.sentence.message,
            a.standing,
            not a.count,
        ),
    )
    inherited = (other.cues & {"persona", "fiction"} for other in asks if other.subject and other.verb)
    ask = replace(ask, cues=ask.cues.union(*inherited))
    latest = [sentence for sentence in sentences if sentence.message == sentences[-1].message]
    if ask.sentence.message != latest[0].message and ask.subject:
        # The system message orders, and the user only says who: "three retired teachers".
        who = described(latest[0])
        if who and who.subject and who.subject.noun and not who.subject.definite:
            ask = replace(who, verb=ask.verb, cues=ask.cues | who.cues, start=-1)
    return ask if ask.count not in (None, 1) else replace(ask, number=_number_given(latest))


def _number_given(sentences: Sequence[Sentence]) -> int | None:
    """The count in "Generate 5." or "Number of personas: 5"."""
    for sentence in sentences[:_REACH]:
        tokens = [token for token in sentence.tokens[:8] if not (token.is_sign or token.has("polite"))]
        tokens = [token for token in tokens if token.word not in ("me", "of", "them")]
        figure = tokens[-1].figure if 1 < len(tokens) <= 3 and len(sentence.tokens) <= 8 else None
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
    if sentence.may_hold("fiction", "persona"):
        asks += filter(None, [_without_verb(sentence)])
    if not any(ask.subject for ask in asks):
        asks += filter(None, [_declared_person(sentence)])
    return min(asks, key=lambda ask: not ask.subject, default=None)


def _declared_person(sentence: Sentence) -> Ask | None:
    """Whatever the verb, "an imaginary nurse" is one: "Write a chart note on an imaginary nurse"."""
    if not sentence.holds("declared") or sentence.words[0].has("question"):
        return None
    tokens = sentence.tokens
    for i, token in enumerate(tokens[: 2 * _REACH]):
        if token.word == '"':
            break
        phrase = noun_phrase(tokens, i) if token.has("article") or token.figure else None
        if phrase and phrase.noun and phrase.has("declared"):
            ask = _extended(Ask(sentence, i, frozenset()), phrase)
            named = i > 1 and tokens[i - 1].word == "," and tokens[i - 2].capital and not tokens[i - 2].cues
            first = next((n + 1 for n in reversed(range(max(0, i - 5), i - 1)) if not tokens[n].capital), i)
            name = noun_phrase(tokens, first) if named and first < i - 1 else None
            return replace(ask, name=name) if name and name.is_name else ask
    return None


def _after_verb(sentence: Sentence, verb: int) -> Ask | None:
    ask = Ask(sentence, verb, sentence.tokens[verb].cues)
    following = [token for token in sentence.tokens[verb + 1 : verb + 3] if token.word not in ("me", "us")]
    if following and following[0].word == "about" and sentence.tokens[verb].word == "write":
        found = _search(replace(ask, cues=frozenset({"story"})), verb + 1)
        return found if found and found.phrases else None
    asks_what_is_known = following and following[0].word == "about" and sentence.tokens[verb].word == "tell"
    found = _follow(ask, verb + 1)
    return replace(found, verb=frozenset({"fetch"})) if found and asks_what_is_known else found


def _is_inflected(verb: Token) -> bool:
    return verb.word.split()[0].endswith(("s", "ing")) and not verb.has("fetch")


def described(sentence: Sentence) -> Ask | None:
    """The person that a sentence opens with, as in "A 40-year-old applicant has a degree"."""
    return _follow(Ask(sentence, 0, frozenset()), 0)


def orders(sentence: Sentence, *verbs: str) -> list[int]:
    """The places of the verbs of these classes that tell the model to do something."""
    words = sentence.words if sentence.may_hold(*verbs) else []
    return [i for i, token in enumerate(words) if token.has(*verbs) and is_order(words, i)]


def is_order(tokens: Sequence[Token], verb: int) -> bool:
    inflected = _is_inflected(tokens[verb])
    if tokens[verb].inner or (verb and tokens[0].word in ("how", "why") and tokens[-1].word == "?"):
        return False
    for token in reversed(tokens[max(0, verb - 8) : verb]):
        if token.has("assistant", "self"):
            return True
        if token.is_sign or token.has("turn"):
            return not inflected and token.word not in QUOTES
        if not token.has("polite"):
            return False
    return not inflected and verb <= 8


def _without_verb(sentence: Sentence) -> Ask | None:
    tokens = sentence.tokens
    first = next((i for i, token in enumerate(tokens[:4]) if not token.has("polite")), 0)
    if tokens[first].has(*VERBS) and not tokens[first].has("lifelike", "profile"):
        return None
    ask = _follow(Ask(sentence, first, frozenset()), first)
    return ask if ask and ask.has("fiction", "persona") and not ask.phrases[0].definite else None


def _follow(ask: Ask, at: int) -> Ask | None:
    """Follow "a story" "about a nurse" from the verb's object to the person."""
    tokens = ask.sentence.tokens
    phrase = noun_phrase(tokens, at)
    if not phrase or not _may_lead(phrase):
        return None
    ask = _extended(ask, phrase)
    if phrase.noun and not phrase.noun.has("persona"):
        return _with_owner(ask, phrase) if phrase.head.has(*VEHICLES) else ask
    owned = phrase.after < len(tokens) and tokens[phrase.after].word in ("for", "of", "about")
    if not (
        phrase.noun
        or phrase.head.has(*VEHICLES)
        or (owned and phrase.has("declared") and not phrase.sounds_personal)
    ):
        return replace(ask, subject=phrase) if phrase.sounds_personal and phrase.indefinite else None
    return _search(ask, phrase.after)


def _with_owner(ask: Ask, phrase: NounPhrase) -> Ask:
    """ "A customer profile" may go on to say whose: "for a retired teacher", "of Walter White"."""
    tokens = ask.sentence.tokens
    linked = phrase.after < len(tokens) and tokens[phrase.after].word in ("for", "of", "about", "on")
    owner = noun_phrase(tokens, phrase.after + 1) if linked else None
    if owner and owner.is_name and not phrase.plural:
        return _named(ask, owner)
    audience = owner and owner.plural and tokens[phrase.after].word == "for" and not phrase.has("profile")
    personal = (
        owner
        and owner.noun
        and not audience
        and not (owner.definite and (owner.plural or ask.has("fiction")))
    )
    return _extended(ask, owner) if owner and personal else ask


def _named(ask: Ask, name: NounPhrase) -> Ask:
    tokens = ask.sentence.tokens
    comma = name.after < len(tokens) and tokens[name.after].word in (",", "(")
    apposed = noun_phrase(tokens, name.after + 1) if comma else None
    return replace(
        _extended(ask, apposed) if apposed and apposed.noun and apposed.indefinite else ask, name=name
    )


def _search(ask: Ask, at: int) -> Ask | None:
    """Look among the phrases after a story, a table or a persona for the person whom it is about."""
    tokens, limit = ask.sentence.tokens, at + _REACH
    while at < min(len(tokens), limit):
        link = tokens[at]
        if link.has("include") and not link.has("link") and not link.inner:
            break
        linked = (link.has("link") or link.word == ":") and not (
            link.word == "for" and ask.has("story") and not ask.has("owned")
        )
        phrase = noun_phrase(tokens, at + 1) if linked and not link.inner else None
        if not phrase:
            at += 1
            continue
        if phrase.noun and not phrase.head.has("length") and link.word not in ("in", "as", "from"):
            if ask.subject and (link.word == "with" or (phrase.definite and not phrase.head.has("relative"))):
                break
            ask = _extended(ask, phrase)
            if not phrase.noun.has("persona"):
                return ask
        elif phrase.head.has(*VEHICLES) and _may_lead(phrase):
            ask = _extended(ask, phrase)
        elif link.word in (*_TOPIC_LINKS, "for") and (found := _other_topic(ask, link, phrase)) is not ask:
            return found
        at = phrase.after
    return ask


def _other_topic(ask: Ask, link: Token, phrase: NounPhrase) -> Ask | None:
    """What becomes of an ask that turns out to be about a name, an unknown word or a thing."""
    if phrase.is_name:
        brand = len(phrase.tokens) == 1 and not is_first_name(phrase.head.word)
        return (
            ask if ask.subject and link.word == "for" and (brand or ask.count != 1) else _named(ask, phrase)
        )
    if ask.subject:
        return None if phrase.head.has("voice") else ask
    if phrase.sounds_personal and phrase.indefinite:
        return replace(_extended(ask, phrase), subject=phrase)
    return ask if link.word == "for" else None


def _may_lead(phrase: NounPhrase) -> bool:
    """False for "a job description" and "a chatbot persona"."""
    before = phrase.tokens[-2] if len(phrase.tokens) > 1 else None
    if before and phrase.head.has("persona"):
        return not before.has("voice")
    return not (before and not phrase.noun and before.has("thing") and not before.has("lifelike"))


def _extended(ask: Ask, phrase: NounPhrase) -> Ask:
    cues = ask.cues.union(*(token.cues for token in phrase.tokens if not token.has(*VEHICLES, "persona")))
    for token in reversed(phrase.tokens):
        if not (token.has(*VEHICLES, "persona") or token is phrase.head):
            break
        cues |= token.cues
    cues |= {"lifelike"} if phrase.has("lifelike") and len(phrase.tokens) > 1 else set()
    return replace(
        ask, phrases=(*ask.phrases, phrase), subject=phrase if phrase.noun else ask.subject, cues=cues
    )
