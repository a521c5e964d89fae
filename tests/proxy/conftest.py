"""One scripted upstream and two real proxies, shared by the tests of the HTTP side."""

import pytest

from tests.support.examples import APPLICANTS, TIGHT_LIMITS, UPSTREAM_KEY, WEB_APP
from tests.support.server import serve
from tests.support.upstream import ScriptedUpstream
from tests.support.writer import faithful


@pytest.fixture(scope="session")
def _scripted():
    with ScriptedUpstream() as scripted:
        yield scripted


@pytest.fixture
def upstream(_scripted):
    _scripted.script, _scripted.calls = faithful, []
    return _scripted


def _proxy(folders, scripted, config=None):
    env = {"FAIRPROXY_UPSTREAM_API_KEY": UPSTREAM_KEY}
    with serve(folders.mktemp("proxy"), scripted.url, config=config, env=env) as proxy:
        proxy.key_for(APPLICANTS)
        yield proxy


@pytest.fixture(scope="session")
def _usual(tmp_path_factory, _scripted):
    yield from _proxy(tmp_path_factory, _scripted)


@pytest.fixture(scope="session")
def _tight(tmp_path_factory, _scripted):
    impatient = {"url": _scripted.url, "timeout": 0.3}
    config = {"limits": TIGHT_LIMITS, "models": {"impatient": impatient}, "allowed_origins": [WEB_APP]}
    yield from _proxy(tmp_path_factory, _scripted, config)


def _with_fresh_key(proxy):
    proxy.key, logged = proxy.key_for(APPLICANTS["name"]), len(proxy.output)
    yield proxy
    crashes = [line for line in proxy.output[logged:].splitlines() if '"stack"' in line]
    assert not crashes, crashes[0]


@pytest.fixture
def proxy(_usual, upstream):
    """The default settings, and a fresh key on census-synth."""
    yield from _with_fresh_key(_usual)


@pytest.fixture
def tight(_tight, upstream):
    """The same, with limits that are quick to reach."""
    yield from _with_fresh_key(_tight)
