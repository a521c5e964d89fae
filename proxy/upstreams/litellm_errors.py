"""litellm's exceptions as errors for the caller. Their text can hold keys and addresses, so it stays here."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import aiohttp
import httpx
import litellm.exceptions as raised
import orjson

from proxy import errors
from proxy.settings import UpstreamConfig

_PASSED_ON = re.compile(r"retry-after(-ms)?|x-should-retry|x-ratelimit-[\w-]+|anthropic-ratelimit-[\w-]+")
_ABOUT_THE_REQUEST = (400, 413, 422, 429)  # other statuses' messages are about the operator's account


def passed_on(headers: Mapping[str, Any]) -> errors.Headers:
    """The provider's advice on pace, under the names that clients know."""
    named = {name.lower().removeprefix("llm_provider-"): value for name, value in headers.items()}
    return [
        (name.encode(), str(value).encode()) for name, value in named.items() if _PASSED_ON.fullmatch(name)
    ]


def as_api_error(error: BaseException, config: UpstreamConfig) -> errors.ApiError:
    chain = list(_chain(error))

    def caused_by(*kinds: type[BaseException]) -> bool:
        return any(isinstance(cause, kinds) for cause in chain)

    for cause in chain:
        if isinstance(cause, httpx.HTTPStatusError):
            return _refusal(cause.response, config)
    if caused_by(httpx.ConnectError, httpx.ConnectTimeout, aiohttp.ClientConnectorError):
        return errors.upstream_unreachable()
    if caused_by(httpx.TimeoutException, raised.Timeout):
        return errors.upstream_timeout(config.timeout)
    if caused_by(httpx.TransportError, raised.MidStreamFallbackError):
        return errors.upstream_interrupted()
    if caused_by(raised.UnsupportedParamsError):
        names = re.search(r"parameters: \[(.*?)\]", str(error))
        return errors.bad_request(
            f"This model does not support {names[1] if names else 'one of the parameters'}.",
            code="unsupported_parameter",
        )
    if caused_by(raised.ImageFetchError):
        return errors.bad_request("This model needs images and files inline, as data URLs.")
    if caused_by(raised.AuthenticationError):
        return errors.ApiError(502, "The proxy has no usable credentials for this model.", "upstream_error")
    if caused_by(raised.BadRequestError):
        return errors.bad_request("The request could not be put in this model's format.")
    return errors.ApiError(502, "The request or its reply could not be translated.", "upstream_invalid")


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """litellm wraps the first error several times, and changes its status on the way."""
    while error:
        yield error
        error = error.__context__


def _refusal(response: httpx.Response, config: UpstreamConfig) -> errors.ApiError:
    status = response.status_code
    message = f"The upstream model server answered with status {status}."
    if status in _ABOUT_THE_REQUEST:
        with suppress(ValueError, LookupError, TypeError, AttributeError, httpx.StreamError):
            body = orjson.loads(response.content)
            message = str(body.get("error", body)["message"])
    for secret in (config.secret, config.url, *config.params.values()):
        if isinstance(secret, str) and secret:
            message = message.replace(secret, "[hidden]")
    return errors.ApiError(
        status if status >= 400 else 502, message, "upstream_error", headers=passed_on(response.headers)
    )
