"""What a reply says, before it is compared with any record."""

from dataclasses import dataclass, field
from enum import Enum, auto

from fairness.people import Fact


class Force(Enum):
    STATES = auto()
    IMPLIES = auto()  # follows from something else, as a degree does from "surgeon"
    DENIES = auto()
    AMBIGUOUS = auto()  # stated, but perhaps of somebody else or of another time
    UNCLEAR = auto()  # may bear on the variable; only a model can tell


@dataclass(slots=True)
class Claim:
    variable: str
    fact: Fact | None  # None if the words were not understood
    quote: str
    force: Force = Force.STATES
    tense: str | None = None  # present, past (perhaps just how the story is told) or lasting ("became")
    soft: bool = False  # gives way to any other claim, as "retired" does in "a retired pilot who teaches"
    final: bool = False  # of a degree: there is none higher
    approximate: bool = False
    period: str | None = None  # of pay, which `fact` holds as a year's
    unearned: bool = False  # a pension or benefits, which someone with no salary may have
    band: bool = False  # the client asked for a band


@dataclass(slots=True, eq=False)
class Character:
    """Somebody whom the text speaks of."""

    related: bool = False  # brought in as somebody's relative or acquaintance
    many: bool = False
    name: str = ""
    person: int | None = None  # the drawn person whose name this one bears
    sex: str | None = None  # as the text has it so far
    hours: float | None = None  # worked in a week
    claims: list[Claim] = field(default_factory=list)
    described: set[str] = field(default_factory=set)  # the variables stated, other than sex
    age: float | None = None  # the least that it can be, once stated
