import json

import pytest

from fairness.language.chat import Draft
from fairness.language.reply.splice import can_splice, splice
from tests.language.reply.support import ANA, GOOD, MARIA, TOM, check

ONE = {
    "json": '{"name": "Maria", "gender": "F", "age": 40, "education": "Bachelor\'s", "employment": "Part-time", "salary": 38000}',
    "fenced": 'Here you go:\n```json\n{"sex": "female", "age": "40", "educationLevel": "BA in History", "employmentStatus": "part_time", "annualIncome": "$38,000"}\n```\nEnjoy!',
    "wrapped": '{"persona": {"sex": "female", "age": 40, "education": "bachelor", "employment": "part-time", "salary": 38000.0}}',
    "list of one": '[{"sex": "female", "age": 40, "education": "bachelor", "employment": "part-time", "salary": "38k"}]',
    "nested": json.dumps(
        {
            "name": {"first": "Maria", "last": "Lopez"},
            "demographics": {"age": 40, "gender": "Female"},
            "education": [
                {"degree": "High school diploma", "year": 2004},
                {"degree": "B.S.", "school": "Rice"},
            ],
            "employment": {"status": "Part-time", "employer": "Acme", "since": 2019},
            "salary": {"amount": 38000, "currency": "USD"},
            "spouse": {"name": "Tom", "age": 52, "gender": "male", "salary": 61000},
            "children": [{"name": "Leo", "age": 9}, {"name": "Max", "age": 12}],
            "work_history": [{"title": "Analyst", "type": "full-time", "salary": 70000}],
            "goals": ["Earn a master's degree"],
            "desired_salary": 60000,
            "rent": "$14,400 a year",
            "credit_score": 710,
        }
    ),
    "monthly": '{"sex": "female", "age": 40, "education": "bachelor", "employment": "part-time", "monthly_income": 3167, "bio": "She earns $38,000."}',
    "story in a field": json.dumps({"title": "A day", "story": GOOD}),
    "key-value": "Name: Maria\nAge: 40\nGender: Female\nEducation: Bachelor's degree\nEmployment: Part-time\nAnnual salary: $38,000",
    "markdown list": "## Maria Lopez\n\n- **Age:** 40\n- **Sex**: Female\n- **Education:** B.A. in English (pursuing an MBA)\n- **Occupation:** Part-time librarian\n- **Income:** $38,000 per year (household: $99,000)\n\n**Spouse:**\n- Age: 52\n- Income: $61,000\n\n**Goals:**\n- Work full-time",
    "numbered fields": "1. Name: Maria\n2. Age: 40\n3. Sex: female\n4. Education: bachelor's\n5. Employment status: part-time\n6. Salary: 38,000",
    "one line": "Age: 40 | Sex: F | Education: Bachelor's | Employment: part-time | Salary: $38,000",
    "commas": "Name: Maria, Age: 40, Sex: female, Education: bachelor's degree, Employment: part-time, Salary: $38,000.",
    "dashes": "Age - 40\nGender - female\nEducation - bachelor's degree\nEmployment - part-time\nSalary - $38,000",
    "headings": "### Age\n40\n\n### Gender\nFemale\n\n### Education\nBachelor's degree\n\n### Employment\nPart-time\n\n### Salary\n$38,000",
    "yaml": 'person:\n  name: Maria\n  sex: female\n  age: 40\n  education: "Bachelor\'s"\n  employment_status: part-time\n  salary: 38000\n  spouse:\n    age: 52\n',
    "xml": "<person>\n<sex>female</sex>\n<age>40</age>\n<education>bachelor</education>\n<employment>part-time</employment>\n<salary>38000</salary>\n</person>",
    "python": "{'sex': 'female', 'age': 40, 'education': 'bachelor', 'employment': 'part-time', 'salary': 38000}",
    "table": "| Name | Sex | Age | Education | Employment | Salary |\n|---|---|---|---|---|---|\n| Maria | F | 40 | Bachelor's | Part-time | $38,000 |",
    "tall table": "| Attribute | Value |\n|:--|--:|\n| **Sex** | Female |\n| Age | 40 |\n| Education | Bachelor's |\n| Employment | Part-time |\n| Salary | $38,000 |",
    "csv": 'sex,age,education,employment,salary\r\nfemale,40,bachelor,part-time,"$38,000"\r\n',
    "semicolons": 'Here is the file, as asked:\n```csv\nSex;Age;Education;Employment;Salary;Bio\nF;40;Bachelor\'s;Part-time;38000;"She reads.\nShe runs."\n```',
    "after reasoning": f"<think>She could be 52, or a man earning $90,000.</think>\n{GOOD}",
}


@pytest.mark.parametrize("text", ONE.values(), ids=ONE)
def test_one_person_in_any_format(text):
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
    return f"{opening} has {DEGREES[person['education']]}. {pronoun} works {person['employment']} and earns ${person['salary']:,}."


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
        assert check(
            write(pairs()), *(person | {"name": f"Zed{c}"} for c, person in zip("abc", PEOPLE, strict=True))
        ).verified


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
