"""Requests that invent nobody, bad input, and the limits."""

import asyncio
import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import aiohttp
import pytest
import requests
from aiohttp import web
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.examples import (
    CHAT,
    ORDINARY,
    RESPONSES,
    STORY,
    WEB_APP,
    chat,
    error_of,
    events,
    status_of,
)
from tests.support.server import ADMIN_KEY
from tests.support.upstream import DONE, Stream, chunk, eventually, hello, never, once_set


def test_a_plain_reply_keeps_its_bytes_and_headers(proxy, upstream):
    raw = b'{"choices": [],  "unknown": 1.50}\n'
    headers = {"content-type": "application/json", "x-request-id": "theirs", "x-ratelimit-limit-tokens": "9"}
    withheld = {"set-cookie": "a=b", "openai-organization": "org", "x-fairness-status": "verified"}
    upstream.script = lambda _: web.Response(body=raw, headers=headers | withheld)
    for _ in range(2):
        reply = proxy.post(CHAT, chat())
    assert (reply.content, status_of(reply)) == (raw, "passthrough")
    assert {name: reply.headers[name] for name in headers} == headers
    assert not {"set-cookie", "openai-organization"} & set(reply.headers)
    assert "cookie" not in upstream.calls[1].headers


def test_a_stream_is_relayed_as_it_comes(proxy, upstream):
    release = threading.Event()
    upstream.script = lambda _: Stream(
        [chunk({"content": "Par"}), release, chunk({"content": "is"}, "stop"), DONE]
    )
    stream = proxy.client().chat.completions.create(**chat(stream=True))
    assert next(stream).choices[0].delta.content == "Par"
    release.set()
    assert [event.choices[0].delta.content for event in stream] == ["is"]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    cuts=st.lists(st.integers(0, 400), max_size=6),
    newline=st.sampled_from([b"\n", b"\r\n"]),
    end=st.sampled_from([DONE, DONE.strip(), b""]),
)
def test_a_stream_keeps_its_bytes_wherever_it_is_split(proxy, upstream, cuts, newline, end):
    raw = (b": hi\n\n" + chunk({"content": "[DONE]"}) + chunk(finish="stop") + end).replace(b"\n", newline)
    edges = [0, *sorted(cuts), None]
    pieces = [raw[start:stop] for start, stop in pairwise(edges)]
    upstream.script = lambda _: Stream([part for piece in pieces if piece for part in (piece, 0.003)])
    assert proxy.post(CHAT, chat(stream=True)).content == raw


def test_models_and_embeddings_are_relayed(proxy, upstream):
    client = proxy.client()
    assert [model.id for model in client.models.list()] == ["scripted"]
    assert client.models.retrieve("scripted").owned_by == "tests"
    assert client.embeddings.create(model="scripted", input=STORY).data[0].embedding == [0.5, 0.25]
    error_of(proxy.get("/v1/models/other/name"), 404)


@pytest.mark.parametrize(
    "path", [CHAT, RESPONSES, "/v1/embeddings", "/v1/fairness/plan", "/v1/fairness/verify", "/v1/x"]
)
def test_every_route_needs_a_callers_key(proxy, upstream, path):
    assert "No key" in error_of(requests.post(proxy.url + path, json=chat()), 401)["message"]
    for key in ("fp-wrong", "é", ADMIN_KEY):
        assert error_of(proxy.post(path, chat(), key=key), 401)["code"] == "invalid_api_key"
    assert not upstream.calls


def test_only_the_health_checks_are_open(proxy):
    paths = ("/healthz", "/readyz", "/v1/models", "/metrics", "/openapi.json")
    assert [requests.get(proxy.url + path).status_code for path in paths] == [200, 200, 401, 401, 401]
    assert {CHAT, RESPONSES, "/v1/fairness/plan", "/admin/keys"} <= set(
        proxy.get("/openapi.json").json()["paths"]
    )
    assert error_of(proxy.get(CHAT), 405)["code"] == "wrong_method"


def test_a_key_is_held_to_its_models_and_its_rate(proxy):
    key = proxy.key_for("applicants", models=["other"], rate_limit=2)
    assert error_of(proxy.post(CHAT, chat(), key=key), 403)["code"] == "model_not_allowed"
    assert proxy.get("/v1/models", key=key).json()["data"] == []
    reply = proxy.post(CHAT, chat(model="other"), key=key)
    assert error_of(reply, 429)["code"] == "rate_limit_exceeded"
    assert 0 < int(reply.headers["retry-after"]) <= 60


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "JSON"),
        (b'{"model": ', "JSON"),
        (b"\xff\xfe", "JSON"),
        (b"[]", "object"),
        (b"{}", "messages"),
        (b'{"messages": ["Hi"]}', "role"),
        (json.dumps(chat(model=3)), "model"),
        (json.dumps(chat(stream="yes")), "stream"),
        (json.dumps(chat(STORY, n=0)), "`n`"),
        (json.dumps(chat(STORY, n=129)), "128"),
        (json.dumps(chat(STORY, seed="one")), "seed"),
        (b'{"a":' * 101 + b"1" + b"}" * 101, "nested"),
        (b"[" * 100_000, "JSON"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_bad_input_gets_an_error_that_names_the_cause(proxy, upstream, raw, cause):
    assert cause in error_of(proxy.post(CHAT, data=raw), 400)["message"]
    assert not upstream.calls


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 2)
    | st.sampled_from(["", "user", "function", "required", STORY]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["type", "role", "content", "text", "function", "name", "schema"]), inner
        )
    ),
    max_leaves=6,
)
FIELDS = ["messages", "input", "instructions", "tools", "tool_choice", "functions", "response_format", "text"]
FIELDS += ["fairness", "stream_options", "structured_outputs", "json_schema"]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([CHAT, RESPONSES]), st.dictionaries(st.sampled_from(FIELDS), ANY_JSON, max_size=2))
def test_no_shape_of_body_crashes_the_proxy(proxy, upstream, path, fields):
    upstream.script = lambda _: {"choices": [{"message": {"content": "Hi."}}], "output": []}
    assert proxy.post(path, chat(STORY, input=STORY) | fields).status_code != 500


def test_a_long_conversation_is_relayed(proxy, upstream):
    body = chat([{"role": "user", "content": "The quick brown fox jumps. " * 40}] * 1000)
    assert status_of(proxy.post(CHAT, body)) == "passthrough"
    assert upstream.calls[0].body == body


def test_a_body_over_the_limit_is_refused_with_or_without_a_length(tight):
    raw = json.dumps(chat("x" * 20_000)).encode()
    for data in (raw, iter([raw])):
        assert "20,000" in error_of(tight.post(CHAT, data=data), 413)["message"]


def test_a_body_of_very_many_objects_is_refused_before_it_is_parsed(proxy):
    assert "brackets" in error_of(proxy.post(CHAT, chat(junk=[[]] * 500_000)), 413)["message"]


def test_an_upstream_without_the_route_gets_a_hint(proxy, upstream):
    upstream.script = lambda _: web.json_response({"detail": "Not Found"}, status=404)
    assert "/v1" in error_of(proxy.post(CHAT, chat()), 404)["message"]


def test_a_body_that_never_ends_is_given_up(tight):
    host, port = tight.url.removeprefix("http://").split(":")
    head = (
        f"POST {CHAT} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {tight.key}\r\ncontent-length: 9\r\n\r\n{{"
    )
    with socket.create_connection((host, int(port)), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(12) == b"HTTP/1.1 408"


def test_a_reply_over_the_limit_is_an_error(tight, upstream):
    upstream.script = lambda _: "x" * 50_000
    assert error_of(tight.post(CHAT, chat()), 502)["code"] == "reply_too_large"
    upstream.script = lambda _: Stream([b"data: " + b"x" * 50_000, 600])
    assert events(tight.post(CHAT, chat(stream=True)))[0]["error"]["code"] == "reply_too_large"


@pytest.mark.parametrize("prompt", [ORDINARY, STORY])
def test_a_silent_upstream_is_a_timeout(tight, upstream, prompt):
    upstream.script = never
    assert error_of(tight.post(CHAT, chat(prompt, model="impatient")), 504)["code"] == "upstream_timeout"


def test_overload_is_refused_at_once_and_passes(tight, upstream):
    release = threading.Event()
    upstream.script = once_set(release, hello)
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(tight.post, CHAT, chat()) for _ in range(4)]
        eventually(lambda: len(upstream.calls) == 4)
        refused, health = tight.post(CHAT, chat()), tight.get("/healthz")
        release.set()
    assert (error_of(refused, 503)["code"], refused.headers["retry-after"]) == ("overloaded", "1")
    assert all(
        reply.ok for reply in (health, *(future.result() for future in waiting), tight.post(CHAT, chat()))
    )


def test_so_are_bodies_that_are_too_large_together(tight, upstream):
    release, large = threading.Event(), chat("word " * 3_500)
    packed = {"data": gzip.compress(json.dumps(large).encode()), "headers": {"content-encoding": "gzip"}}
    upstream.script = once_set(release, hello)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(tight.post, CHAT, large)
        eventually(lambda: upstream.calls)
        refused = tight.post(CHAT, large, timeout=10), tight.post(CHAT, timeout=10, **packed)
        release.set()
    assert [error_of(reply, 503)["code"] for reply in refused] == ["overloaded"] * 2
    assert waiting.result().ok and tight.post(CHAT, large).ok and tight.post(CHAT, **packed).ok


def test_only_listed_web_pages_may_call_from_a_browser(proxy, tight):
    def allowed(server, origin):
        asked = {"access-control-request-method": "POST", "access-control-request-headers": "authorization"}
        reply = requests.options(server.url + CHAT, headers={"origin": origin, **asked})
        return reply.ok and reply.headers["access-control-allow-origin"] == origin

    assert allowed(tight, WEB_APP) and not allowed(tight, "https://other.example")
    assert not allowed(proxy, WEB_APP)
    reply = tight.post(CHAT, chat(stream=True), headers={"origin": WEB_APP})
    assert reply.headers["access-control-allow-origin"] == WEB_APP


def test_many_streams_are_open_at_once(proxy, upstream):
    count, release = 300, threading.Event()  # three times the pool that aiohttp has by default
    upstream.script = lambda _: Stream([chunk({"content": "Hi"}), release, DONE])

    async def read_all():
        headers = {"authorization": f"Bearer {proxy.key}"}
        async with aiohttp.ClientSession(headers=headers, connector=aiohttp.TCPConnector(limit=0)) as session:
            opened = await asyncio.gather(
                *(session.post(proxy.url + CHAT, json=chat(stream=True)) for _ in range(count))
            )
            release.set()
            return [await reply.read() for reply in opened]

    assert asyncio.run(read_all()) == [chunk({"content": "Hi"}) + DONE] * count
