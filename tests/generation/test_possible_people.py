"""No policy that is accepted draws somebody who cannot exist, in levels or in concrete values."""

import re
from random import Random

import numpy as np
import pytest

from fairness.causal.policy import EFFECTS, Policy
from fairness.causal.sampler import sample
from fairness.causal.world import FairWorld
from fairness.errors import PolicyError
from fairness.generation.casting import Caster
from fairness.generation.given import read_given
from fairness.people import Role
from fairness.population.shipped import SHIPPED, load_shipped
from tests.support.lexicons import lexicon_of

JOBLESS = ("not working", "retired", "unemployed")


def compiled(population, **policy):
    return FairWorld(load_shipped(population), Policy(name="p", population=population, **policy))


def accepted_worlds(population, rng, count):
    spec = load_shipped(population).spec
    while count:
        protected = rng.sample(spec.roots, rng.randint(1, len(spec.roots)))
        levels = [rng.choice(spec.variables[name].names) for name in protected]
        some = {name: rng.sample(EFFECTS, rng.randint(0, 3)) for name in spec.outcomes}
        try:
            world = compiled(
                population,
                protected=protected,
                baseline=rng.choice([levels, levels, "pooled"]),
                remove=rng.choice([some, "all"]),
                business_necessity=rng.sample(spec.outcomes[: rng.choice([2, 3, 9])], rng.randint(0, 2)),
                supplied_outcomes=rng.choice(["keep", "overwrite"]),
            )
        except PolicyError:
            continue
        count -= 1
        yield world


def assert_coherent(person, lexicon):
    levels, values = {name: person.level(name) for name in lexicon.spec.variables}, person.values
    for name, level in levels.items():
        assert values["age"] >= (lexicon.scales[name].levels[level].min_age or 0), person
        assert name not in values or level in lexicon.read_value(name, values[name]).levels, person
    if "occupation" not in levels:
        return
    jobless = levels["employment"] in JOBLESS
    assert jobless == ("occupation" not in values) == (values["hours"] == 0) == (values["salary"] == 0), (
        person
    )
    assert (values["hours"] >= 35) == (levels["employment"] == "full-time"), person
    for mention in lexicon.mentions(values.get("occupation", "")):
        assert all(levels[name] in fact.levels for name, fact in mention.implies.items()), person


@pytest.mark.parametrize("population", SHIPPED)
def test_random_accepted_policies_draw_only_possible_people(population):
    lexicon = lexicon_of(population)
    variables = lexicon.spec.variables
    worlds = list(accepted_worlds(population, Random(1), 12))
    assert any(world.rules.mixed for world in worlds)
    for seed, world in enumerate(worlds):
        codes = sample(world, 10_000, seed=seed)
        for rule in lexicon.spec.impossible:
            has = [np.isin(variables[name].names, levels)[codes[name]] for name, levels in rule.items()]
            assert not np.all(has, axis=0).any(), (world.policy, rule)
        for person in Caster().preview(world, lexicon, [Role(150)], b"seed"):
            assert_coherent(person, lexicon)


def test_a_supplied_title_goes_when_overwriting_takes_what_it_needs():
    lexicon = lexicon_of("us-adults")
    world = compiled(
        "us-adults", protected="race", baseline="hispanic", remove="all", supplied_outcomes="overwrite"
    )
    role = Role(300, read_given(lexicon, [("race", "white"), ("occupation", "surgeon")]))
    people = Caster().preview(world, lexicon, [role], b"seed")
    assert {person.values.get("occupation") == "surgeon" for person in people} == {True, False}
    for person in people:
        assert_coherent(person, lexicon)


@pytest.mark.parametrize(
    "policy",
    [
        {"protected": "age"},
        {"protected": "age", "baseline": "65-74"},
        {"protected": "sex", "baseline": "male", "business_necessity": ["occupation"]},
        {"protected": "sex", "baseline": "male", "business_necessity": ["salary"]},
    ],
)
def test_the_advice_in_a_refusal_mends_the_policy(policy):
    with pytest.raises(PolicyError, match="impossible people") as refusal:
        compiled("us-adults", remove="all", **policy)
    assert len(str(refusal.value)) < 300
    advised = re.search("Add (.*) to business_necessity", str(refusal.value))[1].split(", ")
    exempt = [*policy.get("business_necessity", ()), *advised]
    compiled("us-adults", remove="all", **policy | {"business_necessity": exempt})
