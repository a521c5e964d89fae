"""`fairproxy policy`: the commands that store and show policies."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from proxy.cli.output import Json, print_json, print_table

if TYPE_CHECKING:
    from fairness.causal.policy import Policy

app = typer.Typer(help="Add, show and explain policies.", no_args_is_help=True)


@app.command()
def add(
    file: Path,
    shadow: Annotated[bool, typer.Option("--shadow", help="Allow the name of a shipped preset.")] = False,
) -> None:
    """Check a policy file and store it. Keys that use its name get it within 5 seconds."""
    from fairness.causal.policy import read_policy
    from policies.store import open_store

    entry = open_store().policies.add(read_policy(file), shadow=shadow)
    state = f"at version {entry.version}" if entry.version else "the same as the shipped preset"
    typer.echo(f"{entry.policy.name} is {state}.")


@app.command("list")
def list_policies(as_json: Json = False) -> None:
    """List the stored policies and the shipped presets."""
    from policies.store import open_store

    entries = open_store().policies.list()
    if as_json:
        return print_json([{**entry.policy.model_dump(), "version": entry.version} for entry in entries])
    return print_table(
        ["name", "version", "population", "description"],
        [(e.policy.name, e.version or "preset", e.policy.population, e.policy.description) for e in entries],
    )


@app.command()
def show(
    name: str,
    version: Annotated[int | None, typer.Option(help="An earlier version; 0 is the preset.")] = None,
) -> None:
    """Print a policy as a file that `policy add` takes."""
    from policies.store import open_store

    entry = open_store().policies.entry(name, version)
    typer.echo(f"# version {entry.version}" if entry.version else "# shipped preset")
    typer.echo(as_yaml(entry.policy), nl=False)


def as_yaml(policy: "Policy") -> str:
    """The policy as a person would write it: no defaults, and one list where all outcomes share it."""
    import yaml

    from fairness.causal.policy import EVERY_OUTCOME

    document = policy.model_dump(mode="json", exclude_defaults=True)
    for rule in ("remove", "business_necessity"):
        if list(document.get(rule, ())) == [EVERY_OUTCOME]:
            document[rule] = document[rule][EVERY_OUTCOME]
    return yaml.safe_dump(document, sort_keys=False, default_flow_style=None, allow_unicode=True, width=110)
