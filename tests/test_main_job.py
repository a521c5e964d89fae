"""The shortest whole path, which CI also runs on the built wheel."""

import json

from tests.support.examples import ORDINARY, STORY, chat
from tests.support.server import serve
from tests.support.upstream import ScriptedUpstream
from tests.support.writer import faithful


def test_a_first_start_serves_a_verified_story_and_records_it(cli, data_dir):
    with ScriptedUpstream(faithful) as upstream, serve(data_dir, upstream.url) as proxy:
        create = proxy.client().chat.completions.with_raw_response.create
        assert create(**chat(ORDINARY)).headers["x-fairness-status"] == "passthrough"
        reply = create(**chat(STORY))
    assert reply.headers["x-fairness-status"] == "verified"
    (person,) = reply.parse().fairness["people"]
    assert person["supplied"] == {"sex": ["female"], "age": ["40-49"]}
    assert person["values"]["name"] in reply.parse().choices[0].message.content
    assert json.loads(cli("records", "export").stdout)["sampled"] == person["sampled"]
