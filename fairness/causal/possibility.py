"""The check that a fair world holds nobody who cannot exist.

Such a world is refused and never renormalised, since renormalising brings a removed effect back.
"""

import numpy as np

from fairness.causal.elimination import TooLargeError, eliminate
from fairness.causal.network import Network, ancestry, simulate
from fairness.causal.rules import Rules
from fairness.errors import PolicyError
from fairness.population.spec import Rule, Spec

_MAX_ROWS = 200_000
_SEARCHED = 20_000


def refuse_impossible_people(spec: Spec, rules: Rules, network: Network) -> None:
    parents = {node.name: node.parents for node in network}
    # A mechanism that sees a whole combination gives it no chance.
    exposed = [one for one in spec.impossible if not one.keys() <= {spec.last(one), *parents[spec.last(one)]}]
    unproven = None
    for combination in exposed:
        share, exact = _share(spec, network, combination)
        if share > 0:
            raise PolicyError(
                f"This policy would make impossible people: {100 * share:.2g}% would have "
                f"{_describe(spec, combination)}. {_mend(spec, rules, combination, exposed)}"
            )
        if not exact:
            unproven = combination
    if unproven:
        raise PolicyError(
            f"This policy could make impossible people, with {_describe(spec, unproven)}, and the "
            f"population is too large to rule that out. {_mend(spec, rules, unproven, exposed)}"
        )


def _share(spec: Spec, network: Network, combination: Rule) -> tuple[float, bool]:
    evidence = {
        name: np.isin(spec.variables[name].names, levels).astype(float)
        for name, levels in combination.items()
    }
    try:
        return float(eliminate(network, evidence, _MAX_ROWS).total), True
    except TooLargeError:
        _, likelihood = simulate(ancestry(network, evidence), evidence, _SEARCHED, np.random.default_rng(0))
        return float(likelihood.mean()), False


def _describe(spec: Spec, combination: Rule) -> str:
    def wording(name: str, levels: tuple[str, ...]) -> str:
        rest = [level for level in spec.variables[name].names if level not in levels]
        shorter = 0 < len(rest) < len(levels) - 1
        return f"{name} other than {' or '.join(rest)}" if shorter else f"{name} {' or '.join(levels)}"

    return " with ".join(wording(name, levels) for name, levels in combination.items())


def _mend(spec: Spec, rules: Rules, combination: Rule, exposed: list[Rule]) -> str:
    """One change for all the exposed combinations, so that following it leads to no further refusal."""
    if spec.last(combination) in spec.roots:
        return "Keep the spurious effect, or protect all of these variables together."
    lasts = {spec.last(one) for one in exposed}.intersection(spec.outcomes)
    needed = lasts.union(*(rules.mediators[name] for name in lasts)) - rules.kept.keys()
    add = f"Add {', '.join(name for name in spec.outcomes if name in needed)} to business_necessity"
    if spec.last(combination) in rules.kept:
        return f"{add}, or take {', '.join(name for name in rules.kept if name in lasts)} out of it."
    return (
        f"{add}, or do not protect {' and '.join(name for name in rules.protected if name in combination)}."
    )
