"""Errors over HTTP, always in OpenAI's shape. No message quotes a prompt, a reply, a secret or an address."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fairness.errors import AgentError, FairnessError
from policies.errors import ConflictError, NotFoundError, StoreError

Headers = Sequence[tuple[bytes, bytes]]  # as ASGI has them: names in lower case

NOT_ACCEPTED = (400, 422)  # an upstream's statuses that blame the request itself
NO_RETRY = (b"x-should-retry", b"false")
RETRY_SOON = (b"retry-after", b"1")
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}

log = logging.getLogger(__name__)


class ApiError(Exception):
    def __init__(
        self,
        status: int,
        message: str,
        code: str | None = None,
        *,
        param: str | None = None,
        headers: Headers = (),
        extra: Mapping[str, Any] | None = None,
    ) -> None:
        """`extra` holds top-level fields of the body; an `error` there replaces the one made here."""
        super().__init__(message)
        self.status, self.message, self.code, self.param = status, message, code, param
        self.headers, self.extra = headers, extra or {}

    @property
    def body(self) -> dict[str, Any]:
        kind = _TYPES.get(self.status, "invalid_request_error" if self.status < 500 else "server_error")
        error = {"message": self.message, "type": kind, "param": self.param, "code": self.code}
        return {"error": error, **self.extra}


def bad_request(message: str, param: str | None = None, code: str = "invalid_request") -> ApiError:
    return ApiError(400, message, code, param=param)


def upstream_unreachable() -> ApiError:
    return ApiError(502, "The upstream model server could not be reached.", "upstream_unreachable")


def upstream_timeout(seconds: float) -> ApiError:
    return ApiError(504, f"The upstream model server was silent for {seconds:g} s.", "upstream_timeout")


def upstream_interrupted() -> ApiError:
    return ApiError(502, "The upstream model server stopped before its reply ended.", "upstream_interrupted")


def upstream_invalid() -> ApiError:
    return ApiError(502, "The upstream model server's reply is not in OpenAI's format.", "upstream_invalid")


def reply_too_large(limit: int) -> ApiError:
    message = f"The upstream's reply is larger than the limit of {limit:,} bytes."
    return ApiError(502, message, "reply_too_large", headers=[NO_RETRY])


def as_api_error(error: Exception) -> ApiError:
    """What the caller is told of any exception. Only our own errors' messages are safe to show."""
    if isinstance(error, ApiError):
        return error
    if isinstance(error, AgentError):
        message = f"The request could not be analysed, so it was not forwarded. {error}"
        return ApiError(502, message, "fairness_agent_failed")
    if isinstance(error, StoreError):
        return ApiError(503, str(error), "store_unavailable", headers=[RETRY_SOON])
    if isinstance(error, NotFoundError):
        return ApiError(404, str(error), "not_found")
    if isinstance(error, ConflictError):
        return ApiError(409, str(error), "conflict")
    if isinstance(error, FairnessError):
        return bad_request(str(error))
    log.error("A request failed unexpectedly.", exc_info=error)
    return ApiError(500, "The proxy failed on this request. Its log has the request's id.", "internal_error")
