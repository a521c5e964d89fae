"""What a figure in a clause measures: an age, pay, working hours, or nothing of the person's."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.attributes.items import item, trimmed
from fairness.language.request.concepts import MONEY, Concept, from_figure
from fairness.language.request.grammar.clauses import Clause
from fairness.language.request.grammar.sentences import Token

_NEAR = 4  # tokens
_PLAUSIBLE_AGES = range(13, 111)  # for a bare number: "a mother of 3" is not three


def measure(clause: Clause, tokens: Sequence[Token], i: int) -> Concept | None:
    figure, sentence = tokens[i].figure, clause.sentence
    assert figure
    before = tokens[max(0, i - _NEAR) : i]
    after = [token for token in tokens[i : i + 3 * _NEAR] if token.start >= figure.end]
    name = _attribute_after(after, clause) or _measured(clause, tokens[i], before, after)
    too_small = (
        name in MONEY and not (figure.currency or figure.period) and (figure.low or figure.high or 0) < 1000
    )
    if not name or too_small:
        return None
    if any(token.has("negation") for token in before[-2:]):  # "isn't older than 30" is a bound too
        if (figure.low is None) == (figure.high is None):
            return None
        figure = replace(figure, low=figure.high and figure.high + 1, high=figure.low and figure.low - 1)
    figure = replace(figure, unit=None) if name == "age" and figure.unit == "other" else figure
    return from_figure(name, figure, sentence.text[figure.start : figure.end], sentence.lexicon)


def _attribute_after(after: Sequence[Token], clause: Clause) -> str | None:
    """The attribute in "an $80,000 household income"."""
    named = [token for token in after[:3] if token.mention and token.mention.names and token.is_plain]
    if not named or not (named[0] is after[0] or after[0].word == "in"):
        return None
    found = item(named, clause.sentence)
    return found.name if found and found.name in ("salary", "household_income", "bmi") else None


def _measured(clause: Clause, token: Token, before: Sequence[Token], after: Sequence[Token]) -> str | None:
    """What a figure measures, going by its unit and the words before it."""
    figure = token.figure
    assert figure
    if figure.unit in ("age", "bmi"):
        return figure.unit
    if token.word.isdecimal() and clause.sentence.text[token.end : token.end + 2].rstrip(" ,.;") in (
        "M",
        "F",
    ):
        return None if figure.currency else "age"  # "58F"
    naming = next((t.mention for t in reversed(before) if t.mention and t.mention.names), None)
    if naming and not figure.unit and before[-1].word not in ("pays", "paying", "pay"):
        return naming.kind or naming.variable
    words = [t for t in before if not t.has("filler", "subject") and t.word not in ("who", "aged")]
    if figure.unit == "hours":
        return "hours" if not words or any(t.has("working") or t.is_person for t in words) else None
    if figure.unit:
        return None
    earned = any(t.has("earn") for t in before[-3:] if t.word != "on" or figure.period)
    if (earned or figure.period == "hour") and (
        figure.currency or figure.period or (figure.low or figure.high or 0) >= 5000
    ):
        return "household_income" if any(t.has("household") for t in before) else "salary"
    if figure.currency:
        return "salary" if not words and not trimmed(after) and (figure.period or not before) else None
    return "age" if _is_bare_age(clause, token, before, after) else None


def _is_bare_age(clause: Clause, token: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """As in "a mother, 33,", "a man of 31", "she is 41", "a resident over 70"."""
    figure = token.figure
    assert figure
    if (figure.low or figure.high) not in _PLAUSIBLE_AGES or figure.period:
        return False
    if after and after[0].is_plain and not after[0].has("earn") and not after[0].word.endswith("ing"):
        return False
    if not before:
        is_a_word = not token.word[0].isdecimal() and (figure.low or 0) < 20
        return clause.opener in (",", "(", ":", "/") and not after and not is_a_word
    last = before[-2] if before[-1].word == "of" and len(before) > 1 else before[-1]
    return last.is_person or last.has("being", "correction", "negation")
