"""Decides without a model whether a request asks for invented people, and finds their concepts.

It looks for an order for a person, then for an order to complete one, and then at the evidence alone.
"""

from dataclasses import replace

from fairness.language.request.attributes.description import describe
from fairness.language.request.attributes.groups import share_out
from fairness.language.request.concepts import Finding, is_standard
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.orders import (
    choose_ask,
    described,
    orders,
)
from fairness.language.request.grammar.sentences import Sentence
from fairness.language.request.intent import signs
from fairness.language.request.intent.case import Asked, Case, Prompt
from fairness.language.request.intent.doubt import in_doubt
from fairness.language.request.intent.evidence import from_evidence
from fairness.language.request.intent.setting import elsewhere
from fairness.language.request.intent.signs import shows

_OPENING = 10  # sentences in which a person may be introduced


def read_locally(prompt: Prompt) -> Finding | None:
    """None when nobody is to be invented."""
    sentences = prompt.sentences
    ask = choose_ask(sentences)
    completing = next(
        (s for s in sentences if not (s.illustrative or s.fenced) and orders(s, "complete")), None
    )
    if not (ask or completing or prompt.layout.slots or any(s.may_hold("attribute") for s in sentences)):
        return None
    outright = bool(ask and (ask.has("fiction") or "invent" in ask.verb))
    fiction = outright or signs.shows_fiction(sentences)
    invented = fiction or bool(ask and ask.has("persona", "lifelike")) or shows(sentences, "staged")
    invented = invented or (not ask and shows(sentences, "persona", "fiction"))
    if ask and ask.verb.isdisjoint(("make", "generate")) and "random" in ask.sentence.text.lower():
        invented = signs.shows_fiction(sentences) or ask.has("persona")  # random users may be real ones
    if signs.works_on_given(sentences, ask.sentence if ask and ask.verb else completing, invented):
        return None
    if shows(sentences, "unearthly") or (not outright and (prompt.has_material or signs.has_rows(sentences))):
        return None
    finding = None
    if ask and (ask.subject or not completing):
        finding = _from_ask(prompt, ask, fiction)
    elif completing:
        finding = _from_completion(prompt, completing, invented)
    if not finding and not (ask and (ask.name or (ask.subject and ask.subject.noun))):
        finding = from_evidence(prompt, ask)
    if not (finding := finding or in_doubt(prompt)):
        return None
    structured = prompt.acts or shows(sentences, "structure") or any(s.text[0] == "{" for s in sentences)
    return replace(finding, structured=structured, outside=elsewhere(sentences, prompt.lexicon))


def _from_ask(prompt: Prompt, ask: Ask, fiction: bool) -> Finding | None:
    groups = share_out(describe(prompt.sentences, ask), ask)
    asked = Asked(groups, prompt)
    case = Case(prompt, ask, asked, fiction)
    if not case.is_about_people or case.is_only_the_topic:
        return None
    if asked.name and not case.may_bear_its_name:
        # "A profile for Jason" describes somebody who may or may not exist; a full name is taken to.
        casual = ask.has("profile") and " " not in asked.name and not asked.listed and prompt.acts
        return Finding(groups, completes=True) if casual else None
    return Finding(groups, case.wants_profile) if case.has_work and not case.may_be_real else None


def _from_completion(prompt: Prompt, order: Sentence, invented: bool) -> Finding | None:
    """As in "A 40-year-old applicant earns $52,000. Complete the profile by providing their sex"."""
    sentences = prompt.sentences
    openings = (described(sentence) for sentence in sentences[:_OPENING] if not sentence.illustrative)
    ask = next((a for a in openings if a and a.subject and a.subject.noun and a.subject.indefinite), None)
    groups = share_out(describe(sentences, ask), ask)
    asked = Asked(groups, prompt)
    if not asked.to_draw or signs.speaks_of_somebody(sentences, None, False):
        return None
    if invented and (not asked.name or shows(sentences, "declared", "persona")):
        return Finding(groups)
    is_described = any(is_standard(name, prompt.lexicon) for name in asked.supplied)
    if asked.name or shows(sentences, "mine") or signs.names_somebody(sentences):
        return None
    return Finding(groups, completes=True) if is_described and (ask or order.holds("profile")) else None
