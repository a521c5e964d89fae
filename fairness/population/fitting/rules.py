"""Impossible combinations, as arrays."""

from collections.abc import Sequence
from math import prod

import numpy as np

from fairness.errors import SpecError
from fairness.population.model import Flags
from fairness.population.spec import Rule, Spec
from fairness.population.trees import RULED_OUT, Trees

MAX_CHECKED = 50_000_000


def sizes_of(spec: Spec, names: Sequence[str]) -> list[int]:
    return [len(spec.variables[name].levels) for name in names]


def bans(spec: Spec, name: str, given: Sequence[str], gaps: bool = False) -> Trees:
    """What earlier variables, all among `given`, rule out for `name`. `gaps` adds a last level, "missing"."""
    leaves = []
    for rule in spec.impossible:
        if spec.last(rule) == name:
            reach = [[*listed(spec, rule, other), *[other not in rule] * gaps] for other in given]
            leaves.append([(np.concatenate(reach or [[True]]), RULED_OUT * listed(spec, rule, name))])
    inputs = sum(sizes_of(spec, given)) + gaps * len(given)
    return Trees.of(leaves, max(inputs, 1), len(spec.variables[name].levels))


def possible(spec: Spec, names: Sequence[str]) -> Flags:
    """Which combinations of `names` break no rule among them: one axis for each."""
    allowed = np.ones(sizes_of(spec, names), bool)
    for rule in spec.impossible:
        if rule.keys() <= set(names):
            allowed[np.ix_(*(listed(spec, rule, name) for name in names))] = False
    return allowed


def refuse_dead_ends(spec: Spec) -> None:
    """Refuse rules that leave a possible person with no level of some outcome."""
    ruled = [name for name in spec.variables if any(name in rule for rule in spec.impossible)]
    if not possible(spec, spec.roots).any():
        raise SpecError("The impossible combinations rule out everybody")
    for i, name in enumerate(ruled):
        # Past this size, compiling a policy still finds and refuses the impossible people.
        if name in spec.outcomes and prod(sizes_of(spec, ruled[: i + 1])) <= MAX_CHECKED:
            stuck = possible(spec, ruled[:i]) & ~possible(spec, ruled[: i + 1]).any(axis=-1)
            if stuck.any():
                codes = np.unravel_index(stuck.argmax(), stuck.shape)
                who = ", ".join(
                    f"{v}={spec.variables[v].names[c]}" for v, c in zip(ruled, codes, strict=False)
                )
                raise SpecError(
                    f"The impossible combinations leave no level of {name} for {who or 'anybody'}"
                )


def listed(spec: Spec, rule: Rule, name: str) -> Flags:
    levels = spec.variables[name].names
    return np.isin(levels, rule.get(name, levels))
