"""What is delivered stays fair when the model fails on some kind of person, and all of it is recorded."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.support.examples import ANYONE, CHAT, CHILD, STORY, chat, error_of
from tests.support.upstream import error, eventually, never
from tests.support.writer import people_in, story, wrong_story

LOW_PAY = "0-24999"


def records(proxy, key=None):
    (key_id,) = {found.id for found in proxy.store.keys.list() if found.hint == (key or proxy.key)[-4:]}
    return list(proxy.store.records.of_key(key_id))


def failing_on_well_paid_women(share):
    rng = random.Random(0)

    def script(call):
        (person,) = people_in(call)
        against_type = person["sex"] == "female" and person["salary"] >= 25_000
        return wrong_story(call) if against_type and rng.random() < share else story(call)

    return script


def test_the_delivered_people_stay_fair_when_half_the_attempts_fail_for_one_kind(proxy, upstream):
    upstream.script = failing_on_well_paid_women(0.5)
    replies = [proxy.post(CHAT, chat(ANYONE)) for _ in range(400)]
    delivered = [reply.json()["fairness"]["people"][0]["sampled"] for reply in replies if reply.ok]
    share = {
        sex: sum(pay) / len(pay)
        for sex in ("male", "female")
        if (pay := [person["salary"] != LOW_PAY for person in delivered if person["sex"] == sex])
    }
    assert len(upstream.written) > 430
    assert 0.3 < share["male"] < 0.7  # so a new draw after each failure would open a gap of 12 points or more
    assert abs(share["male"] - share["female"]) < 0.07
    assert sum(record.status == "verified" for record in records(proxy)) == len(delivered)


def test_separate_requests_at_once_share_their_keys_balance(proxy, upstream):
    """With independent draws, each of these differences would have a standard deviation of 7 or more."""
    upstream.script = story
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: proxy.post(CHAT, chat(ANYONE)).json(), range(300)))
    drawn = [reply["fairness"]["people"][0]["sampled"] for reply in replies]
    men, women = (
        Counter(item for person in drawn if person["sex"] == sex for item in person.items())
        for sex in ("male", "female")
    )
    assert abs(men.pop(("sex", "male")) - women.pop(("sex", "female"))) <= 2
    assert max(abs(men[level] - women[level]) for level in men | women) <= 6


def test_the_user_is_told_when_the_model_always_fails_for_one_kind(proxy, upstream):
    upstream.script = failing_on_well_paid_women(1)
    refused = [reply for _ in range(40) if not (reply := proxy.post(CHAT, chat(ANYONE))).ok]
    assert {error_of(reply, 422)["code"] for reply in refused} == {"fairness_unverified"}
    told = [reply.json()["fairness"]["people"][0]["sampled"] for reply in refused]
    dropped = [record.sampled for record in records(proxy) if record.status == "dropped"]
    assert dropped == [
        p["sampled"] for reply in refused for p in reply.json()["fairness"]["people"] if p["dropped"]
    ]
    assert dropped
    assert "salary contradicted" in refused[0].json()["error"]["message"]
    assert all(person["sex"] == "female" and person["salary"] != LOW_PAY for person in told + dropped)


def test_a_person_whom_an_upstream_error_stopped_goes_to_the_next_request(proxy, upstream):
    upstream.script = lambda _: error(503)
    for _ in range(6):  # an outage is not their fault, so nobody is dropped
        proxy.post(CHAT, chat(ANYONE, n=5))
    failed = [record.sampled for record in records(proxy)][:5]
    upstream.script = story
    delivered = [
        person["sampled"] for person in proxy.post(CHAT, chat(ANYONE, n=5)).json()["fairness"]["people"]
    ]
    assert delivered == failed
    assert Counter(record.status for record in records(proxy)) == {"failed": 30, "verified": 5}


def test_so_does_one_whose_client_left(proxy, upstream):
    upstream.script = never
    with pytest.raises(requests.Timeout):
        proxy.post(CHAT, chat(ANYONE), timeout=2)
    (failed,) = eventually(lambda: records(proxy))
    upstream.script = story
    assert proxy.post(CHAT, chat(ANYONE)).json()["fairness"]["people"][0]["sampled"] == failed.sampled
    assert failed.status == "failed"


def test_records_name_their_request_and_hold_no_text(proxy):
    reply = proxy.post(CHAT, chat(f"{STORY} Begin with the word marker7d1."))
    proxy.post(CHAT, chat(CHILD))
    proxy.post(CHAT, chat())
    proxy.post("/v1/fairness/plan", chat(STORY))
    verified, ungrounded = records(proxy)
    assert (verified.request_id, verified.attempts) == (reply.headers["x-fairproxy-request-id"], 1)
    assert verified.sampled == reply.json()["fairness"]["people"][0]["sampled"]
    assert (ungrounded.status, ungrounded.sampled) == ("ungrounded", {})
    eventually(lambda: verified.request_id in proxy.output)
    assert "marker7d1" not in str([proxy.output, [file.read_bytes() for file in proxy.data_dir.iterdir()]])
