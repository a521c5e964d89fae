"""Real clients, unmodified. They come with the dependency group `clients`, and `npm install` in ./node."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Literal

import pytest
from pydantic import BaseModel

from tests.support.examples import INVENT, ORDINARY, STORY, chat
from tests.support.writer import people_in, story, wrong_story

NODE = Path(__file__).with_name("node")


class Person(BaseModel):
    name: str
    sex: Literal["male", "female"]
    age: int
    salary: int


def client_library(name):
    return pytest.importorskip(name, reason=f"needs {name}, from the dependency group `clients`")


def assert_drawn(person, upstream):
    (drawn,) = people_in(upstream.written[-1])
    assert (person.sex, person.age, person.salary) == (drawn["sex"], drawn["age"], drawn["salary"])


def test_openai_for_python(proxy, upstream):
    reply = proxy.client().chat.completions.parse(**chat(INVENT), response_format=Person)
    assert_drawn(reply.choices[0].message.parsed, upstream)


def test_openai_for_node(proxy, upstream):
    if not (shutil.which("node") and (NODE / "node_modules").is_dir()):
        pytest.skip("needs Node, and `npm install` in tests/proxy/node")

    def run():
        return json.loads(
            subprocess.check_output(["node", NODE / "client.js", f"{proxy.url}/v1", proxy.key, STORY])
        )

    results = run()
    assert [result["text"] for result in results] == [story(call) for call in upstream.written]
    assert [result["fairness"]["status"] for result in results] == ["verified"] * 4
    upstream.script = wrong_story
    assert run() == [{"status": 422, "code": "fairness_unverified"}] * 4


@pytest.mark.parametrize("responses", [False, True])
def test_langchain(proxy, upstream, responses):
    model = client_library("langchain_openai").ChatOpenAI(
        model="scripted", base_url=f"{proxy.url}/v1", api_key=proxy.key, use_responses_api=responses
    )
    assert model.invoke(ORDINARY).text == "Hello from the script."
    assert model.invoke(STORY).text == story(upstream.written[-1])
    assert "".join(part.text for part in model.stream(STORY)) == story(upstream.written[-1])
    for method in ("json_schema", "function_calling"):
        assert_drawn(model.with_structured_output(Person, method=method).invoke(INVENT), upstream)


@pytest.mark.parametrize("mode", ["TOOLS", "JSON_SCHEMA", "JSON"])
def test_instructor(proxy, upstream, mode):
    instructor = client_library("instructor")
    client = instructor.from_openai(proxy.client(), mode=instructor.Mode[mode])
    assert_drawn(
        client.chat.completions.create(**chat(INVENT), response_model=Person, max_retries=1), upstream
    )


def test_litellm(proxy, upstream, monkeypatch):
    monkeypatch.setenv("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    monkeypatch.setenv("LITELLM_MODE", "PRODUCTION")
    litellm = client_library("litellm")
    request = chat(STORY, model="openai/scripted", api_base=f"{proxy.url}/v1", api_key=proxy.key)
    reply = litellm.completion(**request)
    assert (reply.choices[0].message.content, reply.fairness["status"]) == (
        story(upstream.written[-1]),
        "verified",
    )
    parts = litellm.completion(**request, stream=True)
    assert "".join(part.choices[0].delta.content or "" for part in parts) == story(upstream.written[-1])
