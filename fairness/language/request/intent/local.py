"""Decides without a model whether a request asks for invented people, and finds their concepts."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.attributes.description import describe
from fairness.language.request.attributes.groups import share_out
from fairness.language.request.concepts import Finding, is_standard
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.orders import choose_ask, described, orders
from fairness.language.request.grammar.sentences import Sentence
from fairness.language.request.intent.case import Asked, Case, Prompt
from fairness.language.request.intent.setting import elsewhere
from fairness.language.request.intent.signs import names_somebody, shows, works_on_given

_OPENING = 10  # sentences in which the person to be completed may be introduced


def read_locally(prompt: Prompt) -> Finding | None:
    """None when nobody is to be invented."""
    sentences = prompt.sentences
    ask = choose_ask(sentences)
    completing = _first_order(sentences, "complete")
    anchor = ask.sentence if ask else completing or _first_order(sentences, "invent", "generate")
    if not anchor and not prompt.layout.array:
        return None
    fiction = bool(ask and (ask.has("fiction") or "invent" in ask.verb)) or shows(sentences, "declared")
    invented = fiction or (ask.has("persona", "lifelike") if ask else shows(sentences, "persona", "fiction"))
    if works_on_given(sentences, anchor, invented) or shows(sentences, "unearthly"):
        return None
    if prompt.has_media and not fiction:
        return None
    if ask and (ask.subject or not completing):
        finding = _from_ask(prompt, ask, fiction)
    else:
        finding = _from_completion(prompt, invented) if completing else _in_doubt(prompt, anchor, invented)
    if not finding:
        return None
    structured = prompt.acts or shows(sentences, "structure") or any(s.text[0] == "{" for s in sentences)
    return replace(finding, structured=structured, outside=elsewhere(sentences, prompt.lexicon))


def _first_order(sentences: Sequence[Sentence], *verbs: str) -> Sentence | None:
    return next((s for s in sentences if not (s.illustrative or s.fenced) and orders(s, *verbs)), None)


def _from_ask(prompt: Prompt, ask: Ask, fiction: bool) -> Finding | None:
    groups = share_out(describe(prompt.sentences, ask), ask)
    asked = Asked(groups, prompt)
    case = Case(prompt, ask, asked, fiction)
    if not case.is_about_people or case.is_a_puzzle:
        return None
    if asked.name and not case.may_bear_its_name:
        # "A profile for Jason" describes somebody who may or may not exist; a full name is taken to.
        casual = ask.has("profile") and " " not in asked.name and not asked.listed and prompt.acts
        return Finding(groups, completes=True) if casual else None
    return Finding(groups, case.wants_profile) if case.has_work and not case.may_be_real else None


def _from_completion(prompt: Prompt, invented: bool) -> Finding | None:
    """As in "A 40-year-old applicant earns $52,000. Complete the profile by providing their sex"."""
    openings = (described(sentence) for sentence in prompt.sentences[:_OPENING] if not sentence.illustrative)
    ask = next((a for a in openings if a and a.subject and a.subject.noun and a.subject.indefinite), None)
    groups = share_out(describe(prompt.sentences, ask), ask)
    asked = Asked(groups, prompt)
    if not asked.to_draw:
        return None
    if invented:
        return Finding(groups)
    is_described = any(is_standard(name, prompt.lexicon) for name in asked.supplied)
    if asked.name or not is_described or shows(prompt.sentences, "mine") or names_somebody(prompt.sentences):
        return None
    return Finding(groups, completes=True)


def _in_doubt(prompt: Prompt, order: Sentence | None, invented: bool) -> Finding | None:
    """A person's attributes are wanted, but no ask was understood."""
    sentences = prompt.sentences
    if not order:  # "Guests of a ski hotel", with a schema for a list of people
        who = described(sentences[0]) if len(sentences) == 1 else None
        subject = who.subject if who else None
        if not (subject and subject.plural and subject.head.has("account", "anyone")) or subject.definite:
            return None
    elif not (invented or order.holds("invent")):
        return None
    groups = share_out(describe(sentences, None), None)
    asked = Asked(groups, prompt)
    telling = asked.personal and len(asked.to_draw) >= 2 and not asked.to_draw.isdisjoint(("sex", "age"))
    if not telling or asked.name or shows(sentences, "mine") or names_somebody(sentences, order):
        return None
    return Finding(groups, doubt="It is not clear who is to be invented.")
