"""The `fairproxy` command. Each module adds its commands, and imports what is heavy only when one runs."""

import sys

import typer

app = typer.Typer(
    help="An OpenAI-compatible proxy for causally fair generation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def main() -> None:
    try:
        app()
    except Exception as error:
        from fairness.errors import FairnessError

        if not isinstance(error, FairnessError | OSError):
            raise
        sys.exit(f"Error: {error}")
