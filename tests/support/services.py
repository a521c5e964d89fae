"""A real PostgreSQL and a real Redis, each on a free loopback port and in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.upstream import eventually

PASSWORD = "service-password-marker"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _require(program, client, *folders):
    found = shutil.which(program, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if os.environ.get("CI") == "true":
        assert found, f"CI must install {program}"
        __import__(client)
    elif not found:
        pytest.skip(f"needs {program}")
    pytest.importorskip(client, reason="needs the `cluster` extra")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, folder):
        self._bin = _require("pg_ctl", "psycopg", *sorted(Path("/usr/lib/postgresql").glob("*/bin")))
        self._folder, self._port = folder, free_port()
        self._user = "postgres" if os.getuid() == 0 else None  # it refuses to run as root
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--no-sync", "-EUTF8", "-Upostgres", "-Apassword", "--pwfile=password")

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k '' -c timezone=Asia/Tokyo"
        self._run("pg_ctl", "start", "-l", "log", "-o", options)

    def stop(self):
        """As in a crash: no checkpoint and no goodbye."""
        if (self._folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        import psycopg

        server, name = f"postgresql://postgres:{PASSWORD}@127.0.0.1:{self._port}", f"db_{uuid.uuid4().hex}"
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


class Redis:
    def __init__(self, folder):
        _require("redis-server", "redis")
        self._folder, self._port = folder, free_port()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self._port}/0"

    def start(self):
        options = ["--port", str(self._port), "--bind", "127.0.0.1", "--save", "", "--requirepass", PASSWORD]
        self.process = subprocess.Popen(
            ["redis-server", *options], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        eventually(self._listening)

    def _listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def stop(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def running(kind):
    with tempfile.TemporaryDirectory() as folder:
        service = kind(Path(folder))
        service.start()
        try:
            yield service
        finally:
            service.stop()
