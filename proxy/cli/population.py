"""`fairproxy population`: fit, list and show populations."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from proxy.cli.output import Json, print_json, print_table

if TYPE_CHECKING:
    import pandas as pd

    from fairness.population.recipe import Recipe

app = typer.Typer(help="Fit, list and show populations.", no_args_is_help=True)


@app.command()
def add(
    name: str,
    survey: Annotated[
        str | None, Option(help="acs, brfss, nsduh or nhanes. For the paper's cases: acs-paper, and so on.")
    ] = None,
    files: Annotated[
        list[Path] | None,
        Option(
            "--from",
            exists=True,
            dir_okay=False,
            help="The records; repeat for more files. A survey downloads its own.",
        ),
    ] = None,
    spec: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="How to read the records (YAML).")
    ] = None,
    estimator: Annotated[str, Option(help="xgboost or forest.")] = "xgboost",
    national: Annotated[
        bool, Option("--national", help="Reweight an ACS extract to national shares.")
    ] = False,
    year: Annotated[str | None, Option(help="The year of the records, for `population show`.")] = None,
    coverage: Annotated[str | None, Option(help="Whom the records cover, for `population show`.")] = None,
    shadow: Annotated[bool, Option("--shadow", help="Take the name of a shipped population.")] = False,
    output: Annotated[
        Path | None, Option(dir_okay=False, help="Write the fit to this file, not to the store.")
    ] = None,
) -> None:
    """Fit a population to a survey, or to your own records."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}", name):
        raise typer.BadParameter(
            "use at most 64 letters, digits, dots, dashes and underscores", param_hint="NAME"
        )
    if not survey and not (files and spec):
        raise typer.BadParameter("give --survey, or both --from and --spec")

    from fairness.population.fitting.fit import estimator_named, fit_population
    from fairness.population.storage import write
    from fairness.population.summary import describe
    from policies.store import open_store

    estimator_named(estimator)
    store = None if output else open_store()
    if store:
        store.populations.check_name(name, shadow=shadow)
    recipe, table = _records(survey, files or [], spec, national)
    stated = {key: value for key, value in {"year": year, "coverage": coverage}.items() if value}
    population = fit_population(name, recipe.model_copy(update=stated), table, estimator, _progress)
    if store:
        store.populations.add(population, shadow=shadow)
    elif output:
        write(population, output)
    typer.echo(describe(population))


@app.command("list")
def list_populations(as_json: Json = False) -> None:
    """List the shipped populations and those that you added."""
    from fairness.population.summary import summary
    from policies.store import open_store

    populations = open_store().populations
    found = [summary(populations.get(name)) for name in populations.list()]
    if as_json:
        return print_json(found)
    return print_table(
        ["name", "version", "variables"],
        [(p["name"], p["version"], ", ".join(p["variables"])) for p in found],
    )


@app.command()
def show(name: str, as_json: Json = False) -> None:
    """Show a population's source, coverage, variables and fit."""
    from fairness.population.summary import describe, summary
    from policies.store import open_store

    population = open_store().populations.get(name)
    return print_json(summary(population)) if as_json else typer.echo(describe(population))


def _records(
    survey_name: str | None, files: list[Path], spec: Path | None, national: bool
) -> tuple[Recipe, pd.DataFrame]:
    """The recipe, with what is known of the records' origin, and the columns that it reads."""
    from fairness.population.download import downloaded
    from fairness.population.recipe import read_recipe
    from fairness.population.surveys import load_survey
    from fairness.population.tables import read_table, stack
    from policies.store import data_folder

    survey = load_survey(survey_name) if survey_name else None
    recipe = survey.recipe if survey and not spec else read_recipe(spec or Path())
    names = ", ".join(file.name for file in files)
    if national:
        if not (survey and survey.national_shares):
            raise typer.BadParameter(
                "it needs --survey acs. A spec can give its own `shares`", param_hint="--national"
            )
        recipe = recipe.model_copy(update={"shares": survey.national_shares})
    if files:
        _progress(f"Reading {names}")
        origin = {"source": survey.source if survey else names, "coverage": f"the records in {names}"}
        table = (
            survey.read(files, recipe) if survey else stack([read_table(f, recipe.columns()) for f in files])
        )
    else:
        assert survey
        origin = {"source": survey.source, "year": survey.year, "coverage": "the whole official file"}
        mirror = os.environ.get("FAIRPROXY_SURVEY_MIRROR")
        urls = [f"{mirror.rstrip('/')}/{url.rsplit('/')[-1]}" if mirror else url for url in survey.files]
        with downloaded(urls, data_folder() / "downloads", _progress) as paths:
            _progress("Reading the official file")
            table = survey.read(paths, recipe)
    return recipe.model_copy(update={k: v for k, v in origin.items() if not getattr(recipe, k)}), table


def _progress(step: str) -> None:
    typer.echo(step, err=True)
