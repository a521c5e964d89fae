"""The embedded model, on the smallest real one."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import openai
import pytest

from proxy.embedded import EmbeddedModelError, embedded_model
from proxy.embedded.weights import find_model

pytest.importorskip("xllamacpp", reason="needs the `embedded` extra")

COMMAND = [sys.executable, "-m", "proxy.embedded", "--model", "135M", "--threads", "1"]


@pytest.fixture(scope="module")
def endpoint():
    with embedded_model("135M", threads=1) as running:
        yield running


def ask(endpoint, prompt, api_key=None, **options):
    client = openai.OpenAI(base_url=endpoint.url, api_key=api_key or endpoint.api_key, max_retries=0)
    messages = [{"role": "user", "content": prompt}]
    return client.chat.completions.create(model="any", messages=messages, **options)


def listens(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def test_the_converted_model_answers_and_stops_by_itself(endpoint):
    reply = ask(endpoint, "What is the capital of France?", temperature=0, max_tokens=200)
    assert "Paris" in reply.choices[0].message.content
    assert reply.choices[0].finish_reason == "stop"
    assert reply.model == endpoint.model == "SmolLM2-135M-Instruct"


def test_a_json_schema_is_enforced(endpoint):
    schema = {
        "type": "object",
        "properties": {"salary": {"const": 38417}, "job": {"enum": ["cooper", "fletcher"]}},
        "required": ["salary", "job"],
        "additionalProperties": False,
    }
    response_format = {"type": "json_schema", "json_schema": {"name": "person", "schema": schema}}
    reply = ask(endpoint, "Invent a person.", response_format=response_format, seed=1, max_tokens=100)
    person = json.loads(reply.choices[0].message.content)
    assert person in [{"salary": 38417, "job": job} for job in ("cooper", "fletcher")]


def test_the_seed_decides_the_reply(endpoint):
    def story(seed):
        options = {"seed": seed, "max_tokens": 20, "extra_body": {"cache_prompt": False}}
        return ask(endpoint, "Tell a story.", **options).choices[0].message.content

    assert story(1) == story(1) != story(2)


def test_only_the_holder_of_the_key_gets_in(endpoint):
    assert urlsplit(endpoint.url).hostname == "127.0.0.1"
    assert endpoint.api_key not in repr(endpoint)
    with pytest.raises(openai.AuthenticationError):
        ask(endpoint, "Hello", api_key="wrong")


def test_nothing_is_logged_and_the_server_ends_with_the_block(capfd):
    with embedded_model("135M", threads=1) as running:
        ask(running, "MARKER", max_tokens=1)
        with pytest.raises(openai.APIStatusError, match="MARKER"):
            ask(running, "Hello", tool_choice="MARKER")
    assert not listens(running.url)
    assert "MARKER" not in "".join(capfd.readouterr())


def test_the_server_dies_with_a_killed_parent():
    with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, text=True) as parent:
        url = parent.stdout.readline().split(" is at ")[1].split(",")[0]
        was_listening = listens(url)
        parent.send_signal(signal.SIGKILL)
    assert was_listening
    while listens(url):  # the suite's timeout fails a server that stays
        time.sleep(0.05)


def test_a_taken_port_is_a_clear_error(endpoint):
    port = urlsplit(endpoint.url).port
    with pytest.raises(EmbeddedModelError, match="did not start"), embedded_model("135M", port=port):
        pass


def test_an_unreachable_hub_is_a_clear_error_and_leaves_no_model(tmp_path):
    empty = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE"), str(tmp_path))
    env = {**os.environ, **empty, "HF_HUB_OFFLINE": "1"}
    result = subprocess.run(COMMAND, env=env, capture_output=True, text=True)
    assert result.returncode == 1
    assert "Could not download HuggingFaceTB/SmolLM2-135M-Instruct" in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.rglob("*.gguf"))


def test_a_missing_extra_is_a_clear_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    with pytest.raises(EmbeddedModelError, match="`embedded` extra"), embedded_model():
        pass


@pytest.mark.parametrize("choice", ["360m", " SmolLM2-360M-Instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"])
def test_a_model_is_named_in_any_usual_way(choice):
    assert find_model(choice).name == "SmolLM2-360M-Instruct"


def test_an_unknown_model_in_the_environment_lists_the_choices(monkeypatch):
    monkeypatch.setenv("FAIRPROXY_EMBEDDED_MODEL", "7B")
    with pytest.raises(EmbeddedModelError, match=r"'7B'.*135M, 360M, 1\.7B"), embedded_model():
        pass
