"""Turn a table into level codes and weights, as its recipe says, counting every row that is left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pkgutil import iter_modules

import numpy as np
import pandas as pd
from pydantic import ValidationError

from fairness.errors import DataError, SpecError, describe_invalid
from fairness.population.columns import Column, word_key
from fairness.population.fitting.levels import find_levels, is_sex, sex_names
from fairness.population.headers import meaning_of
from fairness.population.model import Codes, Flags, Floats
from fairness.population.recipe import AllBut, Condition, LevelRecipe, Recipe, VariableRecipe
from fairness.population.spec import Level, Rule, Spec
from fairness.population.tables import no_such_columns

MISSING = -1
_UNKNOWN = -2
MIN_ROWS = 20


@dataclass(frozen=True, eq=False)
class Sample:
    spec: Spec
    codes: Codes  # (rows, variables), in an order that does not depend on the file's
    weights: Floats
    left_out: Mapping[str, int]  # rows, by reason

    def select(self, names: Sequence[str]) -> Codes:
        return self.codes[:, [list(self.spec.variables).index(name) for name in names]]


def recode(name: str, recipe: Recipe, table: pd.DataFrame) -> Sample:
    if absent := [column for column in recipe.columns() if column not in table]:
        raise DataError(f"Cannot use the table: {no_such_columns(absent, map(str, table.columns))}")
    columns = _columns(recipe, table)
    kept, left_out = _usable(recipe, columns, len(table))
    if not kept.all():
        columns = {key: column.where(kept) for key, column in columns.items()}
    weights = _weights(columns[recipe.weight]) if recipe.weight else np.ones(kept.sum())

    variables, codes = {}, np.empty((len(weights), len(recipe.in_order())), np.int16)
    for i, (key, variable) in enumerate(recipe.in_order().items()):
        column = columns[variable.column or key]
        if not variable.kind:
            own = variable.model_dump(include={"label"}, exclude_none=True)
            variable = variable.model_copy(update=meaning_of(key) | own)
        levels, step = find_levels(key, variable, column)
        codes[:, i] = _codes(key, variable, levels, column, columns)
        variables[key] = variable.model_dump(exclude={"column", "bands", "missing"}) | {
            "levels": [level.model_dump(include=set(Level.model_fields)) for level in levels],
            "step": step,
        }
    spec = _spec(name, recipe, variables)

    order = np.argsort(
        pd.util.hash_pandas_object(pd.DataFrame(codes).assign(w=weights.astype("f4")), index=False).to_numpy()
    )
    if recipe.missing == "drop":
        order = order[(codes != MISSING).all(axis=1)[order]]
        left_out["a missing value"] = len(codes) - len(order)
        _refuse_too_few(len(order), left_out)
    return Sample(spec, codes[order], weights[order], {why: rows for why, rows in left_out.items() if rows})


def _columns(recipe: Recipe, table: pd.DataFrame) -> dict[str, Column]:
    """A file has one decimal mark, so a column that shows it settles those that do not."""
    columns = {name: Column.of(table[name]) for name in recipe.columns()}
    shown = {column.shown_decimal for column in columns.values()} - {None}
    decimal = recipe.decimal or (shown.pop() if len(shown) == 1 else table.attrs.get("decimal"))
    return {name: replace(column, decimal=decimal) for name, column in columns.items()}


def _meets(condition: Condition, columns: Mapping[str, Column], rows: int) -> Flags:
    met = np.ones(rows, bool)
    for name, codes in condition.items():
        met &= columns[name].holds(codes)[columns[name].rows]
    return met


def _usable(recipe: Recipe, columns: Mapping[str, Column], rows: int) -> tuple[Flags, dict[str, int]]:
    """Which rows to keep, and how many are left out for each reason."""
    reasons = {"outside the population": ~_meets(recipe.keep, columns, rows)}
    if recipe.missing != "refuse":  # such a row is a footnote, or tells too little to impute the rest
        variables = recipe.in_order()
        plain = [
            columns[v.column or k] for k, v in variables.items() if not any(level.when for level in v.levels)
        ]
        empty = sum(
            (column.values.isna().to_numpy()[column.rows] for column in plain), np.zeros(rows, np.int8)
        )
        reasons["most cells empty"] = empty > len(variables) / 2
    if recipe.weight:
        weight = columns[recipe.weight]
        reasons["no weight, or a weight of zero"] = (weight.blank | (weight.numbers == 0))[weight.rows]
    kept, left_out = np.ones(rows, bool), {}
    for why, dropped in reasons.items():
        left_out[why] = int((kept & dropped).sum())
        kept &= ~dropped
    _refuse_too_few(int(kept.sum()), left_out)
    return kept, left_out


def _weights(column: Column) -> Floats:
    if (bad := ~(column.numbers > 0)).any():
        raise DataError(
            f"Weights must be positive numbers. Column {column.name} holds {column.examples(bad)}"
        )
    return column.numbers[column.rows]


def _refuse_too_few(rows: int, left_out: Mapping[str, int]) -> None:
    if rows < MIN_ROWS:
        reasons = "".join(f" Left out, {why}: {count:,}." for why, count in left_out.items() if count)
        raise DataError(f"A population needs at least {MIN_ROWS} rows, and there are {rows}.{reasons}")


def _codes(
    name: str,
    variable: VariableRecipe,
    levels: Sequence[LevelRecipe],
    column: Column,
    columns: Mapping[str, Column],
) -> Codes:
    """Each step overrides those before it: blanks, bands and names, `missing`, `codes`, `when`."""
    by_value = np.where(column.blank, MISSING, _UNKNOWN)
    bands = sorted((level.span, i) for i, level in enumerate(levels) if level.span != (-np.inf, np.inf))
    for ((low, high), i), ((after, _), _) in pairwise([*bands, ((np.inf, np.inf), 0)]):
        if not levels[i].codes:  # 24999.5 belongs to 0-24999
            inside = column.numbers < after if after - high <= 1 else column.numbers <= high
            by_value[(column.numbers >= low) & inside] = i
    for i, level in enumerate(levels):
        if not column.typed:
            by_value[(column.keys == word_key(level.name)) & np.isnan(column.numbers)] = i
        if not level.codes and level.span == (-np.inf, np.inf):
            by_value[column.holds([level.name]) & (by_value < 0)] = i
    by_value[column.holds(variable.missing)] = MISSING
    for i, level in reversed(list(enumerate(levels))):
        by_value[column.holds(level.codes)] = i
    codes: Codes = by_value.astype(np.int16)[column.rows]
    for i, level in reversed(list(enumerate(levels))):
        for condition in level.when:
            codes[_meets(condition, columns, len(codes))] = i
    if (unknown := codes == _UNKNOWN).any():
        strays = column.where(unknown)
        raise DataError(
            f"Column {column.name} holds {strays.examples(~strays.blank)}, which no level of {name} covers "
            f"({', '.join(level.name for level in levels[:12])}). Give it a level, or list it under `missing`"
        )
    if (codes == MISSING).all():
        raise DataError(f"Column {column.name} has no values")
    return codes


def _spec(name: str, recipe: Recipe, variables: Mapping[str, object]) -> Spec:
    plain = recipe.model_dump(include={"description", "country", "currency", "protected"})
    plain["locale"] = recipe.locale or _locale_of(recipe.country or "US")
    plain |= {"name": name, "variables": variables, "parents": recipe.diagram()}
    try:
        spec = Spec.model_validate(plain)
        impossible = [*(_rule(rule, spec, recipe) for rule in recipe.impossible), *_too_young(spec)]
        implies = [{"words": i.words, "levels": _rule(i.levels, spec, recipe)} for i in recipe.implies]
        return Spec.model_validate(plain | {"impossible": impossible, "implies": implies})
    except ValidationError as cause:
        raise SpecError(f"The spec is invalid: {describe_invalid(cause)}") from cause


def _locale_of(country: str) -> str:
    """Of the country's locales that have names, the English one, or else that of its own language."""
    from faker.providers import person

    suffix = f"_{country.upper()}"
    known = [module.name for module in iter_modules(person.__path__) if module.name.endswith(suffix)]
    return next(
        (name for name in (f"en{suffix}", country.lower() + suffix, *known) if name in known), "en_US"
    )


def level_name(name: str, spelling: str, spec: Spec, recipe: Recipe) -> str:
    """The level that a recipe means, however it spells it. An unknown one comes back as it is."""
    if name not in spec.variables:
        return spelling
    names = {word_key(level): level for level in spec.variables[name].names}
    if is_sex(name, recipe.in_order()[name]):
        names |= sex_names([spelling])
    return names.get(word_key(spelling), spelling)


def _rule(rule: Mapping[str, AllBut | Sequence[str]], spec: Spec, recipe: Recipe) -> Rule:
    resolved = {}
    for name, levels in rule.items():
        named = [
            level_name(name, s, spec, recipe)
            for s in (levels.excluded if isinstance(levels, AllBut) else levels)
        ]
        if isinstance(levels, AllBut) and name in spec.variables:
            # An unknown name stays in, for the spec to refuse.
            known = spec.variables[name].names
            named = [level for level in (*known, *named) if (level in known) != (level in named)]
        resolved[name] = tuple(named)
    return resolved


def _too_young(spec: Spec) -> list[Rule]:
    """A level with a minimum age cannot occur in an age band that lies wholly below it."""
    age = next((name for name, v in spec.variables.items() if (v.kind or name.casefold()) == "age"), None)
    rules = []
    for name, variable in spec.variables.items():
        for level in variable.levels:
            if age and name != age and level.min_age:
                bands = tuple(
                    band.name for band in spec.variables[age].levels if band.span[1] < level.min_age
                )
                rules += [{age: bands, name: (level.name,)}] if bands else []
    return rules
