"""Questions at the terminal. A bad answer is explained and asked for again."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import typer

from fairness.errors import FairnessError

T = TypeVar("T")
NONE = "none"


def heading(text: str) -> None:
    typer.secho(f"\n{text}", bold=True)


def ask(question: str, read: Callable[[str], T], default: str | None = None) -> T:
    while True:
        try:
            return read(typer.prompt(question, default=default).strip())
        except FairnessError as error:
            typer.secho(str(error), fg="yellow")


def choose(question: str, options: Sequence[str], default: str, notes: Sequence[str] = ()) -> str:
    _show(question, options, notes)
    return ask("Your choice", lambda answer: _option(answer, options), default)


def choose_some(question: str, options: Sequence[str], default: Sequence[str], least: int = 0) -> list[str]:
    def read(answer: str) -> list[str]:
        words = [] if answer.casefold() == NONE else re.split(r",|\sand\s|(?<=\d)\s+(?=\d)", answer)
        chosen = {_option(word.strip(), options) for word in words if word.strip()}
        if len(chosen) < least:
            raise FairnessError(f"Choose at least {least}.")
        return [option for option in options if option in chosen]

    _show(question, options)
    return ask(f"Any of these, with commas{'' if least else ', or none'}", read, ", ".join(default) or NONE)


def _show(question: str, options: Sequence[str], notes: Sequence[str] = ()) -> None:
    heading(question)
    width = max(map(len, options))
    for i, option in enumerate(options):
        typer.echo(f"  {i + 1}. {option:{width}}  {notes[i] if notes else ''}".rstrip())


def _option(answer: str, options: Sequence[str]) -> str:
    """By its name or its number. A name wins, since levels may be numbers."""
    known = {str(number): option for number, option in enumerate(options, 1)}
    known |= {option.casefold().replace("_", " "): option for option in options}
    if (option := known.get(answer.casefold().replace("_", " "))) is None:
        raise FairnessError(f"{answer!r} is not on the list. Type a number, or one of: {', '.join(options)}.")
    return option
