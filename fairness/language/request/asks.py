"""Finds the order to invent: a verb whose object is a person, or something that a person comes in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fairness.language.request.cues import Cues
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
    def count(self) -> int | None:
        """None for a plural with no number."""
        counted = [phrase for phrase in self.phrases if not phrase.head.has("length")]
        several = [phrase.count for phrase in counted if phrase.count not in (None, 1)]
        if several:
            return several[-1] if self.subject and self.subject.count == several[-1] else several[0]
        if persona := next((phrase for phrase in counted if phrase.has("persona", "profile")), None):
            return persona.count
        return self.subject.count if self.subject else None


def find_ask(sentence: Sentence) -> Ask | None:
    if sentence.fenced or not sentence.may_hold(*VERBS, "fiction", "persona"):
        return None
    tokens = sentence.tokens
    asks = (
        _follow(Ask(sentence, i, token.cues), i + 1)
        for i, token in enumerate(tokens)
        if token.has(*VERBS) and is_order(tokens, i)
    )
    vague = None
    for ask in filter(None, asks):
        if ask.subject:
            return ask
        vague = vague or ask
    return _without_verb(sentence) or vague


def described(sentence: Sentence) -> Ask | None:
    """The person that a sentence opens with, as in "A 40-year-old applicant has a degree"."""
    return _follow(Ask(sentence, 0, frozenset()), 0)


def is_order(tokens: Sequence[Token], verb: int) -> bool:
    """Whether the verb at this place tells the model to do something."""
    inflected = tokens[verb].word.split()[0].endswith(("s", "ing")) and not tokens[verb].has("fetch")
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
        return ask
    if not (phrase.noun or phrase.head.has(*VEHICLES)):
        return replace(ask, subject=phrase) if phrase.sounds_personal and phrase.indefinite else None
    return _search(ask, phrase.after)


def _search(ask: Ask, at: int) -> Ask | None:
    """Look among the phrases after a story, a table or a persona for the person whom it is about."""
    tokens, limit = ask.sentence.tokens, at + _REACH
    while at < min(len(tokens), limit):
        link = tokens[at]
        if link.has("include") and not link.has("link") and not link.inner:
            break
        linked = (link.has("link") or link.word == ":") and not (link.word == "for" and ask.has("story"))
        phrase = noun_phrase(tokens, at + 1) if linked and not link.inner else None
        if not phrase:
            at += 1
            continue
        if phrase.noun and not phrase.head.has("length") and link.word not in ("in", "as", "from"):
            if ask.subject and (phrase.definite or link.word == "with"):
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
    tokens = ask.sentence.tokens
    if phrase.is_name and not phrase.head.mention:
        comma = phrase.after < len(tokens) and tokens[phrase.after].word in (",", "(")
        apposed = noun_phrase(tokens, phrase.after + 1) if comma else None
        if apposed and apposed.noun and apposed.indefinite:
            return replace(_extended(ask, apposed), name=phrase)
        return ask if ask.subject and link.word == "for" else replace(ask, name=phrase)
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
