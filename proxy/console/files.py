"""The console's page, scripts and styles. They hold no data, so they need no key."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_FOLDER = Path(__file__).with_name("static")
_HEADERS = (
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-cache"),  # or an upgrade could mix old modules with new ones
)


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(dict(_HEADERS))
        return response


def console_files() -> list[BaseRoute]:
    """Every address in the page is relative, so it also works under a gateway's path prefix."""

    async def page(_: Request) -> Response:
        return FileResponse(_FOLDER / "index.html", headers=dict(_HEADERS))

    async def to_page(_: Request) -> Response:
        return RedirectResponse("../console")

    return [
        Route("/console", page),
        Route("/console/", to_page),
        Mount("/console", _Files(directory=_FOLDER)),
    ]
