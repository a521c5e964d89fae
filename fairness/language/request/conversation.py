"""A request, reduced to what its reading depends on, whatever API it came through."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

MAX_TEXT = 12_000  # characters of one message that are read


def abridged(text: str) -> str:
    """Both ends of a long text. Orders stand there, and what lies between is material to work on."""
    half = MAX_TEXT // 2
    return text if len(text) <= MAX_TEXT else f"{text[:half]}\n…\n{text[-half:]}"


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
