import pytest

from fairness.errors import QueryError
from fairness.generation.given import read_given
from fairness.generation.values import evidence
from tests.support.lexicons import lexicon_of


def given(**facts):
    return read_given(lexicon_of("us-adults"), facts.items())


def test_a_comma_groups_thousands_only_where_figures_reach_them():
    assert given(age="30,100")["age"].levels == ("30-39", "75+")
    assert given(salary="30,100")["salary"].exact == 30_100


def test_alternatives_keep_their_bounds():
    with pytest.raises(QueryError, match="nobody aged 20 or under"):
        evidence(lexicon_of("us-adults"), given(age="19,20", education="bachelor"))


def test_a_comparison_is_not_read_as_equality(cli):
    rows = cli("sample", "-n", 100, "--given", "age>=65").stdout.splitlines()[1:]
    assert {row.split(",")[2] for row in rows} == {"65-74", "75+"}
    assert "not VAR=VALUE" in cli("sample", "--given", "sex!=male", fails=True).stderr
