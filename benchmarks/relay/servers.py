"""Start each gateway as its own documentation does: one worker, on loopback, in front of one upstream."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psutil

START_SECONDS = 120
LITELLM_TABLES = (
    "MODEL_COST_MAP",
    "ANTHROPIC_BETA_HEADERS",
    "AUTOROUTER_PRESETS",
    "BLOG_POSTS",
    "POLICY_TEMPLATES",
)
# Portkey has no option for its address, and would listen on every interface.
NODE_ON_LOOPBACK = (
    "data:text/javascript,import {Server} from 'node:net'; const {listen} = Server.prototype;"
    "Server.prototype.listen = function (port, ...rest) {"
    "return listen.call(this, port, '127.0.0.1', rest.find((item) => item instanceof Function))}"
)


@dataclass(frozen=True)
class Launch:
    name: str
    port: int
    command: Sequence[object]
    env: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Server:
    name: str
    url: str
    headers: Mapping[str, str]
    process: psutil.Process
    started: float  # by time.monotonic

    def cpu_seconds(self) -> float:
        return sum(times.user + times.system for times in (each.cpu_times() for each in self._family()))

    def rss_mib(self) -> float:
        return sum(each.memory_info().rss for each in self._family()) / 2**20

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def running(launch: Launch, folder: Path) -> Iterator[Server]:
    log, started = folder / f"{launch.name}.log", time.monotonic()
    with log.open("w") as file:
        command, env = list(map(str, launch.command)), {**os.environ, **launch.env}
        process = subprocess.Popen(command, env=env, stdout=file, stderr=file)
    try:
        while not _listens(launch.port):
            if process.poll() is not None or time.monotonic() - started > START_SECONDS:
                raise SystemExit(f"{launch.name} did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.01)
        url = f"http://127.0.0.1:{launch.port}/v1"
        yield Server(launch.name, url, launch.headers, psutil.Process(process.pid), started)
    finally:
        process.kill()
        process.wait()


def scripted_upstream() -> Launch:
    port = _free_port()
    return Launch("upstream", port, [sys.executable, "-m", "benchmarks.relay.upstream", port])


def fairproxy(upstream: str, folder: Path) -> Launch:
    port, env = _free_port(), {"FAIRPROXY_DATA_DIR": str(folder / "data")}
    env |= {"FAIRPROXY_DATABASE_URL": "", "FAIRPROXY_REDIS_URL": ""}  # never the operator's own
    cli = [sys.executable, "-m", "proxy"]
    create = [*cli, "keys", "create", "--policy", "default"]
    key = subprocess.check_output(create, env=os.environ | env, text=True, stderr=subprocess.DEVNULL).strip()
    return Launch(
        "fairproxy", port, [*cli, "serve", "--upstream", upstream, "--port", port], env, _bearer(key)
    )


def bare_relay(upstream: str) -> Launch:
    port = _free_port()
    return Launch("bare relay", port, [sys.executable, "-m", "benchmarks.relay.bare", port, upstream])


def litellm_proxy(upstream: str, folder: Path, executable: Path) -> Launch:
    port, key, config = _free_port(), f"sk-{secrets.token_hex(24)}", folder / "litellm.yaml"
    params = {"model": "openai/scripted", "api_base": upstream, "api_key": "unused"}
    models = [{"model_name": "scripted", "litellm_params": params}]
    config.write_text(json.dumps({"model_list": models, "general_settings": {"master_key": key}}))
    env = {f"LITELLM_LOCAL_{table}": "True" for table in LITELLM_TABLES} | {"LITELLM_MODE": "PRODUCTION"}
    command = [executable, "--config", config, "--host", "127.0.0.1", "--port", port]
    return Launch("LiteLLM", port, command, env, _bearer(key))


def portkey(upstream: str, script: Path) -> Launch:
    port = _free_port()
    command = ["node", "--import", NODE_ON_LOOPBACK, script, f"--port={port}", "--headless"]
    headers = {"x-portkey-provider": "openai", "x-portkey-custom-host": upstream, **_bearer("unused")}
    return Launch("Portkey", port, command, {"NODE_ENV": "production"}, headers)


def _bearer(key: str) -> dict[str, str]:
    return {"authorization": f"Bearer {key}"}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return int(placeholder.getsockname()[1])


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
