"""Run the Dockerfile's own commands on this machine, with a temporary folder in place of the image's root.

The base image is not pulled: this machine's Python stands in for it. The server listens on a free
loopback port. Run as root, it drops to the image's user; otherwise the current user stands in.
"""

import json
import os
import re
import shutil
import socket
import stat
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

DEPLOY = Path(__file__).resolve().parent
IMAGE_PATHS = re.compile(r"(?<![\w.])/(?:src|opt|var/lib|etc)\b")
USER = "10001"


def instructions(root: Path, port: int) -> Iterator[tuple[str, str]]:
    text = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")
    text = text.replace("0.0.0.0", "127.0.0.1").replace("8080", str(port))
    if os.getuid() != 0:
        text = text.replace(f"-o {USER} -g {USER}", "").replace(f"USER {USER}:{USER}", "")
    for line in IMAGE_PATHS.sub(lambda path: f"{root}{path[0]}", text).splitlines():
        if line.strip() and not line.startswith("#"):
            word, _, rest = line.partition(" ")
            yield word, rest.strip()


def public_python() -> Path:
    """An interpreter that the image's user may run: root's own is often in a private folder."""
    own = Path(sys.executable).resolve()
    reachable = os.getuid() != 0 or all(folder.stat().st_mode & stat.S_IXOTH for folder in own.parents)
    return own if reachable else Path("/usr/bin/python3")


def build(root: Path, port: int) -> tuple[dict[str, list[str]], dict[str, Any]]:
    """Return the image's commands, and the arguments for `subprocess` that run one as the image would."""
    commands: dict[str, list[str]] = {}
    environment = {"PATH": os.defpath, "VLLM_API_KEY": "unused"}
    how: dict[str, Any] = {"env": environment, "cwd": root}
    (root / "python").symlink_to(public_python())
    builder = os.environ | {"PATH": f"{root}:{os.environ['PATH']}"}
    folder = root
    for word, rest in instructions(root, port):
        if word == "WORKDIR":
            (folder := Path(rest)).mkdir()
        elif word == "COPY" and not rest.startswith("--from"):  # the stages share one root here
            *sources, target = rest.split()
            subprocess.run(["cp", "-R", *sources, folder / target], cwd=DEPLOY.parent, check=True)
        elif word == "RUN":
            subprocess.run(rest, shell=True, cwd=folder, env=builder, check=True)
        elif word == "ENV":
            name, _, value = rest.partition("=")
            environment[name] = value.replace("$PATH", environment["PATH"])
        elif word == "USER":
            how |= dict(zip(("user", "group"), map(int, rest.split(":")), strict=True), extra_groups=[])
        elif word in ("HEALTHCHECK", "ENTRYPOINT", "CMD"):
            commands[word] = json.loads(rest[rest.index("[") :])
    shutil.rmtree(folder)  # the final stage has no source tree
    return commands, how


def serve(commands: dict[str, list[str]], how: dict[str, Any]) -> None:
    for arguments in (["migrate"], ["sample", "--policy", "default", "-n", "1"]):
        subprocess.run(commands["ENTRYPOINT"] + arguments, check=True, **how)

    def healthy() -> bool:
        return subprocess.run(commands["HEALTHCHECK"], stderr=subprocess.DEVNULL, **how).returncode == 0

    assert not healthy(), "the health check passes with no server"
    server = subprocess.Popen(commands["ENTRYPOINT"] + commands["CMD"], stdout=subprocess.DEVNULL, **how)
    try:
        deadline = time.monotonic() + 60
        while not healthy():
            assert server.poll() is None and time.monotonic() < deadline, "the server did not become healthy"
            time.sleep(0.2)
        server.terminate()
        assert server.wait(30) in (0, -15), "the server did not stop cleanly"
    finally:
        server.kill()


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        (root := Path(name)).chmod(0o755)
        (config := root / "etc/fairproxy").mkdir(parents=True)
        shipped = (DEPLOY / "kubernetes/config.yaml").read_text()
        # There is no vLLM here, and the proxy needs none to be healthy.
        (config / "config.yaml").write_text(shipped.replace("vllm:8000", f"127.0.0.1:{port}"))
        serve(*build(root, port))


if __name__ == "__main__":
    main()
