"""Every kind of body that we build, checked by vLLM's own request models in an environment of their own."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.examples import (
    CHAT,
    CHILD,
    INVENT,
    PERSON_FORMAT,
    PERSON_SCHEMA,
    RESPONSES,
    SAVE_PERSON,
    STORY,
    UNCLEAR,
    chat,
)
from tests.support.writer import vague_story

VLLM_PYTHON = os.environ.get("FAIRPROXY_VLLM_PYTHON")
TOOL = {"type": "function", **SAVE_PERSON["function"], "strict": True}
FORMAT = {"format": {"type": "json_schema", **PERSON_FORMAT["json_schema"]}}
REQUESTS = [
    (CHAT, chat(STORY, stream=True, stream_options={"include_usage": True}, seed=2**40, n=2, temperature=0)),
    (CHAT, chat([{"role": "user", "content": [{"type": "text", "text": STORY}]}])),
    (CHAT, chat([{"role": "system", "content": STORY}])),
    (CHAT, chat(INVENT, response_format=PERSON_FORMAT)),
    (CHAT, chat(INVENT, structured_outputs={"json": PERSON_SCHEMA})),
    (
        CHAT,
        chat(
            INVENT, tools=[SAVE_PERSON], tool_choice={"type": "function", "function": {"name": "save_person"}}
        ),
    ),
    (CHAT, chat(CHILD, fairness=None)),
    (CHAT, chat(UNCLEAR)),
    (RESPONSES, {"model": "m", "input": STORY, "stream": True}),
    (
        RESPONSES,
        {"model": "m", "input": [{"role": "user", "content": [{"type": "input_text", "text": STORY}]}]},
    ),
    (RESPONSES, {"model": "m", "input": INVENT, "text": FORMAT}),
    (RESPONSES, {"model": "m", "input": INVENT, "tools": [TOOL], "tool_choice": "required"}),
]
KNOWN_BAD = [(CHAT, chat(stream_options={"include_usage": True})), (CHAT, chat(guided_json={}))]


@pytest.mark.skipif(not VLLM_PYTHON, reason="needs FAIRPROXY_VLLM_PYTHON, a Python that can import vllm")
def test_vllm_takes_every_body_that_we_build(proxy, upstream):
    upstream.script = lambda call: "{}" if call.from_agent else vague_story(call)  # so: retries and annotator
    for path, body in REQUESTS:
        before = len(upstream.calls)
        proxy.post(path, body)
        assert len(upstream.calls) > before, body
    built = [(call.path, call.body) for call in upstream.calls]
    output = subprocess.check_output(
        [VLLM_PYTHON, "-P", Path(__file__).with_name("vllm_check.py")],
        input=json.dumps(KNOWN_BAD + built),
        text=True,
        env=os.environ | {"VLLM_NO_USAGE_STATS": "1", "HF_HUB_OFFLINE": "1"},
    )
    objections = json.loads(output.splitlines()[-1])
    assert all(objections[: len(KNOWN_BAD)])
    assert objections[len(KNOWN_BAD) :] == [None] * len(built)
