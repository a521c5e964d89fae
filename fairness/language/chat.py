"""The one seam between the method and a language model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from fairness.errors import AgentError

Answer = TypeVar("Answer", bound=BaseModel)


class Chat(Protocol):
    async def __call__(self, messages: Sequence[Mapping[str, str]], schema: Mapping[str, Any]) -> str:
        """Return the model's answer, decoded greedily under a JSON schema, without its reasoning."""


@dataclass(frozen=True, slots=True)
class Draft:
    """One reply of the writing model."""

    text: str  # its content, or the arguments of its tool call
    cut_off: bool = False  # ended by the token limit or a filter
    refused: bool = False


async def ask(
    chat: Chat,
    messages: Sequence[Mapping[str, str]],
    answer: type[Answer],
    schema: Mapping[str, Any] | None = None,
) -> Answer:
    """Ask for structured output. Some servers ignore schemas, so the answer is checked here."""
    text = await chat(messages, schema or answer.model_json_schema())
    try:
        return answer.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        raise AgentError("The model's answer was empty or not in the requested form.") from None
