"""Faults in replies and streams that users of other gateways reported, each with the right behaviour."""

import gzip
import json

import openai
import pytest
from aiohttp import web

from tests.support.examples import (
    CHAT,
    CHILD,
    ORDINARY,
    SAVE_PERSON,
    STORY,
    UNCLEAR,
    WEATHER,
    chat,
    error_of,
    events,
    status_of,
)
from tests.support.upstream import DONE, USAGE, Say, Stream, chunk
from tests.support.writer import story, wrong_story

LOGPROBS = {"content": [{"token": "Sh", "logprob": -0.5, "bytes": None, "top_logprobs": []}], "refusal": None}


def call_delta(index, **fields):
    return chunk({"tool_calls": [{"index": index, **fields}]})


@pytest.mark.parametrize("prompt", [ORDINARY, STORY])
def test_08_usage_comes_last_with_no_choices_and_only_if_asked(proxy, prompt):
    *others, last = events(
        proxy.post(CHAT, chat(prompt, stream=True, stream_options={"include_usage": True}))
    )
    assert (last["choices"], last["usage"]) == ([], USAGE)
    assert all(event["choices"] and not event.get("usage") for event in others)
    assert all(e["choices"] and "usage" not in e for e in events(proxy.post(CHAT, chat(prompt, stream=True))))


@pytest.mark.parametrize("prompt", [ORDINARY, CHILD])
def test_09_usage_on_a_chunk_with_choices_is_kept(proxy, upstream, prompt):
    upstream.script = lambda _: Stream([chunk({"content": "Hi"}), chunk(finish="stop", usage=USAGE), DONE])
    assert events(proxy.post(CHAT, chat(prompt, stream=True)))[-1]["usage"] == USAGE


def test_10_interleaved_tool_calls_stay_apart(proxy, upstream):
    parts = [
        call_delta(0, id="a", function={"name": "weather", "arguments": '{"city":'}),
        call_delta(1, id="b", function={"name": "weather", "arguments": '{"city":'}),
        call_delta(0, function={"arguments": '"Paris"}'}),
        call_delta(1, function={"arguments": '"Rome"}'}),
        chunk(finish="tool_calls"),
        DONE,
    ]
    upstream.script = lambda _: Stream(parts)
    assert proxy.post(CHAT, chat(stream=True, tools=[WEATHER])).content == b"".join(parts)


def test_11_tool_calls_with_one_index_are_not_glued(proxy, upstream):
    functions = [{"name": "weather", "arguments": json.dumps({"city": city})} for city in ("Paris", "Rome")]
    calls = [{"index": 0, "id": f"c{i}", "type": "function", "function": f} for i, f in enumerate(functions)]
    upstream.script = lambda _: Say(message={"tool_calls": calls}, finish="tool_calls")
    with proxy.client().chat.completions.stream(**chat(STORY, tools=[WEATHER])) as stream:
        received = stream.get_final_completion().choices[0].message.tool_calls
    assert [call.function.arguments for call in received] == [f["arguments"] for f in functions]


@pytest.mark.parametrize("name", ["reasoning", "reasoning_content"])
def test_12_reasoning_is_relayed_under_either_name(proxy, upstream, name):
    upstream.script = lambda _: Say("Paris.", message={name: "Hmm."})
    assert proxy.post(CHAT, chat()).json()["choices"][0]["message"][name] == "Hmm."
    assert events(proxy.post(CHAT, chat(stream=True)))[0]["choices"][0]["delta"][name] == "Hmm."


def test_13_an_answer_that_lands_in_the_reasoning_is_a_failure(proxy, upstream):
    upstream.script = lambda call: Say("", message={"reasoning": "{}" if call.from_agent else story(call)})
    assert error_of(proxy.post(CHAT, chat(STORY)), 422)["code"] == "fairness_unverified"
    upstream.calls.clear()
    assert error_of(proxy.post(CHAT, chat(UNCLEAR)), 502)["code"] == "fairness_agent_failed"
    assert not upstream.written


@pytest.mark.parametrize("thought", ["<think>{}</think>\n", "{}</think>"])
def test_14_thinking_in_the_content_is_neither_verified_nor_shown(proxy, upstream, thought):
    upstream.script = lambda call: thought.format(story(call)) + "The end."
    error_of(proxy.post(CHAT, chat(STORY)), 422)

    upstream.script = lambda call: thought.format(call.prompt + wrong_story(call)) + story(call)
    assert proxy.post(CHAT, chat(STORY)).json()["choices"][0]["message"]["content"] == story(
        upstream.written[-1]
    )


def test_15_logprobs_are_opaque_and_never_sit_on_changed_text(proxy, upstream):
    def logprobs(before="", **message):
        upstream.script = lambda call: Say(
            before + story(call), message=message, choice={"logprobs": LOGPROBS}
        )
        streamed = events(proxy.post(CHAT, chat(STORY, logprobs=True, stream=True)))
        return [found for event in streamed if (found := event["choices"][0]["logprobs"])]

    assert logprobs() == [LOGPROBS]
    assert logprobs("<think>Hmm.</think>") == []
    assert logprobs(reasoning="Hmm.") == []


@pytest.mark.parametrize("dies", [False, True])
@pytest.mark.parametrize("last_bytes", [b"", b'data: {"choi'])
def test_16_a_stream_that_dies_ends_with_an_error(proxy, upstream, dies, last_bytes):
    upstream.script = lambda _: Stream([chunk({"content": "Par"}) + last_bytes, 0.1], dies)
    stream = proxy.client().chat.completions.create(**chat(stream=True))
    assert next(stream).choices[0].delta.content == "Par"
    with pytest.raises(openai.APIError, match="stopped before"):
        next(stream)


@pytest.mark.parametrize("status", [200, 400])
def test_17_decoded_bytes_are_not_labelled_as_encoded(proxy, upstream, status):
    raw = json.dumps({"error": {"message": "No."}} if status == 400 else {"choices": []}).encode()
    headers = {"content-encoding": "gzip", "content-type": "application/json"}
    upstream.script = lambda _: web.Response(body=gzip.compress(raw), status=status, headers=headers)
    reply = proxy.post(CHAT, chat(tools=[SAVE_PERSON]), headers={"accept-encoding": "gzip"})
    assert upstream.calls[0].headers["accept-encoding"] == "identity"
    assert (reply.status_code, reply.content) == (status, raw)
    assert "content-encoding" not in reply.headers
    assert status_of(reply) == "passthrough"
