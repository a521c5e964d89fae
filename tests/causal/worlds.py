"""Random small causal models, and a brute-force counterfactual oracle that shares no code with the engine.

Every chance is a multiple of 1/RANKS, so a person's ranks can be enumerated and the oracle is exact.
"""

import itertools
from collections import Counter
from dataclasses import dataclass

import numpy as np

from fairness.causal.policy import Policy
from fairness.causal.world import FairWorld
from fairness.population.model import Population, Table
from fairness.population.spec import Spec

RANKS = 4
EFFECTS = ("direct", "indirect", "spurious")


@dataclass
class Model:
    sizes: dict
    protected: list
    roots: np.ndarray
    parents: dict
    tables: dict

    @property
    def root_names(self):
        return [name for name in self.sizes if name not in self.parents]

    def mediators(self, outcome):
        found = set()
        for parent in set(self.parents[outcome]) & set(self.parents):
            if self.mediators(parent) or set(self.parents[parent]) & set(self.protected):
                found |= {parent, *self.mediators(parent)}
        return found

    def world(self, wrap=Table, impossible=(), **policy):
        variables = {n: {"levels": [{"name": f"l{i}"} for i in range(k)]} for n, k in self.sizes.items()}
        spec = Spec(
            name="random",
            variables=variables,
            parents=self.parents,
            protected=self.protected,
            impossible=impossible,
        )
        population = Population(spec, self.roots, {n: wrap(t) for n, t in self.tables.items()}, "1")
        return FairWorld(population, Policy(name="p", population="random", **policy))


def random_model(rng, outcomes=3, density=0.8):
    sizes = {name: int(rng.integers(2, 4)) for name in ["a", "b", "c"][: rng.integers(2, 4)]}
    protected = [str(name) for name in rng.permutation(list(sizes))[: rng.integers(1, len(sizes))]]
    roots = rng.dirichlet(np.ones(np.prod(list(sizes.values())))).reshape(list(sizes.values()))
    parents, tables = {}, {}
    for name in (f"y{i}" for i in range(outcomes)):
        parents[name] = [p for p in sizes if rng.random() < density] or [protected[0]]
        size = sizes[name] = int(rng.integers(2, 4))
        shape = [sizes[p] for p in parents[name]]
        tables[name] = (1 + rng.multinomial(RANKS - size, np.ones(size) / size, shape)) / RANKS
    return Model(sizes, protected, roots, parents, tables)


def random_policy(rng, model):
    levels = [f"l{rng.integers(model.sizes[name])}" for name in model.protected]
    return {
        "baseline": "pooled" if rng.random() < 0.5 else levels,
        "remove": {y: [e for e in EFFECTS if rng.random() < 0.4] for y in model.parents},
        "business_necessity": [y for y in model.parents if rng.random() < 0.25],
    }


def units(model, policy):
    """Yield (chance, own roots, stand-in roots, ranks) for everybody who can exist."""
    names = model.root_names
    cells = [dict(zip(names, codes, strict=True)) for codes in np.ndindex(model.roots.shape)]

    def chance(**fixed):
        return model.roots[tuple(fixed.get(name, slice(None)) for name in names)].sum()

    def x(cell):
        return {name: cell[name] for name in model.protected}

    def z(cell):
        return {name: code for name, code in cell.items() if name not in model.protected}

    spurious = any("spurious" in effects for effects in policy["remove"].values())
    for own in cells:
        if policy["baseline"] == "pooled":
            weight = chance(**x(own)) * chance(**z(own)) if spurious else chance(**own)
            others = [cell for cell in cells if z(cell) == z(own)]
            stand_ins = [(c, chance(**c) / chance(**z(c)) if spurious else chance(**x(c))) for c in others]
        else:
            base = {n: int(level[1:]) for n, level in zip(model.protected, policy["baseline"], strict=True)}
            weight = chance(**x(own)) * chance(**own | base) / chance(**base) if spurious else chance(**own)
            stand_ins = [(own | base, 1)]
        for stand_in, share in stand_ins:
            for ranks in itertools.product(range(RANKS), repeat=len(model.parents)):
                yield weight * share / RANKS ** len(ranks), own, stand_in, ranks


def oracle(model, policy):
    """The joint law of each person's (real record, fair record)."""
    exempt = set(policy["business_necessity"])
    cut = {y for y, effects in policy["remove"].items() if "direct" in effects}
    cut |= {m for y, effects in policy["remove"].items() if "indirect" in effects for m in model.mediators(y)}
    edges = {y: (table.cumsum(axis=-1) * RANKS).round() for y, table in model.tables.items()}

    def level(y, record, rank):
        return sum(edge <= rank for edge in edges[y][tuple(record[p] for p in model.parents[y])].tolist())

    law = Counter()
    for chance, own, stand_in, ranks in units(model, policy):
        real, fair = dict(own), dict(own)
        for y, rank in zip(model.parents, ranks, strict=True):
            real[y] = level(y, real, rank)
            fair[y] = real[y] if y in exempt else level(y, fair | stand_in if y in cut else fair, rank)
        law[tuple(real.values()), tuple(fair.values())] += chance
    return law


def table_of(model, law, keep=lambda real, fair: True):
    joint = np.zeros(list(model.sizes.values()))
    for (real, fair), chance in law.items():
        if keep(dict(zip(model.sizes, real, strict=True)), dict(zip(model.sizes, fair, strict=True))):
            joint[fair] += chance
    return joint / joint.sum()


def served(query):
    """The law that forward draws from a query follow, as a table over the population's variables."""
    state = {name: np.array([code]) for name, code in query.exact.fixed.items()}
    chance = np.ones(1)
    for node in query.exact.nodes:
        weights = np.broadcast_to(node.weights(state), (len(chance), node.size))
        rows, levels = np.nonzero(weights)
        chance = chance[rows] * weights[rows, levels] / weights.sum(axis=1)[rows]
        state = {name: codes[rows] for name, codes in state.items()} | {node.name: levels}
    variables = query.world.spec.variables
    joint = np.zeros([len(variable.levels) for variable in variables.values()])
    np.add.at(joint, tuple(state[name] for name in variables), chance)
    return joint


def observed_effects(model, joint, outcome, base, group):
    """DE, IE and SE as anybody would compute them from the served records alone."""
    names = list(model.sizes)
    others = [name for name in model.root_names if name not in model.protected]
    order = [*model.protected, *others, *list(model.parents)[: list(model.parents).index(outcome) + 1]]
    table = np.einsum(joint, range(len(names)), [names.index(name) for name in order])
    cells = int(np.prod([model.sizes[name] for name in others]))

    def psi(a, b, c):
        pa, pb, pc = (table[g].reshape(cells, -1, model.sizes[outcome]) for g in (a, b, c))
        z = pa.sum(axis=(1, 2)) / pa.sum()
        w = pb.sum(axis=2) / pb.sum(axis=(1, 2))[:, None]
        y = pc / np.maximum(pc.sum(axis=2, keepdims=True), 1e-300)
        return 100 * np.einsum("z,zw,zwy->y", z, w, y), bool(((w > 0) & (y.sum(axis=2) == 0)).any())

    steps = [psi(base, base, base), psi(base, base, group), psi(base, group, group), psi(group, group, group)]
    overlap = not any(gap for _, gap in steps)
    return dict(zip(EFFECTS, np.diff([law for law, _ in steps], axis=0), strict=True)) if overlap else None
