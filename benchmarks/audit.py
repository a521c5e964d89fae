"""The audit's estimator: its bias and coverage on independent draws from known worlds, and its speed."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from fairness.audit.estimator import estimate
from fairness.audit.report import EFFECTS
from fairness.audit.rows import Rows
from fairness.causal.effects import effects
from fairness.causal.network import simulate
from fairness.causal.policy import Policy
from fairness.causal.world import FairWorld
from fairness.population.model import Floats
from fairness.population.shipped import load_shipped
from policies.records import Record
from policies.store import open_store

SPEEDS = {8192: 10, 1_000_000: 120}  # people, and the seconds that they may take


def independent(world: FairWorld, n: int, seed: int) -> Rows:
    """Not the sampler's balanced draws, which any interval would cover."""
    state, _ = simulate(world.network, {}, n, np.random.default_rng(seed))
    return Rows.of({name: state[name] for name in world.spec.variables})


def errors(world: FairWorld, outcome: str, n: int, runs: int) -> Floats:
    """The estimate and its two bounds, less the truth: by run, comparison, effect and those three."""
    truth = list(effects(world)[outcome].values())
    found = []
    for seed in range(runs):
        by_group = estimate(world, independent(world, n, seed), outcome).effects
        figures = [
            [[level[e]["estimate"], level[e]["low"], level[e]["high"]] for e in EFFECTS]
            for levels in by_group.values()
            for level in levels
        ]
        found.append(np.array(figures, dtype=float))
    exact = [list(level[group]["fair"].values()) for group in list(world.groups)[1:] for level in truth]
    distances: Floats = np.array(found) - np.array(exact)[..., None]
    return distances


def accuracy(world: FairWorld, n: int, runs: int) -> Iterator[str]:
    for outcome in [name for name in world.spec.outcomes if world.rules.mediators[name]]:
        found = errors(world, outcome, n, runs)
        for i, effect in enumerate(EFFECTS):
            error, low, high = np.moveaxis(found[:, :, i], -1, 0)
            given = ~np.isnan(error)
            error, covers = (
                np.ma.array(error, mask=~given),
                np.ma.array((low <= 0) & (high >= 0), mask=~given),
            )
            bias, chance = error.mean(axis=0), error.std(axis=0, ddof=1) / given.sum(axis=0).clip(1) ** 0.5
            worst, by_level = np.abs(bias / chance).argmax(), 100 * covers.mean(axis=0)
            yield (
                f"| {world.policy.name} | {outcome} | {effect.upper()} "
                f"| {bias[worst]:+.3f} ± {chance[worst]:.3f} "
                f"| {100 * covers.mean():.1f} | {by_level.min():.1f} to {by_level.max():.1f} "
                f"| {100 * (1 - given.mean()):.0f} |"
            )


def speed(policy: str, n: int, folder: Path) -> Iterator[str]:
    """The whole command, from its start to its JSON, on a CSV file and on a key's records."""
    environment = {
        "FAIRPROXY_DATA_DIR": str(folder),
        "FAIRPROXY_DATABASE_URL": f"sqlite:///{folder}/store.db",
    }
    store = open_store(folder, environment["FAIRPROXY_DATABASE_URL"])
    world, key = store.world(policy), store.keys.create([policy])[0].id
    state, _ = simulate(world.network, {}, n, np.random.default_rng(0))
    table = pd.DataFrame(
        {
            name: pd.Categorical.from_codes(state[name], pd.Index(v.names))
            for name, v in world.spec.variables.items()
        }
    )
    table.to_csv(folder / "people.csv", index=False)
    roots = list(world.spec.roots)
    for start in range(0, n, 50_000):
        store.records.add(
            [
                _record(world, key, levels, roots)
                for levels in table[start : start + 50_000].to_dict("records")
            ]
        )
    sources = {"CSV": ["--from", str(folder / "people.csv"), "--policy", policy], "records": ["--key", key]}
    for source, flags in sources.items():
        started, before = time.perf_counter(), os.times()
        command = [sys.executable, "-m", "proxy", "audit", "--json", *flags]
        subprocess.run(command, env=os.environ | environment, stdout=subprocess.DEVNULL, check=True)
        seconds, cpu = time.perf_counter() - started, sum(os.times()[2:4]) - sum(before[2:4])
        yield f"| {world.spec.name} | {source} | {n:,} | {seconds:.1f} | {cpu:.1f} | {SPEEDS[n]} |"


def _record(world: FairWorld, key: str, levels: Any, supplied: list[str]) -> Record:
    """With the roots supplied, so that the callers' part has to be worked out too."""
    return Record(
        key_id=key,
        request_id="",
        policy=world.policy.name,
        policy_version=0,
        population=world.spec.name,
        population_version=world.population.version,
        status="verified",
        supplied={name: [levels.pop(name)] for name in supplied},
        sampled=levels,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--population", default="census-synth")
    parser.add_argument("--people", type=int, default=8192)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--speed", metavar="POLICY", nargs="+", help="time the command under presets instead")
    options = parser.parse_args()
    if options.speed:
        print("| Population | From | People | Seconds | CPU seconds | Target |\n" + "|---" * 6 + "|")
        for preset, n in product(options.speed, SPEEDS):
            with tempfile.TemporaryDirectory() as folder:
                print(*speed(preset, n, Path(folder)), sep="\n", flush=True)
        return
    population = load_shipped(options.population)
    print(f"{options.runs} runs of {options.people:,} independent people from {options.population}\n")
    print("| Removed | Outcome | Effect | Worst level's bias ± s.e. | Coverage % | By level | Withheld % |")
    print("|---" * 7 + "|")
    for remove in ("none", "all"):
        policy = Policy.model_validate({"name": remove, "population": options.population, "remove": remove})
        print(*accuracy(FairWorld(population, policy), options.people, options.runs), sep="\n", flush=True)


if __name__ == "__main__":
    main()
