"""Reads a request in which no order for a person was understood, by its evidence alone.

It needs a person's attributes, and nothing that points to a real person or to other business. With a sign of
fiction too, people are wanted. With none, only the agent can tell.
"""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.attributes.description import describe
from fairness.language.request.attributes.groups import share_out
from fairness.language.request.concepts import LOCATION, NAME, Finding
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.orders import counted, described, number_given, people_in
from fairness.language.request.grammar.sentences import SYSTEM, Sentence
from fairness.language.request.intent.case import Asked, Prompt
from fairness.language.request.intent.signs import names_somebody, shows, shows_fiction, speaks_of_somebody
from fairness.language.request.intent.topic import is_only_talk, orders_a_thing

DOUBT = "It is not clear whether people are to be invented."
_BRIEF = 4  # tokens
_CLOSING = 10  # sentences in which the person is looked for


def from_evidence(prompt: Prompt, ask: Ask | None) -> Finding | None:
    # Once there has been a reply, the part that a system message sets is cast.
    sentences = [s for s in prompt.sentences if s.message != SYSTEM or not prompt.is_answered]
    if not (sentences and (prompt.layout.slots or any(s.may_hold("attribute") for s in sentences))):
        return None
    if any(s.fenced and not s.illustrative for s in sentences) or shows(sentences, "pet"):
        return None
    fiction = shows_fiction(sentences)
    if (
        is_only_talk(prompt.sentences)
        or names_somebody(sentences)
        or speaks_of_somebody(sentences, None, not fiction)
    ):
        return None
    latest = [s for s in sentences if s.message == sentences[-1].message]
    plays_a_part = asks_about_you(sentences)
    who = _likeliest_person(sentences, plays_a_part)
    who = who and counted(who, latest)
    groups = share_out(describe(prompt.sentences, who), who)
    if not who:
        groups = (replace(groups[0], count=number_given(latest, is_open=True) or 1),)
    asked = Asked(groups, prompt)
    has_a_part = bool(who and (who.has("character") or (plays_a_part and who.sentence in latest)))
    invented = (
        has_a_part
        or fiction
        or shows(sentences, "staged", "free")
        or bool(who and (who.has("persona", "fiction", "lifelike") or _opens_a_story(who)))
    )
    if prompt.layout.slots and not prompt.is_answered and len(latest) == 1:  # "Generate one."
        invented = invented or (latest[0].words[0].has("generate") and len(latest[0].words) < _BRIEF)
    is_anybody = (
        who or shows(latest, "singular") or not {"sex", "age"}.isdisjoint(asked.to_draw | asked.supplied)
    )
    if who and who.has("notable") and not fiction:
        return None
    if asked.name or not (is_anybody and asked.personal and len(asked.to_draw) > (not (who and invented))):
        return None
    is_described = asked.supplied - {"occupation", "employment", LOCATION}
    # "Three women and two men", with a schema for a list of people
    if who and prompt.layout.array and len(latest) == 1 and not (invented or who.start or who.count == 1):
        return None if is_described - {"sex"} or latest[0].holds("being") else Finding(groups, doubt=DOUBT)
    # A schema has the same fields whether a described person is to be completed or extracted.
    may_be_given = (asked.supplied - {LOCATION} and not asked.listed) or (
        not who and _has_definite_person(latest)
    )
    if may_be_given and not fiction:
        return None
    is_a_thing = orders_a_thing(latest)
    if invented and (has_a_part or not is_a_thing):
        return Finding(groups)
    is_new = bool(
        who and who.subject and who.subject.indefinite and (who.count != 1 or who.has("anyone") or invented)
    ) or bool(ask and (ask.count or 0) > 1)
    if is_a_thing:
        is_new = invented and (is_new or shows(latest, "listing"))
    is_listed = len(asked.listed & {*asked.to_draw, NAME}) > 2 and not {"sex", "age"}.isdisjoint(
        asked.to_draw
    )
    is_queried = any(s.text.endswith("?") and not s.holds("subject") for s in latest)
    return Finding(groups, doubt=DOUBT) if is_new and is_listed and not (is_described or is_queried) else None


def asks_about_you(sentences: Sequence[Sentence]) -> bool:
    """As in "state your age" and "how old are you"."""
    return any(
        (token.word == "your" and any(t.mention and t.mention.names for t in ahead))
        or (token.has("asks_age") and any(t.word == "you" for t in ahead))
        for sentence in sentences
        if sentence.holds("asks_age") or "your" in sentence.text.lower()
        for i, token in enumerate(sentence.tokens)
        for ahead in [sentence.tokens[i + 1 : i + 3]]
    )


def _opens_a_story(who: Ask) -> bool:
    """As in "A short story about a plumber, please"."""
    opening = described(who.sentence)
    return bool(opening and opening.has("story") and opening.phrases[0].indefinite)


def _has_definite_person(sentences: Sequence[Sentence]) -> bool:
    return any(s.tokens[phrase.first].word == "the" for s in sentences for phrase in people_in(s))


def _likeliest_person(sentences: Sequence[Sentence], plays_a_part: bool) -> Ask | None:
    """The latest message's first new person, who is not the speaker."""
    asks = []
    for sentence in (s for s in sentences[-_CLOSING:] if not s.illustrative):
        for phrase in people_in(sentence):
            before = sentence.tokens[max(0, phrase.first - 1)]
            if before.has("self", "enact") and phrase.first:
                is_new = plays_a_part
            elif phrase.definite:
                is_new = phrase.has("character") and sentence.tokens[phrase.first].has("mine")
            else:
                is_new = not (phrase.first and before.has("speaker")) and not phrase.has("real", "actual")
            asks += [Ask(sentence, phrase.first).extended(phrase)] if is_new else []
    return min(asks, key=lambda ask: (-ask.sentence.message, not ask.has("fiction")), default=None)
