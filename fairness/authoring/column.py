"""What a spec should say of one column: its bands or its levels, and what means "missing"."""

import re
from collections.abc import Sequence

import numpy as np

from fairness.authoring.diagram import kind_of
from fairness.authoring.draft import Attribute
from fairness.errors import DataError
from fairness.language.words.phrases import words_of
from fairness.language.words.scale import concepts_by_phrase
from fairness.language.words.vocabulary import standard_kinds
from fairness.population.bands import parse_range
from fairness.population.columns import Column
from fairness.population.fitting.levels import FEW_NUMBERS, find_levels
from fairness.population.model import Floats
from fairness.population.recipe import VariableRecipe
from fairness.population.spec import MAX_LEVELS

_USUAL_BANDS = (("age", (18, 30, 40, 50, 65)), ("bmi", (18.5, 25, 30)))
_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}\b.*")
_NO_ANSWER = ("unknown", "refused", "declined", "don't know", "prefer not to say", "not stated", "missing")
_SENTENCE = 8  # words
_SHOWN = 12  # levels in a comment


class Unusable(Exception):
    """The column is no attribute. The message says what it is."""


def describe_column(column: Column) -> Attribute:
    present, counts = ~column.blank, column.counts()
    rows, keys = int(counts[present].sum()), set(column.keys[present])
    if len(keys) < 2:
        raise Unusable("one value only" if keys else "empty")
    if rows < len(column.rows) / 10:
        raise Unusable("nearly empty")
    numbers = np.unique(column.numbers[present & np.isfinite(column.numbers)])
    if len(numbers) > max(FEW_NUMBERS, present.sum() / 2):
        if len(numbers) == rows == numbers[-1] - numbers[0] + 1 and not kind_of(column.name):
            raise Unusable("an id")
        return _figures(column, numbers)
    if all(map(_DATE.fullmatch, keys)):
        raise Unusable("dates")
    if np.mean([len(key.split()) for key in keys]) > _SENTENCE:
        raise Unusable("free text")
    if len(keys) > min(MAX_LEVELS, max(FEW_NUMBERS, rows / 2)):
        raise Unusable("too many different values")
    return _categories(column)


def _figures(column: Column, numbers: Floats) -> Attribute:
    attribute = Attribute(column.name, about=f"From {numbers[0]:,.10g} to {numbers[-1]:,.10g}.")
    strays = sorted(set(column.keys[~column.blank & np.isnan(column.numbers)]))
    ranges = [stray for stray in strays if parse_range(stray)]
    top = parse_range(ranges[0]) if len(ranges) == 1 and ranges[0].endswith("+") else None
    if len(strays) > FEW_NUMBERS or (ranges and not top):
        raise Unusable("figures mixed with words")
    missing = [stray for stray in strays if stray not in ranges]
    usual = [
        b for b in dict(_USUAL_BANDS).get(kind_of(column.name) or "", ()) if numbers[0] < b < numbers[-1]
    ]
    levels, _ = find_levels("", VariableRecipe(bands=tuple(usual), missing=tuple(missing)), column)
    lows = [level.low for level in levels if level.low is not None]
    if top and top[0] is not None:  # "90+" among the figures has to be a band of its own
        lows = [*(low for low in lows if low < top[0]), top[0]]
    attribute.entry = {"bands": [int(low) if low % 1 == 0 else low for low in lows]}
    attribute.entry |= {"missing": missing} if missing else {}
    if codes := _possible_codes(numbers):
        attribute.check = f"if {codes} stands for no answer, list it under `missing`."
    return attribute


def _possible_codes(numbers: Floats) -> str:
    """Values far from the rest that surveys use for no answer, such as -1 and 999."""
    negative = numbers[numbers < 0]
    low = list(negative) if len(negative) < 3 and np.all(negative % 1 == 0) else []
    high = [number for number in numbers[-3:] if re.fullmatch("9+[789]|77+|88+", f"{number:.10g}")]
    high = [number for number in high if number > 2 * numbers[-1 - len(high)]]
    return " or ".join(f"{code:.10g}" for code in (*low, *high))


def _categories(column: Column) -> Attribute:
    attribute, kind = Attribute(column.name), kind_of(column.name)
    keys = set(column.keys[~column.blank])
    missing = [word for word in _NO_ANSWER if word in keys] if len(keys.difference(_NO_ANSWER)) > 1 else []
    try:
        levels, _ = find_levels("", VariableRecipe(kind=kind, missing=tuple(missing)), column)
    except DataError:  # a sex in codes. A guess could swap every gap's sign.
        levels, _ = find_levels("", VariableRecipe(missing=tuple(missing)), column)
        attribute.entry["kind"] = "codes"
        attribute.check = "say which is which, as in `kind: sex, levels: {male: 1, female: 2}`."
    names = [level.name for level in levels]
    standard = standard_kinds().get(kind or "")
    if standard and not standard.unit and np.isfinite(column.numbers[~column.blank]).all():
        attribute.check = attribute.check or "these are codes. Name them, as in `levels: {a name: 1, ...}`."
    if standard and standard.ordered and (ranked := _ranked(names, standard.name)):
        attribute.entry["levels"] = ranked
    else:
        more = f" and {len(names) - _SHOWN} more" * (len(names) > _SHOWN)
        attribute.about = f"Its levels: {', '.join(names[:_SHOWN])}{more}."
    attribute.entry |= {"missing": missing} if missing else {}
    return attribute


def _ranked(names: Sequence[str], kind: str) -> list[str] | None:
    """From lowest to highest, if the vocabulary knows them all."""
    concepts = {name: concepts_by_phrase(kind).get(words_of(name), ()) for name in names}
    if not all(concepts.values()):
        return None
    return sorted(names, key=lambda name: sorted(map(standard_kinds()[kind].concepts.index, concepts[name])))
