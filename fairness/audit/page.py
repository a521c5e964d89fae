"""An audit as one self-contained HTML page. The plots are inline SVG, and it has no script."""

import math
from collections.abc import Iterable, Mapping

import jinja2

from fairness.audit import wording
from fairness.audit.report import EFFECTS, Comparison, Report

_NARROWEST_AXIS = 5  # points either side of zero


def render_page(report: Report) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"signed": wording.signed, "with_interval": wording.with_interval}
    environment.globals |= {"wording": wording, "reach": _reach, "EFFECTS": EFFECTS}
    return environment.get_template("page.html").render(reports=[report, *report.get("others", [])])


def _reach(by_level: Mapping[str, Mapping[str, Comparison]], group: str) -> int:
    """How far a group's plots extend either side of zero: a round number that holds every mark."""
    marks: Iterable[float | None] = (
        mark
        for comparison in (by_group[group] for by_group in by_level.values())
        for effect, seen in comparison["observed"].items()
        for mark in (comparison["real"][effect], comparison["fair"][effect], seen["low"], seen["high"])
    )
    return _NARROWEST_AXIS * max(1, math.ceil(max(abs(mark or 0) for mark in marks) / _NARROWEST_AXIS))
