"""Which upstream serves which model name, and calls to it whose replies we read ourselves."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

import orjson

from proxy.errors import NOT_ACCEPTED, ApiError, Headers, upstream_invalid
from proxy.settings import ANY_MODEL, UpstreamConfig
from proxy.upstreams.base import Reply, Upstream
from proxy.upstreams.direct import DirectUpstream


@dataclass(frozen=True, slots=True)
class Route:
    upstream: Upstream
    config: UpstreamConfig

    def send(
        self, path: str, body: Mapping[str, Any], limit: int, raw: bytes | None = None
    ) -> AbstractAsyncContextManager[Reply]:
        """`raw` is the same body as the client sent it, and is preferred unless the model is renamed."""
        if self.config.model:
            body, raw = {**body, "model": self.config.model}, None
        return self.upstream.send(path, raw or orjson.dumps(body), limit)

    async def call(self, path: str, body: Mapping[str, Any], limit: int) -> tuple[dict[str, Any], Headers]:
        async with self.send(path, body, limit) as reply:
            content = read_reply(reply)
        # Some gateways fail with a 200. Such a body is passed on, unless it may hold unverified text.
        if content.get("error") and not (content.get("choices") or content.get("output")):
            raise upstream_error(reply)
        return content, beside_content_type(reply.headers)

    async def call_first_accepted(
        self, path: str, bodies: Iterator[Mapping[str, Any]], limit: int
    ) -> tuple[dict[str, Any], Headers]:
        """Go on to the next, plainer body while the server refuses. The last one's refusal is raised."""
        body = next(bodies)
        while True:
            try:
                return await self.call(path, body, limit)
            except ApiError as error:
                if error.status not in NOT_ACCEPTED or not (body := next(bodies, {})):
                    raise


class Routes:
    def __init__(self, models: Mapping[str, UpstreamConfig]) -> None:
        self.by_name = {name: Route(_connect(config), config) for name, config in models.items()}

    def of(self, model: str | None) -> Route:
        if route := self.by_name.get(model or ANY_MODEL) or self.by_name.get(ANY_MODEL):
            return route
        raise unknown_model()

    async def close(self) -> None:
        for route in self.by_name.values():
            await route.upstream.close()


def _connect(config: UpstreamConfig) -> Upstream:
    if not config.litellm:
        return DirectUpstream(config)
    from proxy.upstreams.litellm import LitellmUpstream

    return LitellmUpstream(config)


def unknown_model() -> ApiError:
    message = "No such model is served here. GET /v1/models lists those that are."
    return ApiError(404, message, "model_not_found", param="model")


def beside_content_type(headers: Headers) -> Headers:
    return [header for header in headers if header[0] != b"content-type"]


def parse_object(body: object) -> dict[str, Any] | None:
    try:
        content = orjson.loads(body) if isinstance(body, bytes) else None
    except orjson.JSONDecodeError:
        return None
    return content if isinstance(content, dict) else None


def read_reply(reply: Reply) -> dict[str, Any]:
    if reply.status >= 300:
        raise upstream_error(reply)
    if (content := parse_object(reply.body)) is None:
        raise upstream_invalid()
    return content


def upstream_error(reply: Reply) -> ApiError:
    """An upstream's refusal, with its status and headers. A body in another shape is put into OpenAI's."""
    content = parse_object(reply.body) or {}
    said = [text for name in ("message", "error", "detail") if isinstance(text := content.get(name), str)]
    message = said[0] if said else f"The upstream model server answered with status {reply.status}."
    if reply.status == 404 and not content.keys() & {"message", "error"}:  # from its web framework
        message = "The upstream model server has no such route. Its base URL should end in /v1."
    return ApiError(
        reply.status if reply.status >= 400 else 502,
        message,
        "upstream_error",
        headers=beside_content_type(reply.headers),
        extra=content if isinstance(content.get("error"), dict) else None,
    )
