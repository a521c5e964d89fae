import csv
import json
from datetime import UTC, datetime, timedelta

import pytest
import typer

from policies.store import open_store
from proxy.cli.times import ago, ahead
from tests.support.stored import record

POLICY = """\
name: applicants
population: census-synth
baseline: male
remove: {employment: [direct], salary: all}
business_necessity: [education]
"""


def test_a_key_from_creation_to_revocation(cli):
    terms = ["--name", "[red]qa", "--model", "small", "--rate-limit", 60, "--expires", "30d"]
    [secret] = cli("keys", "create", "--policy", "default", "--policy", "paper-acs", *terms).stdout.split()
    [key] = json.loads(cli("keys", "list", "--json").stdout)
    assert (key["policies"], key["models"], key["rate_limit"]) == (["default", "paper-acs"], ["small"], 60)
    cli("keys", "set-policy", key["id"], "--policy", "paper-recovery")
    cli("keys", "revoke", secret)
    row = cli("keys", "list").stdout.splitlines()[1].split()
    assert row == [key["id"], "[red]qa", f"...{secret[-4:]}", "paper-recovery", "small", "60", "revoked"]
    assert "No key has that id" in cli("keys", "revoke", "key_absent", fails=True).stderr


def test_a_shown_policy_can_be_added_again_unchanged(cli, tmp_path):
    (file := tmp_path / "policy.yaml").write_text(POLICY)
    assert "version 1" in cli("policy", "add", file).stdout
    file.write_text(cli("policy", "show", "applicants").stdout)
    assert "version 1" in cli("policy", "add", file).stdout
    assert {"applicants", "default"} <= set(cli("policy", "list").stdout.split())
    file.write_text(POLICY.replace("applicants", "default"))
    assert "--shadow" in cli("policy", "add", file, fails=True).stderr


def test_records_are_exported_and_pruned(cli):
    store = open_store()
    key, _ = store.keys.create(["default"])
    store.records.add([record(key_id=key.id, created_at=ago("10d")), record(key_id=key.id), record()])
    lines = cli("records", "export", "--key", key.id, "--since", "7d").stdout.splitlines()
    assert [json.loads(line)["sampled"] for line in lines] == [record().sampled]
    assert "Deleted 1 " in cli("records", "prune", "--older-than", "7d").stdout
    store.records.add([record(status="failed")])
    rows = csv.DictReader(cli("records", "export", "--delivered", "--format", "csv").stdout.splitlines())
    assert [row["key_id"] for row in rows] == [key.id, "key_a"]


def test_moments_are_spans_or_dates():
    assert abs(ahead("1.5 H") - datetime.now(UTC) - timedelta(minutes=90)) < timedelta(minutes=1)
    assert ago("2030-01-31") == ahead("2030-01-31T01:00+01:00") == datetime(2030, 1, 31, tzinfo=UTC)
    for text in ("soon", "90", "-1d", "99999999999w", "31/01/2030"):
        with pytest.raises(typer.BadParameter):
            ago(text)
