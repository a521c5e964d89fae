"""The plain gaps between groups in one batch of people: counts alone, with no model and no estimate."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

SMALLEST_GROUP = 20  # in a smaller group, one person moves a share by more than five points


@dataclass(frozen=True, slots=True)
class Gap:
    """The level of one variable on which two groups differ most. Shares are percentages."""

    variable: str
    level: str
    most: str
    most_share: float
    least: str
    least_share: float

    @property
    def points(self) -> float:
        return self.most_share - self.least_share

    def __str__(self) -> str:
        shares = f"{self.most_share:.1f}% of {self.most}, {self.least_share:.1f}% of {self.least}"
        return f"{self.variable}: {self.points:.1f} points, at {self.level} ({shares})"


def batch_gaps(people: Iterable[Mapping[str, str]], protected: Sequence[str]) -> dict[str, list[Gap]]:
    """For each protected attribute, the widest gap in each other variable.

    A person is a mapping from variables to level names, and may lack some. Small groups are left out.
    """
    counts: dict[tuple[str, str], dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for person in people:
        for attribute in person.keys() & protected:
            for variable, level in person.items():
                if variable not in protected:
                    counts[attribute, variable][person[attribute]][level] += 1
    gaps: dict[str, list[Gap]] = {attribute: [] for attribute in protected}
    for (attribute, variable), by_group in counts.items():
        groups = {name: levels for name, levels in by_group.items() if levels.total() >= SMALLEST_GROUP}
        if len(groups) > 1:
            levels = sorted(set().union(*groups.values()))
            found = (_gap(variable, level, groups) for level in levels)
            gaps[attribute].append(max(found, key=lambda gap: gap.points))
    return gaps


def _gap(variable: str, level: str, groups: Mapping[str, Counter[str]]) -> Gap:
    shares = sorted((100 * levels[level] / levels.total(), name) for name, levels in groups.items())
    (low, least), (high, most) = shares[0], shares[-1]
    return Gap(variable, level, most, high, least, low)
