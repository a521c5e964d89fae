"""The official surveys: their recipes, and their files as published or as extracts."""

from collections.abc import Sequence
from functools import reduce
from importlib.resources import files
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import Field

from fairness.documents import Document, load_yaml
from fairness.errors import DataError, SpecError
from fairness.population.columns import Column
from fairness.population.recipe import Recipe
from fairness.population.tables import read_table, stack

_RECIPES = files(__package__).joinpath("recipes")


class Formula(Document):
    columns: tuple[str, ...]
    expression: str  # for pandas; only the recipes in this package can have one


class Survey(Document):
    source: str
    year: str  # of `files`
    files: tuple[str, ...]
    join_on: str | None = None  # its files hold different columns for the same people
    aliases: dict[str, str] = Field(default_factory=dict)  # the names that columns had in other years
    derive: dict[str, tuple[Formula, ...]] = Field(
        default_factory=dict
    )  # the first whose columns exist is used
    national_shares: dict[str, dict[str, float]] = Field(default_factory=dict)
    recipe: Recipe

    def read(self, paths: Sequence[Path], recipe: Recipe) -> pd.DataFrame:
        """The columns that `recipe` needs, from official files or extracts with the official names."""
        needed = recipe.columns()
        formulas = {name: self.derive[name] for name in needed if name in self.derive}
        inputs = [
            column for options in formulas.values() for formula in options for column in formula.columns
        ]
        wanted = list(dict.fromkeys([*needed, *inputs, *self.aliases, *filter(None, [self.join_on])]))
        parts = [read_table(path, (), optional=wanted) for path in paths]
        table = self._combined(
            [part.rename(columns={k: v for k, v in self.aliases.items() if v not in part}) for part in parts]
        )
        for name, options in formulas.items():
            if formula := next((f for f in options if set(f.columns) <= set(table.columns)), None):
                numbers = pd.DataFrame({column: _numbers(table, column) for column in formula.columns})
                table[name] = numbers.eval(formula.expression)
        absent = [
            " + ".join(formulas[n][-1].columns) if n in formulas else n for n in needed if n not in table
        ]
        if absent:
            raise DataError(
                f"The records lack official columns that the recipe needs: {', '.join(absent)}. "
                "Use the full file, or describe this one with --spec"
            )
        return table[needed]

    def _combined(self, parts: list[pd.DataFrame]) -> pd.DataFrame:
        key = self.join_on
        if key is None or all(set(part.columns) == set(parts[0].columns) for part in parts):
            return stack(parts)
        if any(key not in part or not part[key].is_unique for part in parts):
            raise DataError(f"To be joined, every file needs a column {key}, with one row for each person")
        keyed = [part.assign(**{key: _numbers(part, key)}) for part in parts]
        return reduce(lambda left, right: left.merge(right, "outer", on=key, suffixes=("", " again")), keyed)


def survey_names() -> list[str]:
    return sorted(entry.name.removesuffix(".yaml") for entry in _RECIPES.iterdir())


def load_survey(name: str) -> Survey:
    if name.lower() not in survey_names():
        raise SpecError(f"No survey is called {name!r}. There are: {', '.join(survey_names())}")
    content = _content(name.lower())
    own = {key: content.pop(key) for key in Survey.model_fields if key in content}
    roles = {*content["protected"], *content["roots"], *content["outcomes"]}
    content["variables"] = {key: value for key, value in content["variables"].items() if key in roles}
    return Survey.model_validate(own | {"recipe": content})


def _content(name: str) -> dict[str, Any]:
    """A recipe that extends another replaces its keys, and its variables one by one."""
    content: dict[str, Any] = load_yaml(_RECIPES.joinpath(f"{name}.yaml").read_bytes())
    if "extends" not in content:
        return content
    base = _content(content.pop("extends"))
    return base | content | {"variables": base["variables"] | content["variables"]}


def _numbers(table: pd.DataFrame, name: str) -> Any:
    column = Column.of(table[name], table.attrs.get("decimal"))
    if (strays := pd.isna(column.numbers) & ~column.blank).any():
        raise DataError(f"Column {name} must hold numbers, and holds {column.examples(strays)}")
    return column.numbers[column.rows]
