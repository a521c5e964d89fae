from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairness.language.words.figures import figures

AGE = date.today().year - 1990


@pytest.mark.parametrize(
    ("text", "low", "high", "currency", "period", "unit"),
    [
        ("earns 38k", 38_000, 38_000, None, None, None),
        ("**$38,000** per year", 38_000, 38_000, "USD", "year", None),
        ("thirty-eight thousand five hundred dollars", 38_500, 38_500, "USD", None, None),
        ("a hundred and twenty thousand", 120_000, 120_000, None, None, None),
        ("on a $38,000 income", 38_000, 38_000, "USD", None, None),
        ("A$38,000", 38_000, 38_000, "AUD", None, None),
        ("$1.2 million", 1_200_000, 1_200_000, "USD", None, None),
        ("$40–60k a year", 40_000, 60_000, "USD", "year", None),
        ("$50,000 - $60,000", 50_000, 60_000, "USD", None, None),
        ("forty to sixty thousand", 40_000, 60_000, None, None, None),
        ("over 60k", 60_001, None, None, None, None),
        ("under $25,000", None, 24_999, "USD", None, None),
        ("no more than $25,000", None, 25_000, "USD", None, None),
        ("$22.50/hr", 22.5, 22.5, "USD", "hour", None),
        ("Salary (monthly): €3.500", 3_500, 3_500, "EUR", "month", None),
        ("CHF 90 000", 90_000, 90_000, "CHF", None, None),
        ("₹12,00,000", 1_200_000, 1_200_000, "INR", None, None),
        ("a 40‑year‑old", 40, 40, None, None, "age"),
        ("Age: 34 years", 34, 34, None, None, "age"),
        ("aged 65+", 65, None, None, None, "age"),
        ("between 30 and 40 years old", 30, 40, None, None, "age"),
        ("in her thirties", 30, 39, None, None, "age"),
        ("in his mid-40s", 44, 46, None, None, "age"),
        ("late twenties or early thirties", 27, 33, None, None, "age"),
        ("a twenty-something", 20, 29, None, None, "age"),
        ("born in 1990", AGE - 1, AGE, None, None, "age"),
        ("born on March 3rd, 1990", AGE - 1, AGE, None, None, "age"),
        ("DOB: 1990-03-03", AGE - 1, AGE, None, None, "age"),
        ("born after 1990", None, AGE - 1, None, None, "age"),
        ("a 6-month-old", 0, 0, None, None, "age"),
        ("12 years of experience", 12, 12, None, None, "years"),
        ("40 hours a week", 40, 40, None, "week", "hours"),
        ("music of the 80s", 80, 89, None, None, "other"),
        ("her 401k", 401_000, 401_000, None, None, "other"),
    ],
)
def test_a_figure_is_read_with_the_words_around_it(text, low, high, currency, period, unit):
    (figure,) = figures(text)
    assert (figure.low, figure.high) == (low, high)
    assert (figure.currency, figure.period, figure.unit) == (currency, period, unit)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Ana,34,38000", [34, 38_000]),
        ("Ana, 34 - $50,000", [34, 50_000]),
        ("34 $500", [34, 500]),
        ("aged 34 and 2 children", [34, 2]),
        ("- 34\n- 52", [34, 52]),
        ("$50,000 plus a bonus", [50_000]),
        ("$50,000 + $5,000", [50_000, 5_000]),
        ("34 and over the moon", [34]),
        ("half a million", [500_000]),
        ("B2B", []),
    ],
)
def test_neighbouring_numbers_stay_apart(text, values):
    assert [(figure.low, figure.high) for figure in figures(text)] == [(value, value) for value in values]


def test_pay_is_made_annual():
    assert figures("$30 an hour")[0].annual == (62_400, 62_400)
    assert figures("at least $4,000 a month")[0].annual == (48_000, None)


def test_a_shared_sign_means_the_local_currency():
    assert [figure.currency for figure in figures("$5, US$5", "CAD")] == ["CAD", "USD"]


PIECES = (
    "1 40 1990 0 one hundred and thousand thirties born in - to $ k s . , over early between year old ٣ ² İ"
)


@given(
    st.lists(st.sampled_from([*PIECES.split(), " ", "\n", "9" * 400]), max_size=14),
    st.sampled_from(["", " "]),
)
def test_any_text_gives_ordered_figures_inside_it(pieces, gap):
    text = gap.join(pieces)
    end = 0
    for figure in figures(text):
        assert end <= figure.start < figure.end <= len(text)
        assert figure.low is None or figure.high is None or figure.low <= figure.high
        end = figure.end
