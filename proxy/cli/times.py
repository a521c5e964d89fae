"""Moments as people type them on a command line."""

import re
from datetime import UTC, datetime, timedelta

import typer

UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def ahead(text: str) -> datetime:
    return _moment(text, 1)


def ago(text: str) -> datetime:
    return _moment(text, -1)


def _moment(text: str, direction: int) -> datetime:
    """A span from now, or an ISO date or time, which is in UTC unless it says otherwise."""
    try:
        if span := re.fullmatch(r"(\d+(?:\.\d+)?) *([smhdw])", text.strip().lower()):
            return datetime.now(UTC) + direction * timedelta(**{UNITS[span[2]]: float(span[1])})
        moment = datetime.fromisoformat(text.strip())
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise typer.BadParameter(
            "give a span such as 30m, 12h or 90d, or a date such as 2030-01-31"
        ) from None
