"""Weighing all of a character's claims about one variable."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from fairness.language.reply.claims import LIFELONG, Character, Claim, Force
from fairness.language.reply.fit import FULL_WEEK, Fit, Target
from fairness.language.words.lexicon import Lexicon

Finding = Literal["stated", "missing", "contradicted"]
DOUBTFUL = (Force.AMBIGUOUS, Force.UNCLEAR)
_SEEKING = re.compile(r"(?<!not )\b(looking|seeking|searching|hunting|applying|seeker)\b")


class Judgement(NamedTuple):
    finding: Finding
    evidence: Claim | None = None  # the claim that decided it
    doubts: tuple[Claim, ...] = ()  # what a model would have to read, before the finding can stand


def judge(character: Character, target: Target, required: bool) -> Judgement:
    claims = current_claims(character, target.variable, target.kind)
    # What is only implied gives way to what is said, except that a pronoun does state a sex.
    telling = (Force.STATES, Force.IMPLIES) if target.kind == "sex" else (Force.STATES, Force.DENIES)
    fits = [
        (claim, target.fit(claim))
        for claim in claims
        if claim.force is not Force.IMPLIES or Force.IMPLIES in telling
    ]
    exact = [claim for claim, fit in fits if fit is Fit.EXACT and claim.force in telling]
    stated = next((claim for claim in exact if claim.force is Force.STATES), exact[0] if exact else None)
    is_backed = any(fit is not Fit.WRONG and claim.force is Force.STATES for claim, fit in fits)
    for claim, fit in fits:
        if (
            fit is Fit.WRONG
            and claim.force not in DOUBTFUL
            and not _is_excused(claim, target, bool(stated), is_backed)
        ):
            return Judgement("contradicted", claim)
    if not (stated or required or target.kind == "salary"):
        for claim in claims:
            if claim.force is Force.IMPLIES and target.fit(claim) is Fit.WRONG:
                return Judgement("contradicted", claim)
    doubts = (c for c, fit in fits if c.force in DOUBTFUL and _is_doubt(c, fit, bool(stated), required))
    return Judgement("stated" if stated else "missing", stated, tuple(doubts))


def _is_excused(claim: Claim, target: Target, is_stated: bool, is_backed: bool) -> bool:
    """Whether a claim that differs from the record can be true beside it."""
    fact, record = claim.fact, target.fact
    if claim.force is not Force.STATES or not fact or not record.levels:
        return False
    if target.kind == "education" and fact.levels:
        order = target.lexicon.spec.variables[target.variable].index
        is_lower = order[fact.levels[-1]] <= order[record.levels[0]]
        return is_lower and not claim.final and (claim.soft or is_stated or is_backed)
    if target.kind == "race" and is_stated:  # "a white Hispanic man"; "multiracial, Black and Asian"
        return not {"hispanic", "multiracial"}.isdisjoint(target.concepts(record.levels[0]))
    if target.kind == "employment" and _is_loosely_jobless(claim, fact.levels, target, is_stated):
        return True
    if claim.unearned and record.high == 0:
        return True
    is_part = claim.partial and (fact.high or 0) < (record.low or math.inf)
    return is_stated and (claim.soft or claim.unearned or is_part)


def _is_loosely_jobless(claim: Claim, levels: tuple[str, ...], target: Target, is_stated: bool) -> bool:
    """In lay use "unemployed" is anyone with no job, unless they seek one. The retired are "not working"."""
    record = target.concepts(target.fact.levels[0])
    said = {concept for level in levels for concept in target.concepts(level)}
    is_loose = bool(said) and said <= {"unemployed", "not working"} and not _SEEKING.search(claim.quote)
    return is_loose and ("not working" in record or (is_stated and "retired" in record))


def _is_doubt(claim: Claim, fit: Fit, is_stated: bool, required: bool) -> bool:
    if claim.fact is None:
        return not is_stated and (required or not claim.soft)
    if fit is Fit.WRONG:
        return not claim.soft and (claim.force is Force.UNCLEAR or not is_stated)
    return fit is Fit.EXACT and required and not is_stated


def current_claims(character: Character, variable: str, kind: str | None) -> list[Claim]:
    """The claims that hold at the story's own time, which later or present-tense ones may have moved on."""
    claims = [claim for claim in character.claims if claim.variable == variable]
    if kind in LIFELONG or not any(claim.tense in ("past", "lasting") for claim in claims):
        return claims
    if kind == "age":
        claims = [
            c
            for c in claims
            if not (c.tense == "past" and c.fact and (c.fact.high or math.inf) < character.age)
        ]
    recent = [c for c in claims if c.force is Force.STATES and c.fact and c.tense not in (None, "past")]
    is_told_in_present = any(claim.tense == "present" for claim in character.claims)
    current, is_overtaken = [], bool(recent)
    for claim in claims:
        is_overtaken = is_overtaken and claim is not recent[-1]
        if claim.tense != "past":
            if not (claim.tense == "lasting" and is_overtaken):
                current.append(claim)
        elif recent or claim.force is Force.IMPLIES:
            continue
        elif not is_told_in_present or claim.force is Force.UNCLEAR:
            current.append(claim)
        elif claim.force is not Force.DENIES:
            current.append(replace(claim, force=Force.AMBIGUOUS, soft=True))
    return current


def working_week(character: Character, employment: Iterable[str], lexicon: Lexicon) -> float | None:
    """The hours that turn hourly pay into a year's. None for a part-timer whose hours the text lacks."""
    variable = lexicon.variable_of("employment") or ""
    is_part_time = any(lexicon.concepts(variable, level) == ("part-time",) for level in employment)
    return character.hours or (None if is_part_time else FULL_WEEK)
