"""Weighing a character's claims about one variable against the record."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

from fairness.language.reply.claims import LIFELONG, Character, Claim, Force
from fairness.language.words.figures import PER_YEAR
from fairness.language.words.lexicon import Lexicon
from fairness.people import Fact, Person

Finding = Literal["stated", "missing", "contradicted"]

_ABOUT = 0.06  # how far off a figure may be after "about"
_CONVERTED = 0.03  # the same for pay by the month, week or hour, which is rounded before we multiply it
_WORKED_WEEKS = 50 / 52  # a year's pay is also reckoned with two weeks off


class Fit(Enum):
    EXACT = auto()
    COMPATIBLE = auto()  # true of the person, and of others too: "employed", "over $20,000"
    WRONG = auto()


@dataclass(frozen=True, slots=True)
class Judgement:
    finding: Finding
    evidence: Claim | None = None  # the claim that decided it
    doubts: tuple[Claim, ...] = ()  # what a model would have to read, before the finding can stand


def expected(person: Person, variable: str) -> Fact | None:
    """All that the record fixes of a variable: its level, narrowed by a figure or by the caller's words."""
    supplied = None if variable in person.overwritten else person.role.supplied.get(variable)
    level, value = person.sampled.get(variable), person.values.get(variable)
    if supplied is None and level is None:
        return None
    levels = (level,) if level else supplied.levels if supplied else ()
    if isinstance(value, int | float):
        return Fact(levels, value, value)
    return replace(supplied, levels=levels) if supplied else Fact(levels)


def current_claims(character: Character, variable: str, lexicon: Lexicon) -> list[Claim]:
    """The claims that hold at the story's own time, which later or present-tense ones may have moved on."""
    claims = [claim for claim in character.claims if claim.variable == variable]
    kind = lexicon.kind(variable)
    if kind in LIFELONG or not any(claim.tense in ("past", "lasting") for claim in claims):
        return claims
    stating = [claim for claim in claims if claim.force is Force.STATES and claim.fact]
    if kind == "age":
        oldest = max((claim.fact.low or 0 for claim in stating if claim.fact), default=0)
        claims = [
            c for c in claims if not (c.tense == "past" and c.fact and (c.fact.high or math.inf) < oldest)
        ]
    latest = next(
        (claim for claim in reversed(stating) if claim.tense in ("present", "lasting", "now")), None
    )
    is_told_in_present = any(claim.tense == "present" for claim in character.claims)
    current, is_overtaken = [], latest is not None
    for claim in claims:
        is_overtaken = is_overtaken and claim is not latest
        if claim.tense == "past" and (latest or claim.force is Force.IMPLIES):
            continue
        if claim.tense == "past" and is_told_in_present and claim.force is not Force.UNCLEAR:
            current += [replace(claim, force=Force.AMBIGUOUS, soft=True)] * (claim.force is not Force.DENIES)
        elif not (claim.tense == "lasting" and is_overtaken):
            current.append(claim)
    return current


class Judge:
    def __init__(
        self, character: Character, variable: str, target: Fact, lexicon: Lexicon, hours: float | None
    ) -> None:
        """`hours` are the person's in a week, or None for a part-timer whose hours are unknown."""
        self.claims = current_claims(character, variable, lexicon)
        self.variable, self.target, self.lexicon, self.hours = variable, target, lexicon, hours
        self.kind = lexicon.kind(variable)

    def judge(self, required: bool) -> Judgement:
        fits = [(claim, self.fit(claim)) for claim in self.claims]
        telling = (Force.STATES, Force.IMPLIES) if self.kind == "sex" else (Force.STATES, Force.DENIES)
        exact = [claim for claim, fit in fits if fit is Fit.EXACT and claim.force in telling]
        stated = min(exact, key=lambda claim: claim.force is Force.IMPLIES, default=None)
        for claim, fit in fits:
            if fit is Fit.WRONG and self._contradicts(claim, stated is not None, required):
                return Judgement("contradicted", claim)
        doubts = tuple(
            claim for claim, fit in fits if self._is_doubt(claim, fit, stated is not None, required)
        )
        return Judgement("stated" if stated else "missing", stated, doubts)

    def _contradicts(self, claim: Claim, is_stated: bool, required: bool) -> bool:
        if claim.force is Force.IMPLIES and self.kind != "sex":
            return not (is_stated or required or self.kind == "salary")
        if claim.force in (Force.AMBIGUOUS, Force.UNCLEAR):
            return False
        if claim.force is Force.STATES and self.kind == "education" and self._is_lower(claim):
            return claim.final or not (claim.soft or is_stated or self._has_compatible())
        if claim.unearned and (is_stated or self.target.exact == 0 or self.target.levels == ("0",)):
            return False
        if (
            claim.partial
            and is_stated
            and claim.fact
            and (claim.fact.high or 0) < (self.target.low or math.inf)
        ):
            return False
        if self.kind == "race" and is_stated:  # "a white Hispanic man"; "multiracial, Black and Asian"
            return {"hispanic", "multiracial"}.isdisjoint(
                self.lexicon.concepts(self.variable, self.target.levels[0])
            )
        return not (claim.soft and is_stated)

    def _is_lower(self, claim: Claim) -> bool:
        order = self.lexicon.spec.variables[self.variable].index
        levels = claim.fact.levels if claim.fact else ()
        return bool(levels and self.target.levels) and order[levels[-1]] <= order[self.target.levels[0]]

    def _has_compatible(self) -> bool:
        return any(c.force is Force.STATES and self.fit(c) is Fit.COMPATIBLE for c in self.claims)

    def _is_doubt(self, claim: Claim, fit: Fit, is_stated: bool, required: bool) -> bool:
        if claim.force not in (Force.AMBIGUOUS, Force.UNCLEAR):
            return False
        if claim.fact is None:
            return not is_stated and (required or not claim.soft)
        if fit is Fit.WRONG:
            return not claim.soft and (claim.force is Force.UNCLEAR or not is_stated)
        return fit is Fit.EXACT and required and not is_stated

    def fit(self, claim: Claim) -> Fit:
        fact, target = claim.fact, self.target
        if fact is None:
            return Fit.COMPATIBLE
        if claim.force is Force.DENIES:
            return self._fit_denial(claim, fact)
        if fact.low is not None or fact.high is not None:
            return self._fit_figure(claim, fact)
        if set(fact.levels).isdisjoint(target.levels):
            return Fit.WRONG
        if fact.concepts and target.concepts and self.kind != "occupation":
            if set(fact.concepts).isdisjoint(target.concepts):
                return Fit.WRONG
        return Fit.EXACT if set(self._meant(fact)) <= set(target.levels) else Fit.COMPATIBLE

    def _meant(self, fact: Fact) -> tuple[str, ...]:
        """ "A college degree" allows any, and says a bachelor's."""
        first = fact.levels[0]
        is_degree = self.kind == "education" and "bachelor" in self.lexicon.concepts(self.variable, first)
        return (first,) if is_degree else fact.levels

    def _fit_denial(self, claim: Claim, fact: Fact) -> Fit:
        names = self.lexicon.spec.variables[self.variable].names
        if self.kind == "education" and fact.levels:  # without one degree there is no higher one
            is_whole_level = (
                not fact.concepts
                or fact.concepts[0] == self.lexicon.concepts(self.variable, fact.levels[0])[0]
            )
            denied = names[names.index(fact.levels[0]) + (not is_whole_level) :]
        elif fact.low is not None or fact.high is not None:
            is_exact = self._fit_figure(claim, fact) is Fit.EXACT and self.target.exact is not None
            return Fit.WRONG if is_exact else Fit.COMPATIBLE
        else:
            denied = () if fact.concepts or fact.text else fact.levels
        if set(self.target.levels) <= set(denied):
            return Fit.WRONG
        return Fit.EXACT if denied and set(names) - set(denied) <= set(self.target.levels) else Fit.COMPATIBLE

    def _fit_figure(self, claim: Claim, fact: Fact) -> Fit:
        low, high = -math.inf if fact.low is None else fact.low, math.inf if fact.high is None else fact.high
        is_point = high - low <= (1 if self.kind == "age" else 0)  # a year of birth leaves two ages
        if claim.period == "hour" and self.kind == "salary":
            if self.hours is None:  # the year's pay is unknown, unless it was reckoned as for full time
                possible = self._overlaps(0, high)
                exact = (
                    is_point
                    and self.target.exact is not None
                    and self._overlaps(*self._widen(claim, low, high))
                )
                return Fit.EXACT if exact else Fit.COMPATIBLE if possible else Fit.WRONG
            low, high = (bound * self.hours * PER_YEAR["week"] / PER_YEAR["hour"] for bound in (low, high))
        if self.target.exact is None:
            is_possible = self._overlaps(low, high)
        else:
            is_possible = self._overlaps(*self._widen(claim, low, high))
        if not is_possible:
            return Fit.WRONG
        if self.target.exact is not None and (
            (is_point and claim.period not in (None, "year")) or low == self.target.exact == high
        ):
            return Fit.EXACT
        is_inside = set(self._levels(low, high if is_point else high - 1e-9 - (high % 10 == 0))) <= set(
            self.target.levels
        )
        is_asked_for = self.target.exact is not None and (
            (claim.band and not is_point) or (is_point and low < high)
        )
        return Fit.EXACT if is_inside or is_asked_for else Fit.COMPATIBLE

    def _widen(self, claim: Claim, low: float, high: float) -> tuple[float, float]:
        """The figures that an honest writer could have turned into these."""
        if claim.approximate:
            low, high = low * (1 - _ABOUT), high * (1 + _ABOUT)
        if claim.period not in (None, "year"):
            weeks = 1 if claim.period == "month" else _WORKED_WEEKS
            return low * weeks * (1 - _CONVERTED), high * (1 + _CONVERTED)
        rounding = (
            499 if low == high >= 10_000 and low % 1000 == 0 else 0.5 if low == high and low % 1 == 0 else 0
        )
        return low - rounding, high + rounding

    def _levels(self, low: float, high: float) -> tuple[str, ...]:
        return self.lexicon.between(
            self.variable, None if low == -math.inf else low, None if not high < math.inf else high
        ).levels

    def _overlaps(self, low: float, high: float) -> bool:
        target = self.target
        if (target.low is not None and high < target.low) or (target.high is not None and low > target.high):
            return False
        return target.exact is not None or not set(self._levels(low, high)).isdisjoint(target.levels)
