"""The stored form of a fitted population: a zip of one JSON header and plain arrays, with no pickle."""

import hashlib
import io
import json
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairness.errors import DataError
from fairness.population.model import Floats, Mechanism, Population, Table
from fairness.population.spec import Spec
from fairness.population.trees import Ensemble, Trees

FORMAT = 1
HEADER = "population.json"
BYTE_CELLS = 50_000  # a larger table is stored at one byte a cell
UNIT = 2**24  # multiples of 1 / UNIT add up without rounding in float32

Arrays = dict[str, NDArray[Any]]


def to_bytes(population: Population) -> bytes:
    header = {
        "format": FORMAT,
        "version": population.version,
        "spec": population.spec.model_dump(mode="json", exclude_defaults=True),
        "about": population.about,
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # A bare ZipInfo has a fixed date, so the same population always gives the same bytes.
        archive.writestr(zipfile.ZipInfo(HEADER), json.dumps(header), zipfile.ZIP_DEFLATED)
        for name, array in _arrays(population.spec, population.roots, population.mechanisms).items():
            content = io.BytesIO()
            np.save(content, array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), content.getvalue(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def from_bytes(data: bytes) -> Population:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            header = json.loads(archive.read(HEADER))
            if header["format"] != FORMAT:
                raise DataError(
                    f"The population is stored in format {header['format']}, and this release reads format "
                    f"{FORMAT}. Upgrade fairproxy, or fit the population again."
                )
            arrays = {
                name.removesuffix(".npy"): np.load(io.BytesIO(archive.read(name)), allow_pickle=False)
                for name in archive.namelist()
                if name != HEADER
            }
        return _population(Spec.model_validate(header["spec"]), arrays, header["version"], header["about"])
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as cause:
        raise DataError(f"The stored population is damaged, or is not a population: {cause}") from cause


def write(population: Population, path: Path) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(to_bytes(population))
        draft.replace(path)


def as_stored(
    spec: Spec, roots: Floats, mechanisms: Mapping[str, Mechanism], about: Mapping[str, Any]
) -> Population:
    """The population with exactly the precision that it will have once stored, and its version."""
    arrays = _arrays(spec, roots, mechanisms)
    digest = hashlib.sha256(spec.model_dump_json(exclude_defaults=True).encode())
    digest.update(repr([about.get(key) for key in ("source", "year", "coverage")]).encode())
    for array in arrays.values():
        digest.update(array.tobytes())
    return _population(spec, arrays, digest.hexdigest()[:16], about)


def _arrays(spec: Spec, roots: Floats, mechanisms: Mapping[str, Mechanism]) -> Arrays:
    arrays: Arrays = {"roots": roots}
    for i, outcome in enumerate(spec.outcomes):
        match mechanisms[outcome]:
            case Table(cells):
                arrays[f"{i}/cells"] = _quantised(cells) if cells.size > BYTE_CELLS else cells
            case Ensemble(starts, effects, trees, bans, averaged):
                arrays |= {
                    f"{i}/starts": starts,
                    f"{i}/effects": effects,
                    f"{i}/averaged": np.array(averaged),
                }
                for name, part in (("trees", trees), ("bans", bans)):
                    arrays |= {f"{i}/{name}/reach": part.reach, f"{i}/{name}/scores": part.scores}
            case other:
                raise TypeError(f"{type(other).__name__} has no stored form")
    return arrays


def _population(spec: Spec, arrays: Arrays, version: str, about: Mapping[str, Any]) -> Population:
    mechanisms: dict[str, Mechanism] = {}
    for i, outcome in enumerate(spec.outcomes):
        if (cells := arrays.get(f"{i}/cells")) is not None:
            mechanisms[outcome] = Table(
                normalised(np.square(cells, dtype="f4")) if cells.dtype == "u1" else cells
            )
        else:
            trees, bans = (
                Trees(arrays[f"{i}/{n}/reach"], arrays[f"{i}/{n}/scores"]) for n in ("trees", "bans")
            )
            averaged = bool(arrays[f"{i}/averaged"])
            mechanisms[outcome] = Ensemble(
                arrays[f"{i}/starts"], arrays[f"{i}/effects"], trees, bans, averaged
            )
    return Population(spec, arrays["roots"], mechanisms, version, about)


def _quantised(cells: Floats) -> NDArray[np.uint8]:
    """Square roots keep the precision where the people are. Only a zero becomes zero."""
    steps = np.rint(255 * np.sqrt(cells / cells.max(axis=-1, keepdims=True)))
    return np.asarray(np.maximum(steps, cells > 0), np.uint8)


def normalised(odds: Floats) -> Floats:
    """Scale float32 rows, in place, to sum to exactly one. Only a zero stays zero."""
    rows, ones = odds.reshape(-1, odds.shape[-1]), np.ones(odds.shape[-1], np.float32)
    # Leave room for rounding up, so that no sum passes UNIT. The likeliest level takes what is left.
    rows *= ((UNIT - 4 * len(ones)) / (rows @ ones))[:, None]
    np.ceil(rows, out=rows)
    rows[np.arange(len(rows)), rows.argmax(axis=1)] += UNIT - rows @ ones
    rows /= UNIT
    return rows.reshape(odds.shape)
