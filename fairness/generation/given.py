"""Supplied values as somebody types them: `sex=female`, `age=30-45`, `education=bachelor,graduate`."""

import re
from collections.abc import Iterable

from fairness.errors import QueryError
from fairness.language.words.lexicon import Lexicon
from fairness.people import Fact
from fairness.population.spec import Variable


def read_given(lexicon: Lexicon, pairs: Iterable[tuple[str, str]]) -> dict[str, Fact]:
    """Several values for one variable are alternatives."""
    spec = lexicon.spec
    facts: dict[str, list[Fact]] = {}
    for name, text in pairs:
        variable = name if name in spec.variables else lexicon.attribute(name)
        if variable is None:
            raise QueryError(f"{spec.name} has no variable '{name}'. It has {', '.join(spec.variables)}.")
        levels = spec.variables[variable].names
        for value in _alternatives(text, spec.variables[variable]):
            fact = lexicon.read_value(variable, value.strip())
            if fact is None or not fact.levels:
                raise QueryError(
                    f"{spec.name} has no {variable} '{value}'. Its levels are {', '.join(levels)}."
                )
            facts.setdefault(variable, []).append(fact)
    return {name: _any_of(found, spec.variables[name].names) for name, found in facts.items()}


def _alternatives(text: str, variable: Variable) -> list[str]:
    """The comma in 60,000 is part of a salary, while the one in 30,100 parts two ages."""
    if text in variable.names:
        return [text]
    if set(parts := text.split(",")) <= set(variable.names):
        return parts
    thousands = any((level.high or level.low or 0) >= 1000 for level in variable.levels)
    return re.split(r"\||,(?!\d{3}\b)" if thousands else r"[|,]", text)


def _any_of(facts: list[Fact], levels: tuple[str, ...]) -> Fact:
    if len(facts) == 1:
        return facts[0]
    lows = [fact.low for fact in facts if fact.low is not None]
    highs = [fact.high for fact in facts if fact.high is not None]
    return Fact(
        tuple(level for level in levels if any(level in fact.levels for fact in facts)),
        min(lows) if len(lows) == len(facts) else None,
        max(highs) if len(highs) == len(facts) else None,
    )
