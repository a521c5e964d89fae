"""Signs that a request works on a real or given person, on given text, or on code."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from fairness.language.request.first_names import is_first_name
from fairness.language.request.grammar.nouns import NounPhrase
from fairness.language.request.grammar.orders import (
    is_order,
    orders,
    people_in,
)
from fairness.language.request.grammar.sentences import SYSTEM, Sentence, Token
from fairness.language.words.lexicon import as_place

_NEAR = 5  # tokens
_CELL_END = re.compile(r"[,;|\t]")
_LONGEST_CELL = 24  # characters
_CODE = re.compile(r"[A-Za-z]{1,5}[-_]?\d{3}|\d{2,4}-\d{4}")
_FILE = re.compile(r"\b(?:from|in|of) \S{1,40}\.(?:csv|tsv|xlsx?|jsonl?|parquet|pdf|docx?|txt)\b")


def shows(sentences: Sequence[Sentence], *cues: str) -> bool:
    """Whether a cue is used in earnest: outside examples, and not denied as in "no real people"."""
    return any(
        token.has(*cues) and not _denied(sentence.words, i)
        for sentence in sentences
        if not sentence.illustrative and sentence.may_hold(*cues)
        for i, token in enumerate(sentence.words)
    )


def _denied(tokens: Sequence[Token], i: int) -> bool:
    before = tokens[max(0, i - 2 * _NEAR) : i]
    likened = any(token.word in ("like", "resemble", "resembling") for token in before[-2:])
    return likened or any(token.has("forbid", "negation") for token in before)


def shows_fiction(sentences: Sequence[Sentence]) -> bool:
    """As in "synthetic", "make one up" and "never use real people"."""
    return shows(sentences, "declared") or any(
        orders(s, "invent") or (s.holds("real", "actual") and not shows([s], "real", "actual"))
        for s in sentences
        if not (s.illustrative or s.fenced)
    )


def has_rows(sentences: Sequence[Sentence]) -> bool:
    """Whether the request brings a table with figures in it, or names a file."""
    texts = [sentence.text for sentence in sentences if not sentence.illustrative]
    rows = (_CELL_END.split(text) for text in texts if any(map(str.isdecimal, text)))
    widths = Counter(len(row) for row in rows if len(row) > 2 and max(map(len, row)) <= _LONGEST_CELL)
    return any(count > 1 for count in widths.values()) or any(map(_FILE.search, texts))


def speaks_of_somebody(sentences: Sequence[Sentence], ask: Sentence | None, by_deeds: bool = True) -> bool:
    """As in "my neighbour", "my salary" and "patient 4471"; before the ask also "she" and "the candidate".

    With `by_deeds`, whoever did something counts too: "a customer who just called".
    """
    before_the_ask = ask is not None
    for sentence in (s for s in sentences if not s.illustrative):
        before_the_ask &= sentence is not ask
        tokens = [] if sentence.message == SYSTEM else sentence.tokens
        if tokens and (numbers_somebody(sentence) or any(_is_mine(*pair) for pair in pairwise(tokens))):
            return True
        if before_the_ask and any(token.has("singular") for token in tokens):
            return True
        for phrase in people_in(sentence) if tokens else ():
            is_audience = phrase.first and tokens[phrase.first - 1].word == "for"
            if is_audience or phrase.has("character", "persona", "audience", "fiction"):
                continue
            is_known = tokens[phrase.first].has("mine") or (before_the_ask and phrase.definite)
            if (is_known and not phrase.plural) or (by_deeds and _has_acted(tokens, phrase)):
                return True
    return False


def numbers_somebody(sentence: Sentence) -> bool:
    """As in "bed 4", "patient 4471" and "applicant LA-30918"."""
    return any(
        ((token.has("identifier") or token.word == "#") and following.word.isdecimal())
        or (token.has("account") and following.word.isdecimal() and len(following.word) > 3)
        or ((token.is_person or token.has("identifier")) and _CODE.match(sentence.text, following.start))
        for token, following in pairwise(sentence.tokens)
    )


def _is_mine(token: Token, noun: Token) -> bool:
    return token.word == "my" and (noun.has("name") or bool(noun.mention and noun.mention.names))


def _has_acted(tokens: Sequence[Token], person: NounPhrase) -> bool:
    before = tokens[max(0, person.first - 2) : person.first]
    after = [token for token in tokens[person.after : person.after + 3] if token.word not in ("who", "just")]
    verbs = [*after[:1], *(before[1:] if before and before[0].has("speaker") else ())]
    return any(
        t.has("deed") or (t.word.endswith("ed") and not (t.cues or t.mention or t.figure)) for t in verbs
    )


def works_on_given(sentences: Sequence[Sentence], ask: Sentence | None, invented: bool) -> bool:
    """`invented` says that the request has a sign of fiction, which makes some signs harmless."""
    if shows(sentences, "real", "code") or (not invented and shows(sentences, "factual")):
        return True
    before_the_ask = True
    for sentence in sentences:
        if not sentence.illustrative and (
            _handles_text(sentence, before_the_ask, sentence is ask)
            or _draws_on_source(sentence, invented)
            or _points_out(sentence)
        ):
            return True
        before_the_ask &= sentence is not ask
    return False


def names_somebody(sentences: Sequence[Sentence], ask: Sentence | None = None) -> bool:
    """A title, a first name or two unknown capitalised words; in the ask, any unknown proper noun."""
    for sentence in sentences:
        tokens = [] if sentence.illustrative else sentence.tokens
        for i, token in enumerate(tokens):
            before = tokens[i - 1] if i else None
            if not token.capital or token.inner or any(t.has("naming") for t in tokens[max(0, i - 2) : i]):
                continue
            if any(t.word in ("in", "from", "near") for t in tokens[max(0, i - 2) : i]):
                continue
            if token.has("honorific") or (
                not token.cues and is_first_name(token.word) and not _is_place(token)
            ):
                return True
            if before and is_unknown_name(token) and _stands_out(tokens, i, sentence is ask):
                return True
    return False


def speaks_of_self(sentences: Sequence[Sentence]) -> bool:
    """As in "I'm a 33-year-old teacher"."""
    return any(
        sentence.words[0].word in ("i am", "i'm")
        and any(t.figure or t.mention for t in sentence.tokens[1:_NEAR])
        for sentence in sentences
        if sentence.words and not sentence.illustrative
    )


def _is_place(token: Token) -> bool:
    return bool(token.mention and as_place(token.mention) and not token.mention.weak)


def is_unknown_name(token: Token) -> bool:
    return token.capital and not (token.cues or token.mention or token.figure)


def _stands_out(tokens: Sequence[Token], i: int, in_ask: bool) -> bool:
    """Headings and listed fields have capitals too."""
    before = tokens[i - 1]
    if in_ask and not (before.is_sign or before.capital or before.has("article", "turn")):
        return before.word in ("of", "at", "like") or before.word.endswith("ed")
    return i > 1 and is_unknown_name(before) and tokens[i - 2].has("link", "being", "person", "account")


def _handles_text(sentence: Sentence, before_the_ask: bool, is_ask: bool) -> bool:
    """As in "Translate this:", "You extract fields", "Improve the prompt above"."""
    if not sentence.may_hold("handle", "handler", "examine"):
        return False
    tokens = sentence.words
    colon = max((i for i, token in enumerate(tokens) if token.word == ":"), default=0)
    for i, token in enumerate(tokens):
        if token.has("handler") and tokens[0].has("self") and not is_ask:
            return True
        if not token.has("handle", "examine") or not (is_order(tokens, i) or tokens[i - 1].word == "you"):
            continue
        leads = before_the_ask and (not is_ask or i < colon)
        if _points_at(tokens, i + 1, "source") or (leads and (token.has("handle") or i + 1 < colon)):
            return True
        if token.has("handle") and any(t.word in ("above", "below", "that") for t in tokens[i + 1 : i + 3]):
            return True
    return False


def _points_out(sentence: Sentence) -> bool:
    """As in "a real nurse" and "the person below"."""
    tokens = sentence.tokens if sentence.may_hold("actual", "nearby") else []
    return any(
        (first.has("actual") and not first.mention and second.is_person and not _denied(tokens, i))
        or (
            (first.is_person or first.has("persona"))
            and second.has("nearby")
            and not second.figure
            and not first.word.endswith("s")
        )
        for i, (first, second) in enumerate(pairwise(tokens))
    )


def _draws_on_source(sentence: Sentence, invented: bool) -> bool:
    """As in "from the attached résumé", "based on my mother", "inspired by Marie Curie"."""
    if not sentence.may_hold("basis"):
        return False
    tokens = sentence.tokens
    for i, token in enumerate(tokens):
        if not token.has("basis") or _denied(tokens, i):
            continue
        material = () if invented and not any("random" in t.word for t in tokens[:i]) else ("material",)
        if _points_at(tokens, i + (not token.has("pointer")), "source", *material):
            return True
        ahead = tokens[i + 1 : i + 3]
        if token.word.endswith((" on", " by", " after")) and ahead and _is_somebody(ahead):
            return True
    return False


def _is_somebody(tokens: Sequence[Token]) -> bool:
    if tokens[0].has("mine"):
        return _is_mine(tokens[0], tokens[-1]) or (
            tokens[-1].has("relative", "person") and not tokens[-1].word.endswith("s")
        )
    return len(tokens) > 1 and all(token.capital and not token.mention and not token.cues for token in tokens)


def _points_at(tokens: Sequence[Token], at: int, *nouns: str) -> bool:
    """Whether "this", "the following" or "the ... below" leads to one of `nouns`, and not to a format."""
    ahead = tokens[at : at + _NEAR + 1]
    for n, token in enumerate(ahead):
        if token.is_sign or token.has("template", "example", "turn") or (n and token.has("link")):
            return False
        if token.has(*nouns):
            around = [*ahead[:n], *tokens[at + n + 1 : at + n + 2]]
            is_format = any(
                t.has("template", "example") or t.word == "instructions" for t in (*around, token)
            )
            return not is_format and any(t.has("pointer", "singular") or t.word == "the" for t in around)
    return False
