"""Each outcome's largest real gap: what a person needs to see to decide what to remove."""

from dataclasses import dataclass

from fairness.causal.effects import Decomposition
from fairness.causal.explain import explain
from fairness.causal.world import FairWorld
from fairness.errors import PolicyError


@dataclass(frozen=True, slots=True)
class Gap:
    level: str
    groups: str
    parts: Decomposition
    effects: tuple[str, ...]  # those that the diagram has a path for
    through: tuple[str, ...]  # the outcomes that carry the indirect effect

    def sentence(self, outcome: str) -> str:
        return f"The gap in {outcome} ({self.level}) is {self.parts['tv']:+z.1f} points, {self.groups}"


def largest_gaps(world: FairWorld) -> dict[str, Gap]:
    if len(world.groups) < 2:
        raise PolicyError(f"Everybody in {world.spec.name} has the same {' and '.join(world.protected)}.")
    explanation, gaps = explain(world), {}
    for name, levels in explanation["effects"].items():
        cells = [(level, group, row[group]["real"]) for level, row in levels.items() for group in row]
        # Of two levels with the same gap, the later reads better: "yes", not "no".
        level, group, parts = max(reversed(cells), key=lambda cell: round(abs(cell[2]["tv"]), 3))
        groups = f"{group} against {explanation['reference']}".replace(",", "")
        fates = explanation["outcomes"][name]["effects"]
        effects = tuple(effect for effect in fates if fates[effect] != "absent")
        gaps[name] = Gap(level, groups, parts, effects, world.rules.mediators[name])
    return gaps
