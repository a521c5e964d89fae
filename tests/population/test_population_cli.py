import pytest

from fairness.population.storage import from_bytes


@pytest.fixture
def own(people, spec_text, tmp_path):
    people.loc[:6, "education"] = None
    people.to_csv(tmp_path / "staff.csv", sep=";", decimal=",", index=False)
    (tmp_path / "staff.yaml").write_text(spec_text)
    return "--from", tmp_path / "staff.csv", "--spec", tmp_path / "staff.yaml"


def test_from_a_file_to_fair_people(cli, own, tmp_path):
    added = cli("population", "add", "staff", *own)
    assert "Fitting salary (2 of 2)" in added.stderr
    assert "Missing values, imputed: 7 (education)" in added.stdout
    assert "Brier" in added.stdout
    assert cli("population", "show", "staff").stdout == added.stdout
    assert {"staff", "us-adults"} <= set(cli("population", "list").stdout.split())
    (tmp_path / "policy.yaml").write_text("{name: fair, population: staff, remove: all}")
    drawn = cli("sample", "--policy", tmp_path / "policy.yaml", "-n", 3, "--given", "gender=female")
    assert drawn.stdout.startswith("gender,age,region,education,salary\nfemale,")


def test_a_fit_can_be_written_to_a_file(cli, own, tmp_path):
    cli("population", "add", "staff", *own, "--year", 2024, "--output", tmp_path / "staff.zip")
    assert from_bytes((tmp_path / "staff.zip").read_bytes()).about["year"] == "2024"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "x"], "give --survey"),
        (["add", "a/b", "--survey", "acs"], "letters, digits"),
        (["add", "x", "--survey", "cps"], "There are: acs"),
        (["show", "absent"], "No population is named"),
    ],
)
def test_mistakes_are_named(cli, arguments, cause):
    assert cause in cli("population", *arguments, fails=True).stderr


def test_show_gives_source_year_coverage_and_fit(cli):
    shown = cli("population", "show", "us-adults").stdout
    assert all(part in shown for part in ("Census Bureau", "Year: 2024", "California and Texas", "log loss"))
