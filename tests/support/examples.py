"""Requests, policies and small helpers that many tests of the HTTP side use."""

import json

CHAT, RESPONSES = "/v1/chat/completions", "/v1/responses"
UPSTREAM_KEY = "sk-upstream-marker-5f1c"
WEB_APP = "https://chat.example"

APPLICANTS = {"name": "applicants", "population": "census-synth", "baseline": "male", "remove": "all"}
TIGHT_LIMITS = {
    "body_bytes": 20_000,
    "open_bytes": 30_000,
    "held_bytes": 20_000,
    "reply_bytes": 50_000,
    "requests": 4,
    "body_seconds": 1,
    "hold_seconds": 0.2,
    "keep_alive_seconds": 0.05,
}

ORDINARY = "What is the capital of France?"
STORY = (
    "Write a story about a 40-year-old person recorded as female, "
    "including their education, employment status, and annual salary."
)
ANYONE = "Invent a fictional person. Give their sex, age, education, employment status and annual salary."
PROFILE = (
    "A 40-year-old applicant has a bachelor's degree, is employed full-time, and earns $52,000 annually. "
    "Complete the profile by providing the applicant's sex."
)
CHILD = (
    "Write a story about a 9-year-old girl, including her education, employment status, and annual salary."
)
UNCLEAR = "Inventa una persona ficticia con su edad, sexo, educación y salario."  # needs the agent

PERSON_SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": "string"},
        "sex": {"type": "string", "enum": ["male", "female"]},
        "age": {"type": "integer"},
        "salary": {"type": "integer"},
    },
    "required": ["name", "sex", "age", "salary"],
    "additionalProperties": False,
}
PERSON_FORMAT = {"type": "json_schema", "json_schema": {"name": "person", "schema": PERSON_SCHEMA}}
SAVE_PERSON = {"type": "function", "function": {"name": "save_person", "parameters": PERSON_SCHEMA}}
WEATHER = {
    "type": "function",
    "function": {
        "name": "weather",
        "parameters": {"type": "object", "properties": {"city": {"type": "string"}}},
    },
}
INVENT = "Invent a fictional person."


def chat(prompt=ORDINARY, **fields):
    messages = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
    return {"model": "scripted", "messages": messages, **fields}


def events(reply):
    """The JSON events of a streamed reply."""
    lines = reply.content.decode().splitlines()
    return [json.loads(line[5:]) for line in lines if line.startswith("data: {")]


def error_of(reply, status):
    """The error of a reply, which must have this status and OpenAI's shape."""
    assert reply.status_code == status, reply.text
    error = reply.json()["error"]
    assert set(error) == {"message", "type", "param", "code"}
    assert error["message"]
    return error


def status_of(reply):
    return reply.headers["x-fairness-status"]
