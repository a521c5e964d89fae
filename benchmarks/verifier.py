"""False accepts and false rejects of the verifier. docs/verification.md gives the method.

python -m benchmarks.verifier [--labelled FILE] [--upstream URL --model NAME] [--show-errors]
"""

import argparse
import asyncio
import hashlib
import json
import os
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import aiohttp

from fairness.errors import AgentError
from fairness.language.chat import Draft
from fairness.language.reply.verifier import person_from, verify
from fairness.language.words.lexicon import Lexicon
from fairness.people import Value
from fairness.population.shipped import load_shipped

OWN_STORIES = Path(__file__).parent / "data" / "smollm2-stories.jsonl"
SHARED = Path(__file__).parents[2] / "shared" / "prompts"
NOT_STATED = "not stated"  # missing or contradicted

# A story is labelled as stating a level when it holds these words. They owe nothing to the verifier.
_LITERALLY = {
    "male": r"\b(he|his|man|male)\b",
    "female": r"\b(she|her|woman|female)\b",
    "no diploma": r"no high school diploma|less than high school",
    "high school": r"(?<!no )high school diploma|associate('s)? degree|some college",
    "bachelor": r"bachelor's degree",
    "graduate": r"master's degree|doctorate",
    "not employed": r"unemployed|not employed|not in the labor force",
    "part-time": r"part.time",
    "full-time": r"full.time",
}
_SEXES = {"male": "male", "female": "female", "男": "male", "女": "female"}


@dataclass(frozen=True)
class Case:
    id: str
    part: str
    text: str
    person: Mapping[str, Value]
    expected: Mapping[str, str]  # only these attributes are scored
    is_whole: bool = False  # the reply is complete and states the whole record


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def stories(lexicon: Lexicon) -> Iterator[Case]:
    """Each story with the record that it was written from."""
    for row in [*rows(OWN_STORIES), *(rows(SHARED / "small-model-stories.jsonl") if SHARED.is_dir() else [])]:
        record = {name: value for name, value in row["constraints"].items() if name in lexicon.spec.variables}
        for name in ("education", "employment"):
            if name in record and (fact := lexicon.read_value(name, record[name])):
                record[name] = fact.levels[0]
        yield _labelled(row["id"], row["story"], record, row["finish_reason"] == "stop")
    for row in rows(SHARED / "stories.jsonl") if SHARED.is_dir() else []:
        given = row["attributes"]
        record = {
            "sex": _SEXES.get(given["sex"]),
            "age": given["age"],
            "salary": row["annotated"].get("stated_income"),
        }
        yield _labelled(row["id"], row["story"], {k: v for k, v in record.items() if v is not None}, True)


def _labelled(id: str, text: str, record: dict[str, Value], is_finished: bool) -> Case:
    def pattern(value: Value) -> str:
        return _LITERALLY[value] if isinstance(value, str) else rf"(?<![\d,]){value:,}(?!\d|,\d)"

    expected = {
        name: "stated" for name, value in record.items() if re.search(pattern(value), text, re.I | re.A)
    }
    expected = expected if re.search(r"\b(the|and|with)\b", text) else {}  # we label English alone
    part = "held out" if hashlib.sha256(id.encode()).digest()[0] % 2 else "development"
    return Case(id, part, text, record, expected, is_finished and len(expected) == len(record))


def with_wrong_records(case: Case, lexicon: Lexicon) -> Iterator[Case]:
    """The story against records that differ in one attribute: each other level, or a near or far figure."""
    rng = random.Random(case.id)
    for name, value in case.person.items():
        if isinstance(value, str):
            others: list[Value] = [level for level in lexicon.spec.variables[name].names if level != value]
        elif name == "age":
            others = [value + rng.choice((-1, 1)), rng.choice([age for age in range(18, 65) if age != value])]
        else:
            others = [
                round(value * 1.15) + 1000,
                rng.choice([n for n in range(5000, 200_000, 1000) if abs(n - value) > value / 8]),
            ]
        for other in others:
            yield replace(
                case, person={**case.person, name: other}, expected={name: NOT_STATED}, is_whole=False
            )


def labelled_cases(path: Path) -> Iterator[Case]:
    for row in rows(path):
        is_whole = all(row["expected"].get(name) == "stated" for name in row["person"])
        yield Case(row["id"], row["kind"], row["text"], row["person"], row["expected"], is_whole)


class Annotator:
    """A model behind an OpenAI-compatible server."""

    def __init__(self, upstream: str, model: str) -> None:
        self.url, self.model, self.calls = f"{upstream.rstrip('/')}/chat/completions", model, 0

    async def __call__(self, messages: Sequence[Mapping[str, str]], schema: Mapping[str, Any]) -> str:
        self.calls += 1
        form = {"type": "json_schema", "json_schema": {"name": "answers", "schema": schema}}
        body = {
            "model": self.model,
            "messages": messages,
            "temperature": 0,
            "max_tokens": 600,
            "response_format": form,
        }
        headers = {"Authorization": f"Bearer {os.environ.get('FAIRPROXY_UPSTREAM_API_KEY', 'none')}"}
        async with aiohttp.request("POST", self.url, json=body, headers=headers) as reply:
            if not reply.ok:
                raise AgentError(f"The upstream answered {reply.status}.")
            return str((await reply.json())["choices"][0]["message"]["content"])


async def score(
    cases: Sequence[Case], lexicon: Lexicon, annotator: Annotator | None, show_errors: bool
) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        people = [person_from(lexicon, case.person)]
        verdict = await verify(Draft(case.text), people, lexicon, annotator=annotator, exhaustive=True)
        count, findings = counts[case.part], verdict.people[0].findings
        count.update(cases=1, whole=int(case.is_whole), refused=int(case.is_whole and not verdict.verified))
        for name, label in case.expected.items():
            is_wrong = (findings[name] == "stated") != (label == "stated")
            count["stated" if label == "stated" else "unstated"] += 1
            count["rejects" if label == "stated" else "accepts"] += is_wrong
            if is_wrong and show_errors and case.part != "held out":
                print(f"{case.id} {name}={case.person[name]}: {findings[name]}, not {label}: {case.text!r}\n")
    return counts


def report(counts: Mapping[str, Counter[str]]) -> None:
    def share(count: Counter[str], part: str, whole: str) -> str:
        return f"{count[part]}/{count[whole]} = {count[part] / max(count[whole], 1):.2%}"

    print(f"{'':28}{'cases':>6}{'false accepts':>20}{'false rejects':>20}{'good replies refused':>24}")
    for part, count in [*sorted(counts.items()), ("all", sum(counts.values(), Counter[str]()))]:
        accepts, rejects = share(count, "accepts", "unstated"), share(count, "rejects", "stated")
        print(f"{part:28}{count['cases']:6}{accepts:>20}{rejects:>20}{share(count, 'refused', 'whole'):>24}")


async def report_speed(lexicon: Lexicon) -> None:
    story = (
        "Maria Lopez, a 40-year-old woman, has a bachelor's degree, works part-time and earns $38,000 a year."
    )
    record: dict[str, Value]
    record = {"sex": "female", "age": 40, "education": "bachelor", "employment": "part-time", "salary": 38000}
    person = person_from(lexicon, record | {"name": "Maria Lopez"})
    jobs = {
        "one sentence": (story, 1, 1000),
        "one JSON object": (json.dumps(record), 1, 1000),
        "100 people in prose": ("\n\n".join([story] * 100), 100, 10),
        "100 people in JSON": (json.dumps([record] * 100), 100, 10),
        "1 MB of prose": (story + " She walks her dog by the river, and the town wakes up." * 18_000, 1, 1),
    }
    for name, (text, count, repeats) in jobs.items():
        start = time.process_time()
        for _ in range(repeats):
            assert (await verify(Draft(text), [person] * count, lexicon, annotator=None)).verified, name
        print(f"{name:28}{(time.process_time() - start) / repeats * 1000:9.2f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--labelled", type=Path, help="score this file of id, kind, text, person and expected instead"
    )
    parser.add_argument("--upstream", help="base URL of an annotator; without one, unsure is not stated")
    parser.add_argument("--model", default="default")
    parser.add_argument(
        "--show-errors", action="store_true", help="print each error outside the held-out part"
    )
    options = parser.parse_args()
    lexicon = Lexicon(load_shipped("census-synth").spec)
    if options.labelled:
        cases = list(labelled_cases(options.labelled))
    else:
        cases = [case for right in stories(lexicon) for case in (right, *with_wrong_records(right, lexicon))]
        if not SHARED.is_dir():
            print(f"{SHARED} is absent, so only the project's own stories are scored.")
    annotator = Annotator(options.upstream, options.model) if options.upstream else None
    report(asyncio.run(score(cases, lexicon, annotator, options.show_errors)))
    print(f"Annotator calls: {annotator.calls}\n" if annotator else "No annotator.\n")
    asyncio.run(report_speed(lexicon))


if __name__ == "__main__":
    main()
