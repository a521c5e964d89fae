"""Run the model server as a child process that cannot outlive its parent."""

import json
import os
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from proxy.embedded.weights import DEFAULT_SIZE, EmbeddedModelError, cached_weights, find_model

EXTRA_MODULES = ("gguf", "huggingface_hub", "xllamacpp")
SERVER_SCRIPT = Path(__file__).with_name("server.py")


@dataclass(frozen=True)
class Endpoint:
    url: str
    api_key: str = field(repr=False)
    model: str


@contextmanager
def embedded_model(
    model: str | None = None,
    *,
    port: int = 0,
    threads: int | None = None,
    slots: int = 4,
    api_key: str | None = None,
) -> Iterator[Endpoint]:
    """Serve a SmolLM2 model on loopback, in OpenAI's format, for as long as the block runs.

    `model` defaults to FAIRPROXY_EMBEDDED_MODEL, `port` to a free one, `threads` to the usable cores
    and `api_key` to a random one. `slots` replies are written at once; further requests queue.
    """
    chosen = find_model(model or os.environ.get("FAIRPROXY_EMBEDDED_MODEL") or DEFAULT_SIZE)
    if not all(find_spec(module) for module in EXTRA_MODULES):
        raise EmbeddedModelError(
            "The embedded model is not installed. Install fairproxy with its `embedded` extra "
            "(in a checkout: pip install '.[embedded]'), or use another model with --upstream URL."
        )
    weights = cached_weights(chosen)
    api_key = api_key or secrets.token_urlsafe(32)
    settings = {
        "weights": str(weights),
        "name": chosen.name,
        "api_key": api_key,
        "port": port,
        "threads": threads,
        "slots": slots,
    }
    # Its own session keeps Ctrl-C from the child, so that requests in flight can finish.
    with subprocess.Popen(
        [sys.executable, "-P", SERVER_SCRIPT],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # llama.cpp quotes requests and replies in its error messages
        text=True,
        start_new_session=True,
    ) as child:
        try:
            print(json.dumps(settings), file=child.stdin, flush=True)
            address = child.stdout.readline().strip() if child.stdout else ""
            if not address.startswith("http://"):
                reason = address or f"exit status {child.wait()}"
                raise EmbeddedModelError(
                    f"{chosen.name} did not start ({reason}). It needs free memory, and AVX2 on x86. "
                    f"If {weights} is damaged, delete it and start again."
                )
            yield Endpoint(f"{address}/v1", api_key, chosen.name)
        finally:
            child.kill()
