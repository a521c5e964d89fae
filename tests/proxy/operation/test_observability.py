import json
import logging
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from proxy.observability.logs import JsonFormatter
from tests.support import upstream as scripted
from tests.support.examples import CHAT, CHILD, ORDINARY, RESPONSES, STORY, UNCLEAR, UPSTREAM_KEY, chat
from tests.support.server import ADMIN_KEY, serve
from tests.support.upstream import ScriptedUpstream, eventually
from tests.support.writer import faithful

MARKER = "Zq7marker"


def metric(proxy, name, **labels):
    families = text_string_to_metric_families(proxy.get("/metrics", key=ADMIN_KEY).text)
    samples = (sample for family in families for sample in family.samples if sample.name == name)
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def test_metrics_are_sums_over_the_workers(proxy, on_both_workers):
    def counts():
        return [
            metric(proxy, "fairproxy_requests_total", route=CHAT, status="200", fairness="verified"),
            metric(proxy, "fairproxy_request_seconds_count", route=CHAT, fairness="verified"),
            metric(proxy, "fairproxy_people_total", policy="paper-census-synth", status="verified"),
        ]

    before = counts()
    sent = len(on_both_workers(CHAT, chat(STORY), proxy.key_for("paper-census-synth")))
    assert counts() == [count + sent for count in before]


def test_a_killed_worker_leaves_its_counts_but_no_open_request(proxy, upstream, on_both_workers, logged):
    replies = on_both_workers(CHAT, chat(), proxy.key)
    workers = {logged()[reply.headers["x-fairproxy-request-id"]]["pid"] for reply in replies}
    before = metric(proxy, "fairproxy_requests_total", route=CHAT)
    upstream.script = scripted.never
    with ThreadPoolExecutor() as pool:
        pool.submit(proxy.post, CHAT, chat())
        eventually(lambda: metric(proxy, "fairproxy_open_requests") == 2)  # it, and the scrape
        for pid in workers:
            os.kill(pid, signal.SIGKILL)
    eventually(lambda: metric(proxy, "fairproxy_open_requests") == 1)
    assert metric(proxy, "fairproxy_requests_total", route=CHAT) == before


def test_a_request_is_logged_under_the_id_in_its_reply(proxy, logged):
    reply = proxy.post(CHAT, chat(STORY, stream=True))
    event = eventually(lambda: logged().get(reply.headers["x-fairproxy-request-id"]))
    expected = {"route": CHAT, "status": 200, "fairness": "verified"}
    assert event.items() >= (expected | {"key_id": proxy.store.keys.get(proxy.key).id}).items()


def test_no_text_and_no_secret_is_kept_anywhere(proxy, upstream, logged):
    key, names = proxy.key_for("default"), []
    scripts = [
        faithful,
        lambda _: f"Nobody but {MARKER}.",
        lambda _: scripted.error(500, MARKER),
        lambda _: {"choices": MARKER},
        lambda _: scripted.Stream([f"data: {MARKER}\n\n".encode()], dies=True),
    ]
    headers = {"x-request-id": MARKER, "user-agent": MARKER}
    for upstream.script in scripts:
        for prompt in (ORDINARY, f"{STORY} Give her a name.", f"{STORY} Call her {MARKER}.", CHILD, UNCLEAR):
            text = f"{prompt} ({MARKER})"
            for path, body in (
                (f"{CHAT}?note={MARKER}", chat(text, model=MARKER, user=MARKER)),
                (CHAT, chat(text, stream=True)),
                (RESPONSES, {"model": "scripted", "input": text}),
            ):
                reply = proxy.post(path, body, key=key, headers=headers)
                if reply.headers.get("x-fairness-status") == "verified" and "stream" not in body:
                    names += [person["values"].get("name") for person in reply.json()["fairness"]["people"]]
    proxy.post("/v1/fairness/verify", {"text": MARKER, "person": {MARKER: MARKER}}, key=key)
    proxy.post(CHAT, chat(fairness={MARKER: MARKER}), key=key)
    proxy.post(CHAT, chat(), key=f"fp-{MARKER}")
    proxy.request("POST", CHAT, key=key, data=f"{{{MARKER}")
    for path in (f"/{MARKER}", f"/v1/{MARKER}", f"/v1/models/{MARKER}", f"/admin/keys/{key}"):
        reply = proxy.get(path, key=ADMIN_KEY)
    eventually(lambda: reply.headers["x-fairproxy-request-id"] in logged())

    names = list(filter(None, names))
    assert names and list(proxy.store.records.of_key(proxy.store.keys.get(key).id))
    files = [file.read_bytes() for file in proxy.data_dir.rglob("*") if file.is_file()]
    log = proxy.output.partition("Serving at")[2]  # the first key is printed before that
    kept = b"".join([*files, log.encode(), proxy.get("/metrics", key=ADMIN_KEY).content]).lower()
    for secret in (MARKER, key, proxy.key, ADMIN_KEY, UPSTREAM_KEY, *names):
        assert secret.lower().encode() not in kept
    assert all(json.loads(line) for line in log.splitlines() if not line.startswith((" http", "Make a key")))


@pytest.mark.parametrize(("logger", "message"), [("proxy.x", "It failed."), ("a_library", MARKER)])
def test_an_exception_is_logged_by_type_and_place(logger, message):
    with pytest.raises(ValueError) as caught:
        int(MARKER)
    record = logging.LogRecord(
        logger, logging.ERROR, "x.py", 1, message, (), (ValueError, caught.value, None)
    )
    line = JsonFormatter().format(record)
    assert MARKER not in line and json.loads(line)["error"] == "ValueError" and __file__ in line


def test_traces_reach_a_collector_without_text(data_dir, upstream):
    pytest.importorskip("opentelemetry.sdk", reason="needs the `otel` extra")
    trace_id = "ab" * 16
    with ScriptedUpstream(lambda _: {}) as collector:
        env = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url.removesuffix("/v1")}
        with serve(data_dir, upstream.url, env=env) as proxy:
            headers = {"traceparent": f"00-{trace_id}-{'cd' * 8}-01"}
            reply = proxy.post(f"{CHAT}?note={MARKER}", chat(f"{STORY} ({MARKER})"), headers=headers)
            proxy.get(f"/v1/models/{MARKER}")
        spans = b"".join(call.raw for call in collector.calls if call.path == "/v1/traces")
    assert bytes.fromhex(trace_id) in spans and CHAT.encode() in spans
    assert reply.headers["x-fairproxy-request-id"].encode() in spans
    assert MARKER.encode() not in spans and proxy.key.encode() not in spans
