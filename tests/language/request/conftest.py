import asyncio

import pytest

from fairness.documents import parse_document
from fairness.errors import SpecError
from fairness.language.request.conversation import Conversation, Message
from fairness.language.request.reader import Reader, Scope
from fairness.language.request.reading import Passthrough
from fairness.language.request.router import might_invent_people
from fairness.language.words.lexicon import Lexicon
from fairness.population.shipped import SHIPPED, load_shipped
from fairness.population.spec import Spec

LENDING = """
name: lending
protected: [sex]
variables:
  sex: {levels: [{name: male}, {name: female}]}
  tenure: {label: housing tenure, levels: [{name: rents, words: [tenant]}, {name: owns, words: [homeowner]}]}
  credit_score: {levels: [{name: poor, low: 300, high: 649}, {name: good, low: 650, high: 850}]}
parents: {tenure: [sex], credit_score: [sex, tenure]}
"""


@pytest.fixture(scope="session")
def lexicons():
    specs = [*(load_shipped(name).spec for name in SHIPPED), parse_document(Spec, LENDING, "spec", SpecError)]
    return {spec.name: Lexicon(spec) for spec in specs}


@pytest.fixture(scope="session")
def read(lexicons):
    """Route and read a conversation whose turns alternate between user and assistant, as the proxy does."""

    def run(*turns, system=None, populations=("us-adults",), complete=False, chat=None, **fields):
        messages = [Message("system", system)] if system else []
        messages += [Message(("user", "assistant")[i % 2], text) for i, text in enumerate(turns)]
        conversation = Conversation(tuple(messages), **fields)
        scopes = [Scope(lexicons[name], ("sex",), complete) for name in populations]
        if not might_invent_people(conversation):
            return Passthrough()
        return asyncio.run(Reader().read(conversation, scopes, chat, "key"))

    return run


@pytest.fixture(scope="session")
def terms():
    """A role in brief: its count, its stated facts, and what it requests."""

    def brief(fact):
        if fact.low is not None or fact.high is not None:
            return fact.exact if fact.exact is not None else (fact.low, fact.high)
        return fact.text or "|".join(fact.levels)

    def of(role):
        stated = {
            name: brief(fact) for name, fact in role.supplied.items() if not fact.implied or name == "sex"
        }
        return role.count, stated, " ".join(role.requested)

    return of
