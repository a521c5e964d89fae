import asyncio

import pytest

from fairness.language.request.conversation import Conversation, Message
from fairness.language.request.reader import Reader, Scope
from fairness.language.request.reading import Passthrough
from fairness.language.request.router import might_invent_people
from fairness.language.words.lexicon import Lexicon
from fairness.population.shipped import SHIPPED, load_shipped


@pytest.fixture(scope="session")
def lexicons():
    return {name: Lexicon(load_shipped(name).spec) for name in SHIPPED}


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
