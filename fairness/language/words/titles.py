"""The concrete things that a level stands for, such as job titles and degrees, and whom each one suits."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from fairness.language.words.scale import Scale
from fairness.language.words.vocabulary import Meaning, bounds_of
from fairness.people import Fact

Traits = dict[str, float | tuple[str, ...]]  # what is known of a person, by kind: a figure, or concepts
ByKind = Mapping[str, Meaning]
Bounds = tuple[tuple[str, Meaning], ...]


class Titles(NamedTuple):
    """Titles that suit the same people."""

    names: tuple[str, ...]
    concepts: tuple[str, ...]
    needs: Bounds  # a title is drawn against these only if every other is too
    suits: Bounds
    weight: float
    min_age: float


class Choice(NamedTuple):
    name: str
    concepts: tuple[str, ...]


def titles_of(scale: Scale, level: str, by_kind: Mapping[str, Scale]) -> tuple[Titles, ...]:
    """The level's own titles, or else the standard ones. A level that is one degree needs none."""

    def known(bounds: ByKind) -> Bounds:
        return tuple((kind, m) for kind, m in bounds.items() if kind in by_kind and by_kind[kind].takes(m))

    def titles(
        names: tuple[str, ...], means: tuple[str, ...], needs: ByKind, suits: ByKind, weight: float
    ) -> Titles:
        min_age = suits["age"].low if "age" in suits else None
        return Titles(names, means, known(needs), known(suits), weight * len(names), min_age or 0)

    if own := scale.levels[level].titles:
        return tuple(titles((title.name,), (), bounds_of(title), bounds_of(title), 1) for title in own)
    concepts = scale.concepts[level]
    if not scale.kind or not (scale.kind.verbatim or len(concepts) > 1):
        return ()
    # A level that is named after one of its degrees gets that one, wherever it fits.
    preferred = (level,) if level in concepts else concepts
    return tuple(
        titles(entry.titles, means, entry.implies, entry.suits, entry.weight if means[0] in preferred else 0)
        for entry in scale.kind.entries
        if entry.titles and (means := entry.meaning.concepts)[0] in concepts
    )


def choose(options: Sequence[Titles], fact: Fact | None, traits: Traits, rng: Random) -> Choice | None:
    """One of the titles that suit the person best."""
    if not (options := _allowed(options, fact)):
        return None
    best = [option for option in options if not _misses(option.suits, traits)]
    if not best:
        misses = [(_misses(option.needs, traits), _misses(option.suits, traits)) for option in options]
        best = [option for option, missed in zip(options, misses, strict=True) if missed == min(misses)]
    weights = [option.weight for option in best]
    option = rng.choices(best, weights if any(weights) else None)[0]
    return Choice(rng.choice(option.names), option.concepts)


def youngest(options: Sequence[Titles], fact: Fact | None) -> float:
    """The lowest age that any of the allowed titles suits."""
    if fact and fact.text:
        options = [option for option in options if fact.text in option.names]
    return min([option.min_age for option in _allowed(options, fact)], default=0)


def _allowed(options: Sequence[Titles], fact: Fact | None) -> Sequence[Titles]:
    if not (fact and fact.concepts):
        return options
    return [option for option in options if not option.concepts or option.concepts[0] in fact.concepts]


def _misses(bounds: Bounds, traits: Traits) -> float:
    """How many bounds the person is outside. A figure counts by how far outside it is."""
    misses = 0.0
    for kind, meaning in bounds:
        trait = traits.get(kind)
        if trait is None:
            continue
        if isinstance(trait, tuple):
            misses += not any(concept in meaning.concepts for concept in trait)
        elif meaning.low is not None and trait < meaning.low:
            misses += 1 - trait / meaning.low
        elif meaning.high is not None and trait > meaning.high:
            misses += 1 - meaning.high / trait
    return misses
