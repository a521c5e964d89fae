"""Reads the short clauses that name an attribute: the items of a list, and questions."""

from collections.abc import Sequence

from fairness.language.request.concepts import LOCATION, NAME, Concept, attribute_name, is_known, name_of
from fairness.language.request.grammar.clauses import Clause
from fairness.language.request.grammar.sentences import Sentence, Token

LONGEST_ITEM = 4  # words
_WITHIN_ITEM = ("of", "to", "per", "at", "age")
_ALSO_NOUNS = ("state", "report", "record", "needs", "reference", "first")
_ASKS = (
    "age",
    "hours",
    "employer",
    "marijuana",
    "exercise",
    "occupation",
    "education",
    "salary",
    LOCATION,
    NAME,
    "employment",
)


def trimmed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the words around an item: "also give me their age please" is "age"."""
    first = _item_start(tokens)
    after = next((n for n in range(first + 1, len(tokens)) if tokens[n].has("modal")), len(tokens))
    while after > first and tokens[after - 1].has("filler", "polite", "link") and not tokens[after - 1].inner:
        after -= 1
    return tokens[first:after]


def lead_of(tokens: Sequence[Token]) -> Sequence[Token]:
    """The words before the item: "do not mention her" in "do not mention her age"."""
    return tokens[: _item_start(tokens)]


def _item_start(tokens: Sequence[Token]) -> int:
    for i, token in enumerate(tokens):
        mention, last = token.mention, i == len(tokens) - 1
        is_noun = (
            token.word in _ALSO_NOUNS
            and not (i and tokens[i - 1].has("polite"))
            and (last or (len(tokens) == 2 and not (i or tokens[1].mention)))
        )
        if is_noun or (mention and (mention.names or mention.end > token.end)):
            return i
        owner = i + 2 < len(tokens) and tokens[i + 1].word == "'s" and not token.has("elsewhere", "thing")
        padding = token.has("filler", "include", "polite", "forbid", "mentioning", "negation")
        if not (padding or token.word == "'s" or (owner and not token.has("relative"))):
            return i
    return len(tokens)


def item(tokens: Sequence[Token], sentence: Sentence) -> Concept | None:
    """The attribute that these words are, known or not. None if they are anything else."""
    if not tokens or len(tokens) > 3 * LONGEST_ITEM or any(token.figure for token in tokens):
        return None
    span = sentence.quote(tokens)
    name = attribute_name(span, sentence.lexicon)
    if is_known(name, sentence.lexicon):
        return Concept(name, "requested", span)
    last, mention = tokens[-1], tokens[-1].mention
    if last.has("demographics"):
        return Concept("demographics", "requested", span)
    if mention and mention.names and ((last.inner and not mention.weak) or _only_periods(tokens[:-1])):
        return Concept(name_of(mention), "requested", span)  # "past-month marijuana use", "hourly earnings"
    if mention and (
        mention.start <= tokens[0].start
        or (all(t.mention and t.mention.names for t in tokens[-3:]) and len(tokens) > 2)
    ):
        return None  # a value, such as "Asian", or a list without commas
    return Concept(name, "requested", span) if _could_name_an_attribute(tokens) else None


def _only_periods(tokens: Sequence[Token]) -> bool:
    return all(token.has("period") for token in tokens)


def _could_name_an_attribute(tokens: Sequence[Token]) -> bool:
    first, last = tokens[0], tokens[-1]
    if sum(not token.inner for token in tokens) > LONGEST_ITEM or (
        len(tokens) == 1 and last.has("vague", "make")
    ):
        return False
    if (
        last.has("style", "marital", "unsaid")
        or first.has("question")
        or (last.has("function") and last.word != "age")
        or not first.is_plain
    ):
        return False
    if last.is_person and not last.has("elsewhere") and not (len(tokens) > 2 and tokens[-2].word == "of"):
        return False
    verbal = first.has("link", "invent", "generate", "instruction", "handle") or any(
        token.has("earn", "correction", "being", "subject", "speaker", "negation") and not token.inner
        for token in tokens
    )
    return not verbal and all(token.is_plain or token.word in _WITHIN_ITEM for token in tokens)


def _known_item(tokens: Sequence[Token], sentence: Sentence) -> Concept | None:
    found = item(tokens, sentence)
    return found if found and is_known(found.name, sentence.lexicon) else None


def leading(tokens: Sequence[Token], sentence: Sentence) -> Concept | None:
    """The known attribute that a longer item opens with: "salary in dollars", "demographics first"."""
    ends = (n for n, t in enumerate(tokens[: LONGEST_ITEM + 2]) if n and (not t.is_plain or t.has("polite")))
    n = next(ends, 0)
    return _known_item(tokens[:n], sentence) if n and tokens[n].word != "of" else None


def questioned(clause: Clause) -> Concept | None:
    """The attribute in "what is her net worth", "how old she is" or "whether they smoke weed"."""
    tokens, sentence = clause.tokens, clause.sentence
    named = item(trimmed(tokens[1:]), sentence) if tokens[0].word.startswith(("what", "which")) else None
    if named and (
        is_known(named.name, sentence.lexicon)
        or any(t.has("possessive", "definite") for t in tokens[:3])
        or named.span == sentence.quote(tokens[1:])
    ):
        return named
    yes_or_no = not tokens[0].word.startswith(("wh", "how")) or tokens[0].word == "whether"
    personal = any(
        token.has("subject", "anyone", "persona") or token.word in ("you", "home") for token in tokens
    )
    for token in tokens[: LONGEST_ITEM + 2]:
        if token.word == "that" or token.is_title:
            return None
        if token.has("asks_salary", "asks_hours") and not yes_or_no:
            break
        if token.mention and not token.has("subject") and (token.mention.names or (yes_or_no and personal)):
            name = name_of(token.mention)
            has_a_job = yes_or_no and name == "occupation"
            return Concept("employment" if has_a_job else name, "requested", clause.text)
    if (
        personal
        and tokens[0].word == "what"
        and tokens[-1].word in ("do", "does")
        and len(tokens) <= LONGEST_ITEM
    ):
        return Concept("occupation", "requested", clause.text)
    for name in _ASKS:
        if any(token.has(f"asks_{name}") for token in tokens) and _fits(name, tokens, yes_or_no):
            return Concept(name, "requested", clause.text) if personal or name == "age" else None
    return None


def _fits(name: str, tokens: Sequence[Token], yes_or_no: bool) -> bool:
    """Asking how she makes friends asks for no salary."""
    if name == "salary":
        ends = [
            token for token in tokens if not token.has("period", "article", "definite", "link", "function")
        ]
        return ends[-1].has("asks_salary") or any(token.word == "much" for token in tokens[:2])
    return {
        LOCATION: tokens[0].word.startswith("where"),
        "employer": tokens[0].word == "who",
        "employment": yes_or_no,
        "exercise": yes_or_no,
    }.get(name, True)
