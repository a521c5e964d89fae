import numpy as np
import pandas as pd
import pytest

from fairness.population.fitting.fit import fit_population
from fairness.population.recipe import parse_recipe


@pytest.fixture
def spec_text():
    return """
weight: weight
protected: [gender]
roots: [age, region]
outcomes: [education, salary]
variables:
  age: {bands: [18, 30, 45]}
  salary: {column: annual salary, bands: [0, 25000, 50000]}
"""


@pytest.fixture
def people():
    """Made-up people, of whom the men earn more."""
    rng, rows = np.random.default_rng(0), 600
    gender, degree = rng.choice(["M", "F"], rows), rng.random(rows) < 0.4
    salary = rng.lognormal(10.1 + 0.3 * (gender == "M") + 0.4 * degree, 0.4).round(2)
    return pd.DataFrame(
        {
            "gender": gender,
            "age": rng.integers(18, 70, rows),
            "region": rng.choice(["Süd", "Île de France", "West, outer"], rows),
            "education": np.where(degree, "degree", "school"),
            "annual salary": salary,
            "weight": rng.uniform(0.5, 3, rows).round(3),
        }
    )


@pytest.fixture
def fit():
    return lambda text, table, estimator="xgboost": fit_population(
        "test", parse_recipe(text), table, estimator
    )
