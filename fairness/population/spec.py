"""What a population's variables are, how they cause each other, and what people call them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import combinations
from math import inf
from typing import Self

from pydantic import Field, model_validator

from fairness.documents import Document

MAX_VARIABLES = 60
MAX_LEVELS = 200

Rule = dict[str, tuple[str, ...]]


class Title(Document):
    """A concrete instance of a level, such as a job title, with the bounds that keep it plausible."""

    name: str
    min_age: int | None = None
    min_pay: float | None = None
    max_pay: float | None = None
    education: tuple[str, ...] = ()  # the standard education concepts that fit; empty for any


class Level(Document):
    name: str
    low: float | None = None  # a band's bounds, both included; None for an open end
    high: float | None = None
    floor: float | None = None  # the smallest concrete value drawn, where `low` would read badly
    cap: float | None = None  # the largest concrete value drawn in an open top band
    min_age: int | None = None
    means: tuple[str, ...] = ()  # the standard concepts of the variable's kind that this level covers
    words: tuple[str, ...] = ()  # further phrases that state this level
    say: str | None = None  # how a constraint words it, where the name reads badly
    titles: tuple[Title, ...] = ()

    @property
    def span(self) -> tuple[float, float]:
        return -inf if self.low is None else self.low, inf if self.high is None else self.high

    @model_validator(mode="after")
    def _bounds_are_in_order(self) -> Self:
        bounds = [bound for bound in (self.low, self.floor, self.cap, self.high) if bound is not None]
        if bounds != sorted(bounds):
            raise ValueError(f"level {self.name!r} needs low <= floor <= cap <= high")
        return self


class Variable(Document):
    levels: tuple[Level, ...] = Field(min_length=1, max_length=MAX_LEVELS)
    kind: str | None = None  # the standard vocabulary that it uses; by default found from its name
    label: str | None = None  # how a constraint names it, such as "annual salary"
    words: tuple[str, ...] = ()  # further names for the attribute itself
    unit: str | None = None
    step: float = Field(default=1, gt=0)  # concrete values are multiples of this
    default: bool = True  # whether "a persona", with no list of attributes, gets it

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(level.name for level in self.levels)

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: i for i, name in enumerate(self.names)}

    @cached_property
    def numeric(self) -> bool:
        return any(level.low is not None or level.high is not None for level in self.levels)

    @model_validator(mode="after")
    def _levels_are_distinct(self) -> Self:
        _refuse_repeats(self.names, "level")
        bands = [level for level in self.levels if level.span != (-inf, inf)]
        for one, other in combinations(bands, 2):
            if one.span[0] <= other.span[1] and other.span[0] <= one.span[1]:
                raise ValueError(f"the bands {one.name!r} and {other.name!r} overlap")
        return self


class Implication(Document):
    """Phrases that fix or bound other attributes, as "pregnant" fixes sex."""

    words: tuple[str, ...]
    levels: Rule


class Spec(Document):
    name: str
    description: str = ""
    country: str | None = None  # ISO 3166 alpha-2
    currency: str | None = None  # ISO 4217
    locale: str = "en_US"  # for names
    variables: dict[str, Variable] = Field(max_length=MAX_VARIABLES)  # in causal order, roots first
    parents: dict[str, tuple[str, ...]]  # of each outcome; a variable without an entry is a root
    protected: tuple[str, ...]
    # Each entry rules out every person who has one of the listed levels for all its variables.
    # The entry's other variables are parents of its last one, unless all of them are roots.
    impossible: tuple[Rule, ...] = ()
    implies: tuple[Implication, ...] = ()

    @cached_property
    def roots(self) -> tuple[str, ...]:
        return tuple(name for name in self.variables if name not in self.parents)

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        return tuple(name for name in self.variables if name in self.parents)

    def last(self, rule: Rule) -> str:
        """The variable whose mechanism keeps an impossible combination out."""
        return max(rule, key=list(self.variables).index)

    @model_validator(mode="after")
    def _diagram_is_sound(self) -> Self:
        _refuse_repeats(self.variables, "variable")
        self._refuse_unknown(self.protected, "protected")
        for outcome, parents in self.parents.items():
            self._refuse_unknown((outcome, *parents), "parents")
            _refuse_repeats(parents, f"parent of {outcome}")
        if not self.protected or not self.outcomes:
            raise ValueError("a population needs at least one protected variable and one outcome")
        if caused := [name for name in self.protected if name in self.parents]:
            raise ValueError(f"{caused[0]} is protected, so it must be a root, with no parents")
        order = list(self.variables)
        if order != [*self.roots, *self.outcomes] or any(
            order.index(parent) >= order.index(outcome)
            for outcome in self.parents
            for parent in self.parents[outcome]
        ):
            right = [*self.roots, *causal_order({name: self.parents[name] for name in self.outcomes})]
            raise ValueError(f"the variables must be in causal order, roots first: {', '.join(right)}")
        return self

    @model_validator(mode="after")
    def _rules_are_sound(self) -> Self:
        for rule in (*self.impossible, *(implication.levels for implication in self.implies)):
            if not rule:
                raise ValueError("a rule names no variable")
            self._refuse_unknown(rule, "a rule")
            for name, levels in rule.items():
                known = self.variables[name].names
                if unknown := [level for level in levels if level not in known]:
                    raise ValueError(f"{name} has no level {unknown[0]!r}. It has: {', '.join(known)}")
        for rule in self.impossible:
            last = self.last(rule)
            if absent := [name for name in rule if name not in (last, *self.parents.get(last, self.roots))]:
                raise ValueError(f"{absent[0]} limits the levels of {last}, so it must be one of its parents")
        return self

    def _refuse_unknown(self, names: Iterable[str], where: str) -> None:
        if unknown := [name for name in names if name not in self.variables]:
            raise ValueError(
                f"{where} names {unknown[0]!r}, but the variables are: {', '.join(self.variables)}"
            )


def causal_order(parents: Mapping[str, Iterable[str]]) -> list[str]:
    """The outcomes with causes first, otherwise as given. Raises ValueError for a cycle."""
    import networkx as nx  # slow to import, and a stored population never needs it

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(parents)
    graph.add_edges_from((cause, name) for name in parents for cause in parents[name] if cause in parents)
    try:
        return list(nx.lexicographical_topological_sort(graph, key=list(parents).index))
    except nx.NetworkXUnfeasible:
        cycle = [edge[0] for edge in nx.find_cycle(graph)]
        raise ValueError(f"the parents form a cycle: {' -> '.join([*cycle, cycle[0]])}") from None


def _refuse_repeats(names: Iterable[str], what: str) -> None:
    if repeated := [name for name, count in Counter(map(str.casefold, names)).items() if count > 1]:
        raise ValueError(f"{repeated[0]!r} is given twice as a {what}")
