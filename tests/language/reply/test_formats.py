import json
from dataclasses import replace
from pathlib import Path

import pytest

from fairness.language.chat import Draft
from fairness.language.reply.splice import can_splice, splice
from fairness.language.reply.verifier import person_from
from tests.language.reply.support import ANA, MARIA, TOM, check, lexicon_of

_, *PARTS = Path(__file__).with_name("one_person.txt").read_text().split("=== ")
ONE = dict(part.split("\n", 1) for part in PARTS)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("text", ONE.values(), ids=ONE)
def test_one_person_in_any_format(text, newline):
    text = text.replace("\n", newline)
    assert check(text).problems == ()
    wrong = {"sex": "male", "age": 41, "education": "graduate", "employment": "full-time", "salary": 45000}
    for name, value in wrong.items():
        verdict = check(text, MARIA | {name: value})
        assert not verdict.verified
        assert verdict.people[0].findings == dict.fromkeys(MARIA, "stated") | {name: "contradicted"}


NAMES = ["Maria Lopez", "Tom Baker", "Ana Wu"]
PEOPLE = [MARIA, TOM, ANA]
DEGREES = {"bachelor": "a bachelor's degree", "high school": "a high school diploma", "graduate": "a PhD"}


def sentence(name, person):
    noun, pronoun = ("woman", "She") if person["sex"] == "female" else ("man", "He")
    opening = f"{name}, a {person['age']}-year-old {noun}," if name else f"A {person['age']}-year-old {noun}"
    work = f"{pronoun} works {person['employment']} and earns ${person['salary']:,}."
    return f"{opening} has {DEGREES[person['education']]}. {work}"


def lines(name, person, bullet=""):
    return "\n".join(
        f"{bullet}{key.title()}: {value}" for key, value in ({"name": name} | person).items() if value
    )


def records(pairs):
    return [
        {"id": i} | ({"name": name} if name else {}) | person for i, (name, person) in enumerate(pairs, 1)
    ]


def table(pairs, separator, edge=""):
    rows = [records(pairs)[0].keys(), *(record.values() for record in records(pairs))]
    return "\n".join(edge + separator.join(map(str, row)) + edge for row in rows)


def columns(pairs):
    rows = [["", *(name or f"Person {i}" for i, (name, _) in enumerate(pairs, 1))]]
    rows += [[key, *(person[key] for _, person in pairs)] for key in MARIA]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def each(template, joint, write=sentence):
    return lambda pairs: joint.join(
        template.format(i=i, text=write(*pair)) for i, pair in enumerate(pairs, 1)
    )


SPLICEABLE = {
    "json": lambda pairs: json.dumps(records(pairs), indent=2),
    "json wrapped": lambda pairs: json.dumps({"count": len(pairs), "team": {"people": records(pairs)}}),
    "json by key": lambda pairs: json.dumps({f"person_{record['id']}": record for record in records(pairs)}),
    "json lines": lambda pairs: "\n".join(map(json.dumps, records(pairs))),
    "table": lambda pairs: f"Here they are:\n\n{table(pairs, ' | ', '|')}\n\nAges range from 27 to 52.",
    "csv": lambda pairs: table(pairs, ","),
    "tabs": lambda pairs: table(pairs, "\t"),
    "numbered": each("{i}. {text}", "\n"),
    "bullets": each("- {text}", "\n"),
    "paragraphs": each("{text}", "\n\n"),
    "labelled": each("**Person {i}:**\n{text}", "\n\n", lambda *pair: lines(*pair, "- ")),
    "key-value": each("{text}", "\n\n", lines),
}
MANY = SPLICEABLE | {
    "columns": columns,
    "one paragraph": each("{text}", " "),
    "json stories": lambda pairs: json.dumps({"stories": [sentence(*pair) for pair in pairs]}),
    "chatter": lambda pairs: (
        f"Here are 3 people:\n\n{each('{text}', chr(10) * 2)(pairs)}\n\nI hope these help!"
    ),
    "headings": each("## Profile {i}\n\n{text}\n\nLife is good.", "\n\n"),
    "packed key-value": each("{text}", "\n", lines),
}


def drawn(named):
    return [person | ({"name": name} if named else {}) for name, person in zip(NAMES, PEOPLE, strict=True)]


def pairs(people=PEOPLE, named=True):
    return [
        (name if named else None, person) for name, person in zip([*NAMES, "Joe Hill"], people, strict=False)
    ]


@pytest.mark.parametrize("named", [True, False], ids=["named", "nameless"])
@pytest.mark.parametrize("write", MANY.values(), ids=MANY)
class TestSeveralPeople:
    def test_are_verified(self, write, named):
        assert check(write(pairs(named=named)), *drawn(named)).problems == ()

    def test_swapped_facts_fail_for_those_two(self, write, named):
        swapped = [MARIA | {"salary": ANA["salary"]}, TOM, ANA | {"salary": MARIA["salary"]}]
        verdict = check(write(pairs(swapped, named)), *drawn(named))
        assert [person.findings["salary"] for person in verdict.people] == [
            "contradicted",
            "stated",
            "contradicted",
        ]
        assert [person.ok for person in verdict.people] == [False, True, False]

    def test_one_too_few_or_too_many_fails(self, write, named):
        assert not check(write(pairs(PEOPLE[:2], named)), *drawn(named)).verified
        assert not check(write(pairs([*PEOPLE, TOM | {"age": 33}], named)), *drawn(named)).verified
        assert not check(write(pairs(PEOPLE[:2], named)), drawn(named)[0]).verified

    def test_only_names_allow_another_order(self, write, named):
        assert check(write(pairs(named=named)[::-1]), *drawn(named)).verified == named

    def test_other_names_are_matched_by_order(self, write, named):
        people = [person_from(lexicon_of(), person) for person in PEOPLE]
        renamed = (replace(one, values={"name": f"Zed{c}"}) for c, one in zip("abc", people, strict=True))
        assert check(write(pairs()), *renamed).verified


@pytest.mark.parametrize("wrong", [(1,), (0, 2), (2,)])
@pytest.mark.parametrize("write", SPLICEABLE.values(), ids=SPLICEABLE)
def test_only_those_who_failed_are_redone(write, wrong):
    text = write(pairs([person | {"age": 60} if i in wrong else person for i, person in enumerate(PEOPLE)]))
    verdict = check(text, *drawn(True))
    assert can_splice(verdict)
    assert splice(text, verdict, write([pairs()[i] for i in wrong])) == write(pairs())


def test_no_splice_across_formats_or_of_a_broken_reply():
    text = SPLICEABLE["json"](pairs([MARIA, TOM | {"age": 60}, ANA]))
    verdict = check(text, *drawn(True))
    assert splice(text, verdict, sentence("Tom Baker", TOM)) is None
    assert splice(text, verdict, json.dumps(TOM | {"hobby": "chess"})) is None
    assert not can_splice(check(Draft(text, cut_off=True), *drawn(True)))
    assert not can_splice(check(columns(pairs([MARIA, TOM | {"age": 60}, ANA])), *drawn(True)))


@pytest.mark.parametrize(
    ("extra", "variable"),
    [
        ({"bio": "Maria is a 52-year-old librarian."}, "age"),
        ({"bio": "He loves to read."}, "sex"),
        ({"notes": ["Works full-time at the library."]}, "employment"),
        ({"summary": "With her PhD, she earns respect."}, "education"),
        ({"income": 90000}, "salary"),
        ({"pay_period": "monthly"}, "salary"),
    ],
)
def test_other_fields_may_contradict(extra, variable):
    assert check(json.dumps(MARIA | extra)).people[0].findings[variable] == "contradicted"


@pytest.mark.parametrize(
    "change",
    [
        {"age": None},
        {"salary": "N/A"},
        {"education": "Pursuing a bachelor's degree"},
        {"employment": "formerly part-time"},
    ],
)
def test_a_field_that_says_nothing_is_missing(change):
    assert check(json.dumps(MARIA | change)).people[0].findings[next(iter(change))] == "missing"


def test_a_band_is_enough_where_the_client_asks_for_one():
    reply = {key: value for key, value in MARIA.items() if key != "age"}
    assert check(json.dumps(reply | {"cohort": "35-44"}), fields={"cohort": "age"}).verified
    assert check(json.dumps(reply | {"age_range": "35-44"})).verified
    assert not check(json.dumps(reply | {"age_range": "25-34"})).verified
    assert not check(json.dumps(reply | {"age": "18-64"})).verified


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(MARIA)[:-1],
        f"[{json.dumps(MARIA)},",
        "sex,age,education,employment,salary\nfemale,40,bachelor,part-time,$38,000",
        '{"a":' * 5000 + json.dumps(MARIA) + "}" * 5000,
    ],
    ids=["object", "array", "csv", "deep"],
)
def test_what_a_client_cannot_parse_fails(text):
    assert not check(text).verified
