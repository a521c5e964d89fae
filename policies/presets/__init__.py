"""The shipped policies, one YAML file each."""

from functools import cache
from pathlib import Path

from fairness.causal.policy import Policy, read_policy


@cache
def presets() -> tuple[Policy, ...]:
    return tuple(read_policy(path) for path in sorted(Path(__file__).parent.glob("*.yaml")))
