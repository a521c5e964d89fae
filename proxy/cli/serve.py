"""`fairproxy serve`."""

import gc
from pathlib import Path
from typing import Annotated

from typer import Option


def serve(
    upstream: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="FAIRPROXY_UPSTREAM",
            help="An OpenAI-compatible base URL, ending in /v1. Its key is FAIRPROXY_UPSTREAM_API_KEY.",
        ),
    ] = None,
    config: Annotated[
        Path | None,
        Option(metavar="FILE", envvar="FAIRPROXY_CONFIG", help="Models, their upstreams, and limits."),
    ] = None,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8080,
    workers: Annotated[int, Option(min=1, help="Processes; each uses up to one core.")] = 1,
) -> None:
    """Run the proxy. With no upstream, it runs a small model on this machine."""
    from proxy.settings import load_settings

    settings = load_settings(config, upstream)

    gc.disable()  # imports make many objects and no garbage
    from proxy import server

    gc.freeze()
    gc.enable()
    server.serve(settings, host, port, workers)
