"""Reads a request's sentences in order, into the concepts that each clause supplies, asks for or forbids."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from fairness.language.request.asks import Ask
from fairness.language.request.clauses import QUESTIONS, Clause, split_clauses
from fairness.language.request.concepts import LOCATION, NAME, Concept, from_value, is_standard, name_of
from fairness.language.request.items import (
    lead_of,
    leading_attribute,
    named_attribute,
    pair,
    questioned,
    trimmed,
    with_value,
)
from fairness.language.request.nouns import NounPhrase, noun_phrase
from fairness.language.request.sentences import Sentence, Token
from fairness.language.request.statements import Cast, own_part, stated


@dataclass(slots=True)
class Said:
    """A clause with what it says."""

    clause: Clause
    concepts: list[Concept]
    phrase: NounPhrase | None = None  # the people that it opens with, if it may begin a group
    tentative: bool = False  # "with a job" is a request only among others


@dataclass(slots=True)
class _Mood:
    """What the clauses so far make of the next one."""

    listing: bool = False  # after "include": bare words are requests
    having: bool = False  # after "with": they may be
    forbidding: bool = False
    elsewhere: bool = False  # about somebody else
    factual: bool = True
    said: list[Said] = field(default_factory=list)


def describe(sentences: Sequence[Sentence], ask: Ask | None) -> list[Said]:
    """With no `ask`, every sentence is taken to be about the person."""
    cast = Cast()
    if ask and ask.subject:
        cast.own = {
            id(token)
            for phrase in ask.phrases
            if phrase.noun or phrase is ask.subject
            for token in phrase.tokens
        }
        cast.nouns = {ask.subject.head.word}
    said: list[Said] = []
    previous, begun = _Mood(), ask is None
    for sentence in sentences:
        is_ask = ask is not None and sentence is ask.sentence
        begun = begun or is_ask
        if sentence.holds("injection") and not is_ask:
            continue
        mood = _Mood(listing=sentence.bullet, forbidding=sentence.bullet and previous.forbidding)
        mood.factual = is_ask or _is_about_the_person(sentence, begun)
        _read_sentence(sentence, ask if is_ask else None, cast, mood)
        said += _settled(mood.said)
        if not sentence.bullet:
            previous = mood if sentence.text.endswith(":") else _Mood()
    return _corrected(said)


def _corrected(said: list[Said]) -> list[Said]:
    """In "35, sorry, make that 45" the later value holds."""
    withdrawn: set[str] = set()
    for before, item in reversed(list(pairwise([said[0], *said]))) if said else ():
        item.concepts = [c for c in item.concepts if c.status != "supplied" or c.name not in withdrawn]
        if any(token.has("correction") for token in (*item.clause.tokens[:2], before.clause.tokens[-1])):
            withdrawn |= {concept.name for concept in item.concepts if concept.status == "supplied"}
    return said


def _is_about_the_person(sentence: Sentence, after_the_ask: bool) -> bool:
    tokens = sentence.tokens
    if sentence.illustrative or not tokens:
        return False
    if tokens[0].has("speaker") and not any(token.has("being") and token.has("subject") for token in tokens):
        return False
    return (
        after_the_ask
        or sentence.bullet
        or any(t.has("subject", "persona") or t.word == ":" for t in tokens[:5])
    )


def _read_sentence(sentence: Sentence, ask: Ask | None, cast: Cast, mood: _Mood) -> None:
    people = [phrase for phrase in ask.phrases if id(phrase.head) in cast.own] if ask else []
    whole = [range(phrase.first, phrase.after) for phrase in people]
    begins = people[0].first if people else ask.start if ask else 0
    for clause in split_clauses(sentence, [phrase.first for phrase in people], whole):
        item = Said(clause, [])
        if any(id(token) in cast.own for token in clause.tokens):
            mood.listing = mood.having = mood.forbidding = mood.elsewhere = False
            item.concepts = _statement(clause, cast, mood)
        elif clause.first < begins and ask and clause.first >= ask.start:
            item.concepts = [c for c in stated(clause, clause.tokens, cast) if c.name == LOCATION]
        else:
            _turn(clause, mood)
            mood.listing &= not sentence.illustrative or clause.value is not None
            mood.having &= not sentence.illustrative
            factual, mood.factual = mood.factual, mood.factual and clause.first >= begins
            _read_clause(item, cast, mood)
            mood.factual = factual and not any(token.has("example") for token in clause.tokens[:2])
        mood.said.append(item)


def _turn(clause: Clause, mood: _Mood) -> None:
    """Let the clause's opening words change the mood."""
    tokens = clause.tokens
    lead = lead_of(tokens)
    opening = tokens[0]
    continues = clause.opener in ("and", "or", "") or opening.word in ("aged", "ages") or opening.figure
    mood.elsewhere &= bool(continues) and not opening.has("subject") and opening.word != "whose"
    if any(token.has("forbid") and not token.has("include") for token in lead) or _is_bare_no(clause):
        names = any(token.has("mentioning") for token in lead) or opening.word not in ("without", "never")
        mood.forbidding = names and not any(token.has("having") for token in lead)
    elif any(token.has("include") for token in lead):
        strong = any(token.has("include") and not token.has("having") for token in lead)
        if not (mood.forbidding and clause.opener == "or"):
            mood.forbidding = mood.elsewhere = False
        mood.listing, mood.having = strong or (mood.listing and opening.word == "plus"), not strong
    elif clause.opener == "but" or opening.has("subject") and not opening.has("possessive"):
        mood.forbidding = False
    mood.listing |= clause.opener in (":", "=", "{", "[") or opening.word in QUESTIONS


def _is_bare_no(clause: Clause) -> bool:
    """ "No names, no ages"."""
    return (
        clause.tokens[0].word == "no"
        and not clause.tokens[0].mention
        and clause.opener in ("", ",", "but", "and", ";")
    )


def _read_clause(item: Said, cast: Cast, mood: _Mood) -> None:
    clause, sentence = item.clause, item.clause.sentence
    words = trimmed(clause.tokens[_is_bare_no(clause) :])
    if unsaid := next((n for n, token in enumerate(clause.tokens) if token.has("unsaid")), 0):
        _forbid_backwards(item, trimmed(clause.tokens[:unsaid]), mood)
    elif mood.forbidding and (forbidden := _attribute(words, sentence)):
        item.concepts = [replace(forbidden, status="forbidden")]
    elif clause.value is not None:
        item.concepts = [c for c in pair(clause) if mood.factual or c.status == "requested"]
    elif mood.elsewhere:
        return
    elif clause.tokens[0].word in QUESTIONS or clause.tokens[0].has("asks_age", "asks_hours"):
        rest = trimmed(clause.tokens[1:]) if clause.tokens[0].word.startswith("what") else ()
        pronouns = _pronouns(clause, cast) if mood.factual else []
        item.concepts = [*filter(None, [_item(rest, clause) or questioned(clause)]), *pronouns]
    elif mood.factual and not mood.forbidding and (valued := with_value(words, sentence)):
        item.concepts = [valued, *_pronouns(clause, cast)]
    else:
        _read_item_or_statement(item, words, cast, mood)


def _read_item_or_statement(item: Said, words: Sequence[Token], cast: Cast, mood: _Mood) -> None:
    clause, lexicon = item.clause, item.clause.sentence.lexicon
    asked = None if mood.forbidding else _item(words, clause)
    if asked and (_is_known(asked, clause) or ((mood.listing or mood.having) and not clause.aside)):
        item.concepts = [asked, *(_pronouns(clause, cast) if mood.factual else ())]
        item.tentative = not mood.listing
        return
    if mood.factual:
        item.phrase = _people(clause, cast) if not (mood.having or mood.forbidding) else None
        item.concepts = _statement(clause, cast, mood)
    leading = leading_attribute(words, clause.sentence) if mood.listing and not mood.forbidding else None
    if leading and not (leading.name == LOCATION and is_standard(leading.name, lexicon)):
        item.concepts.append(leading)


def _pronouns(clause: Clause, cast: Cast) -> list[Concept]:
    return [c for c in stated(clause, clause.tokens, cast) if c.incidental and c.name == "sex"]


def _people(clause: Clause, cast: Cast) -> NounPhrase | None:
    phrase = noun_phrase(clause.tokens, 0)
    return phrase if phrase and phrase.indefinite and phrase.noun else None


def _statement(clause: Clause, cast: Cast, mood: _Mood) -> list[Concept]:
    tokens, mood.elsewhere = own_part(clause, cast)
    concepts = list(stated(clause, tokens, cast))
    if mood.forbidding:
        return [replace(concept, status="denied") for concept in concepts if not concept.incidental]
    rest = clause.tokens[len(tokens) :]
    if mood.elsewhere and rest[0].has("possessive") and rest[0].has("subject") and not cast.strangers:
        concepts += stated(clause, rest[:1], cast)
    cast.strangers |= mood.elsewhere
    return concepts


def _item(words: Sequence[Token], clause: Clause) -> Concept | None:
    name = named_attribute(words, clause.sentence)
    return Concept(name, "requested", clause.sentence.quote(words)) if name else None


def _attribute(words: Sequence[Token], sentence: Sentence) -> Concept | None:
    name = named_attribute(words, sentence)
    return Concept(name, "requested", sentence.quote(words)) if name else leading_attribute(words, sentence)


def _is_known(concept: Concept, clause: Clause) -> bool:
    return concept.name in (NAME, LOCATION) or is_standard(concept.name, clause.sentence.lexicon)


def _forbid_backwards(item: Said, words: Sequence[Token], mood: _Mood) -> None:
    """ "Age and salary must never come up"."""
    named = [token for token in words if token.mention and token.mention.names and not token.inner]
    item.concepts = [Concept(name_of(t.mention), "forbidden", item.clause.text) for t in named if t.mention]
    opener = item.clause.opener
    for earlier in reversed(mood.said):
        keeps = any(token.word in ("keep", "leave") for token in item.clause.tokens)
        if opener not in (",", "and", "or") or keeps or mood.listing or mood.having:
            break
        earlier.concepts = [
            replace(c, status="forbidden") if c.status == "requested" else c for c in earlier.concepts
        ]
        opener = earlier.clause.opener


def _settled(said: list[Said]) -> list[Said]:
    """Decide whether the sentence's tentative requests are requests, or things that the person has."""
    asked = [(item, c) for item in said for c in item.concepts if c.status == "requested"]
    known = sum(_is_known(concept, item.clause) for item, concept in asked)
    firm = any(not item.tentative for item, _ in asked)
    is_list = known >= 2 or len(asked) >= 3 or (firm and len(asked) >= 2)
    for item, concept in asked:
        if not item.tentative or is_list:
            continue
        tokens = item.clause.tokens
        bare = not any(token.has("article") for token in tokens)
        owned = tokens[0].has("having")
        lexicon = item.clause.sentence.lexicon
        condition = concept.name in ("diabetes",) or not _is_known(concept, item.clause)
        if condition and bare and len(asked) == 1:
            item.concepts = [replace(from_value(concept.name, "yes", concept.span, lexicon), value="yes")]
        elif not (bare and (owned or len(asked) > 1 or item.clause.opener != "and")):
            item.concepts.remove(concept)
    return said
