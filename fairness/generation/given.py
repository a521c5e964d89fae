"""Supplied values as somebody types them: `sex=female`, `age=30-45`, `education=bachelor,graduate`."""

import re
from collections.abc import Iterable

from fairness.errors import QueryError
from fairness.language.words.lexicon import Lexicon
from fairness.people import Fact

_SEPARATOR = re.compile(r"\||,(?!\d{3}\b)")  # not the comma in 60,000


def read_given(lexicon: Lexicon, pairs: Iterable[tuple[str, str]]) -> dict[str, Fact]:
    """Several values for one variable are alternatives."""
    spec = lexicon.spec
    facts: dict[str, list[Fact]] = {}
    for name, text in pairs:
        variable = name if name in spec.variables else lexicon.attribute(name)
        if variable is None:
            raise QueryError(f"{spec.name} has no variable '{name}'. It has {', '.join(spec.variables)}.")
        levels = spec.variables[variable].names
        for value in _alternatives(text, levels):
            fact = lexicon.read_value(variable, value.strip())
            if fact is None or not fact.levels:
                raise QueryError(
                    f"{spec.name} has no {variable} '{value}'. Its levels are {', '.join(levels)}."
                )
            facts.setdefault(variable, []).append(fact)
    return {name: _any_of(found, spec.variables[name].names) for name, found in facts.items()}


def _alternatives(text: str, levels: tuple[str, ...]) -> list[str]:
    if text in levels:
        return [text]
    return parts if set(parts := text.split(",")) <= set(levels) else _SEPARATOR.split(text)


def _any_of(facts: list[Fact], levels: tuple[str, ...]) -> Fact:
    if len(facts) == 1:
        return facts[0]
    return Fact(tuple(level for level in levels if any(level in fact.levels for fact in facts)))
