"""A request, reduced to what its reading depends on, whatever API it came through."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Message:
    role: str  # system, developer, user, assistant or tool
    text: str  # its text parts, joined; for an assistant's tool call, the arguments

    @property
    def instructs(self) -> bool:
        return self.role in ("system", "developer", "user")


@dataclass(frozen=True, slots=True)
class Conversation:
    messages: tuple[Message, ...]
    schema: Mapping[str, Any] | None = None  # of `response_format`, or of the forced tool
    tools: tuple[Mapping[str, Any], ...] = ()  # on offer, but not forced
    stated: Any = None  # the request's `fairness` field
    has_media: bool = False  # an image, a sound or a file is attached
