"""Each line of prose_cases.txt is a text and the findings that it must get."""

from pathlib import Path

import pytest
import yaml

from tests.language.reply.support import GOOD, MARIA, TOM, check, lexicon_of

FINDINGS = {"+": "stated", "-": "missing", "!": "contradicted"}


def cases():
    for line in Path(__file__).with_name("prose_cases.txt").read_text().splitlines():
        if line.startswith("## "):
            kind, record = line[3:], MARIA
        elif line.startswith("@ "):
            changes = yaml.load(f"{{{line[2:]}}}", yaml.BaseLoader)
            record = changes if "population" in changes else MARIA | changes
        elif " => " in line and not line.startswith("#"):
            text, marks = line.split(" => ")
            story = text.replace("...", GOOD.replace("Maria", "Rosa").removesuffix("."), 1).replace(
                "\\n", "\n"
            )
            yield pytest.param(story, record, marks.split(), id=f"{kind}: {text[:60]}")


@pytest.mark.parametrize(("text", "record", "marks"), list(cases()))
def test_findings(text, record, marks):
    record = dict(record)
    lexicon = lexicon_of(record.pop("population", "census-synth"))
    findings = check(text, record, lexicon=lexicon).people[0].findings
    expected = dict.fromkeys(record, "stated") if marks[0] == "all" else {}
    expected |= {mark[:-1]: FINDINGS[mark[-1]] for mark in marks if mark != "all"}
    assert {name: findings[name] for name in expected} == expected


@pytest.mark.parametrize("line", Path(__file__).with_name("two_people.txt").read_text().splitlines())
def test_two_people_in_one_text_keep_their_own_facts(line):
    text, maria, tom = line.replace("\\n", "\n"), MARIA | {"name": "Maria Lopez"}, TOM | {"name": "Tom Baker"}
    assert check(text, maria, tom).problems == ()
    for name in ("age", "education", "employment", "salary"):
        verdict = check(text, maria | {name: tom[name]}, tom | {name: maria[name]})
        assert [person.findings[name] for person in verdict.people] == ["contradicted", "contradicted"]
