"""The diagram agent of the paper's Appendix F: a model proposes the roles and the order.

It is asked which attributes are background, and then for the order of the rest. Each schema lists the
answers that are allowed, so a server that follows schemas cannot give an invalid one. Another server's
answer is cut down to the names that were on offer, and refused if it has none.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from math import perm
from typing import Any

from pydantic import BaseModel

from fairness.authoring.diagram import Diagram
from fairness.errors import AgentError
from fairness.language.chat import Chat, ask

_MAX_ORDERS = 120  # in one schema. With more attributes, the order is asked for a few at a time.
_THEN = " > "
_OPENING = (
    (
        "system",
        "You draw causal diagrams for fairness studies. Background attributes are fixed at birth or "
        "beforehand: neither the protected attribute nor any other listed one can change them. The rest are "
        "outcomes, which you order as they happen in a person's life: causes first, the final result last. "
        "Answer in JSON.",
    ),
    (
        "user",
        "Protected: race\nAttributes: diabetes, income, age, exercise, education, sex, bmi\n"
        "Which are background?",
    ),
    ("assistant", '{"background": ["age", "sex"]}'),
    ("user", "Order, causes first: diabetes, income, exercise, education, bmi"),
    ("assistant", '{"order": "education > income > bmi > exercise > diabetes"}'),
)


class _Roles(BaseModel):
    background: list[str]


class _Order(BaseModel):
    order: str | list[str]


async def propose_diagram(
    chat: Chat, protected: Sequence[str], others: Sequence[str], settled: Sequence[str] = ()
) -> Diagram:
    """`settled` are those of `others` that are known to be roots."""
    undecided = [name for name in others if name not in settled]
    turns = [{"role": role, "content": text} for role, text in _OPENING]
    question = f"Protected: {_listed(protected)}\nAttributes: {_listed(others)}\nWhich are background?"
    turns.append({"role": "user", "content": question})
    choices = {"type": "array", "items": _one_of(map(_spoken, undecided)), "maxItems": len(undecided) - 1}
    roles = await ask(chat, turns, _Roles, _schema("background", choices))
    background = {*settled, *_recognised(roles.background, undecided)}
    roots = [name for name in others if name in background]
    if not (left := [name for name in others if name not in background]):
        raise AgentError("The model called every attribute background, which leaves no outcome.")
    turns.append({"role": "assistant", "content": json.dumps({"background": [*map(_spoken, roots)]})})

    outcomes: list[str] = []
    while len(left) > 1:
        outcomes += await _earliest(chat, turns, left)
        left = [name for name in left if name not in outcomes]
    return Diagram(tuple(protected), tuple(roots), (*outcomes, *left))


async def _earliest(chat: Chat, turns: Sequence[Mapping[str, str]], names: Sequence[str]) -> list[str]:
    count = max(n for n in range(1, len(names) + 1) if n == 1 or perm(len(names), n) <= _MAX_ORDERS)
    orders = _one_of(_THEN.join(order) for order in permutations(map(_spoken, names), count))
    question = {"role": "user", "content": f"Order, causes first: {_listed(names)}"}
    order = (await ask(chat, [*turns, question], _Order, _schema("order", orders))).order
    if not (found := _recognised(order.split(_THEN.strip()) if isinstance(order, str) else order, names)):
        raise AgentError("The model's order names none of the attributes.")
    return found


def _recognised(answers: Iterable[str], names: Sequence[str]) -> list[str]:
    known = {_spoken(name): name for name in names}
    return list(dict.fromkeys(known[answer] for answer in map(_spoken, answers) if answer in known))


def _spoken(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(_spoken, names))


def _one_of(answers: Iterable[str]) -> dict[str, Any]:
    return {"type": "string", "enum": list(answers)}


def _schema(key: str, value: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": {key: value}, "required": [key], "additionalProperties": False}
