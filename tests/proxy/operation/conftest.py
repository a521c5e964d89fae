import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.examples import UPSTREAM_KEY
from tests.support.server import ADMIN_KEY, serve
from tests.support.upstream import eventually


@pytest.fixture(scope="session")
def _two_workers(tmp_path_factory, _scripted):
    env = {"FAIRPROXY_UPSTREAM_API_KEY": UPSTREAM_KEY, "FAIRPROXY_LOG_LEVEL": "debug"}
    with serve(tmp_path_factory.mktemp("proxy"), _scripted.url, args=["--workers", "2"], env=env) as proxy:
        yield proxy


@pytest.fixture
def proxy(_two_workers, upstream):
    """A server with two workers."""
    return _two_workers


@pytest.fixture
def admin(proxy):
    def call(method, path, body=None, status=200):
        reply = proxy.request(method, path, key=ADMIN_KEY, json=body)
        assert reply.status_code == status, reply.text
        return reply.json()

    return call


@pytest.fixture
def logged(proxy):
    """The server's log lines so far, by request id."""
    return lambda: {
        event.get("request_id"): event
        for line in proxy.output.splitlines(keepends=True)
        if line.startswith("{") and line.endswith("\n") and (event := json.loads(line))
    }


@pytest.fixture
def on_both_workers(proxy, logged):
    """Repeat a request, each time on a new connection, until both workers have answered it."""

    def ask(path, body, key):
        replies = []

        def both_answered():
            with ThreadPoolExecutor(6) as pool:
                replies.extend(pool.map(lambda _: proxy.post(path, body, key=key), range(6)))
            ids = {reply.headers["x-fairproxy-request-id"] for reply in replies}
            eventually(lambda: ids <= logged().keys())
            return len({event["pid"] for name, event in logged().items() if name in ids}) == 2

        eventually(both_answered, 60)
        return replies

    return ask
