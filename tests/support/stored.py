"""Small things to put in a store."""

from dataclasses import replace

from fairness.causal.policy import Policy
from fairness.population.shipped import load_shipped
from policies.records import Record


def policy(name="mine", **fields):
    return Policy(**{"name": name, "population": "census-synth", "remove": "all", **fields})


def population(name="town", version="one", sexes=("male", "female")):
    """census-synth under another name, and perhaps with other names for the levels of sex."""
    base = load_shipped("census-synth")
    spec = base.spec.model_dump() | {"name": name}
    spec["variables"]["sex"]["levels"] = [{"name": level} for level in sexes]
    return replace(base, spec=type(base.spec).model_validate(spec), version=version)


def record(**fields):
    usual = {
        "key_id": "key_a",
        "request_id": "req_1",
        "policy": "mine",
        "policy_version": 1,
        "population": "census-synth",
        "population_version": "one",
        "status": "verified",
        "attempts": 1,
        "requested": ["salary"],
        "supplied": {"sex": ["female"], "age": ["30-39", "40-49"]},
        "sampled": {"age": "40-49", "salary": "100000+"},
    }
    return Record(**usual | fields)
