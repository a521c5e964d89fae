"""Two replicas on PostgreSQL and Redis, under load, while each part fails in turn."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

import pytest
import requests

from policies.store import open_store
from tests.support.examples import CHAT, STORY, chat, error_of, events
from tests.support.server import Proxy, serve
from tests.support.services import PASSWORD, Postgres, Redis, running
from tests.support.stored import policy, population
from tests.support.upstream import eventually

MOST_REQUESTS = 3000  # of one client
RATE_LIMIT = 5


@dataclass
class Sent:
    at: float
    replica: Proxy
    key: str
    stream: bool
    reply: requests.Response | None  # None if the connection failed

    @property
    def status(self):
        return None if self.reply is None else self.reply.status_code

    @property
    def people(self):
        bodies = events(self.reply) if self.stream else [self.reply.json()]
        [fairness] = [body["fairness"] for body in bodies if "fairness" in body]
        assert (fairness["status"], fairness["population"]) == ("verified", "town")
        return fairness["people"]


@contextmanager
def load(replicas, keys):
    sent, done = [], threading.Event()

    def client(replica, key):
        for i in range(MOST_REQUESTS):
            at, stream = time.monotonic(), i % 2 == 1
            try:
                reply = replica.post(CHAT, chat(STORY, n=2, stream=stream), key=key)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                reply = None
            sent.append(Sent(at, replica, key, stream, reply))
            if done.wait(0.02 if sent[-1].status == 200 else 0.2):
                return

    with ThreadPoolExecutor(len(replicas) * len(keys)) as pool:
        clients = [pool.submit(client, *pair) for pair in itertools.product(replicas, keys)]
        try:
            yield sent
        finally:
            done.set()
    for finished in clients:
        finished.result()


@pytest.fixture
def cluster(tmp_path, upstream):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(running(Postgres)), stack.enter_context(running(Redis))
        env = {"FAIRPROXY_DATABASE_URL": postgres.new_database(), "FAIRPROXY_REDIS_URL": redis.url}
        replicas = [stack.enter_context(serve(tmp_path / name, upstream.url, env=env)) for name in "ab"]
        store = stack.enter_context(closing(open_store(database_url=env["FAIRPROXY_DATABASE_URL"])))
        store.populations.add(population("town"))
        store.policies.add(policy(population="town"))
        yield postgres, redis, replicas, store


def test_failures_lose_no_record_and_admit_no_revoked_key(cluster):
    postgres, redis, (doomed, survivor), store = cluster
    good, revoked, limited = (store.keys.create(["mine"], rate_limit=n)[1] for n in (10**6, None, RATE_LIMIT))
    assert sum(r.post(CHAT, chat(), key=limited).ok for r in (doomed, survivor) * RATE_LIMIT) == RATE_LIMIT

    with load((doomed, survivor), (good, good, good, revoked)) as sent:

        def until(status, key=good, count=30, delay=0):
            since = time.monotonic() + delay
            wanted = (survivor, key, status)
            eventually(
                lambda: sum(s.at > since and (s.replica, s.key, s.status) == wanted for s in sent) >= count,
                60,
            )

        until(200)
        doomed.process.kill()
        until(200)
        store.keys.revoke(revoked)  # the replica has most likely not seen this when the database goes
        revoked_at = time.monotonic()
        postgres.stop()
        until(503, revoked, count=2, delay=5)
        assert (survivor.get("/healthz").status_code, survivor.get("/readyz").status_code) == (200, 503)
        error_of(survivor.post(CHAT, chat(), key=revoked), 503)
        postgres.start()
        until(200)
        until(401, revoked, count=2)
        redis.stop()
        until(200)
        redis.start()
        eventually(lambda: "Redis is back" in survivor.output)
        until(200)

    recorded = {(r.request_id, r.choice): r for r in store.records.of_key(None) if r.status == "verified"}
    for request in sent:
        if request.status == 200:
            assert request.key == good or request.at < revoked_at + 5
            for person in request.people:
                record = recorded[request.reply.headers["x-fairproxy-request-id"], person["choice"]]
                assert (record.supplied, record.sampled) == (person["supplied"], person["sampled"])
        elif request.status is None:
            assert request.replica is doomed
        else:
            refusal = error_of(request.reply, request.status)["code"], request.key
            assert refusal in {
                ("invalid_api_key", revoked),
                *(("store_unavailable", k) for k in (good, revoked)),
            }
    assert {request.replica.url for request in sent if request.status == 200} == {doomed.url, survivor.url}
    assert PASSWORD not in doomed.output + survivor.output + "".join(s.reply.text for s in sent if s.status)
    print(
        f"{len(recorded)} people recorded; replies by status: {Counter(request.status for request in sent)}"
    )
