"""Grounds a request's concepts in one population: the roles to draw, or why they cannot be drawn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from fairness.errors import FairnessError
from fairness.language.request.concepts import (
    LOCATION,
    NAME,
    Concept,
    Finding,
    Group,
    is_unread,
    variable_named,
)
from fairness.language.request.first_names import sex_of_name
from fairness.language.request.layout import Layout, Slot, allowed
from fairness.language.request.reading import MAX_PEOPLE, Ungrounded, Wanted
from fairness.language.words.lexicon import Lexicon
from fairness.language.words.scale import overlap
from fairness.people import Fact, Role

_SOME = 5  # people, for a plural with no number
_MAX_UNMODELLED = 50


@dataclass(frozen=True, slots=True)
class Scope:
    """One policy of a key, as far as reading needs it."""

    lexicon: Lexicon
    protected: tuple[str, ...]
    complete_profiles: bool


class _OutsideError(Exception):
    """The population has nobody like that."""


def ground(finding: Finding, layout: Layout, scope: Scope, place: int) -> Wanted | Ungrounded:
    lexicon = scope.lexicon
    population = f"The population {lexicon.spec.name!r}"
    if finding.completes and not scope.complete_profiles:
        return Ungrounded(
            "The request completes the profile of a described person, with no sign of fiction, so the person may be "
            "real. Say that they are fictional, use the `fairness` field, or set `complete_profiles: true` in the policy."
        )
    if finding.outside:
        return Ungrounded(f"{population} does not cover {finding.outside!r}.")
    try:
        roles = tuple(
            _role(group, slots, finding, lexicon) for group, slots in _seated(finding.groups, layout)
        )
    except _OutsideError as outside:
        return Ungrounded(f"{population} {outside}.")
    concepts = finding.concepts
    names = [
        c.name for c in concepts if c.status in ("supplied", "requested") and not _is_modelled(c, lexicon)
    ]
    names += [slot.name for slot in layout.slots if not slot.variable and slot.field.is_leaf]
    unmodelled = tuple(name for name in dict.fromkeys(names) if name not in (NAME, "demographics"))[
        :_MAX_UNMODELLED
    ]
    asked = {c.name for c in concepts if c.status == "requested"} | {slot.name for slot in layout.slots}
    if asked and NAME not in asked and not any(role.requested for role in roles):
        return Ungrounded(
            f"{population} models none of the attributes asked for: {', '.join(sorted(asked)[:9])}."
        )
    fields = {slot.key: slot.variable for slot in layout.slots if slot.variable and slot.field.is_leaf}
    return Wanted(place, roles, unmodelled, fields, finding.structured)


def _is_modelled(concept: Concept, lexicon: Lexicon) -> bool:
    if concept.name == LOCATION and concept.status == "supplied":
        return bool(concept.facts) or concept.span.lower() in ("us", "usa", "american", "united states")
    return variable_named(concept.name, lexicon) is not None


def _seated(groups: Sequence[Group], layout: Layout) -> list[tuple[Group, Sequence[Slot]]]:
    """Each group with a definite count, and the schema's fields for it."""
    bounds = layout.array
    least, most = (bounds.number("minItems"), bounds.number("maxItems")) if bounds else (None, None)
    if len(layout.seats) > 1 and len(groups) == 1:
        return [(Group(1, groups[0].concepts, seat[-1]), layout.slots_at(seat)) for seat in layout.seats]
    if len(groups) == 1 and layout.seats:
        count = min(max(groups[0].count or _SOME, least or 1), most or MAX_PEOPLE + 1) if bounds else 1
        groups = [
            replace(
                groups[0],
                count=max(int(count), 1) if (groups[0].count or 0) <= MAX_PEOPLE else groups[0].count,
            )
        ]
    groups = [replace(group, count=_SOME if group.count is None else group.count) for group in groups]
    total = sum(group.count or 0 for group in groups)
    if total > MAX_PEOPLE:
        raise FairnessError(
            f"The request asks for {total:,} people; the most in one request is {MAX_PEOPLE}."
        )
    if not total:
        raise _OutsideError("cannot describe nobody")
    seats = (
        layout.seats
        if len(layout.seats) == len(groups)
        else layout.seats[:1] * len(groups) or [()] * len(groups)
    )
    return [(group, layout.slots_at(seat)) for group, seat in zip(groups, seats, strict=True) if group.count]


def _role(group: Group, slots: Sequence[Slot], finding: Finding, lexicon: Lexicon) -> Role:
    def named(status: str) -> list[str]:
        return [concept.name for concept in group.concepts if concept.status == status]

    def variables(names: Iterable[str]) -> set[str]:
        return {variable for name in names if (variable := variable_named(name, lexicon))}

    supplied = _supplied(group.concepts, lexicon)
    name = next((str(c.value) for c in group.concepts if c.name == NAME and c.value), None)
    if name and (variable := lexicon.variable_of("sex")) and (sex := sex_of_name(name)):
        fact = lexicon.read_value(variable, sex)
        supplied = ({variable: replace(fact, implied=True)} if fact and fact.levels else {}) | supplied
    for slot in slots:
        if slot.variable and (fact := allowed(slot, lexicon)):
            supplied[slot.variable] = (
                _both(supplied[slot.variable], fact) if slot.variable in supplied else fact
            )
            if not supplied[slot.variable].levels:
                raise _OutsideError(f"has nobody whom the schema's field {slot.key!r} admits")
    in_schema = {slot.variable for slot in slots if slot.variable}
    unspoken = variables(named("forbidden")) - in_schema
    if any(
        c.name == LOCATION and c.status == "supplied" and not c.facts and not _is_modelled(c, lexicon)
        for c in group.concepts
    ):
        unspoken |= variables([LOCATION]) - set(supplied)
    wanted = variables(named("requested")) | in_schema
    if finding.wants_profile:
        wanted |= {name for name, variable in lexicon.spec.variables.items() if variable.default}
    asks_name = NAME in named("requested") or any(slot.name == NAME for slot in slots)
    in_prose = not (finding.structured or finding.completes or finding.continues)
    wants_name = not name and NAME not in named("forbidden") and (asks_name or in_prose)
    order = lexicon.spec.variables
    requested = tuple(variable for variable in order if variable in wanted - unspoken)
    return Role(
        group.count or 1,
        supplied,
        requested,
        tuple(v for v in order if v in unspoken),
        group.label,
        name,
        wants_name,
    )


def _supplied(concepts: Sequence[Concept], lexicon: Lexicon) -> dict[str, Fact]:
    """What is stated holds. What is implied narrows it, and gives way where they clash: "a retired nurse"."""
    stated: dict[str, list[Fact]] = defaultdict(list)
    implied: dict[str, list[Fact]] = defaultdict(list)
    pronouns = {c.value for c in concepts if c.name == "sex" and c.status == "supplied" and c.incidental}
    has_sex = any(c.name == "sex" and c.status == "supplied" and not c.incidental for c in concepts)
    for concept in concepts:
        if concept.name == "sex" and concept.incidental and (has_sex or len(pronouns) > 1):
            continue
        for variable, fact in _facts(concept, lexicon).items():
            (implied if fact.implied else stated)[variable].append(fact)
    supplied = {variable: _together(facts, variable, lexicon) for variable, facts in stated.items()}
    for variable, facts in implied.items():
        for fact in facts:
            narrowed = _both(supplied[variable], fact) if variable in supplied else fact
            if narrowed.levels or variable not in supplied or lexicon.kind(variable) == "sex":
                supplied[variable] = narrowed
    for variable, fact in supplied.items():
        if not fact.levels:
            spans = dict.fromkeys(concept.span for concept in concepts if variable in concept.facts)
            raise _OutsideError(
                f"has nobody whose {lexicon.label(variable)} fits {' and '.join(map(repr, spans))}"
            )
    return supplied


def _facts(concept: Concept, lexicon: Lexicon) -> dict[str, Fact]:
    variable = variable_named(concept.name, lexicon)
    if concept.status == "denied" and variable in concept.facts:
        assert variable
        others = [
            name
            for name in lexicon.spec.variables[variable].names
            if name not in concept.facts[variable].levels
        ]
        return {variable: Fact(tuple(others), implied=True)} if others else {}
    if concept.status != "supplied":
        return {}
    if is_unread(concept, lexicon):
        raise _OutsideError(f"has no {lexicon.label(variable or '')} that matches {concept.span!r}")
    return dict(concept.facts)


def _together(facts: Sequence[Fact], variable: str, lexicon: Lexicon) -> Fact:
    """ "Employed" and "full-time" narrow each other; "men" and "women" leave a choice."""
    narrowed = reduce(_both, facts)
    if narrowed.levels or not all(fact.levels for fact in facts):
        return narrowed
    if lexicon.spec.variables[variable].numeric and any(fact.exact is not None for fact in facts):
        raise _OutsideError(f"cannot give one person more than one {lexicon.label(variable)}")
    levels = {level for fact in facts for level in fact.levels}
    return Fact(tuple(name for name in lexicon.spec.variables[variable].names if name in levels))


def _both(first: Fact, second: Fact) -> Fact:
    shared = overlap(first, second)
    return replace(shared, text=first.text or second.text) if shared else Fact(())
