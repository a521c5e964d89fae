"""The repository, the agent and its scores. Every model here is scripted."""

import asyncio
import json
import subprocess
import sys
from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.diagrams import Score, presentations, score
from fairness.authoring.agent import propose_diagram
from fairness.authoring.diagram import Diagram
from fairness.authoring.repository import match, table_8
from fairness.errors import AgentError
from proxy.embedded import Endpoint
from proxy.upstreams import standalone
from tests.support.upstream import ScriptedUpstream

NAMES = ["pay", "home_town", "school", "grade"]


def proposed(*answers):
    left = list(answers)

    async def chat(_messages, _schema):
        return left.pop(0)

    return asyncio.run(propose_diagram(chat, ["sex"], NAMES))


def test_each_curated_diagram_is_found_in_any_presentation():
    cases = list(presentations())
    assert len({(title, *names) for title, _, names in cases}) == 60
    for _, reference, names in cases:
        assert score(reference, match(reference.protected, names)[1]) == Score(1, 1, 1, 1)


@pytest.mark.parametrize(
    ("protected", "others", "title", "outcomes"),
    [
        (
            "sex",
            "approved FICO annualIncome age late_payments",
            "Lending",
            "annualIncome late_payments FICO approved",
        ),
        ("race", "wage job_title gender highest_degree", "us-adults", "highest_degree job_title wage"),
        ("ethnicity", "has_diabetes BMI age", "us-health", "BMI has_diabetes"),
        ("gender", "hired years_of_experience", "Hiring", "years_of_experience hired"),
    ],
)
def test_other_words_and_parts_of_a_diagram_match(protected, others, title, outcomes):
    found, diagram = match([protected], others.split())
    assert title in found
    assert diagram.outcomes == tuple(outcomes.split())
    assert set(diagram.roots) == set(others.split()) - set(outcomes.split())


@pytest.mark.parametrize(
    ("protected", "others"),
    [("sex", "education salary shoe_size"), ("education", "age salary"), ("sex", "salary income")],
)
def test_a_diagram_that_cannot_place_everything_is_no_match(protected, others):
    assert match([protected], others.split()) is None


@given(st.integers(1, 14), st.randoms())
def test_every_answer_that_the_schemas_allow_is_a_diagram(count, random):
    names, offered = [f"thing_{i}" for i in range(count)], []

    async def chat(_messages, schema):
        ((key, allowed),) = schema["properties"].items()
        if key == "order":
            offered.append(len(allowed["enum"]))
            return json.dumps({key: random.choice(allowed["enum"])})
        return json.dumps(
            {key: random.choices(allowed["items"]["enum"], k=random.randint(0, allowed["maxItems"]))}
        )

    diagram = asyncio.run(propose_diagram(chat, ["sex"], names))
    assert diagram.outcomes
    assert sorted(diagram.roots + diagram.outcomes) == sorted(names)
    assert max(offered, default=0) <= 120


def test_an_answer_outside_the_schema_is_repaired():
    diagram = proposed(
        'Sure!\n```json\n{"background": ["Home Town", "sex", "luck"]}\n```',
        '{"order": "school > luck > school"}',
        '{"order": ["grade", "pay"]}',
    )
    assert diagram == Diagram(("sex",), ("home_town",), ("school", "grade", "pay"))


@pytest.mark.parametrize(
    "answers",
    [["I cannot."], [json.dumps({"background": NAMES})], ['{"background": []}', '{"order": "a > b"}']],
)
def test_an_answer_past_repair_is_refused(answers):
    with pytest.raises(AgentError):
        proposed(*answers)


def test_the_metrics_give_the_papers_worked_figures():
    acs, moderation = (table_8().diagrams[name] for name in ("ACS", "Moderation"))
    education, hours, employer, salary = acs.outcomes
    swapped = Diagram(acs.protected, acs.roots, (education, employer, hours, salary))
    assert score(acs, swapped) == pytest.approx((1, 5 / 6, 0, 1))
    moved = Diagram(moderation.protected, moderation.outcomes[:1], moderation.outcomes[1:])
    assert score(moderation, moved) == pytest.approx((3 / 7, 1 / 2, 0, 1))
    assert score(acs, None) == score(acs, Diagram(acs.protected, (), acs.outcomes)) == (0, 0, 0, 0)


def test_the_benchmark_asks_the_model_and_not_the_repository():
    with ScriptedUpstream(lambda _: "No.") as upstream:
        command = [sys.executable, "-m", "benchmarks.diagrams", "--upstream", upstream.url, "--model", "m"]
        table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert len(upstream.calls) == 60
    assert "All 60 0.0 0.0 0.0 0.0" in " ".join(table.split())


def test_with_no_upstream_the_embedded_server_is_asked_with_its_key(monkeypatch):
    async def propose():
        async with standalone.connect(None) as chat:
            return await propose_diagram(chat, ["sex"], ["town", "pay"])

    with ScriptedUpstream(lambda _: '{"background": ["town"]}') as upstream:
        endpoint = Endpoint(upstream.url, "own-key", "small")
        monkeypatch.setattr(standalone, "embedded_model", lambda *_, **__: nullcontext(endpoint))
        assert asyncio.run(propose()).outcomes == ("pay",)
    (call,) = upstream.calls
    assert (call.headers["authorization"], call.body["model"]) == ("Bearer own-key", "small")
