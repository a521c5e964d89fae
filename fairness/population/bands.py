"""Ranges of a figure, as they are written in level names and on the command line."""

import math
import re

_NUMBER = r"(-?\d+(?:\.\d+)?)"
_RANGE = re.compile(rf"{_NUMBER}(?:-|\.\.|to){_NUMBER}|([<>]=?)?{_NUMBER}(\+)?")


def parse_range(text: str) -> tuple[float | None, float | None] | None:
    """The bounds, both included, of "30-39", "60000+", "<25000" or "40". None if it is no range."""
    match = _RANGE.fullmatch(text.replace(" ", "").replace("–", "-"))
    if not match:
        return None
    low, high, sign, number, plus = match.groups()
    if number is None:
        return float(low), float(high)
    value = float(number)
    if plus or sign in (">", ">="):
        return (math.nextafter(value, math.inf) if sign == ">" else value), None
    if sign:
        return None, (math.nextafter(value, -math.inf) if sign == "<" else value)
    return value, value
