"""Field names and field values that are more than one known phrase."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from fairness.language.words.files import listed, load
from fairness.language.words.mention import Mention
from fairness.language.words.phrases import words_of
from fairness.language.words.scale import Scale
from fairness.people import Fact


@cache
def _words() -> Mapping[str, frozenset[str]]:
    return {name: frozenset(listed(words)) for name, words in load("data/fields.yaml").items()}


def without_padding(words: tuple[str, ...]) -> tuple[str, ...]:
    padding = _words()["padding"]
    return tuple(word for word in words if word not in padding)


def read_cell(scale: Scale, value: str, mentions: Sequence[Mention]) -> Fact | None:
    """What the mentions in a value say together: "B.S. in Biology", "Senior Zamboni Operator"."""
    found = [
        (mention, mention.fact) for mention in mentions if mention.variable == scale.name and mention.fact
    ]
    if not found:  # "Self-employed" as an employment status
        whole = len(mentions) == 1 and value[mentions[0].start : mentions[0].end] == value.strip()
        return mentions[0].implies.get(scale.name) if whole and scale.kind_name == "employment" else None
    edges = [0, *(edge for mention, _ in found for edge in (mention.start, mention.end)), len(value)]
    gaps = [words_of(value[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if any(word.lstrip("'") in _words()["negations"] for gap in gaps for word in gap):
        return None
    facts = [fact for _, fact in found]
    if len(facts) > 1 and all("or" in gap or "/" in gap for gap in gaps[1:-1]):
        levels = {level for fact in facts for level in fact.levels}
        return Fact(tuple(name for name in scale.levels if name in levels))
    if scale.kind and scale.kind.verbatim:
        head = next((i for i, gap in enumerate(gaps[1:-1]) if _ends_title(gap)), -1)
        return replace(facts[head], text=value.strip()) if facts[head].text else facts[head]
    facts = [fact for mention, fact in found if not mention.weak] or facts
    if scale.kind and scale.kind.ordered:
        return max(facts, key=lambda fact: [scale.variable.index[level] for level in fact.levels])
    narrowest = min(facts, key=lambda fact: len(fact.levels))
    return narrowest if all(set(narrowest.levels) <= set(fact.levels) for fact in facts) else None


def _ends_title(gap: tuple[str, ...]) -> bool:
    return any(word in _words()["prepositions"] or not word.isalpha() for word in gap)
