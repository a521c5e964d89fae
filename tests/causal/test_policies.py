import numpy as np
import pytest

from fairness.causal.effects import effects
from fairness.causal.explain import explain
from fairness.causal.policy import parse_policy
from fairness.causal.query import Query
from fairness.causal.world import FairWorld
from fairness.errors import PolicyError, QueryError
from fairness.people import Fact
from fairness.population.census_synth import census_synth
from tests.causal.worlds import Model


def compiled(text):
    return FairWorld(census_synth(), parse_policy("name: p\npopulation: census-synth\n" + text))


@pytest.mark.parametrize(
    ("outcome", "levels", "expected"),
    [
        ("employment", ["not employed", "part-time"], {"tv": 8.46, "de": 5.40, "ie": 4.51, "se": -1.45}),
        ("salary", ["0-24999", "25000-49999"], {"tv": 9.32, "de": 6.63, "ie": 7.00, "se": -4.32}),
    ],
)
def test_census_synth_has_the_known_effects(outcome, levels, expected):
    found = effects(compiled("baseline: male\nremove: all"))[outcome]
    for effect, points in expected.items():
        assert sum(found[level]["female"]["real"][effect] for level in levels) == pytest.approx(
            points, abs=0.01
        )
        assert all(found[level]["female"]["fair"][effect] == 0 for level in levels)


def test_the_baseline_is_the_reference_group():
    found = effects(compiled("baseline: Female\nremove: none"))
    assert list(found["salary"]["100000+"]) == ["male"]
    assert found["salary"]["100000+"]["male"]["real"]["tv"] > 0


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("remove: all\nbaseline: man", "male, female"),
        ("remove: all\nprotected: [salary]", "'salary' is not a root"),
        ("remove: all\nprotected: [sex, age]\nbaseline: male", "then age"),
        ("remove: {wage: [direct]}", "'wage' is not an outcome"),
        ("remove: {salary: [total]}", "'direct', 'indirect' or 'spurious'"),
        ("remove: all\nbusiness_necessity: [age]", "'age' is not an outcome"),
        ("remove: all\nbusiness_necessity: {education: [salary]}", "on no path"),
        ("remove: all\nmax_attempt: 3", "max_attempt: unknown key"),
        ("remove: all\nbaseline: {sex: male}", "baseline: .*a list of names"),
        ("remove: [direct", "not valid YAML"),
        ("", "remove: Field required"),
        (
            "remove: {education: [direct], salary: [indirect]}\nbusiness_necessity: {salary: [education]}",
            "'remove the direct effect on education'.*'education is a business necessity for salary'",
        ),
        ("remove: all\nbusiness_necessity: [employment]", "Add education to business_necessity"),
    ],
)
def test_a_refusal_names_its_cause(text, named):
    with pytest.raises(PolicyError, match=named):
        compiled(text)


def test_a_policy_may_be_typed_loosely():
    loose = compiled("remove: {salary: 'Direct, indirect'}\nbusiness_necessity: none")
    assert loose.rules == compiled("remove: {salary: [direct, indirect]}").rules


def test_explain_lists_what_is_implied_and_assumed():
    told = explain(compiled("baseline: male\nremove: {salary: [indirect]}"))
    assert any("direct effect on education is removed too" in line for line in told["implies"])
    assert told["outcomes"]["salary"]["effects"] == {
        "direct": "kept",
        "indirect": "removed",
        "spurious": "kept",
    }
    assert not any("same rank" in line for line in told["assumes"])
    mixed = explain(compiled("baseline: male\nremove: all\nbusiness_necessity: [employment]"))
    assert any("same rank" in line for line in mixed["assumes"])


def jobs():
    """Group l1 is never employed (y0 = l0), and only the employed work hours (y1 = l1)."""
    employed = np.array([[0.5, 0.5], [1.0, 0.0]])
    hours = np.array([[1.0, 0.0], [0.25, 0.75]])
    sizes = {"a": 2, "b": 2, "y0": 2, "y1": 2}
    parents = {"y0": ["a"], "y1": ["y0"]}
    return Model(sizes, ["a"], np.full((2, 2), 0.25), parents, {"y0": employed, "y1": hours})


def test_protecting_a_root_that_rules_levels_out_is_refused():
    with pytest.raises(PolicyError, match=r"25% would have a l1 with y0 l1.*do not protect a"):
        jobs().world(impossible=[{"a": ["l1"], "y0": ["l1"]}], baseline="l0", remove="all")


def test_mixing_worlds_is_refused_only_where_it_makes_impossible_people():
    rule = [{"y0": ["l0"], "y1": ["l1"]}]
    policy = {"impossible": rule, "remove": "all", "business_necessity": ["y1"]}
    jobs().world(baseline="l0", **policy)
    with pytest.raises(PolicyError, match=r"19% would have y0 l0 with y1 l1.*Add y0 to business_necessity"):
        jobs().world(baseline="l1", **policy)


def test_a_query_that_nobody_fits_names_just_the_values_that_clash():
    supplied = {"b": Fact(("l0",)), "y0": Fact(("l0",)), "y1": Fact(("l1",))}
    with pytest.raises(QueryError, match=r"has y0 l0 together with y1 l1\.$"):
        Query(jobs().world(remove="none"), supplied)
