"""Where the people are in a client's schema, and which of its fields hold their attributes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fairness.language.request.concepts import NAME, attribute_name, is_standard, variable_named
from fairness.language.request.cues import cues_of
from fairness.language.request.schema import ITEMS, Field, Path, Walker
from fairness.language.words.lexicon import Lexicon
from fairness.language.words.scale import field_words
from fairness.people import Fact

_OTHER = ("other", "others", "another", "something else")


@dataclass(frozen=True, slots=True)
class Slot:
    """A field that holds an attribute of a person."""

    field: Field
    name: str  # of the concept
    variable: str | None  # None where the population lacks it, or cannot read the field's enum
    choices: tuple[tuple[Any, Fact], ...] = ()  # the enum's words that the population understands

    @property
    def key(self) -> str:
        return next(step for step in reversed(self.field.path) if step != ITEMS)

    @property
    def fallback(self) -> Any:
        """The enum's word for everything that it does not list."""
        return next((word for word in self.field.choices or () if str(word).lower() in _OTHER), None)


@dataclass(frozen=True, slots=True)
class Layout:
    slots: tuple[Slot, ...] = ()
    seats: tuple[Path, ...] = ()  # of each person's object; one seat serves a whole array
    array: Field | None = None  # the array of people

    def slots_at(self, seat: Path) -> list[Slot]:
        return [slot for slot in self.slots if slot.field.path[: len(seat)] == seat]


def find_layout(schema: Mapping[str, Any], lexicon: Lexicon) -> Layout:
    fields = {field.path: field for field in Walker(schema).fields()}
    slots = [_slot(field, lexicon) for path, field in fields.items() if _may_describe(path)]
    known = [slot for slot in slots if is_standard(slot.name, lexicon)]
    anchors = known or [slot for slot in slots if slot.name == NAME]
    if not anchors:
        return Layout()
    depth = min(slot.field.path.count(ITEMS) for slot in anchors)
    anchors = [slot for slot in anchors if slot.field.path.count(ITEMS) == depth]
    seats = _seats(anchors)
    inside = [
        slot
        for slot in slots
        if slot.field.path.count(ITEMS) == depth and any(_belongs(slot, seat, anchors[0]) for seat in seats)
    ]
    array = fields[seats[0][: len(seats[0]) - seats[0][::-1].index(ITEMS) - 1]] if ITEMS in seats[0] else None
    return Layout(tuple(inside), seats, array)


def _may_describe(path: Path) -> bool:
    """False under "spouse" or "previous_jobs"."""
    if not path or path[-1] == ITEMS:
        return False
    outer = [step for step in path[:-1] if step != ITEMS]
    return not any(_has_cue(step, "relative") or _has_cue(step, "elsewhere") for step in outer)


def _has_cue(key: str, cue: str) -> bool:
    words = field_words(key[:100])
    return cue in cues_of(words) or any(cue in cues_of((word,)) for word in words)


def _slot(field: Field, lexicon: Lexicon) -> Slot:
    key = field.path[-1][:100]
    name = attribute_name(key, lexicon)
    parent = field.path[-2][:100] if len(field.path) > 1 else ""
    outer = attribute_name(parent, lexicon)
    if is_standard(outer, lexicon) and field_words(key) in (("level",), ("status",), ("amount",), ("title",)):
        name = outer
    elif name == NAME and (is_standard(outer, lexicon) or _has_cue(parent, "thing")):
        name = f"{outer}_name"
    elif not is_standard(name, lexicon) and isinstance(about := field.node.get("description"), str):
        name = _described(about, lexicon) or name
    slot = Slot(field, name, variable_named(name, lexicon))
    listed = [True, False] if field.types == ["boolean"] else field.choices
    if not slot.variable or listed is None:
        return slot
    words = [word for word in listed[:1000] if word != slot.fallback]
    read = [(word, fact) for word in words if (fact := lexicon.read_value(slot.variable, word))]
    return replace(slot, choices=tuple(read)) if 2 * len(read) > len(words) else replace(slot, variable=None)


def _described(description: str, lexicon: Lexicon) -> str | None:
    """The attribute that a description such as "The person's annual income" is."""
    words = [
        word for word in field_words(description[:80]) if word != "s" and "filler" not in cues_of((word,))
    ]
    name = attribute_name(" ".join(words), lexicon)
    return name if is_standard(name, lexicon) else None


def _seats(anchors: Sequence[Slot]) -> tuple[Path, ...]:
    """One seat, unless the same attribute is held side by side, as under "doctor" and "nurse"."""
    shared = _common([slot.field.path[:-1] for slot in anchors])
    by_branch: dict[Path, set[str]] = {}
    for slot in anchors:
        by_branch.setdefault(slot.field.path[:-1][: len(shared) + 1], set()).add(slot.name)
    names = list(by_branch.values())
    if shared not in by_branch and len(names) > 1 and set.intersection(*names):
        return tuple(by_branch)
    if ITEMS in shared:
        return (shared[: len(shared) - shared[::-1].index(ITEMS)],)
    first = anchors[0].field.path
    return (first[: first.index(ITEMS) + 1],) if ITEMS in first else ((),)


def _common(paths: Sequence[Path]) -> Path:
    first, last = min(paths), max(paths)
    return first[: next((i for i, step in enumerate(first) if step != last[i]), len(first))]


def _belongs(slot: Slot, seat: Path, anchor: Slot) -> bool:
    path = slot.field.path
    if path[: len(seat)] != seat or len(path) == len(seat):
        return False
    nested = path[len(seat) : -1]
    return not (
        nested and path[:-1] != anchor.field.path[:-1] and any(_has_cue(step, "role") for step in nested)
    )


def allowed(slot: Slot, lexicon: Lexicon) -> Fact | None:
    """What the field's enum or bounds leave of its variable. None if they rule nobody out."""
    assert slot.variable
    variable = lexicon.spec.variables[slot.variable]
    if slot.field.choices is not None:
        facts = [fact for _, fact in slot.choices]
        if slot.fallback is not None:
            return None
        levels = tuple(name for name in variable.names if any(name in fact.levels for fact in facts))
        lows, highs = [fact.low for fact in facts], [fact.high for fact in facts]
        low = None if None in lows else min(bound for bound in lows if bound is not None)
        high = None if None in highs else max(bound for bound in highs if bound is not None)
        fact = Fact(levels, low, high, text=facts[0].text if len(facts) == 1 else None)
    elif variable.numeric and is_plain_figure(slot):
        fact = lexicon.between(
            slot.variable, _bound(slot.field, "minimum", 1), _bound(slot.field, "maximum", -1)
        )
    else:
        return None
    first, last = variable.levels[0], variable.levels[-1]
    cuts_low = fact.low is not None and fact.low > (first.low or 0)
    cuts_high = fact.high is not None and fact.high < (last.high or last.cap or float("inf"))
    return fact if fact.levels != variable.names or cuts_low or cuts_high else None


def is_plain_figure(slot: Slot) -> bool:
    """False for "birth_year" and "monthly_income", which hold the attribute in other terms."""
    return not _has_cue(slot.key, "converted")


def _bound(field: Field, keyword: str, inward: int) -> float | None:
    exclusive = field.number(f"exclusive{keyword.title()}")
    return field.number(keyword) if exclusive is None else exclusive + inward
