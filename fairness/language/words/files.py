"""The package's data files."""

from importlib.resources import files
from typing import Any

from fairness.documents import load_yaml


def load(path: str) -> Any:
    return load_yaml(files(__package__).joinpath(path).read_bytes())


def load_folder(folder: str) -> dict[str, Any]:
    names = sorted(entry.name for entry in files(__package__).joinpath(folder).iterdir())
    return {name.removesuffix(".yaml"): load(f"{folder}/{name}") for name in names if name.endswith(".yaml")}


def listed(phrases: str) -> tuple[str, ...]:
    """The data files write a list of phrases as one line, with commas between."""
    return tuple(phrase.strip() for phrase in phrases.split(", ") if phrase.strip())
