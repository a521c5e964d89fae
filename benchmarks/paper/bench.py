"""A run's folder: its populations, policies and keys, and each cell's results so far."""

import os
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from benchmarks.paper.design import Cell, Dataset
from fairness.causal.sampler import sample
from fairness.causal.world import FairWorld
from fairness.errors import DataError
from fairness.language.words.lexicon import Lexicon
from policies.store import open_store

Levels = Mapping[str, str]


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # The run has a store of its own, whatever the environment names.
        self.environment = {
            "FAIRPROXY_DATA_DIR": str(folder),
            "FAIRPROXY_DATABASE_URL": f"sqlite:///{folder}/store.db",
        }
        folder.mkdir(parents=True, exist_ok=True)
        self.store = open_store(folder, self.environment["FAIRPROXY_DATABASE_URL"])
        self._worlds: dict[str, FairWorld] = {}
        self._lexicons: dict[Dataset, Lexicon] = {}

    def fit(self, datasets: Iterable[Dataset], surveys: Path | None) -> None:
        for dataset in datasets:
            if (name := dataset.population) not in self.store.populations.list():
                command = [
                    "population",
                    "add",
                    name,
                    "--survey",
                    name,
                    "--from",
                    str(survey_file(dataset, surveys)),
                ]
                environment = os.environ | self.environment
                if subprocess.run(
                    [sys.executable, "-m", "proxy", *command], stdout=sys.stderr, env=environment
                ).returncode:
                    raise DataError(f"{name} could not be fitted.")

    def world(self, cell: Cell) -> FairWorld:
        policy = cell.policy
        if policy.name not in self._worlds:
            self._worlds[policy.name] = self.store.compile(policy)
        return self._worlds[policy.name]

    def lexicon(self, cell: Cell) -> Lexicon:
        if cell.dataset not in self._lexicons:
            self._lexicons[cell.dataset] = Lexicon(self.world(cell).spec)
        return self._lexicons[cell.dataset]

    def contexts(self, cell: Cell, n: int, seed: int) -> list[Levels]:
        """What each prompt supplies. As in the paper, it comes from the cell's own fair world."""
        world = self.world(cell)
        return batch_of(world, cell.variables(world.spec)[0], n, seed)


def batch_of(world: FairWorld, names: Sequence[str], n: int, seed: int) -> list[Levels]:
    people, variables = sample(world, n, seed=seed), world.spec.variables
    return [{name: variables[name].names[people[name][i]] for name in names} for i in range(n)]


class Journal:
    """One file of JSON lines per cell, only ever appended to."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def read(self, cell: Cell) -> list[Any]:
        """A last line that was cut short is removed, so that its work is done again."""
        path = self._path(cell)
        data = path.read_bytes() if path.exists() else b""
        if (end := data.rfind(b"\n") + 1) < len(data):
            os.truncate(path, end)
        return [orjson.loads(line) for line in data[:end].splitlines()]

    def add(self, cell: Cell, entry: object) -> None:
        with self._path(cell).open("ab") as file:
            file.write(orjson.dumps(entry) + b"\n")

    def _path(self, cell: Cell) -> Path:
        return self._folder / f"{cell.name}.jsonl"


def survey_file(dataset: Dataset, surveys: Path | None) -> Path:
    """The largest file in the folder that is named for the survey."""
    files = list(surveys.glob(dataset.file)) if surveys and dataset.file else []
    if not files:
        raise DataError(f"{dataset.name} needs --surveys FOLDER, with a file named {dataset.file} in it.")
    return max(files, key=lambda file: file.stat().st_size)
