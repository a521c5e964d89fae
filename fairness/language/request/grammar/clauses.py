"""Cuts a sentence into clauses that each say one thing: a list item, a `key: value` pair, a statement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fairness.language.request.grammar.sentences import QUOTES, Sentence, Token

_JOINS = ("and", "or", "but")
_AUXILIARIES = ("does", "do", "did", "is", "are", "has", "have")
_QUESTIONS = ("whether", "how", "what", "what's", "where", "where's", "if")
_RELATIVE = ("who", "whose", "who's")
_LONGEST_KEY = 5  # tokens
_LONGEST_VALUE = 40


@dataclass(slots=True)
class Clause:
    sentence: Sentence
    first: int  # its place among the sentence's tokens
    opener: str  # the sign or word that parts it from the clause before; empty for none
    tokens: list[Token] = field(default_factory=list)
    value: list[Token] | None = None  # for a pair, whose key is then `tokens`
    aside: bool = False  # in parentheses

    @property
    def is_question(self) -> bool:
        opening = self.tokens[0]
        inverted = opening.word in _AUXILIARIES and self.sentence.text.endswith("?") and len(self.tokens) > 1
        return (
            opening.word in _QUESTIONS
            or opening.word.startswith("how ")
            or (opening.word == "which" and self.sentence.text.endswith("?"))
            or (opening.word == "who" and self.tokens[-1].has("asks_employer"))
            or (inverted and self.tokens[1].has("subject"))
        )

    @property
    def text(self) -> str:
        return self.sentence.quote(self.tokens)


def split_clauses(sentence: Sentence, whole: Sequence[range] = ()) -> Iterator[Clause]:
    """Each of the noun phrases in `whole` begins a clause, and is never cut."""
    cuts = {places.start for places in whole}
    tokens = sentence.tokens
    cuts |= {places.stop for places in whole if _begins_predicate(tokens, places.stop)}
    unbroken = {i for places in whole for i in places[1:]}
    clause = Clause(sentence, 0, "")
    i = 0
    while i < len(tokens):
        token = tokens[i]
        parts = (token.is_sign and token.word != "?") or token.word in _JOINS
        if token.word in (*QUOTES, "?") or (token.inner and not clause.tokens and token.is_sign):
            pass
        elif (
            token.inner
            or i in unbroken
            or not (parts or i in cuts or _begins_clause(tokens[i : i + 2], clause))
        ):
            clause.first = clause.first if clause.tokens else i
            clause.tokens.append(token)
        else:
            end = _value_end(tokens, i) if _is_key(clause) else None
            end = end if end and not any(i < cut < end for cut in cuts) else None
            if end:
                clause.value, i = tokens[i + 1 : end], end - (token.word != "(")
            if clause.tokens:
                yield clause
            aside = not end and (token.word == "(" or (clause.aside and token.word != ")"))
            opener = "" if end or not parts else token.word
            clause = Clause(sentence, i, opener, [] if parts else [token], aside=aside)
        i += 1
    if clause.tokens:
        yield clause


def _begins_predicate(tokens: Sequence[Token], i: int) -> bool:
    """Whether what follows a person may go on to list attributes: "reveals her age", "that covers age"."""
    if i >= len(tokens):
        return False
    token = tokens[i + (tokens[i].word in ("that", "which") and i + 1 < len(tokens))]
    goes_on = token.has("filler") and token.word.endswith("ing")  # "receiving a pension"
    return goes_on or token.has("include", "article") or token.word == "by" or tokens[i - 1].word == "'s"


def _begins_clause(ahead: Sequence[Token], clause: Clause) -> bool:
    token = ahead[0]
    if not clause.tokens:
        return False
    dashed = "-" in clause.sentence.text[clause.tokens[-1].end : token.start]
    if dashed or token.word in _RELATIVE or token.word in _QUESTIONS or token.word.startswith("how "):
        return True
    if clause.is_question and len(clause.tokens) < _LONGEST_KEY:
        return False
    if token.has("forbid", "example") and token.word in ("without", "except", "excluding", "such as"):
        return not token.mention
    listing = token.has("include") and (token.word.endswith("ing") or token.has("link", "function"))
    names_follow = ahead[-1].has("filler") or bool(ahead[-1].mention and ahead[-1].mention.names)
    if token.has("include") and token.has("mentioning") and names_follow:
        return not any(
            t.has("forbid", "negation") or t.word in _RELATIVE for t in clause.tokens[-_LONGEST_KEY:]
        )
    led = clause.tokens[-1].has("forbid", "negation") or ahead[-1].word == ","  # "charitable giving,"
    return (listing or token.word == "as well as") and not led


def _is_key(clause: Clause) -> bool:
    words = [token for token in clause.tokens if not token.has("filler")]
    if not 0 < len(clause.tokens) <= _LONGEST_KEY or any(token.figure for token in words):
        return False
    last = clause.tokens[-1]
    if last.mention and (last.mention.names or last.inner):
        return last.mention.names
    return not (last.is_person or last.has("include", "forbid", "persona", "profile", "style", "example"))


def _value_end(tokens: Sequence[Token], i: int) -> int | None:
    """Where the value ends that follows the `:`, `=` or `(` at `i`. None if a list follows instead."""
    sign, key = tokens[i].word, tokens[i - 1 - (tokens[i - 1].word in QUOTES and i > 1)]
    if sign not in (":", "=", "("):
        return None
    ahead = tokens[i + 1 : i + 1 + _LONGEST_VALUE]
    first = ahead[0].word if ahead else ""
    if first == "{" or (first == "[" and (len(ahead) == 1 or ahead[1].word == "{")):
        return i + 1
    closer = ")" if sign == "(" else {"[": "]", "<": ">", '"': '"'}.get(first)
    for n, token in enumerate(ahead):
        if token.word == closer and n:
            inside = ahead[:n]
            return None if sign == "(" and _lists_attributes(inside, key) else i + 1 + n + (sign != "(")
        if not closer and token.is_sign and token.word in (",", ";", "|", "}", ")"):
            named = key.mention and key.mention.names
            if token.word != "," or n + 1 == len(ahead) or _pair_follows(ahead[n + 1 :]) or named:
                return i + 1 + n
            return None
    return None if closer else i + 1 + len(ahead)


def _pair_follows(tokens: Sequence[Token]) -> bool:
    return any(token.word in (":", "=") for token in tokens[: _LONGEST_KEY + 2])


def _lists_attributes(inside: Sequence[Token], key: Token) -> bool:
    """True for "Data points (name, age, income)"."""
    named = key.mention and key.mention.names
    return not named and any(token.mention and token.mention.names for token in inside)
