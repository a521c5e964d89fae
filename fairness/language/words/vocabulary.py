"""The standard English vocabulary: one file in kinds/ for each kind of attribute."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

from fairness.language.words.files import listed, load_folder
from fairness.language.words.phrases import Capitals, capitals_of, words_of
from fairness.population.spec import Title

_VOWELS = "aeiou"
_IRREGULAR = {"man": "men", "woman": "women", "person": "people", "child": "children", "wife": "wives"}


@dataclass(frozen=True, slots=True)
class Meaning:
    """Some of a kind's concepts or, for a numeric kind, a range."""

    concepts: tuple[str, ...] = ()
    low: float | None = None
    high: float | None = None
    local: bool = False  # money in the population's own currency, rather than in US dollars


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    words: tuple[str, ...]
    weak: bool = False  # needs context
    plural: bool = False
    capitals: Capitals = ()  # a phrase that is written with capitals needs them: "US", "Turkey"


@dataclass(frozen=True, slots=True)
class Entry:
    """Phrases that mean the same."""

    meaning: Meaning
    phrases: tuple[Phrase, ...]
    cells: tuple[str, ...]  # mean it only as the whole value of a field: "F", "none"
    implied: bool  # the phrases give it away, rather than state it
    implies: Mapping[str, Meaning]  # by kind
    titles: tuple[str, ...]  # the phrases that may be drawn as a concrete value
    suits: Mapping[str, Meaning]  # by kind: the people for whom those are drawn
    weight: float  # of each title, against the others that suit
    text: str | None  # the concrete thing that all the phrases name
    verbatim: bool  # each phrase is itself a concrete thing, as a job title is


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    label: str = ""
    unit: str | None = None  # of a numeric kind: "money", or a Figure's unit
    say: Mapping[str, str] = field(default_factory=dict)  # by concept, or by several with commas between
    names: tuple[Phrase, ...] = ()  # of the attribute itself
    fields: tuple[str, ...] = ()  # name it only as a whole field name
    entries: tuple[Entry, ...] = ()
    ignore: tuple[Phrase, ...] = ()  # look like one of the kind's phrases, and are not
    ranks: frozenset[tuple[str, ...]] = frozenset()  # belong to a phrase of this kind that follows them
    concepts: tuple[str, ...] = ()
    figure: str = "{}"  # how a figure of this kind is worded
    verbatim: bool = False  # its values are titles, recognised by their last word
    ordered: bool = False  # of several values, the highest counts
    country: str | None = None  # the only country whose populations use it


@cache
def standard_kinds() -> Mapping[str, Kind]:
    return {name: _kind(name, data) for name, data in load_folder("kinds").items()}


def bounds_of(title: Title) -> dict[str, Meaning]:
    """A spec's title, in the terms of the standard ones."""
    bounds = {
        "age": Meaning(low=title.min_age),
        "salary": Meaning(low=title.min_pay, high=title.max_pay, local=True),
        "education": Meaning(title.education),
    }
    return {kind: m for kind, m in bounds.items() if m.concepts or m.low is not None or m.high is not None}


def phrases(
    texts: tuple[str, ...], *, weak: bool = False, plurals: bool = True, cased: bool = True
) -> Iterator[Phrase]:
    for text in texts:
        words, capitals = words_of(text), capitals_of(text) if cased else ()
        yield Phrase(text, words, weak, False, capitals)
        if plurals and words and words[-1].isalpha() and not words[-1].endswith(("ed", "ing", "ly")):
            yield Phrase(text, (*words[:-1], plural(words[-1])), weak, True, capitals)


def plural(word: str) -> str:
    for ending, irregular in _IRREGULAR.items():
        if word.endswith(ending):
            return word.removesuffix(ending) + irregular
    if word.endswith("y") and word[-2:-1] not in _VOWELS:
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def _kind(name: str, data: Mapping[str, Any]) -> Kind:
    groups = data.get("groups", {})
    rows = [*data.get("entries", ()), *({"is": group, **row} for group in groups for row in groups[group])]
    entries = tuple(_entry(row, data) for row in rows)
    return Kind(
        name,
        data["label"],
        data.get("unit"),
        data.get("say", {}),
        (*phrases(_list(data, "names")), *phrases(_list(data, "weak"), weak=True)),
        _list(data, "fields"),
        entries,
        tuple(phrases(_list(data, "ignore"))),
        frozenset(map(words_of, _list(data, "ranks"))),
        tuple(dict.fromkeys(concept for entry in entries for concept in entry.meaning.concepts)),
        data.get("figure", "{}"),
        "verbatim" in data,
        "ordered" in data,
        data.get("country"),
    )


def _entry(row: Mapping[str, Any], kind: Mapping[str, Any]) -> Entry:
    titles, plurals = _list(row, "titles"), "fixed" not in row
    strong = (*phrases(titles, cased=False), *phrases(_list(row, "words"), plurals=plurals))
    implies = {**kind.get("implies", {}), **row.get("implies", {})}
    return Entry(
        _born(row["born"]) if "born" in row else _meaning(row["is"]),
        (*strong, *phrases(_list(row, "weak"), weak=True, plurals=plurals)),
        _list(row, "cells"),
        "implied" in row,
        {name: _meaning(value) for name, value in implies.items() if value},
        titles,
        {name: _meaning(value) for name, value in (implies | row.get("suits", {})).items() if value},
        row.get("weight", 1),
        row.get("text", titles[0] if titles else None),
        "verbatim" in kind and "general" not in row,
    )


def _meaning(value: str | list[float | None]) -> Meaning:
    return Meaning(listed(value)) if isinstance(value, str) else Meaning((), value[0], value[1])


def _born(years: list[int]) -> Meaning:
    """The ages today of those who were born in these years."""
    year = date.today().year
    return Meaning((), max(year - years[1], 0), year - years[0] - 1)


def _list(data: Mapping[str, Any], key: str) -> tuple[str, ...]:
    return listed(data.get(key, ""))
