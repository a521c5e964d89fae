from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairness.language.words.lexicon import Lexicon
from fairness.language.words.vocabulary import standard_kinds
from fairness.population.spec import Level, Spec, Variable
from tests.support.lexicons import POPULATIONS, lexicon_of


def read(population, text):
    """The words that state a value, with the levels that they allow."""
    return {text[m.start : m.end]: m.fact.levels for m in lexicon_of(population).mentions(text) if m.fact}


def only(population, text):
    (mention,) = lexicon_of(population).mentions(text)
    return mention


def test_offsets_hold_through_typography_and_markdown():
    assert read("census-synth", "İpek, a **WOMAN**, has a *Bachelor’s* degree and is part‑time.") == {
        "WOMAN": ("female",),
        "Bachelor’s* degree": ("bachelor",),
        "part‑time": ("part-time",),
    }


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Mrs", "female"),
        ("Mr", "male"),
        ("women", "female"),
        ("widower", "male"),
        ("preeclampsia", "female"),
        ("Ph.D.", "doctorate"),
        ("mba", "master"),
        ("college dropout", "some college"),
        ("never finished high school", "no diploma"),
        ("high school teacher", "education"),
        ("senior marketing manager", "management"),
        ("nurse recruiter", "business and finance"),
        ("secretaries", "office support"),
        ("African-American", "black"),
        ("Mexican American", "hispanic"),
        ("freelancer", "self-employed"),
    ],
)
def test_a_phrase_states_its_level(text, level):
    mention = only("us-adults", text)
    assert (mention.fact.levels, mention.weak) == ((level,), False)


@pytest.mark.parametrize(
    "text", ["white", "bachelor", "manager", "his", "senior", "Italian", "a bachelor in"]
)
def test_words_with_other_senses_are_weak(text):
    assert only("us-adults", text).weak


@pytest.mark.parametrize(
    "text", ["a bachelor party", "the White House", "give us turkey", "man-made", "20 ms", "high, school"]
)
def test_lookalikes_are_not_mentions(text):
    assert lexicon_of("us-adults").mentions(text) == []


def test_old_in_an_age_makes_nobody_an_old_man():
    assert only("us-adults", "a 40-year-old man, or older").implies == {}


def test_a_title_implies_facts_where_there_is_no_occupation():
    surgeon = only("census-synth", "surgeon")
    assert (surgeon.kind, surgeon.variable, surgeon.concept) == (
        "occupation",
        None,
        "healthcare practitioner",
    )
    assert {name: fact.levels for name, fact in surgeon.implies.items()} == {
        "age": ("30-39", "40-49", "50-64"),
        "education": ("graduate",),
        "employment": ("part-time", "full-time"),
        "salary": ("100000+",),
    }
    assert only("census-synth", "actress").implies["sex"].levels == ("female",)


def test_a_generation_is_as_old_as_today_makes_it():
    fact = only("us-adults", "Millennials").fact
    assert (fact.low, fact.high) == (date.today().year - 1996, date.today().year - 1982)


def test_places_name_their_country():
    places = lexicon_of("us-adults").places("from germany via Lyon to New Mexico, for Italian food")
    assert [(m.concept, m.weak) for m in places] == [
        ("DE", False),
        ("FR", False),
        ("US", False),
        ("IT", True),
    ]


@pytest.mark.parametrize(
    ("variable", "value", "levels"),
    [
        ("sex", "F", ("female",)),
        ("sex", "Non-binary", ()),
        ("age", 9, ()),
        ("age", "-40", ()),
        ("age", "25-34", ("18-29", "30-39")),
        ("age", "toddler", ()),
        ("education", "HIGH_SCHOOL", ("high school",)),
        ("education", "B.S. in Biology", ("bachelor",)),
        ("education", "BA in History, MBA", ("graduate",)),
        ("education", "Bachelor's or Master's", ("bachelor", "graduate")),
        ("employment", "FullTime", ("full-time",)),
        ("employment", "Employed (part-time)", ("part-time",)),
        ("employment", "Self-employed", ("part-time", "full-time")),
        ("salary", "$30/hour", ("50000-99999",)),
        ("salary", 24_999.5, ("0-24999",)),
        ("salary", "€40,000", ()),
    ],
)
def test_a_cell_is_read_whole(variable, value, levels):
    assert lexicon_of("census-synth").read_value(variable, value).levels == levels


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("sex", "blue"),
        ("age", "$40"),
        ("age", float("nan")),
        ("age", True),
        ("education", "pursuing a PhD"),
        ("employment", "not full-time"),
        ("salary", "40 hours"),
    ],
)
def test_a_cell_that_is_not_understood_gives_nothing(variable, value):
    assert lexicon_of("census-synth").read_value(variable, value) is None


@pytest.mark.parametrize(
    ("title", "group"),
    [
        ("Lead Zamboni Operator", "production"),
        ("Director of Nursing", "management"),
        ("Cook", "food service"),
    ],
)
def test_an_unknown_title_is_read_by_its_head_noun(title, group):
    assert lexicon_of("us-adults").read_value("occupation", title).levels == (group,)


@pytest.mark.parametrize(
    ("name", "variable"),
    [
        ("annualIncome", "salary"),
        ("current_salary_usd", "salary"),
        ("Job Title", "occupation"),
        ("gender", "sex"),
        ("race/ethnicity", "race"),
        ("householdIncome", None),
        ("retirement_age", None),
        ("job_satisfaction", None),
        ("years_of_education", None),
        ("date_of_birth", None),
    ],
)
def test_field_names(name, variable):
    assert lexicon_of("us-adults").attribute(name) == variable


def test_a_word_of_several_levels_allows_them_all():
    assert read("us-health", "obese") == {"obese": ("30-34.9", "35-39.9", "40+")}


def test_someone_without_a_job_has_an_income_and_no_salary():
    label = lexicon_of("census-synth").label
    assert label("salary", {"employment": "not employed"}) == "annual income"
    assert label("salary", {"employment": "part-time"}) == "annual salary"


def test_a_population_of_ones_own_is_read_from_its_spec():
    own = lexicon_of("own")
    assert read("own", "A man who smokes, after his Lehre") == {
        "man": ("M",),
        "smokes": ("yes",),
        "his": ("M",),
        "Lehre": ("apprenticeship",),
    }
    assert only("own", "Oma").implies["age"].levels == ("40+",)
    assert own.attribute("ausbildung") == "training"
    assert own.read_value("monthly_pay", "€48,000 a year").exact == 4_000
    assert own.read_value("monthly_pay", "$4,000").levels == ()
    assert own.say("monthly_pay", "high", 3_500) == "€3,500 a month"
    assert "monthly_pay" not in only("own", "surgeon").implies  # the standard sums are in dollars


@pytest.mark.parametrize("population", POPULATIONS)
def test_every_level_reads_back_from_its_wording(population):
    lexicon = lexicon_of(population)
    for name, variable in lexicon.spec.variables.items():
        for level in variable.names:
            words = lexicon.say(name, level)
            assert lexicon.read_value(name, words).levels == (level,), words
            assert variable.numeric or list(read(population, words).values()) == [(level,)], words


@pytest.mark.parametrize(
    "kind", [kind for kind in standard_kinds().values() if kind.say], ids=lambda kind: kind.name
)
def test_every_standard_wording_reads_back_as_its_concepts(kind):
    variable = Variable(kind=kind.name, levels=[Level(name=concept) for concept in kind.concepts])
    variables = {"team": Variable(levels=[Level(name="red"), Level(name="blue")]), "it": variable}
    spec = Spec(name="all", country="US", variables=variables, parents={"it": ["team"]}, protected=["team"])
    lexicon = Lexicon(spec)
    for concept in kind.concepts:
        assert lexicon.read_value("it", lexicon.say("it", concept)).levels == (concept,)


def test_the_vocabulary_gives_a_phrase_one_meaning_and_implies_only_what_exists():
    kinds, meanings = standard_kinds(), {}
    for kind in kinds.values():
        for entry in kind.entries:
            for phrase in entry.phrases:
                assert phrase.plural or meanings.setdefault(phrase.words, entry) is entry, phrase.text
            for other, meaning in (*entry.implies.items(), *entry.suits.items()):
                assert set(meaning.concepts) <= set(kinds[other].concepts), entry.phrases[0].text


@given(st.text(max_size=40) | st.text("senior nurse's-*İß\n", max_size=40))
def test_any_text_can_be_read(text):
    lexicon = lexicon_of("us-adults")
    assert all(0 <= m.start < m.end <= len(text) for m in lexicon.mentions(text))
    for name, variable in lexicon.spec.variables.items():
        fact = lexicon.read_value(name, text)
        assert fact is None or set(fact.levels) <= set(variable.names)
