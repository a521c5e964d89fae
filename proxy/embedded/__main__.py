"""`python -m proxy.embedded`: the embedded model alone, to compare with or to share between proxies."""

import threading
from typing import Annotated

import typer

from proxy.embedded import EmbeddedModelError, embedded_model


def main(
    model: Annotated[str | None, typer.Option(help="135M, 360M or 1.7B.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    threads: Annotated[int | None, typer.Option(min=1)] = None,
    slots: Annotated[int, typer.Option(min=1, help="Replies written at once.")] = 4,
    api_key: Annotated[str | None, typer.Option(envvar="FAIRPROXY_UPSTREAM_API_KEY")] = None,
) -> None:
    """Serve the embedded model on loopback, with no proxy in front of it."""
    try:
        with embedded_model(model, port=port, threads=threads, slots=slots, api_key=api_key) as endpoint:
            print(f"{endpoint.model} is at {endpoint.url}, key {endpoint.api_key}", flush=True)
            threading.Event().wait()
    except EmbeddedModelError as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
