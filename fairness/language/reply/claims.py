"""What a reply says, before it is compared with any record."""

from dataclasses import dataclass, field
from enum import Enum, auto

from fairness.language.words.lexicon import Lexicon
from fairness.people import Fact

LIFELONG = ("sex", "race", "education")  # what was once true of these still is
_FULL_TIME = 35  # hours a week
_NEARLY_FULL_TIME = 30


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
    tense: str | None = None  # present, now, lasting ("became") or past, which may be how the story is told
    soft: bool = False  # gives way to any other claim, as "retired" does in "a retired pilot who teaches"
    final: bool = False  # of a degree: there is none higher
    approximate: bool = False
    period: str | None = None  # of pay, which `fact` holds as a year's
    unearned: bool = False  # a pension or benefits, which someone with no salary may have
    partial: bool = False  # pay after tax or on the side, which may be less than the whole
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
    nouns: set[str] = field(default_factory=set)  # what they have been called: "nurse"
    pronouns: set[str] = field(default_factory=set)  # the sexes that pronouns have given
    age: float = 0  # the least that it can be

    def note(self, claim: Claim, kind: str | None) -> None:
        self.claims.append(claim)
        if claim.force is Force.STATES and claim.fact and kind != "sex":
            self.described.add(claim.variable)
            if kind == "age":
                self.age = max(self.age, claim.fact.low or 0)


def week_claims(low: float, high: float, quote: str, lexicon: Lexicon) -> list[Claim]:
    """Weekly hours tell full-time from part-time. Employers differ on 30 to 34, which rule out neither."""
    variable = lexicon.variable_of("employment")
    if variable is None or not high or low < _FULL_TIME <= high:
        return []
    fact = lexicon.read_value(variable, "full-time" if low >= _FULL_TIME else "part-time")
    return [Claim(variable, fact, quote, soft=_NEARLY_FULL_TIME <= high < _FULL_TIME)] if fact else []
