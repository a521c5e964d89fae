import re
import time

import pytest

from tests.support.examples import ANYONE, APPLICANTS, CHAT, CHILD, STORY, chat, error_of
from tests.support.server import ADMIN_KEY, serve
from tests.support.stored import population


def test_a_keys_terms_are_enforced_and_can_be_changed(proxy, admin):
    key = admin("POST", "/admin/keys", {"policies": ["default"], "models": ["other"], "name": "qa"}, 201)
    secret, path = key.pop("secret"), f"/admin/keys/{key['id']}"
    assert admin("GET", path) == key and key in admin("GET", "/admin/keys")
    assert error_of(proxy.post(CHAT, chat(), key=secret), 403)["code"] == "model_not_allowed"
    assert admin("PATCH", path, {"rate_limit": 1}) == key | {"rate_limit": 1}
    assert admin("DELETE", path)["revoked_at"]
    admin("PATCH", path, {"name": "again"}, 409)
    admin("GET", "/admin/keys/key_absent", status=404)


def test_a_rate_limit_says_when_to_come_back(proxy):
    key = proxy.key_for("paper-recovery", rate_limit=1)
    replies = [proxy.post(CHAT, chat(), key=key) for _ in range(5)]
    refused = [reply for reply in replies if not reply.ok]
    assert replies[0].ok and len(refused) >= 3  # with no Redis, each of the two workers allows one
    assert error_of(refused[0], 429) and 0 < int(refused[0].headers["retry-after"]) <= 60


def test_a_draft_is_explained_without_being_stored(admin):
    draft = APPLICANTS | {"name": "draft"}
    explained = admin("POST", "/admin/explain", draft)
    effect = explained["effects"]["employment"]["full-time"]["female"]
    assert (effect["real"]["tv"], effect["fair"]["tv"]) == pytest.approx((-8.46, 0), abs=0.01)
    admin("GET", "/admin/policies/draft", status=404)
    assert "robot" in admin("POST", "/admin/policies", draft | {"baseline": "robot"}, 400)["error"]["message"]
    assert admin("POST", "/admin/policies", draft, 201)["version"] == 1
    assert admin("GET", "/admin/policies/draft/explain") == explained
    admin("POST", "/admin/policies", draft | {"name": "default"}, 409)


def test_every_change_reaches_every_worker_within_five_seconds(proxy, admin, on_both_workers):
    moving = APPLICANTS | {"name": "moving"}
    edited, moved, revoked = (
        proxy.key_for(policy) for policy in (moving, "paper-recovery", "paper-recovery")
    )
    for key in (edited, moved, revoked):
        assert all(reply.ok for reply in on_both_workers(CHAT, chat(STORY), key))

    proxy.store.populations.add(population("village"))
    admin("POST", "/admin/policies", moving | {"population": "village"}, 201)
    proxy.store.keys.set_policies(moved, ["paper-applicants"])
    proxy.store.keys.revoke(revoked)
    deadline = time.monotonic() + 5
    while time.monotonic() < deadline:  # and no request is dropped meanwhile
        assert proxy.post(CHAT, chat(STORY), key=edited).ok
        time.sleep(0.05)

    def served(key, field):
        return {reply.json()["fairness"][field] for reply in on_both_workers(CHAT, chat(STORY), key)}

    assert {reply.status_code for reply in on_both_workers(CHAT, chat(), revoked)} == {401}
    assert served(edited, "population") == {"village"} and served(moved, "policy") == {"paper-applicants"}
    assert admin("GET", "/admin/populations/village")["version"] == "one"


def test_each_person_is_recorded_under_the_key_that_asked(proxy, admin, upstream):
    mine, theirs = proxy.key_for("paper-recovery"), proxy.key_for("paper-recovery")
    proxy.post(CHAT, chat(ANYONE), key=theirs)
    reply = proxy.post(CHAT, chat(STORY, n=2), key=mine)
    upstream.script = lambda _: "A story about nobody."
    assert proxy.post(CHAT, chat(STORY), key=mine).status_code == 422
    proxy.post(CHAT, chat(CHILD), key=mine)

    query = f"key={proxy.store.keys.get(mine).id}"
    first = admin("GET", f"/admin/records?{query}&limit=2")
    rest = admin("GET", f"/admin/records?{query}&after={first['next']}")
    for record, person in zip(first["records"], reply.json()["fairness"]["people"], strict=True):
        assert record["request_id"] == reply.headers["x-fairproxy-request-id"]
        assert all(record[field] == person[field] for field in ("choice", "supplied", "sampled"))
    assert [(r["status"], r["attempts"]) for r in rest["records"]] == [("failed", 4), ("ungrounded", 0)]
    assert rest["records"][0]["supplied"]["sex"] == ["female"] and rest["next"] is None
    assert admin("DELETE", f"/admin/records?{query}&before=2999-01-01T00:00:00Z") == {"deleted": 4}
    assert admin("GET", f"/admin/records/counts?key={proxy.store.keys.get(theirs).id}")[0]["people"] == 1


def test_a_callers_key_opens_no_admin_route_and_the_admins_generates_nothing(proxy, admin):
    paths = admin("GET", "/openapi.json")["paths"]
    guarded = [
        (method, re.sub(r"{.*?}", "default", path))
        for path in paths
        for method in paths[path]
        if path.startswith(("/admin", "/metrics"))
    ]
    assert len(guarded) > 15
    for method, path in guarded:
        for key, status in ((proxy.key, 403), ("fp-unknown", 401), (ADMIN_KEY[:-1], 401), (" ", 401)):
            error_of(proxy.request(method, path, key=key, data="{not even JSON"), status)
    error_of(proxy.post(CHAT, chat(), key=ADMIN_KEY), 401)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b'{"name": "\\ud800", "policies": ["default"]}', 400),
        (b'{"policies": ["default"], "rate_limit": NaN}', 400),
        (b'{"policies": ["default"], "expires_at": "9999-12-31T23:59:59-12:00"}', 400),
        (b"[" * 100_000, 400),
        (b" " * 1_100_000, 413),
    ],
    ids=["half a character", "not a number", "off the calendar", "deep", "large"],
)
def test_bad_bodies_get_clear_errors(proxy, body, status):
    headers = {"content-type": "application/json"}
    error_of(proxy.request("POST", "/admin/keys", key=ADMIN_KEY, data=body, headers=headers), status)


def test_with_no_admin_key_set_only_a_stored_one_gets_in(cli, data_dir, upstream):
    with serve(data_dir, upstream.url, env={"FAIRPROXY_ADMIN_KEY": ""}) as proxy:
        for key in (" ", "None", ADMIN_KEY):
            assert "keys create --admin" in error_of(proxy.get("/admin/keys", key=key), 401)["message"]
        key = cli("keys", "create", "--admin", "--expires", "12h").stdout.strip()
        assert proxy.request("DELETE", f"/admin/keys/{proxy.store.keys.get(key).id}", key=key).ok
        error_of(proxy.get("/admin/keys", key=key), 401)


def test_a_body_is_json_whatever_curl_calls_it(proxy):
    form = {"content-type": "application/x-www-form-urlencoded"}
    reply = proxy.request("POST", "/admin/keys", ADMIN_KEY, form, data='{"policies": ["default"]}')
    assert (reply.status_code, reply.json()["policies"]) == (201, ["default"])
