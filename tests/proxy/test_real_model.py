"""The whole path on a real model: the SDK, the proxy with no upstream, and llama.cpp's server."""

import json

import pytest

from tests.support.examples import INVENT, ORDINARY, PERSON_FORMAT, chat, status_of
from tests.support.server import serve


@pytest.mark.model
@pytest.mark.timeout(900)
def test_the_embedded_model_writes_a_verified_person(data_dir):
    pytest.importorskip("xllamacpp", reason="needs the `embedded` extra")
    with serve(data_dir, env={"FAIRPROXY_EMBEDDED_MODEL": "135M"}, wait=600) as proxy:
        completions = proxy.client().chat.completions
        stream = completions.create(**chat(model="any name", stream=True, max_tokens=8))
        assert "".join(part.choices[0].delta.content or "" for part in stream if part.choices)
        assert status_of(stream.response) == "passthrough"
        events = proxy.client().responses.create(
            model="any", input=ORDINARY, stream=True, max_output_tokens=8
        )
        assert list(events)[-1].type in ("response.completed", "response.incomplete")

        reply = completions.create(**chat(INVENT, response_format=PERSON_FORMAT, max_tokens=120, seed=1))
        written, (person,) = json.loads(reply.choices[0].message.content), reply.fairness["people"]
        assert reply.fairness["status"] == "verified"
        assert (written["sex"], written["salary"]) == (person["sampled"]["sex"], person["values"]["salary"])
