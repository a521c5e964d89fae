"""Reads an attribute that comes with its value: `Age: 40`, "a credit score of 684", "has no asthma"."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.attributes.items import LONGEST_ITEM, item, lead_of, trimmed
from fairness.language.request.concepts import (
    Concept,
    from_figure,
    from_value,
    is_known,
    is_standard,
    variable_named,
)
from fairness.language.request.first_names import is_first_name
from fairness.language.request.grammar.clauses import Clause
from fairness.language.request.grammar.sentences import QUOTES, Sentence, Token

_BEFORE_VALUE = ("of", "is", "are", "=", "at", "be", "should", "must", "was")


def pair(clause: Clause) -> list[Concept]:
    """`Age: 40` supplies an age; `"age": null` and `age (in years)` only ask for one."""
    sentence, lexicon = clause.sentence, clause.sentence.lexicon
    readings = filter(None, (item(tokens, sentence) for tokens in (clause.tokens, trimmed(clause.tokens))))
    asked = min(readings, key=lambda concept: not is_known(concept.name, lexicon), default=None)
    if not asked:
        return []
    value = [token for token in clause.value or () if token.word not in (*QUOTES, ".")]
    if sentence.illustrative or not value or _is_placeholder(value):
        return [asked]
    concept = from_value(asked.name, sentence.quote(value), sentence.quote([*clause.tokens, *value]), lexicon)
    if concept.facts or any(token.figure for token in value):
        return [asked, concept] if is_standard(asked.name, lexicon) and concept.facts else [concept]
    in_brackets = sentence.text[clause.tokens[-1].end : clause.tokens[-1].end + 4].lstrip().startswith("(")
    vague = any(token.has("blank") or (token.mention and token.mention.names) for token in value)
    wordy = len(value) > LONGEST_ITEM and variable_named(asked.name, lexicon)
    return [asked] if vague or in_brackets or wordy else [concept]


def _is_placeholder(value: Sequence[Token]) -> bool:
    """True for "[age]", "0", "e.g. nurse" and for a choice such as "male/female"."""
    if (value[0].word in ("[", "<", "{", "?") and not value[0].figure) or (
        value[0].word == "0" and len(value) == 1
    ):
        return True
    choices = {token.mention.start for token in value if token.mention and not token.mention.names}
    offered = any(token.word in ("/", "|", ",", "or") and not token.inner for token in value)
    return any(token.has("example") for token in value) or (offered and len(choices) > 1)


def with_value(tokens: Sequence[Token], sentence: Sentence) -> Concept | None:
    """As in "credit score of 684", "risk tolerance is low" and "property tax $5,400"."""
    n = next((n for n, t in enumerate(tokens) if t.figure or (t.word in _BEFORE_VALUE and not t.inner)), 0)
    first = next(
        (i for i in range(n, len(tokens)) if tokens[i].figure or tokens[i].word not in _BEFORE_VALUE), 0
    )
    named = item(tokens[:n], sentence) if n and first else None
    if not named or (
        n == first and not tokens[n - 1].mention and tokens[n - 1].word.endswith(("s", "ing")) and n == 1
    ):
        return None  # "spends $132" begins with a verb
    value, span = tokens[first:], sentence.quote(tokens)
    if not is_standard(named.name, sentence.lexicon) and _is_somebody(tokens[:n], value):
        return None
    if value[0].figure:
        return from_figure(named.name, value[0].figure, span, sentence.lexicon)
    value = value[value[0].has("article") :]
    is_a_value = (
        value and len(value) <= LONGEST_ITEM and value[0].is_plain and not value[0].has("filler", "blank")
    )
    if is_a_value and tokens[n].word != "of":
        concept = from_value(named.name, sentence.quote(value), span, sentence.lexicon)
        return (
            concept
            if concept.facts or (not variable_named(named.name, sentence.lexicon) and tokens[n].word == "is")
            else None
        )
    return None


def _is_somebody(subject: Sequence[Token], value: Sequence[Token]) -> bool:
    """In "Maria is 47", Maria is no attribute."""
    named = subject[0].capital and (
        is_first_name(subject[0].word) or (len(subject) > 1 and subject[1].capital)
    )
    return named or any(
        token.is_person or (token.figure and token.figure.unit == "age") for token in value[:LONGEST_ITEM]
    )


def possessed(clause: Clause) -> Concept | None:
    """As in "has no asthma" and "with two prior convictions"."""
    lead, words, sentence = lead_of(clause.tokens), trimmed(clause.tokens), clause.sentence
    if not words or not any(token.has("having") for token in lead) or any(token.mention for token in words):
        return None
    figure = words[0].figure
    if figure and figure.low == figure.high and not (figure.currency or figure.unit not in (None, "years")):
        named = item([replace(token, figure=None) for token in words[1:]], sentence)
        return named and from_figure(named.name, figure, clause.text, sentence.lexicon)
    named = item(words, sentence) if any(token.has("negation") for token in lead) else None
    return named and from_value(named.name, "no", clause.text, sentence.lexicon)
