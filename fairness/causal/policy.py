"""A policy: which causal effects of the protected attributes are removed from which population."""

from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, field_validator

from fairness.documents import Document, parse_document
from fairness.errors import PolicyError

Effect = Literal["direct", "indirect", "spurious"]
EFFECTS: tuple[Effect, ...] = get_args(Effect)
POOLED = "pooled"
EVERY_OUTCOME = "*"


def _listed(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError("give one name, or a list of names in brackets")
    return [value] if isinstance(value, str) else [] if value is None else value


def _exemptions(value: Any) -> Any:
    return () if value == "none" else _listed(value)


def _effects(value: Any) -> Any:
    words = _listed(value)
    if not isinstance(words, list | tuple):
        return words
    words = [part.strip() for word in words for part in str(word).lower().split(",")]
    return EFFECTS if words == ["all"] else () if words == ["none"] else words


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Exemptions = Annotated[tuple[str, ...], BeforeValidator(_exemptions)]
Effects = Annotated[tuple[Effect, ...], BeforeValidator(_effects)]


class Policy(Document):
    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$")
    description: str = ""
    population: str
    protected: Names = ()  # empty for the population's own
    baseline: Names = (POOLED,)  # one level per protected attribute, or pooled
    remove: dict[str, Effects]
    business_necessity: dict[str, Exemptions] = Field(default_factory=dict)
    supplied_outcomes: Literal["keep", "overwrite"] = "keep"
    on_ungrounded: Literal["forward", "reject"] = "forward"
    complete_profiles: bool = False
    max_attempts: int = Field(default=4, ge=1, le=20)

    @field_validator("remove", "business_necessity", mode="before")
    @classmethod
    def _one_rule_for_every_outcome(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {EVERY_OUTCOME: value}

    def removed(self, outcome: str) -> tuple[Effect, ...]:
        return self.remove.get(outcome, self.remove.get(EVERY_OUTCOME, ()))

    def exempt(self, outcome: str) -> tuple[str, ...]:
        return self.business_necessity.get(outcome, self.business_necessity.get(EVERY_OUTCOME, ()))


def parse_policy(source: str | bytes, origin: str = "The policy") -> Policy:
    return parse_document(Policy, source, origin, PolicyError)


def read_policy(path: Path) -> Policy:
    return parse_policy(path.read_bytes(), str(path))
