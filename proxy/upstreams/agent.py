"""The `Chat` with which the method asks a model to read a request or a reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fairness.errors import AgentError
from proxy.dialects.chat import ChatCompletions
from proxy.errors import NOT_ACCEPTED, ApiError
from proxy.settings import NO_MODEL, Settings
from proxy.upstreams.base import CHAT
from proxy.upstreams.routes import Route, Routes
from proxy.usage import Usage

MAX_TOKENS = 4096  # ends an answer that loops


@dataclass(frozen=True, slots=True)
class AgentChat:
    route: Route
    model: str | None
    settings: Settings
    usage: Usage

    async def __call__(self, messages: Sequence[Mapping[str, str]], schema: Mapping[str, Any]) -> str:
        answer_format = {
            "type": "json_schema",
            "json_schema": {"name": "fairproxy_reading", "schema": schema},
        }
        least = {"model": self.model, "messages": list(messages), "response_format": answer_format}
        # Reasoning models refuse a temperature, and a short context refuses the token limit.
        for body in ({**least, "temperature": 0, "max_completion_tokens": MAX_TOKENS}, least):
            try:
                reply, _ = await self.route.call(
                    CHAT, {**body, **self.settings.agent_params}, self.settings.limits.held_bytes
                )
            except ApiError as error:
                if error.status not in NOT_ACCEPTED:
                    raise
            else:
                self.usage.add(reply.get("usage"))
                return ChatCompletions.read_answer(reply).text
        raise AgentError("The model server does not accept a request for structured output.")


def agent_chat(
    configured: str | None, requested: str | None, routes: Routes, settings: Settings, usage: Usage
) -> AgentChat | None:
    """By default the request's own model, so that a prompt goes nowhere new."""
    model = configured or requested
    return None if configured == NO_MODEL else AgentChat(routes.of(model), model, settings, usage)
