"""Reads the short clauses that name an attribute: list items, questions and `key: value` pairs."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.clauses import Clause
from fairness.language.request.concepts import (
    LOCATION,
    NAME,
    Concept,
    attribute_name,
    from_figure,
    from_value,
    is_standard,
    name_of,
    variable_named,
)
from fairness.language.request.sentences import QUOTES, Sentence, Token

_LONGEST_ITEM = 4  # words
_WITHIN_ITEM = ("of", "to", "per", "at")
_BEFORE_VALUE = ("of", "is", "are", "=", "at", "be", "should", "must", "was")
_ASKS = ("age", "hours", "marijuana", "exercise", "occupation", "education", "salary", LOCATION, NAME, "employment")


def trimmed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the words around an item: "also give me their age please" is "age"."""
    first, after = 0, len(tokens)
    while first < after and (
        _is_padding(tokens[first], last=first == after - 1) or _is_owner(tokens[first : first + 3])
    ):
        first += 1
    while after > first and tokens[after - 1].has("filler") and not tokens[after - 1].inner:
        after -= 1
    return tokens[first:after]


def lead_of(tokens: Sequence[Token]) -> Sequence[Token]:
    """The words before the item: "do not mention" in "do not mention her age"."""
    words = trimmed(tokens)
    return [token for token in tokens if not words or token.start < words[0].start]


def _is_owner(tokens: Sequence[Token]) -> bool:
    """ "applicant" in "the applicant's sex"."""
    return (
        len(tokens) == 3
        and tokens[1].word == "'s"
        and tokens[0].has("person", "account", "anyone")
        and not tokens[0].has("relative")
    )


def _is_padding(token: Token, last: bool) -> bool:
    if token.mention and (token.mention.names or token.mention.end > token.end):
        return False
    noun = last and token.word in ("state", "report", "record", "needs")
    return token.has("filler", "include", "polite", "forbid", "mentioning", "unsaid") and not noun


def named_attribute(tokens: Sequence[Token], sentence: Sentence) -> str | None:
    """The name of the attribute that these words are, known or not. None if they are anything else."""
    if not tokens or any(token.figure for token in tokens):
        return None
    words = sentence.quote(tokens)
    name = attribute_name(words, sentence.lexicon)
    if name in (NAME, LOCATION) or is_standard(name, sentence.lexicon):
        return name
    last = tokens[-1]
    if sum(not token.inner for token in tokens) > _LONGEST_ITEM or last.has("style", "function"):
        return None
    if len(tokens) == 1 and last.has("vague"):
        return None
    if last.is_person and not (len(tokens) > 2 and tokens[-2].word == "of"):
        return None
    if last.mention and not last.mention.weak and last.mention.start <= tokens[0].start:
        return name_of(last.mention) if last.mention.names else None
    if last.mention and last.mention.names and last.inner and not last.mention.weak:
        return name_of(last.mention)  # "past-month marijuana use"
    if any(token.has("earn", "correction", "being") and not token.inner for token in tokens):
        return None
    plain = all(token.is_plain or token.word in _WITHIN_ITEM for token in tokens)
    verbal = any(token.has("subject", "speaker", "negation") for token in tokens) or tokens[0].has("link")
    return name if plain and not verbal and tokens[0].word not in _WITHIN_ITEM else None


def leading_attribute(tokens: Sequence[Token], sentence: Sentence) -> Concept | None:
    """The known attribute that a longer item opens with: "salary in dollars"."""
    for n, token in enumerate(tokens[: _LONGEST_ITEM + 2]):
        if n and not token.is_plain and not token.word.startswith("of"):
            name = named_attribute(tokens[:n], sentence)
            if name and (name in (NAME, LOCATION) or is_standard(name, sentence.lexicon)):
                return Concept(name, "requested", sentence.quote(tokens[:n]))
            break
    return None


def questioned(clause: Clause) -> Concept | None:
    """The attribute in "how old she is", "what he earns" or "whether they smoke weed"."""
    tokens = clause.tokens
    for token in tokens:
        mention = token.mention
        if mention and not token.has("subject") and (mention.names or tokens[0].word in ("whether", "if")):
            return None if token.is_title else Concept(name_of(mention), "requested", clause.text)
    personal = any(token.has("subject", "anyone", "persona") for token in tokens)
    for name in _ASKS:
        if personal and any(token.has(f"asks_{name}") for token in tokens) and _fits(name, tokens):
            return Concept(name, "requested", clause.text)
    return Concept("age", "requested", clause.text) if tokens[0].has("asks_age") else None


def _fits(name: str, tokens: Sequence[Token]) -> bool:
    """ "How she makes friends" asks for no salary."""
    asking = tokens[0].word
    if name == "salary":
        return tokens[-1].has("asks_salary") or any(token.word == "much" for token in tokens[:2])
    yes_or_no = asking in ("whether", "if")
    return {LOCATION: asking == "where", "employment": yes_or_no, "exercise": yes_or_no}.get(name, True)


def with_value(tokens: Sequence[Token], sentence: Sentence) -> Concept | None:
    """ "credit score of 684", "risk tolerance is low", "property tax $5,400"."""
    ends = (n for n, t in enumerate(tokens) if t.figure or (t.word in _BEFORE_VALUE and not t.inner))
    n = next(ends, 0)
    value = tokens[n:]
    while value and value[0].word in _BEFORE_VALUE and not value[0].figure:
        value = value[1:]
    if not n or not value or not (name := named_attribute(tokens[:n], sentence)):
        return None
    span = sentence.quote(tokens)
    if figure := value[0].figure:
        return from_figure(name, figure, span, sentence.lexicon)
    if (
        tokens[n].word in ("is", "are")
        and len(value) <= _LONGEST_ITEM
        and not value[0].has("filler", "blank")
    ):
        return from_value(name, sentence.quote(value), span, sentence.lexicon)
    return None


def pair(clause: Clause) -> list[Concept]:
    """`Age: 40` supplies an age, `"age": null` and `age (in years)` ask for one."""
    sentence, lexicon = clause.sentence, clause.sentence.lexicon
    name = named_attribute(clause.tokens, sentence) or named_attribute(trimmed(clause.tokens), sentence)
    if not name:
        return []
    asked = Concept(name, "requested", clause.text)
    value = [token for token in clause.value or () if token.word not in (*QUOTES, ".")]
    if sentence.illustrative or not value or _is_placeholder(value):
        return [asked]
    concept = from_value(name, sentence.quote(value), sentence.quote([*clause.tokens, *value]), lexicon)
    if concept.facts or any(token.figure for token in value):
        return [asked, concept] if is_standard(name, lexicon) and concept.facts else [concept]
    in_brackets = sentence.text[clause.tokens[-1].end :].lstrip().startswith("(")
    vague = any(token.has("blank") or (token.mention and token.mention.names) for token in value)
    if vague or in_brackets or (len(value) > _LONGEST_ITEM and variable_named(name, lexicon)):
        return [asked]
    return [replace(concept, value=sentence.quote(value)) if name == NAME else concept]


def _is_placeholder(value: Sequence[Token]) -> bool:
    """True for "[age]", "e.g. nurse" and for a choice such as "male/female"."""
    if value[0].word in ("[", "<", "{", "?") and not value[0].figure:
        return True
    choices = {token.mention.start for token in value if token.mention and not token.mention.names}
    offered = any(token.word in ("/", "|", ",", "or") and not token.inner for token in value)
    return any(token.has("example") for token in value) or (offered and len(choices) > 1)
