import numpy as np
import pandas as pd
import pytest

from fairness.errors import DataError
from fairness.population.fitting import fit as fitting
from fairness.population.fitting import forest
from fairness.population.storage import from_bytes, to_bytes
from fairness.population.trees import Ensemble

BOTH = pytest.mark.parametrize("estimator", ["xgboost", "forest"])


@pytest.fixture(autouse=True)
def small_forests(monkeypatch):
    monkeypatch.setattr(forest, "TREES", 30)
    monkeypatch.setattr(forest, "TRIAL_TREES", 5)


def crossed(rows=4000):
    """`y` follows from `a` and `b` together, and from neither alone."""
    rng = np.random.default_rng(1)
    a, b = rng.integers(0, 2, rows), rng.integers(0, 6, rows)
    chance = np.where((a + np.isin(b, [0, 2, 5])) % 2, 0.85, 0.15)
    return pd.DataFrame({"a": a, "b": b, "y": (rng.random(rows) < chance).astype(int)}), chance


@BOTH
def test_an_interaction_is_learned_and_scored(fit, estimator):
    table, chance = crossed()
    population = fit("{protected: [a], roots: [b], outcomes: [y]}", table, estimator)
    learned = population.mechanisms["y"].probabilities(table[["a", "b"]].to_numpy())[:, 1]
    assert np.abs(learned - chance).mean() < 0.04
    scores = population.about["fit"]["y"]
    assert scores["log_loss"] == pytest.approx(0.423, abs=0.05)  # the entropy of 0.85
    assert scores["brier"] == pytest.approx(0.255, abs=0.04)
    assert scores["baseline_log_loss"] == pytest.approx(np.log(2), abs=0.01)


def test_noise_is_not_learned(fit):
    table = pd.DataFrame(np.random.default_rng(0).integers(0, 4, (2000, 6)), columns=list("abcdey"))
    population = fit("{protected: [a], roots: [b, c, d, e], outcomes: [y]}", table)
    assert np.abs(population.mechanisms["y"].cells - 0.25).mean() < 0.04


@BOTH
def test_each_group_keeps_its_weighted_shares(fit, estimator, people, spec_text):
    people["weight"] *= np.where((people.gender == "F") & (people.education == "degree"), 3, 1)
    population = fit(spec_text, people, estimator)
    cells = [population.mechanisms[name].cells for name in ("education", "salary")]
    joint = np.einsum("gar,gare,gares->ges", population.roots, *cells)
    for modelled, gender in zip(joint, "MF", strict=True):
        group = people[people.gender == gender]
        events = [group.education == "degree", group["annual salary"] >= 50000]
        expected = [np.average(event, weights=group.weight) for event in events]
        assert np.array([modelled[0].sum(), modelled[:, 2].sum()]) / modelled.sum() == pytest.approx(
            expected, abs=0.01
        )


def test_the_order_of_the_rows_does_not_matter(fit, people, spec_text):
    people.loc[::9, "education"] = None
    assert to_bytes(fit(spec_text, people)) == to_bytes(fit(spec_text, people[::-1]))


@BOTH
def test_impossible_people_get_zero_and_everyone_else_more(fit, estimator, people, spec_text):
    spec_text += """  education: {levels: {school: , degree: {min_age: 30}, unseen: }}
impossible:
  - {age: 45+, region: süd}
  - {education: {not: degree}, salary: 50000+}
"""
    population = fit(spec_text, people, estimator)
    education, salary = (population.mechanisms[name].cells for name in ("education", "salary"))
    for cells, zero in [
        (population.roots, np.s_[:, 2, 0]),
        (education, np.s_[:, 0, :, 1]),
        (salary, np.s_[..., [0, 2], 2]),
    ]:
        expected = np.zeros(cells.shape, bool)
        expected[zero] = True
        assert np.array_equal(cells == 0, expected)
    assert (education.sum(axis=-1) == 1).all()
    assert (
        population.about["impossible"]["education"]
        == ((people.age < 30) & (people.education == "degree")).sum()
    )


def test_missing_values_are_imputed_from_later_variables_too(fit):
    """Dropping the rows, or imputing from the roots alone, would put the share of x=1 near a quarter."""
    rng = np.random.default_rng(0)
    x = rng.integers(0, 2, 4000)
    y = np.where(rng.random(4000) < 0.95, x, 1 - x)
    hidden = (y == 1) & (rng.random(4000) < 0.7)
    table = pd.DataFrame({"g": "all", "x": np.where(hidden, "n/a", x), "y": y})
    population = fit("{protected: [g], outcomes: [x, y]}", table)
    assert population.mechanisms["x"].cells[0, 1] == pytest.approx(x.mean(), abs=0.02)
    assert population.about["imputed"] == {"x": hidden.sum()}


def test_every_row_that_is_left_out_is_counted(fit, people, spec_text):
    people.loc[:4, "weight"], people.loc[5:7, "age"], people.loc[8:9, "region"] = 0, 12, None
    about = fit(spec_text + "keep: {age: 18+}\nmissing: drop", people).about
    assert about["left_out"] == {
        "outside the population": 3,
        "no weight, or a weight of zero": 5,
        "a missing value": 2,
    }
    assert about["rows"] == 590
    with pytest.raises(DataError, match="region is missing in 2 of the rows"):
        fit(spec_text + "missing: refuse", people)


def test_reweighting_meets_the_given_shares(fit, people, spec_text):
    roots = fit(
        spec_text + "shares: {gender: {F: 0.7}, age: {18-29: 0.5, 30-44: 0.3, 45+: 0.2}}", people
    ).roots
    assert roots.sum(axis=(1, 2)) == pytest.approx([0.3, 0.7], abs=0.001)
    assert roots.sum(axis=(0, 2)) == pytest.approx([0.5, 0.3, 0.2], abs=0.001)


@BOTH
def test_tiny_constant_and_parentless_variables_fit(fit, estimator):
    table = pd.DataFrame({"g": ["a", "b"] * 10, "same": "one", "alone": ["x"] * 15 + ["y"] * 5})
    population = fit("{protected: [g], outcomes: [same, alone], parents: {alone: []}}", table, estimator)
    assert population.mechanisms["same"].cells.tolist() == [[1], [1]]
    assert population.mechanisms["alone"].cells == pytest.approx([0.75, 0.25], abs=0.03)


@BOTH
def test_stored_trees_agree_with_the_table(fit, estimator, monkeypatch):
    text, (table, _) = "{protected: [a], roots: [b], outcomes: [y], impossible: [{b: 3, y: 1}]}", crossed()
    tabulated = fit(text, table, estimator).mechanisms["y"]
    monkeypatch.setattr(fitting, "MAX_TABLE_CELLS", 0)
    trees = from_bytes(to_bytes(fit(text, table, estimator))).mechanisms["y"]
    parents = np.indices((2, 6)).reshape(2, -1).T
    assert isinstance(trees, Ensemble)
    assert trees.probabilities(parents) == pytest.approx(tabulated.probabilities(parents), abs=1e-5)
    assert trees.probabilities(np.array([[0, 3]])).tolist() == [[1, 0]]


def test_twenty_variables_with_every_edge(fit):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.integers(0, 7, (500, 20))).add_prefix("v").assign(v19=lambda t: t.v18 % 2)
    stored = to_bytes(fit(f"{{protected: [v0], outcomes: [{', '.join(table.columns[1:])}]}}", table))
    last, parents = from_bytes(stored).mechanisms["v19"], rng.integers(0, 7, (1000, 19))
    assert len(stored) < 3_000_000
    assert last.probabilities(parents).sum(axis=1) == pytest.approx(1, abs=1e-6)
    assert np.array_equal(last.probabilities(parents).argmax(axis=1), parents[:, 18] % 2)
