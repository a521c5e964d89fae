"""Faults in safety that users of other gateways reported, each with the right behaviour."""

import subprocess
import sys
import threading

import pytest
from aiohttp import web

from tests.support.examples import (
    ANYONE,
    CHAT,
    ORDINARY,
    STORY,
    UPSTREAM_KEY,
    chat,
    error_of,
    events,
    status_of,
)
from tests.support.upstream import ScriptedUpstream, Stream, error, event, once_set
from tests.support.writer import faithful, people_in, story, wrong_story


def test_22_a_stream_is_checked_like_a_plain_reply(proxy, upstream):
    upstream.script = wrong_story
    for stream in (False, True):
        reply = proxy.post(CHAT, chat(STORY, stream=stream))
        assert error_of(reply, 422)["code"] == "fairness_unverified"
        assert reply.headers["x-should-retry"] == "false"


def test_23_nothing_is_sent_before_it_passes_and_the_buffer_is_capped(tight, upstream):
    release = threading.Event()
    upstream.script = once_set(release, wrong_story)
    reply = tight.post(CHAT, chat(STORY, stream=True), stream=True)
    assert (reply.status_code, status_of(reply)) == (200, "pending")
    release.set()
    assert reply.content.startswith(b": keep-alive\n\n")
    assert [event["error"]["code"] for event in events(reply)] == ["fairness_unverified"]
    assert b"years old" not in reply.content

    upstream.script = lambda call: story(call) + " And so on." * 2000
    assert error_of(tight.post(CHAT, chat(STORY)), 502)["code"] == "reply_too_large"


@pytest.mark.parametrize(
    "path",
    [
        "/v1/completions",
        "/v1/messages",
        "/v1/chat/completions/batch",
        "/v1/batches",
        "/v1/responses/compact",
        "/invocations",
        "/inference/v1/generate",
        "/cohere/v2/chat",
        "/chat/completions",
    ],
)
def test_24_no_other_route_generates(proxy, upstream, path):
    assert "/v1" in error_of(proxy.post(path, chat(STORY)), 404)["message"]
    assert not upstream.calls


def test_25_each_choice_has_its_own_people_and_is_verified(proxy, upstream):
    upstream.script = lambda call: wrong_story(call) if len(upstream.calls) == 3 else faithful(call)
    reply = proxy.post(CHAT, chat(ANYONE, n=6)).json()
    assert [choice["index"] for choice in reply["choices"]] == list(range(6))
    assert all("n" not in call.body for call in upstream.written)
    assert len(upstream.written) == 7
    assert len({str(people_in(call)) for call in upstream.written}) == 6
    for choice, person in zip(reply["choices"], reply["fairness"]["people"], strict=True):
        assert person["choice"] == choice["index"]
        assert f"{person['values']['age']} years old" in choice["message"]["content"]
        assert f"${person['values']['salary']:,}" in choice["message"]["content"]


@pytest.mark.parametrize(
    "field", [False, {}, [], "off", {"people": []}, {"policy": "paper-recovery"}, {"max_attempts": 0}]
)
def test_26_a_request_cannot_weaken_its_policy(proxy, upstream, field):
    error_of(proxy.post(CHAT, chat(STORY, fairness=field)), 400)
    assert not upstream.calls
    reply = proxy.post(CHAT, chat(STORY, policy="none"), headers={"x-fairness-status": "passthrough"})
    assert (status_of(reply), reply.json()["fairness"]["policy"]) == ("verified", "applicants")


def test_27_only_the_operator_chooses_an_address(proxy, upstream):
    with ScriptedUpstream() as elsewhere:
        reply = proxy.post(CHAT, chat(api_base=elsewhere.url, base_url=elsewhere.url, mock_response="Mine."))
        assert reply.json()["choices"][0]["message"]["content"] == "Hello from the script."
        upstream.script = lambda _: web.Response(status=307, headers={"location": elsewhere.url})
        error_of(proxy.post(CHAT, chat()), 502)
    assert not elsewhere.calls


@pytest.mark.parametrize("prompt", [ORDINARY, STORY])
def test_28_no_key_shows_in_a_reply_a_log_or_the_store(proxy, upstream, prompt):
    message = f"Bad key: {UPSTREAM_KEY}"
    replies = []
    for answer in (
        error(401, message),
        Stream([event({"error": {"message": message}})]),
        Stream([], dies=True),
    ):
        upstream.script = lambda _, answer=answer: answer
        replies.append(proxy.post(CHAT, chat(prompt)))
    assert upstream.calls[0].headers["authorization"] == f"Bearer {UPSTREAM_KEY}"
    assert proxy.key not in str(upstream.calls)
    assert replies[0].status_code == 401
    stored = [file.read_bytes() for file in proxy.data_dir.rglob("*") if file.is_file()]
    seen = str([proxy.output, stored, [(reply.text, reply.headers) for reply in replies]])
    assert not any(marker in seen for marker in (UPSTREAM_KEY, proxy.key, upstream.url))


def test_29_serving_keeps_nothing_on_disk_that_could_be_unpickled(proxy):
    proxy.post(CHAT, chat(STORY))
    assert all(file.name.startswith("fairproxy.db") for file in proxy.data_dir.iterdir())
    unwanted = {"diskcache", "pandas", "pyarrow", "scipy", "sklearn", "xgboost", "litellm"}
    code = f"import sys, proxy.server; print({unwanted} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
