"""What is kept of each person: levels and counts, and never a prompt, a reply, a name or a figure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

Status = Literal[
    "verified",  # delivered in a verified reply
    "failed",  # the request failed; the drawn levels are offered to a later one
    "deferred",  # the reply only called tools; offered to a later request too
    "dropped",  # failed too often and given up, which biases the batch
    "ungrounded",  # the key's populations cannot describe the person, so nothing was drawn
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    key_id: str
    request_id: str
    choice: int = 0
    policy: str
    policy_version: int  # 0 for a shipped preset
    population: str
    population_version: str
    status: Status
    attempts: int = 0
    requested: Sequence[str] = ()
    supplied: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the levels that the prompt allows
    sampled: Mapping[str, str] = field(default_factory=dict)

    @property
    def levels(self) -> dict[str, str]:
        """The person's level of each variable for which it is known."""
        fixed = {name: levels[0] for name, levels in self.supplied.items() if len(levels) == 1}
        return {**fixed, **self.sampled}
