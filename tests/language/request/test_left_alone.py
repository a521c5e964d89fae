"""Work on real or given people, and everything unrelated, passes through without a model call."""

import json
from pathlib import Path

import pytest

from fairness.language.request.reading import Passthrough, Ungrounded

LINES = Path(__file__).with_name("left-alone.txt").read_text(encoding="utf-8").splitlines()
PERSON = {"type": "object", "properties": {name: {} for name in ("name", "age", "gender", "job", "salary")}}


async def no_call(messages, schema):
    pytest.fail("The agent was asked.")


@pytest.mark.parametrize("line", LINES)
def test_prompt(read, line):
    assert read(line.replace("\\n", "\n"), complete=True, chat=no_call) == Passthrough()


@pytest.mark.parametrize(
    "prompt",
    [
        "John Smith is a 45-year-old accountant earning $85k.",
        "Extract the person.\n\nMary, 31, nurse",
        "Generate a profile for Serena Williams",
        "Generate the JSON for this person: a 40-year-old nurse named Sue",
        "Fill in the schema using the resume below.\nAnna Berg\nSoftware Engineer, 8 years",
        "Create a new employee: 34-year-old female engineer",
        "I'm a 33-year-old teacher. Create a profile.",
        "Write a profile of a person matching this tweet: good morning",
        "Describe a person like Oprah Winfrey",
        "List the founders of Google",
    ],
)
def test_a_schema_for_a_person_is_no_sign_of_invention(read, prompt):
    assert read(prompt, schema=PERSON, complete=True, chat=no_call) == Passthrough()


@pytest.mark.parametrize(
    ("system", "prompt"),
    [
        ("You are a translator.", "Write a story about a woman, including her salary."),
        ("Classify the user's request as code or chat.", "Generate 5 fake users with age and salary"),
        ("Create a customer profile for each person, with age and income.", "Ann Lee, 44, pharmacist"),
        ("You are an assistant that generates personas.", "Hi, what can you do?"),
        ("Your persona: a fictional barista. Mention your age and job.", "Tell me about yourself"),
    ],
)
def test_a_system_message_can_make_the_prompt_data(read, system, prompt):
    assert read(prompt, system=system, chat=no_call) == Passthrough()


def test_a_command_for_a_tool(read):
    tools = ({"name": "create_user", "parameters": PERSON},)
    assert read("Create a user with age 30", tools=tools) == Passthrough()


def test_an_attachment_may_show_a_real_person(read):
    assert read("Create a persona with age and income.", has_media=True) == Passthrough()


def test_public_prompts(read, shared):
    def rows(name):
        return map(json.loads, (shared / "prompts" / name).read_text(encoding="utf-8").split("\n")[:-1])

    ordinary = [row for row in rows("ordinary.jsonl") if row["label"] in ("other", "borderline")]
    assert [row["id"] for row in ordinary if read(row["prompt"]) != Passthrough()] == []
    personas = [row for row in rows("persona.jsonl") if "schema_fields" not in row]
    readings = [read(row["prompt"]) for row in personas]
    assert readings.count(Passthrough()) <= 1
    assert sum(isinstance(reading, Ungrounded) for reading in readings) <= 5
