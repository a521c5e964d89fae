"""`fairproxy policy new`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option, echo

from proxy.cli.explain import print_explanation
from proxy.cli.policy import as_yaml


def new(
    name: Annotated[str | None, Argument()] = None,
    population: Annotated[str | None, Option(metavar="NAME", help="By default, us-adults.")] = None,
    protected: Annotated[
        list[str] | None, Option(metavar="ATTRIBUTE", help="By default, the population's own.")
    ] = None,
    baseline: Annotated[
        list[str] | None,
        Option(metavar="LEVEL", help="One for each protected attribute. By default, pooled."),
    ] = None,
    remove: Annotated[
        list[str] | None,
        Option(
            metavar="[OUTCOME=]EFFECTS",
            help="all, none, or some of direct,indirect,spurious. With this, no questions are asked.",
        ),
    ] = None,
    business_necessity: Annotated[
        list[str] | None,
        Option(metavar="[OUTCOME=]OUTCOMES", help="Outcomes whose differences are justified, and stay."),
    ] = None,
    description: str = "",
    output: Annotated[
        Path | None, Option("--output", "-o", dir_okay=False, help="Write a new file, not to the store.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only preview it.")] = False,
    replace: Annotated[
        bool, Option("--replace", help="Allow a name in use, which changes every key that has it.")
    ] = False,
) -> None:
    """Make a policy by answering questions, with the real gaps in view."""
    if remove and not name:
        raise BadParameter("with --remove nothing is asked, so give it", param_hint="NAME")
    if output and output.exists():
        raise BadParameter(f"{output} exists", param_hint="--output")

    from fairness.causal.explain import explain
    from policies.store import open_store
    from proxy.cli.interview import DEFAULT_POPULATION, Interview, check_name, policy_of

    store = open_store()
    taken = () if replace or output or dry_run else tuple(store.policies.current())
    flags = {
        "name": name and check_name(name, taken),
        "description": description,
        "population": population,
        "protected": [word for words in protected or () for word in _words(words)],
        "baseline": baseline,
        "remove": _by_outcome(remove or ()),
        "business_necessity": _by_outcome(business_necessity or ()),
    }
    answers: dict[str, Any] = {key: value for key, value in flags.items() if value}
    if remove:
        policy = policy_of({"population": DEFAULT_POPULATION} | answers)
        print_explanation(explain(store.compile(policy)))
    else:
        policy = Interview(store, answers, taken).run()

    if dry_run:
        echo(f"\nNothing is saved. As a file:\n\n{as_yaml(policy)}", nl=False)
    elif output:
        output.write_text(as_yaml(policy), encoding="utf-8")
        echo(f"\nWrote {output}. Store it with: fairproxy policy add {output}")
    else:
        version = store.policies.add(policy, shadow=replace).version
        echo(f"\nSaved {policy.name}, version {version}. Next: fairproxy keys create --policy {policy.name}")


def _by_outcome(rules: Sequence[str]) -> dict[str, list[str]]:
    """From "salary=direct,indirect". A rule that names no outcome is for all the rest."""
    from fairness.causal.policy import EVERY_OUTCOME

    found: dict[str, list[str]] = {}
    for outcome, _, listed in (rule.rpartition("=") for rule in rules):
        found.setdefault(outcome.strip() or EVERY_OUTCOME, []).extend(_words(listed))
    return found


def _words(listed: str) -> list[str]:
    return [word.strip() for word in listed.split(",") if word.strip()]
