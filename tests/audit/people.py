"""Worlds and people for the audit's tests."""

import numpy as np

from fairness.audit.rows import Rows
from fairness.causal.network import simulate
from fairness.causal.policy import Policy
from fairness.causal.world import FairWorld
from fairness.population.model import Population, Table
from fairness.population.shipped import load_shipped
from fairness.population.spec import Spec


def world_of(population=None, **policy):
    population = population or load_shipped("census-synth")
    return FairWorld(population, Policy(**{"name": "test", "population": "any", "remove": "none", **policy}))


def independent(world, n, seed=0):
    state, _ = simulate(world.network, {}, n, np.random.default_rng(seed))
    return {name: state[name] for name in world.spec.variables}


def rows_of(world, n, seed=0):
    return Rows.of(independent(world, n, seed))


def named(world, codes):
    columns = {name: np.array(v.names)[codes[name]].tolist() for name, v in world.spec.variables.items()}
    return [dict(zip(columns, person, strict=True)) for person in zip(*columns.values(), strict=True)]


def tangled(levels=None):
    """Two protected roots, and tables full of interactions. `luck` confounds `skill` and `pay`."""
    sizes = {"caste": 3, "tongue": 2, "town": 2, "luck": 2, "skill": 3, "pay": 3}
    parents = {
        "luck": ("town",),
        "skill": ("caste", "tongue", "town", "luck"),
        "pay": ("caste", "tongue", "town", "luck", "skill"),
    }
    names = {name: [f"{name} {i}" for i in range(size)] for name, size in sizes.items()} | (levels or {})
    variables = {name: {"levels": [{"name": level} for level in names[name]]} for name in sizes}
    spec = Spec(name="tangled", variables=variables, parents=parents, protected=("caste", "tongue"))
    rng = np.random.default_rng(3)
    tables = {n: Table(rng.dirichlet([2] * sizes[n], [sizes[p] for p in ps])) for n, ps in parents.items()}
    return Population(spec, rng.dirichlet([6] * 12).reshape(3, 2, 2), tables, "1")
