"""Populations: how true they are to their surveys, how fast they fit, and which estimator is better."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedGroupKFold

from fairness.causal.effects import effects
from fairness.causal.policy import Policy
from fairness.causal.world import FairWorld
from fairness.population.fitting.fit import ESTIMATORS, fit_population
from fairness.population.fitting.observations import Observations
from fairness.population.fitting.recode import Sample, recode
from fairness.population.fitting.repair import repair, reweighted
from fairness.population.fitting.rules import sizes_of
from fairness.population.model import Floats, Population
from fairness.population.recipe import Recipe
from fairness.population.shipped import load_shipped
from fairness.population.storage import from_bytes, to_bytes
from fairness.population.surveys import load_survey
from fairness.population.trees import Trees

SOURCES = {
    "us-substance-use": ("nsduh", "nsduh2023_extract.parquet"),
    "us-health": ("nhanes", "nhanes2021_2023.parquet"),
    "us-adults": ("acs", "acs2024_adults_49areas.parquet"),
}


def records(survey_name: str, path: Path) -> tuple[Recipe, pd.DataFrame]:
    survey = load_survey(survey_name)
    recipe = survey.recipe.model_copy(update={"shares": survey.national_shares})
    return recipe, survey.read([path], recipe)


def tv_errors(population: Population, sample: Sample) -> Iterator[tuple[float, float]]:
    """For each level of each outcome and each group: the error of the TV, and the data's 95% margin."""
    spec = population.spec
    for protected in spec.protected:
        policy = Policy(name="real", population=spec.name, protected=(protected,), remove={})
        modelled, groups = effects(FairWorld(population, policy)), spec.variables[protected]
        for outcome in spec.outcomes:
            shares, variances = _shares(sample, protected, outcome)
            for level, by_group in enumerate(modelled[outcome].values()):
                for name, comparison in by_group.items():
                    group = groups.index[name]
                    error = comparison["fair"]["tv"] - 100 * (shares[group, level] - shares[0, level])
                    yield abs(error), 196 * np.sqrt(variances[group, level] + variances[0, level])


def _shares(sample: Sample, protected: str, outcome: str) -> tuple[Floats, Floats]:
    codes, shape = sample.select([protected, outcome]), sizes_of(sample.spec, [protected, outcome])
    known = (codes >= 0).all(axis=1)
    cells, weights = np.ravel_multi_index(tuple(codes[known].T), shape), sample.weights[known]
    sums, squares = (np.bincount(cells, w, shape[0] * shape[1]).reshape(shape) for w in (weights, weights**2))
    totals = sums.sum(axis=1, keepdims=True)
    shares = sums / totals
    return shares, shares * (1 - shares) * squares.sum(axis=1, keepdims=True) / totals**2


def fidelity(folder: Path) -> None:
    print("population        records      TVs  worst error  over 0.3 points  and outside the 95% margin")
    for name, (survey, file) in SOURCES.items():
        recipe, table = records(survey, folder / file)
        given = recode(name, recipe, table)
        for label, sample in (
            ("as given", reweighted(given, recipe)),
            ("as mended", repair(given, recipe)[0]),
        ):
            errors, margins = np.array(list(tv_errors(load_shipped(name), sample))).T
            over, outside = (errors > 0.3).sum(), (errors > np.maximum(0.3, margins)).sum()
            print(f"{name:17} {label:10} {len(errors):5} {errors.max():12.2f} {over:16} {outside:27}")


def speed(folder: Path) -> None:
    print("from file to stored population  CPU s   MiB")
    for name, (survey, file) in SOURCES.items():
        with tempfile.TemporaryDirectory() as data:
            command = ["population", "add", "timed", "--survey", survey, "--from", str(folder / file)]
            seconds, memory = _run(command, data)
            print(f"{survey:30} {seconds:6.1f} {memory:5}")
            if name == "us-substance-use":
                Path(data, "p.yaml").write_text("{name: p, population: timed, remove: all}")
                more, _ = _run(["sample", "--policy", f"{data}/p.yaml", "-n", "1"], data)
                print(f"{'  and on to a fair draw':30} {seconds + more:6.1f}")


def _run(arguments: list[str], data: str) -> tuple[float, int]:
    quiet, environment = subprocess.DEVNULL, os.environ | {"FAIRPROXY_DATA_DIR": data}
    child = subprocess.Popen(
        [sys.executable, "-m", "proxy", *arguments], env=environment, stdout=quiet, stderr=quiet
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"fairproxy {' '.join(arguments)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def wide_records(rows: int = 20_000, variables: int = 20) -> tuple[Recipe, pd.DataFrame]:
    """Four-level variables, each caused by a few earlier ones and by the product of two."""
    rng = np.random.default_rng(0)
    columns = {"sex": rng.integers(0, 2, rows)}
    for i in range(1, variables):
        a, b, c = (columns[name] - columns[name].mean() for name in rng.choice(list(columns), 3))
        score = 0.5 * a + 0.4 * b * c + 0.3 * columns["sex"] + rng.normal(size=rows)
        columns[f"v{i}"] = np.digitize(score, np.quantile(score, [0.25, 0.5, 0.75]))
    table = pd.DataFrame(columns).assign(sex=np.array(["male", "female"])[columns["sex"]])
    return Recipe(protected=("sex",), outcomes=tuple(columns)[1:]), table


def wide(_: Path) -> None:
    start = time.process_time()
    stored = to_bytes(fit_population("wide", *wide_records()))
    seconds = time.process_time() - start
    print(f"20 variables, 20,000 rows: fitted in {seconds:.1f} CPU s, {len(stored) >> 10} KiB")
    population, rng = from_bytes(stored), np.random.default_rng(0)
    for rows in (1, 1000):
        codes, start = rng.integers(0, 2, (rows, 20)), time.process_time()
        for _repeat in range(50):
            for i, mechanism in enumerate(population.mechanisms.values(), 1):
                mechanism.probabilities(codes[:, :i])
        print(f"  all 19 mechanisms on {rows} row(s): {(time.process_time() - start) * 20:.2f} ms")


def table_7(nsduh: Path) -> dict[str, Floats]:
    """The paper's task, race given the rest of NSDUH: each estimator's log loss and Brier score, five times.

    The splits are 80/20, stratified by race and marijuana use, with identical records (weight included)
    kept together.
    """
    recipe, table = records("nsduh", nsduh)
    sample, _ = repair(recode("nsduh", recipe, table), recipe)
    given = [name for name in sample.spec.variables if name != "race"]
    sizes, (race, use) = sizes_of(sample.spec, given), sample.select(["race", "marijuana_past_year"]).T
    no_rules = Trees.of([], sum(sizes), len(sample.spec.variables["race"].levels))
    everyone = Observations.of(sample.select(given), sizes, race, sample.weights, no_rules)
    identical = (
        pd.DataFrame({"codes": everyone.cells, "weight": sample.weights})
        .groupby(["codes", "weight"])
        .ngroup()
    )
    scores: dict[str, list[Floats]] = {name: [] for name in ESTIMATORS}
    for seed in range(5):
        splits = StratifiedGroupKFold(5, shuffle=True, random_state=seed).split(
            race, 2 * race + use, identical
        )
        training, held = map(everyone.where, next(splits))
        counts = held.counts()
        for name, estimator in ESTIMATORS.items():
            predicted = estimator(training)(training).probabilities(counts.parents)
            scores[name].append(
                np.array([counts.log_loss(predicted), counts.brier(predicted)]) / counts.totals.sum()
            )
    return {name: np.array(splits) for name, splits in scores.items()}


def paper(folder: Path) -> None:
    print("Table 7's task  log loss         Brier score")
    for name, scores in table_7(folder / SOURCES["us-substance-use"][1]).items():
        cells = (f"{column.mean():.4f} ± {column.std(ddof=1):.4f}" for column in scores.T)
        print(f"{name:15} {'  '.join(cells)}")


def estimators(folder: Path) -> None:
    print("summed over outcomes     log loss   Brier  CPU s")
    for survey, file in SOURCES.values():
        recipe, table = records(survey, folder / file)
        table = table.sample(min(len(table), 100_000), random_state=0)
        for name in ESTIMATORS:
            start = time.process_time()
            fit = pd.DataFrame(fit_population(survey, recipe, table, name).about["fit"]).sum(axis=1)
            seconds = time.process_time() - start
            print(f"{survey:8} {name:15} {fit['log_loss']:8.4f} {fit['brier']:7.4f} {seconds:6.1f}")


def main() -> None:
    parts = {part.__name__: part for part in (speed, fidelity, wide, paper, estimators)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=["speed", "fidelity", "wide"])
    parser.add_argument(
        "--surveys", type=Path, default=Path("../shared/surveys"), help="folder of the extracts"
    )
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments.surveys)
        print()


if __name__ == "__main__":
    main()
