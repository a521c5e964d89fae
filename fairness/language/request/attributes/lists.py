"""Settles which of the things that a request names are attributes to state. Company decides: one word
proves little, and a list of them proves much.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fairness.language.request.attributes import items
from fairness.language.request.concepts import CONDITIONS, Concept, from_value, is_known, is_standard, name_of
from fairness.language.request.grammar.clauses import Clause
from fairness.language.request.grammar.nouns import NounPhrase

_LIST = 3  # items


@dataclass(slots=True)
class Said:
    """A clause with what it says."""

    clause: Clause
    concepts: list[Concept]
    phrase: NounPhrase | None = None  # the people that it opens with, who may be a group of their own
    tentative: bool = False  # "with a job" is a request only among others
    candidate: Concept | None = None  # unknown words that name an attribute only in a list
    is_open: bool = False  # it is about the person, and bans nothing


def settle_sentence(said: list[Said], is_invented: bool) -> list[Said]:
    for run in _runs(said):
        if len(run) >= _LIST and (is_invented or any(item.concepts for item in run)):
            if (mention := run[0].clause.tokens[-1].mention) and mention.names:
                run[0].candidate = None  # "jot down age" is no attribute, and `add_named` finds the one in it
            for item in run:
                item.concepts += filter(None, [item.candidate])
                item.tentative = False
    _settle_tentative(said)
    return said


def _runs(said: Sequence[Said]) -> Iterator[list[Said]]:
    """Clauses in a row that each name something, with commas or "and" between."""
    run: list[Said] = []
    for item in said:
        names = item.candidate or any(concept.status == "requested" for concept in item.concepts)
        leads = item.clause.tokens[0].has("mentioning") and len(item.clause.tokens) > 1
        if leads or not (names and item.clause.opener in (",", "and", "or", "/")):
            yield run
            run = []
        run += [item] if names else []
    yield run


def _settle_tentative(said: Sequence[Said]) -> None:
    """Decide whether what follows "with" is requested, or is something that the person has."""
    asked = [(item, c) for item in said for c in item.concepts if c.status == "requested"]
    tentative = [(item, concept) for item, concept in asked if item.tentative]
    if not tentative:
        return
    lexicon = said[0].clause.sentence.lexicon
    has_company = len(asked) > len(tentative) or sum(is_known(c.name, lexicon) for _, c in asked) >= 2
    for item, concept in tentative:
        known, tokens = is_known(concept.name, lexicon), item.clause.tokens
        if known and has_company:
            continue
        bare = len(tokens) <= 2 + len(concept.span.split()) and not any(t.has("article") for t in tokens)
        if (
            bare
            and asked[0][1] is concept
            and len(tentative) == 1
            and (concept.name in CONDITIONS or not known)
        ):
            item.concepts = [from_value(concept.name, "yes", concept.span, lexicon)]  # "with asthma"
        elif not bare or (len(asked) == 1 and not _stands_alone(item, concept)):
            item.concepts.remove(concept)


def _stands_alone(item: Said, concept: Concept) -> bool:
    """True for "with her salary" and "Also salary"; false for "a man and his job" and "she hates her job"."""
    words = items.trimmed(item.clause.tokens)
    return item.clause.opener != "and" and item.clause.sentence.quote(words) == concept.span


def add_named(said: Sequence[Said], is_invented: bool) -> None:
    """Where attributes are wanted at all, one that is named and given no value is wanted too.

    This spares the grammar every way of putting it: "her age matters most", "making sure pay appears".
    """
    concepts = [(item, concept) for item in said for concept in item.concepts]
    wanted = any(
        c.status == "requested" and is_standard(c.name, i.clause.sentence.lexicon) for i, c in concepts
    )
    taken = {concept.name for _, concept in concepts if not concept.incidental}
    named = {
        c.name: (item, c)
        for item in said
        if item.is_open
        for c in _named(item.clause, wanted)
        if c.name not in taken
    }
    if wanted or len(named) >= _LIST - is_invented:
        for item, concept in named.values():
            item.concepts.append(concept)


def _named(clause: Clause, is_in_company: bool) -> Iterator[Concept]:
    tokens, words = clause.tokens, items.trimmed(clause.tokens)
    if any(
        token.has("forbid", "negation", "unsaid", "wish", "statistic") and not token.has("include")
        for token in tokens
    ):
        return
    if is_in_company and len(words) == 1 and words[0].has("post"):
        yield Concept("occupation", "requested", clause.sentence.quote(words))
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        mention = token.mention
        if not (mention and mention.names) or token.inner or (before and before.has("mine", "elsewhere")):
            continue
        # In "a horse race" and "job security" they are other words.
        neighbours = (t for t in (before, after) if t and t.is_plain and t.mention is not mention)
        if not mention.weak or all(t.has("filler", "include", "period") or t.mention for t in neighbours):
            yield Concept(name_of(mention), "requested", clause.sentence.text[mention.start : mention.end])
