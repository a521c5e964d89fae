"""An order to make people, and the way from its verb to the person: "a story" "about a nurse"."""

from dataclasses import dataclass, replace

from fairness.language.request.cues import Cues
from fairness.language.request.first_names import is_first_name
from fairness.language.request.grammar.nouns import VEHICLES, NounPhrase, noun_phrase
from fairness.language.request.grammar.sentences import Sentence, Token

REACH = 40  # tokens from a verb to the person
_OWNER_LINKS = ("for", "of", "about", "on")
_TOPIC_LINKS = (*_OWNER_LINKS, "featuring", "describing", "around", "containing", "listing")


@dataclass(frozen=True, slots=True)
class Ask:
    sentence: Sentence
    start: int  # the place of its verb in the sentence
    verb: Cues = frozenset()  # empty for a bare phrase such as "fake employee please"
    standing: bool = False  # it says what the assistant is for: "a tool that generates personas"
    phrases: tuple[NounPhrase, ...] = ()  # from the verb's object to the person
    cues: Cues = frozenset()  # of all those phrases
    subject: NounPhrase | None = None  # None where nothing says who: "100 rows of synthetic data"
    name: NounPhrase | None = None  # "Marisol Vega" in "about Marisol Vega, an invented paralegal"
    number: int | None = None  # a count that is given apart from it

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def direct(self) -> bool:
        """The person is the verb's own object, with at most a list or a table between."""
        alone = all(phrase.noun or not phrase.has("vehicle") for phrase in self.phrases)
        return not self.has("story") and (alone or self.count != 1)

    @property
    def count(self) -> int | None:
        """None for a plural with no number."""
        counted = [phrase for phrase in self.phrases if not phrase.head.has("length")]
        several = [phrase.count for phrase in counted if phrase.count not in (None, 1)]
        if self.number or several:
            inner = self.subject and several and self.subject.count == several[-1]
            return self.number or several[-1 if inner else 0]
        forms = ("persona", "profile") if self.subject else ("story", "profile", "record", "source")
        counter = next((p for p in counted if p.has(*forms) and not p.head.has("demographics")), self.subject)
        counter = self.phrases[0] if counter and counter.head.has("demographics") else counter
        count = counter.count if counter and not counter.head.has("collection") else None
        return count or (1 if self.standing or self.name else None)

    def extended(self, phrase: NounPhrase) -> "Ask":
        """Of the nouns, only those at the phrase's end count: a "story editor" is no story."""
        nouns = (*VEHICLES, "persona")
        cues = self.cues.union(*(token.cues for token in phrase.tokens if not token.has(*nouns)))
        for token in reversed(phrase.tokens):
            if not (token.has(*nouns) or token is phrase.head):
                break
            cues |= token.cues - {"lifelike"}
        if any(token.has("lifelike") for token in phrase.tokens[:-1]) or phrase.head.word.startswith(
            "example"
        ):
            cues |= {"lifelike"}
        subject = phrase if phrase.noun else self.subject
        return replace(self, phrases=(*self.phrases, phrase), subject=subject, cues=cues)


def follow(ask: Ask, at: int) -> Ask | None:
    """From the verb's object at `at` to the person. None if it leads to something else."""
    phrase = noun_phrase(ask.sentence.tokens, at)
    if not phrase or not _may_lead(phrase):
        return None
    ask = ask.extended(phrase)
    if phrase.noun and not phrase.noun.has("persona"):
        return _with_owner(ask, phrase) if phrase.head.has(*VEHICLES) else ask
    if phrase.noun or phrase.head.has(*VEHICLES):
        return search(ask, phrase.after)
    if phrase.sounds_personal and phrase.indefinite:
        return replace(ask, subject=phrase)
    # "A fictional chart note for a woman" is about an invented woman, whatever a chart note is.
    return search(ask, phrase.after) if phrase.has("declared") and _link_after(ask, phrase) else None


def search(ask: Ask, at: int) -> Ask | None:
    """Look among the phrases after a story, a table or a persona for the person whom it is about."""
    tokens = ask.sentence.tokens
    limit = min(len(tokens), at + REACH)
    while at < limit:
        link = tokens[at]
        if link.has("include") and not link.has("link") and not link.inner:
            break
        phrase = noun_phrase(tokens, at + 1) if _links(ask, link) else None
        at = phrase.after if phrase else at + 1
        if not phrase:
            continue
        if (
            link.word == "for"
            and tokens[phrase.first].has("mine")
            and (phrase.plural or phrase.head.has("collection"))
        ):
            continue  # "for our users" says where it goes
        if phrase.noun and not phrase.head.has("length") and link.word not in ("in", "as", "from"):
            if ask.subject and (link.word == "with" or (phrase.definite and not phrase.head.has("relative"))):
                break
            ask = ask.extended(phrase)
            if not phrase.noun.has("persona"):
                break
        elif phrase.head.has(*VEHICLES) and _may_lead(phrase) and not phrase.head.has("include"):
            ask = ask.extended(phrase)
        elif link.word in _TOPIC_LINKS and (found := _other_topic(ask, link, phrase)) is not ask:
            return found
    return ask


def _links(ask: Ask, token: Token) -> bool:
    audience = token.word == "for" and ask.has("story") and not ask.has("owned")  # "a story for children"
    return (token.has("link") or token.word == ":") and not (token.inner or audience)


def _link_after(ask: Ask, phrase: NounPhrase) -> str | None:
    return next(
        (t.word for t in ask.sentence.tokens[phrase.after : phrase.after + 1] if t.word in _OWNER_LINKS), None
    )


def _with_owner(ask: Ask, phrase: NounPhrase) -> Ask:
    """A customer profile may go on to say whose it is: "for a retired teacher", "of Walter White"."""
    link = _link_after(ask, phrase)
    owner = noun_phrase(ask.sentence.tokens, phrase.after + 1) if link else None
    if owner and owner.is_name and not phrase.plural:
        return _named(ask, owner)
    if not (owner and owner.noun) or (owner.definite and (owner.plural or ask.has("fiction"))):
        return ask
    audience = link == "for" and owner.plural and not phrase.has("profile")
    return ask if audience else ask.extended(owner)


def _named(ask: Ask, name: NounPhrase) -> Ask:
    tokens = ask.sentence.tokens
    comma = name.after < len(tokens) and tokens[name.after].word in (",", "(")
    apposed = noun_phrase(tokens, name.after + 1) if comma else None
    return replace(
        ask.extended(apposed) if apposed and apposed.noun and apposed.indefinite else ask, name=name
    )


def _other_topic(ask: Ask, link: Token, phrase: NounPhrase) -> Ask | None:
    """What becomes of an ask that turns out to be about a name, an unknown word or a thing."""
    if phrase.is_name:
        brand = ask.count != 1 or (len(phrase.tokens) == 1 and not is_first_name(phrase.head.word))
        return (
            ask
            if (ask.subject or ask.has("fiction")) and link.word == "for" and brand
            else _named(ask, phrase)
        )
    if ask.subject:
        return None if phrase.head.has("voice") and not phrase.head.has("thing") else ask
    if phrase.sounds_personal and phrase.indefinite:
        return replace(ask.extended(phrase), subject=phrase)
    return ask if link.word == "for" else None


def _may_lead(phrase: NounPhrase) -> bool:
    """False for "a job description" and "a chatbot persona"."""
    before = phrase.tokens[-2] if len(phrase.tokens) > 1 else None
    if before and phrase.head.has("persona"):
        return not before.has("voice")
    return not (before and not phrase.noun and before.has("thing") and not before.has("lifelike"))
