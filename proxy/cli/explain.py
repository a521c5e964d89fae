"""`fairproxy policy explain`: a policy's exact effects, for a reader who is no specialist."""

from typing import TYPE_CHECKING, Annotated

import typer

from proxy.cli.output import Json, print_json, print_table

if TYPE_CHECKING:
    from fairness.causal.effects import Comparison
    from fairness.causal.explain import Explanation

_FEW_ROWS = 12
_GLOSSARY = """\
Each figure is a gap in percentage points: how much more often a group has a level than the reference group
({reference}). In 5.00 → 0.00, the first is the real gap, and the second the gap among the people drawn.
The total has three parts:
  direct    what is left between people who are alike in all else
  indirect  what comes by way of earlier outcomes
  spurious  what comes from the groups differing in background, as when one is older"""


def explain(
    name_or_file: str,
    as_json: Json = False,
    full: Annotated[
        bool, typer.Option("--full", help="Show every level and group, not the largest gaps.")
    ] = False,
) -> None:
    """Show what a policy removes, keeps, implies and assumes, with its exact effects."""
    from fairness.causal import explain as causal
    from policies.store import open_store

    explanation = causal.explain(open_store().world(name_or_file))
    if as_json:
        print_json(explanation)
    else:
        print_explanation(explanation, full)


def print_explanation(explanation: "Explanation", full: bool = False) -> None:
    protected = " × ".join(explanation["protected"])
    typer.secho(f"Policy {explanation['policy']}, on {explanation['population']}", bold=True)
    typer.echo(f"It protects {protected}. Its baseline is {explanation['baseline']}.\n")
    typer.echo(_GLOSSARY.format(reference=explanation["reference"]))
    for name, outcome in explanation["outcomes"].items():
        fates = ", ".join(
            f"{effect} {fate}" for effect, fate in outcome["effects"].items() if fate != "absent"
        )
        typer.echo(f"\n{typer.style(name, bold=True)}: {fates}")
        for path in outcome["paths"]:
            steps = [protected, name] if path["first"] == name else [protected, path["first"], "…", name]
            typer.echo(f"  {'kept' if path['kept'] else 'cut '}  {' → '.join(steps)}")
        _print_gaps(explanation["effects"][name], full)
    for title, lines in (
        ("What follows", explanation["implies"]),
        ("What it assumes", explanation["assumes"]),
    ):
        if lines:
            typer.secho(f"\n{title}", bold=True)
            typer.echo("\n".join(f"- {line}" for line in lines))


def _print_gaps(levels: "dict[str, dict[str, Comparison]]", full: bool) -> None:
    rows = [(level, group, gaps) for level, groups in levels.items() for group, gaps in groups.items()]
    shown = rows
    if not full and len(rows) > _FEW_ROWS:
        shown = sorted(
            rows, key=lambda row: (-round(abs(row[2]["fair"]["tv"]), 2), -abs(row[2]["real"]["tv"]))
        )
        shown = shown[: _FEW_ROWS // 2]
    print_table(
        ["level", "group", "total", "direct", "indirect", "spurious"],
        [(level, group, *_changes(gaps)) for level, group, gaps in shown],
    )
    if len(shown) < len(rows):
        typer.echo(f"The {len(shown)} largest of {len(rows)} gaps. --full shows them all.")


def _changes(gaps: "Comparison") -> list[str]:
    return [f"{gaps['real'][part]:z6.2f} → {gaps['fair'][part]:z5.2f}" for part in ("tv", "de", "ie", "se")]
