import io
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from benchmarks.populations import SOURCES, records, tv_errors
from fairness.errors import DataError
from fairness.population.fitting.fit import fit_population
from fairness.population.fitting.recode import recode
from fairness.population.fitting.repair import reweighted
from fairness.population.shipped import SHIPPED, load_shipped
from fairness.population.storage import from_bytes, to_bytes


def joint(population, names):
    """The exact law of some variables."""
    axes = {name: i for i, name in enumerate(population.spec.variables)}
    factors = [population.roots, [axes[name] for name in population.spec.roots]]
    for name, parents in population.spec.parents.items():
        factors += [population.mechanisms[name].cells, [axes[v] for v in (*parents, name)]]
    return np.einsum(*factors, [axes[name] for name in names], optimize=("greedy", 10**8))


@pytest.mark.parametrize("name", SHIPPED)
def test_every_row_is_a_distribution_and_survives_storage(name):
    population = load_shipped(name)
    again = from_bytes(to_bytes(population))
    assert (again.spec, again.version, again.about) == (population.spec, population.version, population.about)
    assert population.roots.min() > 0
    for outcome, table in population.mechanisms.items():
        assert table.cells.min() >= 0
        assert np.abs(table.cells.sum(axis=-1, dtype=float) - 1).max() < 1e-12
        assert np.array_equal(again.mechanisms[outcome].cells, table.cells)


@pytest.mark.parametrize(
    "person",
    [
        {"age": "25-29", "employment": "retired"},
        {"age": "18-24", "education": "doctorate"},
        {"employment": "unemployed", "occupation": "sales"},
        {"employment": "retired", "employer": "government"},
        {"employment": "not working", "salary": "1-24999"},
        {"employment": "full-time", "hours": "1-19"},
        {"employment": "part-time", "salary": "0"},
        {"occupation": "military", "employer": "self-employed"},
    ],
    ids=str,
)
def test_us_adults_has_no_such_person(person):
    population = load_shipped("us-adults")
    law, place = joint(population, person), [population.spec.variables[v].index[person[v]] for v in person]
    assert law[tuple(place)] == 0
    assert min(law[place[0]].sum(), law[:, place[1]].sum()) > 0.001


def test_us_health_agrees_with_the_published_rate_of_obesity():
    assert joint(load_shipped("us-health"), ["bmi"])[3:].sum() == pytest.approx(0.403, abs=0.005)


def test_loading_needs_no_fitting_library():
    code = (
        "import sys; from fairness.population.shipped import *; list(map(load_shipped, SHIPPED));"
        "print(sys.modules.keys() & {'pandas', 'scipy', 'sklearn', 'xgboost', 'networkx'})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("name", SOURCES)
def test_it_follows_its_recipe_and_keeps_the_gaps_of_its_survey(name, shared):
    survey, file = SOURCES[name]
    recipe, table = records(survey, shared / "surveys" / file)
    sample = reweighted(recode(name, recipe, table), recipe)
    assert sample.spec == load_shipped(name).spec
    assert all(error <= max(0.3, margin) for error, margin in tv_errors(load_shipped(name), sample))


def test_a_refit_gives_the_shipped_population(shared):
    survey, file = SOURCES["us-substance-use"]
    refit = fit_population("again", *records(survey, shared / "surveys" / file))
    shipped = joint(load_shipped("us-substance-use"), refit.spec.variables)
    assert np.abs(joint(refit, refit.spec.variables) - shipped).sum() < 0.02


def rewritten(member, change):
    stored, buffer = zipfile.ZipFile(io.BytesIO(to_bytes(load_shipped("census-synth")))), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in stored.namelist():
            archive.writestr(name, change(stored.read(name)) if name == member else stored.read(name))
    return buffer.getvalue()


def test_pickles_later_formats_and_damage_are_refused():
    pickled = io.BytesIO()
    np.save(pickled, np.array([{}]), allow_pickle=True)
    with pytest.raises(DataError, match="allow_pickle"):
        from_bytes(rewritten("roots.npy", lambda _: pickled.getvalue()))
    with pytest.raises(DataError, match="stored in format 2"):
        from_bytes(rewritten("population.json", lambda old: old.replace(b'"format": 1', b'"format": 2')))
    with pytest.raises(DataError, match="damaged"):
        from_bytes(to_bytes(load_shipped("census-synth"))[:-99])
