"""A model for a command that runs outside the server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fairness.errors import AgentError
from proxy.dialects.content import objects
from proxy.errors import ApiError
from proxy.settings import load_settings
from proxy.upstreams.agent import AgentChat
from proxy.upstreams.base import MODELS
from proxy.upstreams.routes import Route, Routes, read_reply
from proxy.usage import Usage


@asynccontextmanager
async def connect(url: str, model: str | None = None) -> AsyncIterator[AgentChat]:
    """`model` may be left out for a server with just one. A failed call leaves the block as `AgentError`."""
    settings = load_settings(upstream=url)
    routes = Routes(settings.models)
    try:
        route = routes.of(model)
        yield AgentChat(
            route, model or await _only_model(route, settings.limits.held_bytes), settings, Usage({})
        )
    except ApiError as error:
        raise AgentError(error.message) from error
    finally:
        await routes.close()


async def _only_model(route: Route, limit: int) -> str:
    async with route.upstream.send(MODELS, None, limit) as reply:
        names = [str(model.get("id")) for model in objects(read_reply(reply).get("data"))]
    if len(names) != 1:
        raise AgentError(
            f"Choose one of the server's models with --model: {', '.join(names[:20]) or 'it lists none'}."
        )
    return names[0]
