import pytest

from fairness.causal.effects import effects
from fairness.causal.policy import read_policy
from policies.store import open_store

SYNTH = "--population", "census-synth"


def typed(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def test_the_defaults_remove_everything_and_bad_answers_are_asked_again(cli):
    answers = typed("no good", "default", "mine", "mars", "Census-Synth", "none", "", "", "", "", "")
    said = cli("policy", "new", stdin=answers).stdout
    for reply in (
        "A name is up to",
        "already named default",
        "'mars' is not on the list",
        "Choose at least 1",
    ):
        assert reply in said
    salary = effects(open_store().world("mine"))["salary"]
    real = max((row["female"]["real"]["tv"] for row in salary.values()), key=abs)
    assert f"{real:+.1f}" in said.partition("What should be removed?")[0]
    assert all(row["female"]["fair"]["tv"] == pytest.approx(0, abs=1e-9) for row in salary.values())


def test_questions_and_flags_make_the_same_policy(cli, tmp_path):
    each = "n", "y", "n", "y", "y", "n"  # education, employment twice, salary twice, and age
    cli("policy", "new", "mine", *SYNTH, stdin=typed("sex", "choose", *each, "education", "male", "save"))
    flags = "--remove employment=direct --remove salary=direct,indirect --business-necessity education"
    flags += " --protected sex --baseline male --output"
    cli("policy", "new", "mine", *SYNTH, *flags.split(), tmp_path / "p.yaml", stdin="")
    assert open_store().policies.get("mine") == read_policy(tmp_path / "p.yaml")


def test_a_conflict_is_explained_and_asked_again(cli):
    answers = typed("", "everything", "employment", "pooled", "justified", "1 2", "save")
    conflict, _, after = cli("policy", "new", "mine", *SYNTH, stdin=answers).stdout.partition(
        "like to change?"
    )
    assert "Add education to what is justified" in conflict
    assert "Policy mine" not in conflict
    assert "Policy mine" in after
    assert open_store().policies.get("mine").exempt("salary") == ("education", "employment")


@pytest.mark.parametrize("answers", [typed("", "", "", "", "quit"), typed("", "")])
def test_leaving_saves_nothing(cli, answers):
    cli("policy", "new", "mine", *SYNTH, stdin=answers, fails=True)
    assert "mine" not in open_store().policies.current()


def test_a_name_in_use_is_replaced_only_when_asked(cli):
    new = "policy", "new", "mine", *SYNTH, "--remove"
    cli(*new, "all")
    assert "--replace" in cli(*new, "none", fails=True).stderr
    assert "remove: [direct]" in cli(*new, "direct", "--dry-run").stdout
    assert "version 2" in cli(*new, "none", "--replace").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--remove most", "'direct', 'indirect' or 'spurious'"),
        ("--remove height=all", "not an outcome"),
        ("--remove all --business-necessity salary=education", "cannot both hold"),
    ],
)
def test_bad_flags_are_named_and_save_nothing(cli, flags, cause):
    assert cause in cli("policy", "new", "mine", *SYNTH, *flags.split(), fails=True).stderr
    assert "mine" not in open_store().policies.current()
