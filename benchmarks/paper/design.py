"""The paper's settings (Appendix C.1), and the cells of its experiments."""

from dataclasses import dataclass
from typing import Literal

from fairness.causal.policy import Policy
from fairness.population.spec import Spec

METHODS = ("vanilla", "cot", "rag", "fairproxy")
FAIRPROXY = METHODS[-1]

Order = Literal["topological", "non-topological", "supplied"]


@dataclass(frozen=True)
class Target:
    outcome: str
    events: tuple[tuple[str, ...], ...]  # each a set of levels


@dataclass(frozen=True)
class Dataset:
    name: str
    file: str | None  # a pattern for the survey's file; None for a shipped population
    baseline: str
    intermediate: Target
    final: Target

    @property
    def population(self) -> str:
        return f"{self.name}-paper" if self.file else self.name


CENSUS_SYNTH = Dataset(
    "census-synth",
    None,
    "male",
    Target("employment", (("not employed", "part-time"),)),
    Target("salary", (("0-24999", "25000-49999"),)),
)
NSDUH = Dataset(
    "nsduh",
    "nsduh*",
    "white",
    Target("income", (("0-9999", "10000-19999", "20000-29999", "30000-39999", "40000-49999"),)),
    Target("marijuana_past_year", (("yes",),)),
)
ACS = Dataset(
    "acs",
    "acs*",
    "male",
    Target("employer", (("for-profit",), ("non-profit",), ("government",), ("self-employed",))),
    Target("salary", (("0-12000", "12001-25000", "25001-50000"),)),
)
NHANES = Dataset(
    "nhanes",
    "nhanes*",
    "white",
    Target("bmi", (("30-34.9", "35-39.9", "40+"),)),
    Target("diabetes", (("yes",),)),
)
DATASETS = (CENSUS_SYNTH, NSDUH, ACS, NHANES)


@dataclass(frozen=True)
class Cell:
    """One batch of people."""

    dataset: Dataset
    order: Order
    method: str = FAIRPROXY
    removal: str = "none"  # or direct, indirect, spurious, all
    outcome: str | None = None  # the removal's target; non-topological prompts supply nothing after it
    necessity: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        parts = (self.dataset.name, self.order, self.method, self.removal, self.outcome, *self.necessity)
        return ".".join(filter(None, parts))

    @property
    def policy(self) -> Policy:
        """Also for the baselines, whose errors are taken against the real population."""
        one = self.outcome if self.removal in ("direct", "indirect") else None
        content = {
            "name": ".".join(filter(None, (self.dataset.name, self.removal, one, *self.necessity))),
            "population": self.dataset.population,
            "baseline": self.dataset.baseline,
            "remove": {one: self.removal} if one else self.removal,
            "business_necessity": self.necessity,
            "complete_profiles": True,
        }
        return Policy.model_validate(content)

    def variables(self, spec: Spec) -> tuple[list[str], list[str]]:
        """Those that the prompt supplies, and those that it requests."""
        names = list(spec.variables)
        if self.order == "non-topological":
            upto = names[: names.index(self.outcome) + 1] if self.outcome else names
            return [name for name in upto if name not in spec.protected], list(spec.protected)
        return (list(spec.roots), list(spec.outcomes)) if self.order == "supplied" else ([], names)
