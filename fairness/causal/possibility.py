"""The check that a fair world holds nobody who cannot exist.

Such a world is refused and never renormalised, since renormalising brings a removed effect back.
"""

from collections.abc import Mapping

import numpy as np

from fairness.causal.elimination import TooLargeError, eliminate
from fairness.causal.network import Network, ancestry, simulate
from fairness.causal.rules import Rules
from fairness.errors import PolicyError
from fairness.population.spec import Spec

_MAX_ROWS = 200_000
_SEARCHED = 20_000

Combination = Mapping[str, tuple[str, ...]]


def refuse_impossible_people(spec: Spec, rules: Rules, network: Network) -> None:
    parents = {node.name: node.parents for node in network}
    unproven = None
    for combination in spec.impossible:
        *causes, last = (name for name in spec.variables if name in combination)
        if set(causes) <= set(parents[last]):
            continue  # its mechanism sees the whole combination, and gives it no chance
        share, exact = _share(spec, network, combination)
        if share > 0:
            raise PolicyError(
                f"This policy would make impossible people: {100 * share:.2g}% would have "
                f"{_describe(combination)}. {_mend(spec, rules, causes, last)}"
            )
        if not exact:
            unproven = (
                f"This policy could make impossible people, with {_describe(combination)}, and the "
                f"population is too large to rule that out. {_mend(spec, rules, causes, last)}"
            )
    if unproven:
        raise PolicyError(unproven)


def _share(spec: Spec, network: Network, combination: Combination) -> tuple[float, bool]:
    evidence = {
        name: np.isin(spec.variables[name].names, levels).astype(float)
        for name, levels in combination.items()
    }
    try:
        return float(eliminate(network, evidence, _MAX_ROWS).total), True
    except TooLargeError:
        _, likelihood = simulate(ancestry(network, evidence), evidence, _SEARCHED, np.random.default_rng(0))
        return float(likelihood.mean()), False


def _describe(combination: Combination) -> str:
    return " with ".join(f"{name} {' or '.join(levels)}" for name, levels in combination.items())


def _mend(spec: Spec, rules: Rules, causes: list[str], last: str) -> str:
    if last not in spec.outcomes:
        return "Keep the spurious effect, or protect all of these variables together."
    if last in rules.kept:
        adapted = " and ".join(name for name in causes if name in rules.adapted)
        return f"Add {adapted} to business_necessity, or take {last} out of it."
    protected = " and ".join(name for name in causes if name in rules.protected)
    return f"Add {last} to business_necessity, or do not protect {protected}."
