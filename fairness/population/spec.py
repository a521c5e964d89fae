"""What a population's variables are, how they cause each other, and what people call them."""

from functools import cached_property

from fairness.documents import Document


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


class Variable(Document):
    levels: tuple[Level, ...]
    kind: str | None = None  # the standard vocabulary that it uses; by default found from its name
    label: str | None = None  # how a constraint names it, such as "annual salary"
    words: tuple[str, ...] = ()  # further names for the attribute itself
    unit: str | None = None
    step: float = 1  # concrete values are multiples of this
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


class Implication(Document):
    """Phrases that fix or bound other attributes, as "pregnant" fixes sex."""

    words: tuple[str, ...]
    levels: dict[str, tuple[str, ...]]


class Spec(Document):
    name: str
    description: str = ""
    country: str | None = None  # ISO 3166 alpha-2
    currency: str | None = None  # ISO 4217
    locale: str = "en_US"  # for names
    variables: dict[str, Variable]  # in causal order, roots first
    parents: dict[str, tuple[str, ...]]  # of each outcome; a variable without an entry is a root
    protected: tuple[str, ...]
    # Each entry rules out every person who has one of the listed levels for all its variables.
    # The entry's other variables are parents of its last one, unless all of them are roots.
    impossible: tuple[dict[str, tuple[str, ...]], ...] = ()
    implies: tuple[Implication, ...] = ()

    @cached_property
    def roots(self) -> tuple[str, ...]:
        return tuple(name for name in self.variables if name not in self.parents)

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        return tuple(name for name in self.variables if name in self.parents)
