import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.server import COMMAND

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A developer's own database, keys and collector must never be reached from a test.
for name in list(os.environ):
    if name.startswith(("FAIRPROXY_", "OTEL_")) and name != "FAIRPROXY_VLLM_PYTHON":
        del os.environ[name]


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the survey records and prompts in ../shared")
    return folder


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("FAIRPROXY_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def cli():
    """Run the real command. It must succeed, or with `fails=True` fail without a traceback."""

    def run(*args, fails=False, stdin=None):
        command = [*COMMAND, *map(str, args)]
        done = subprocess.run(command, capture_output=True, text=True, input=stdin)
        assert (done.returncode != 0) == fails, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
