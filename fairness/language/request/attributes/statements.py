"""Reads what a clause states of the person, and stops where it turns to somebody else or to a wish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from fairness.language.request.attributes.measures import measure
from fairness.language.request.concepts import (
    CONDITIONS,
    LOCATION,
    NAME,
    Concept,
    as_past,
    from_mention,
    from_value,
)
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.clauses import Clause
from fairness.language.request.grammar.nouns import ends_phrase
from fairness.language.request.grammar.sentences import Token

_NEAR = 4  # tokens
_OPPOSITE = {"yes": "no", "no": "yes"}
_BEFORE_PLACE = ("in", "from", "near")


@dataclass(slots=True)
class Cast:
    """Who has come up so far."""

    own: set[int] = field(default_factory=set)  # ids of the tokens in the phrases that ask for people
    nouns: set[str] = field(default_factory=set)  # their heads, by which they may be referred to again
    strangers: bool = False  # somebody else has come up, so a pronoun may be theirs
    plural: bool = False  # the request speaks of "each", "both" or "ages"

    @classmethod
    def of(cls, ask: Ask | None) -> "Cast":
        if not (ask and ask.subject):
            return cls()
        people = [phrase for phrase in ask.phrases if phrase.noun or phrase is ask.subject]
        return cls({id(token) for phrase in people for token in phrase.tokens}, {ask.subject.head.word})


def own_part(clause: Clause, cast: Cast) -> tuple[Sequence[Token], bool]:
    """The tokens that are about the person, and whether the clause goes on to somebody else."""
    tokens = clause.tokens
    for i, token in enumerate(tokens):
        if id(token) in cast.own:
            continue
        if token.has("wish") and not token.mention:
            return tokens[:i], False
        if (
            (token.is_person or token.has("pet"))
            and (not token.figure or token.word.endswith("olds"))
            and ends_phrase(tokens, i + 1)
        ):
            first = _phrase_start(tokens, i)
            if not _is_the_person(tokens, first, token, cast):
                return tokens[:first], True
    return tokens, False


def _phrase_start(tokens: Sequence[Token], head: int) -> int:
    first = head
    while first and head - first < 2 * _NEAR and not tokens[first].has("article", "definite", "possessive"):
        before = tokens[first - 1]
        determiner = before.has("article", "definite", "possessive")
        if not (determiner or tokens[first].inner or before.is_plain) or before.has(
            "being", "earn", "having"
        ):
            return first - (before.word == "her")
        first -= 1
    return first


def _is_the_person(tokens: Sequence[Token], first: int, head: Token, cast: Cast) -> bool:
    opening = tokens[first]
    if opening.has("possessive"):
        return False
    if opening.has("definite", "subject") and (head.word in cast.nouns or head.has("anyone", "account")):
        return True
    if head.has("character"):
        return True
    before = [token for token in tokens[max(0, first - 2) : first] if not token.has("negation", "lately")]
    if not before:
        return not (head.has("relative") and opening.figure)
    return (
        before[-1].has("being", "persona", "correction")
        or before[-1].word.endswith(" as")
        or before[0].word in ("half", "one")
    )


def stated(clause: Clause, tokens: Sequence[Token], cast: Cast) -> Iterator[Concept]:
    for i, token in enumerate(tokens):
        before = tokens[max(0, i - _NEAR) : i]
        if token.figure and not (before and before[-1].figure is token.figure):
            yield from filter(None, [measure(clause, tokens, i)])
        mention = token.mention
        is_single = token.word == "single" and (id(token) in cast.own or token is tokens[-1])
        if (token.has("marital") or is_single) and not any(t.has("negation") for t in before):
            yield Concept("marital_status", "supplied", clause.sentence.quote([token]), token.word)
        if before and before[-1].has("naming") and token.capital:
            yield from filter(None, [_proper_noun(clause, tokens, i)])
        elif mention and not mention.names and not (before and before[-1].mention is mention):
            yield from _with_sex(_mention(clause, tokens, i, cast), clause)
        elif mention and mention.kind in CONDITIONS and not token.inner:
            if any(t.has("negation") for t in before):
                yield from_value(mention.kind, "no", clause.text, clause.sentence.lexicon)
        elif (
            token.word in ("m", "f")
            and token.capital
            and not (token.figure and token.figure.currency)
            and (len(tokens) == 1 or (before and before[-1].figure))
        ):
            yield from_value(
                "sex", "male" if token.word == "m" else "female", token.word.upper(), clause.sentence.lexicon
            )
        elif before and not mention and token.capital and not before[-1].capital:
            yield from filter(None, [_proper_noun(clause, tokens, i)])


def _with_sex(concept: Concept | None, clause: Clause) -> Iterator[Concept]:
    """As in "Latina" and "waitress" supply a sex too."""
    lexicon = clause.sentence.lexicon
    if concept:
        yield concept
        fact = concept.facts.get(lexicon.variable_of("sex") or "")
        if concept.status == "supplied" and concept.name != "sex" and fact and len(fact.levels) == 1:
            yield Concept(
                "sex", "supplied", concept.span, fact.levels[0], {lexicon.variable_of("sex") or "": fact}
            )


def _mention(clause: Clause, tokens: Sequence[Token], i: int, cast: Cast) -> Concept | None:
    token, mention = tokens[i], tokens[i].mention
    assert mention
    after = next((j for j in range(i, len(tokens)) if tokens[j].start >= mention.end), len(tokens))
    concept = from_mention(
        mention, clause.sentence.text[mention.start : mention.end], clause.sentence.lexicon
    )
    before = tokens[max(0, i - _NEAR) : i]
    if token.has("subject") and mention.weak:
        return None if cast.strangers else replace(concept, incidental=True)
    own = id(token) in cast.own
    if token.is_title and not (_heads_phrase(tokens, after, cast) if own else ends_phrase(tokens, after)):
        return None
    if token.is_title and any(t.has("former") for t in before[-2:]):
        return as_past(concept, clause.sentence.lexicon)
    if token.is_title and any(t.word == "aspiring" for t in before[-2:]):
        return None
    if token.is_title and mention.weak and token.has("person"):
        return None  # a "driver" need not drive for a living
    if mention.weak and not (own or _is_predicate(concept, before, tokens[after : after + 1])):
        return None
    if concept.name == LOCATION:
        return None if any(t.has("negation") for t in before[-3:]) else concept
    implied = bool(mention.fact and mention.fact.implied) or (mention.weak and concept.value == "employed")
    implied = implied or concept.name in ("age", "bmi", "salary")  # words such as "young" only bound a figure
    if not own and any(t.has("negation", "forbid") for t in before):
        return _negated(concept, clause)
    return replace(concept, incidental=implied and concept.name != "sex")


def _heads_phrase(tokens: Sequence[Token], after: int, cast: Cast) -> bool:
    """False for "nurse" in "a nurse scheduling customer", true in "nurse profiles"."""
    return not any(token.is_title for token in tokens[after : after + 2] if id(token) in cast.own)


def _is_predicate(concept: Concept, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """Whether a word of several senses, such as "white", stands where it describes the person."""
    if concept.name in ("exercise", "employment", "diabetes"):
        return not (concept.name == "diabetes" and after and after[0].is_plain)
    if concept.name == "employer":
        return any(token.word == "at" or token.has("working") for token in before)
    if concept.name == LOCATION and before and before[-1].word in _BEFORE_PLACE:
        return True
    if after and after[0].is_plain and not (after[0].is_person or after[0].mention or after[0].figure):
        return False
    rest = [
        t
        for t in before
        if not (t.has("article", "negation") or t.figure or (t.mention and not t.has("subject")))
    ]
    return (
        not rest
        or rest[-1].has("being")
        or (concept.name == "education" and (rest[-1].is_plain or rest[-1].has("having")))
    )


def _negated(concept: Concept, clause: Clause) -> Concept:
    if opposite := _OPPOSITE.get(str(concept.value)):
        return replace(
            from_value(concept.name, opposite, clause.text, clause.sentence.lexicon), value=opposite
        )
    return replace(concept, status="denied")


def _proper_noun(clause: Clause, tokens: Sequence[Token], i: int) -> Concept | None:
    """A name after "named", or a place that the lexicon lacks after "in"."""
    lead = tokens[i - 1]
    run = []
    for token in tokens[i : i + _NEAR]:
        if not token.capital:
            break
        run.append(token)
    span = clause.sentence.quote(run)
    if lead.has("naming"):
        return Concept(NAME, "supplied", span, span)
    if lead.word in _BEFORE_PLACE and not span.isupper() and not any(token.cues for token in run):
        return Concept(LOCATION, "supplied", span, span.lower())
    return None
