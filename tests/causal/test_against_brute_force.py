import numpy as np
import pytest

from fairness.causal.effects import effects
from fairness.causal.explain import explain
from fairness.causal.query import Query
from fairness.errors import PolicyError
from fairness.people import Fact
from tests.causal.worlds import (
    EFFECTS,
    observed_effects,
    oracle,
    random_model,
    random_policy,
    served,
    table_of,
)

KEYS = dict(zip(EFFECTS, ("de", "ie", "se"), strict=True))


def accepted_case(seed, **extra):
    rng = np.random.default_rng(seed)
    while True:
        model = random_model(rng)
        policy = random_policy(rng, model)
        try:
            return rng, model, policy, model.world(**policy, **extra)
        except PolicyError as error:
            assert policy["baseline"] == "pooled", error


def random_facts(rng, model):
    chosen = [name for name in model.sizes if rng.random() < 0.4]
    return {n: sorted(rng.permutation(model.sizes[n])[: rng.integers(1, 3)].tolist()) for n in chosen}


def as_supplied(facts):
    return {name: Fact(tuple(f"l{code}" for code in codes)) for name, codes in facts.items()}


@pytest.mark.parametrize("seed", range(60))
def test_any_query_follows_the_counterfactual_law(seed):
    mode = ("keep", "overwrite")[seed % 2]
    rng, model, policy, world = accepted_case(seed, supplied_outcomes=mode)
    law = oracle(model, policy)
    for facts in ({}, random_facts(rng, model), random_facts(rng, model)):

        def fits(real, fair, facts=facts):
            return all((fair if mode == "keep" else real)[name] in codes for name, codes in facts.items())

        if any(fits(*(dict(zip(model.sizes, r, strict=True)) for r in pair)) for pair in law):
            drawn = served(Query(world, as_supplied(facts)))
            np.testing.assert_allclose(drawn, table_of(model, law, fits), atol=1e-12)


@pytest.mark.parametrize("seed", range(100, 220))
def test_removed_effects_vanish_from_the_served_records_and_explain_agrees(seed):
    _, model, policy, world = accepted_case(seed)
    joint, told = served(Query(world, {})), explain(world)
    (_, base), *groups = world.groups.items()
    exempt = set(policy["business_necessity"])
    for outcome in model.parents:
        for name, group in groups:
            seen = observed_effects(model, joint, outcome, base, group)
            if seen is None or outcome in world.rules.mixed:
                continue  # not identified from the records alone
            for effect in EFFECTS:
                stated = [
                    by_group[name]["fair"][KEYS[effect]] for by_group in told["effects"][outcome].values()
                ]
                np.testing.assert_allclose(stated, seen[effect], atol=1e-9)
                unexempt = effect == "spurious" or not exempt & {outcome, *model.mediators(outcome)}
                asked = effect in policy["remove"][outcome] and unexempt
                if asked or told["outcomes"][outcome]["effects"][effect] in ("removed", "absent"):
                    assert abs(seen[effect]).max() < 1e-9


@pytest.mark.parametrize("seed", range(10))
def test_theorem_one(seed):
    rng = np.random.default_rng(seed)
    model = random_model(rng)
    world = model.world(baseline=["l0"] * len(model.protected), remove=["direct", "indirect"])
    real = served(Query(model.world(remove="none"), {}))
    x_axes = tuple(list(model.sizes).index(name) for name in model.protected)
    y_axes = tuple(range(model.roots.ndim, real.ndim))
    z = {name: [1] for name in model.root_names if name not in model.protected}
    at_z = tuple(1 if name in z else slice(None) for name in model.root_names)

    # (i) Every group gets the real outcomes of the baseline group with the same background.
    baseline = real[tuple(1 if name in z else 0 for name in model.root_names)]
    for group in world.groups.values():
        x = {name: [code] for name, code in zip(model.protected, group, strict=True)}
        outcomes = served(Query(world, as_supplied(z | x))).sum(axis=tuple(range(model.roots.ndim)))
        np.testing.assert_allclose(outcomes, baseline / baseline.sum(), atol=1e-12)

    # (ii) Given the background, supplied outcomes say nothing of the group.
    for _ in range(3):
        y = {name: [int(rng.integers(model.sizes[name]))] for name in model.parents}
        groups = served(Query(world, as_supplied(z | y))).sum(axis=y_axes)[at_z]
        assert groups.ndim == len(x_axes)
        np.testing.assert_allclose(groups, model.roots[at_z] / model.roots[at_z].sum(), atol=1e-12)


@pytest.mark.parametrize("seed", range(10))
def test_pooled_removal_of_everything_keeps_the_real_totals(seed):
    model = random_model(np.random.default_rng(seed))
    x_axes = tuple(list(model.sizes).index(name) for name in model.protected)
    fair, real = (served(Query(model.world(remove=what), {})) for what in ("all", "none"))
    np.testing.assert_allclose(fair.sum(axis=x_axes), real.sum(axis=x_axes), atol=1e-14)
    for levels in effects(model.world(remove="all")).values():
        assert all(c["fair"]["tv"] == 0 for groups in levels.values() for c in groups.values())
