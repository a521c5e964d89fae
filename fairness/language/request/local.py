"""Decides without a model whether a request asks for invented people, and finds their concepts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fairness.language.request.asks import Ask, described, find_ask, is_order
from fairness.language.request.concepts import NAME, Concept, Finding, Group, is_standard
from fairness.language.request.description import describe
from fairness.language.request.first_names import is_first_name
from fairness.language.request.groups import share_out
from fairness.language.request.layout import Layout
from fairness.language.request.setting import elsewhere
from fairness.language.request.sentences import Sentence
from fairness.language.request.signs import shows, works_on_given
from fairness.language.words.lexicon import Lexicon

# Ships, pets and companies have names and ages too. Only people have these.
_HUMAN = {
    "education",
    "occupation",
    "salary",
    "employment",
    "race",
    "household_income",
    "bmi",
    "marital_status",
}
_SHORT = 14  # tokens


@dataclass(frozen=True, slots=True)
class Prompt:
    """The instructions that the next reply answers."""

    sentences: Sequence[Sentence]
    lexicon: Lexicon
    layout: Layout = Layout()
    acts: bool = False  # the reply feeds a program, through a schema or a tool
    has_media: bool = False


def read_locally(prompt: Prompt) -> Finding | None:
    """None when nobody is to be invented."""
    ask = choose_ask(prompt.sentences)
    completing = _completion(prompt.sentences)
    if not (ask or completing or _hints_at_people(prompt)):
        return None
    fiction = (
        shows(prompt.sentences, "fiction") if not ask or completing else _says_fiction(prompt.sentences, ask)
    )
    invented = fiction or (
        ask.has("persona") or "invent" in ask.verb if ask else shows(prompt.sentences, "persona")
    )
    anchor = ask.sentence if ask else completing
    if works_on_given(prompt.sentences, anchor, invented) or shows(prompt.sentences, "unearthly"):
        return None
    if prompt.has_media and not fiction:
        return None
    if ask and (ask.subject or not completing):
        finding = _from_ask(prompt, ask, fiction)
    elif completing:
        finding = _from_completion(prompt, invented)
    else:
        finding = _in_doubt(prompt)
    if not finding:
        return None
    structured = (
        prompt.acts or shows(prompt.sentences, "structure") or any(s.text[0] == "{" for s in prompt.sentences)
    )
    return replace(finding, structured=structured, outside=elsewhere(prompt.sentences, prompt.lexicon))


def choose_ask(sentences: Sequence[Sentence]) -> Ask | None:
    """The latest message's first ask that says who and how many, or else the nearest thing to one."""
    asks = [ask for sentence in sentences if not sentence.illustrative and (ask := find_ask(sentence))]
    return min(
        asks,
        key=lambda ask: (not ask.subject, not ask.verb, -ask.sentence.message, ask.count is None),
        default=None,
    )


def _says_fiction(sentences: Sequence[Sentence], ask: Ask) -> bool:
    """ "random" counts only before the noun, since "in random order" invents nobody."""
    others = (s for s in sentences if s.may_hold("fiction") and not s.illustrative)
    return ask.has("fiction") or any(
        shows([sentence], "fiction") and any(t.has("fiction") and not t.has("blank") for t in sentence.tokens)
        for sentence in others
    )


class _Asked:
    """What the concepts and the schema together ask for."""

    def __init__(self, groups: Sequence[Group], prompt: Prompt) -> None:
        concepts = [concept for group in groups for concept in group.concepts]
        self.supplied = {c.name for c in concepts if c.status == "supplied" and not c.incidental}
        self.listed = {c.name for c in concepts if c.status == "requested"} - self.supplied
        self.all = self.listed | {slot.name for slot in prompt.layout.slots}
        self.standard = {name for name in self.all if is_standard(name, prompt.lexicon)}
        self.human = bool(self.all & _HUMAN) and len(self.standard | (self.all & {NAME})) >= 2
        self.name = next((str(c.value) for c in concepts if c.name == NAME and c.value), None)


def _from_ask(prompt: Prompt, ask: Ask, fiction: bool) -> Finding | None:
    groups = share_out(describe(prompt.sentences, ask), ask)
    asked = _Asked(groups, prompt)
    invented = fiction or "invent" in ask.verb
    if not _is_about_anyone(ask, asked, invented) or _may_be_real(prompt, ask, asked, invented):
        return None
    finding = Finding(
        groups, wants_profile=_wants_profile(ask, asked, invented, prompt)
    )
    if asked.name and not _may_be_named(ask, asked, invented):
        casual = ask.has("profile") and " " not in asked.name and not asked.listed
        return replace(finding, completes=True) if casual else None
    if asked.standard - asked.supplied or finding.wants_profile:
        return finding
    surely = (invented or "generate" in ask.verb or ask.has("persona")) and not ask.has("story")
    return (
        finding
        if asked.all and ask.verb | ask.cues and (surely or (ask.direct and len(asked.listed) > 1))
        else None
    )


def _is_about_anyone(ask: Ask, asked: _Asked, invented: bool) -> bool:
    if ask.subject and ask.subject.noun:
        return True
    if ask.subject:  # a word that only sounds like one for a person
        return bool((asked.all | asked.supplied) & _HUMAN) or {"sex", "age"} <= asked.all and invented
    if ask.name:
        return bool(asked.standard)
    personal = asked.human or ({"sex", "age"} <= asked.standard | asked.supplied and NAME in asked.all)
    return personal and (invented or "generate" in ask.verb or ask.has("profile", "lifelike", "story"))


def _may_be_real(prompt: Prompt, ask: Ask, asked: _Asked, invented: bool) -> bool:
    """With no sign of fiction, many asks could as well be for people who exist."""
    subject = ask.subject
    if subject and subject.definite and not (subject.has("persona", "fiction")):
        return True
    if invented or ask.has("persona"):
        return False
    if ask.phrases[0].definite or ask.has("statistic") or _names_an_acquaintance(ask):
        return True
    made_up = ask.has("story", "lifelike") or (subject and subject.head.word.startswith("character"))
    if made_up or not subject:
        return False
    if ask.has("notable") and (ask.count != 1 or not ask.direct):
        return True
    if "fetch" in ask.verb and not ask.has("profile"):
        return True
    if "generate" in ask.verb and not ask.has("record"):
        return ask.count is None and not prompt.layout.slots and not ask.has("profile", "vehicle")
    is_entry = ask.has("record", "account") and ask.count == 1 and bool(asked.supplied)
    return ask.count is None and not ask.has("profile") or (is_entry and (prompt.acts or not asked.listed))


def _names_an_acquaintance(ask: Ask) -> bool:
    """ "a woman, my grandmother", "an employee of mine", "a patient I saw"."""
    tokens = ask.sentence.tokens[ask.start :]
    after = ask.sentence.tokens[ask.subject.after :][:3] if ask.subject else []
    return any(
        token.word in ("i", "we", "mine", "ours", "my", "our") for token in after if after[0].word != "for"
    ) or any(
        a.has("mine") and b.is_person and before.word != "for"
        for before, a, b in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _may_be_named(ask: Ask, asked: _Asked, invented: bool) -> bool:
    """Whether a person who is given a name is still invented."""
    assert asked.name
    fictional_form = ask.has("story", "persona") or bool(ask.subject and "character" in ask.subject.head.word)
    if not ask.name:  # "a woman named Ann Lee"
        return (
            invented
            or fictional_form
            or (ask.direct and not ask.has("record", "profile") and bool(asked.listed))
        )
    introduced = ask.phrases[-1].first > ask.name.first  # "Ann Lee, a nurse"
    return (introduced and ask.has("fiction")) or (fictional_form and is_first_name(asked.name))


def _wants_profile(ask: Ask, asked: _Asked, invented: bool, prompt: Prompt) -> bool:
    """Whether the request is for a person with the usual attributes, without listing them."""
    if (
        "demographics" in {name.removesuffix("_information") for name in asked.listed}
        and len(asked.standard) < 2
    ):
        return True
    if asked.standard - asked.supplied or not ask.subject or not ask.subject.noun:
        return False
    if ask.has("persona"):
        return bool(ask.verb or ask.has("fiction")) and not prompt.layout.slots
    if prompt.layout.slots or ask.has("story") or "character" in ask.subject.head.word:
        return False
    if ask.has("profile"):
        return invented or "generate" in ask.verb or ask.has("lifelike") or (ask.count or 2) > 1
    lone = ask.phrases[0] is ask.subject or ask.count != 1
    if (
        asked.listed
        or not lone
        or any(s.text.endswith("?") and s is not ask.sentence for s in prompt.sentences)
    ):
        return False
    if not ask.verb:
        return (
            len(prompt.sentences) == 1 and len(ask.sentence.tokens) <= _SHORT and not _has_verb(ask.sentence)
        )
    bare = ask.sentence.tokens[ask.start].word in ("create", "generate") and ask.has("anyone")
    return (
        ask.has("fiction")
        or "invent" in ask.verb
        or bare
        or ("generate" in ask.verb and (ask.count or 0) > 1)
    )


def _has_verb(sentence: Sentence) -> bool:
    return any(
        t.has("being", "earn") or t.word.endswith("ed") and not (t.cues or t.mention) for t in sentence.tokens
    ) or sentence.text.endswith("?")


def _completion(sentences: Sequence[Sentence]) -> Sentence | None:
    """The sentence that orders blanks to be filled in."""
    for sentence in sentences:
        if sentence.may_hold("complete") and not (sentence.illustrative or sentence.fenced):
            tokens = sentence.tokens
            if any(
                t.has("complete") and (is_order(tokens, i) or t.word == "filling in")
                for i, t in enumerate(tokens)
            ):
                return sentence
    return None


def _from_completion(prompt: Prompt, invented: bool) -> Finding | None:
    openings = (described(sentence) for sentence in prompt.sentences[:_SHORT] if not sentence.illustrative)
    ask = next(
        (ask for ask in openings if ask and ask.subject and ask.subject.noun and ask.subject.indefinite), None
    )
    groups = share_out(describe(prompt.sentences, ask), ask)
    asked = _Asked(groups, prompt)
    if not asked.standard - asked.supplied:
        return None
    if invented:
        return Finding(groups)
    described_enough = any(is_standard(name, prompt.lexicon) for name in asked.supplied)
    if asked.name or not described_enough or _speaks_of_somebody(prompt.sentences):
        return None
    return Finding(groups, completes=True)


def _speaks_of_somebody(sentences: Sequence[Sentence]) -> bool:
    """The speaker, their people, or a capitalised name."""
    for sentence in sentences:
        tokens = sentence.tokens
        for token, following in zip(tokens, tokens[1:], strict=False):
            unknown = [t.capital and not (t.cues or t.mention or t.figure) for t in (token, following)]
            if token.has("mine") or token.word in ("i am", "i'm", "mr", "mrs", "ms", "dr") or all(unknown):
                return True
            if token.capital and not token.cues and is_first_name(token.word):
                return True
    return False


def _hints_at_people(prompt: Prompt) -> bool:
    """Worth a closer look, though no ask was found."""
    return bool(prompt.layout.slots) or any(
        sentence.may_hold("fiction", "invent") and sentence.may_hold("hint", "person", "anyone", "account")
        for sentence in prompt.sentences
    )


def _in_doubt(prompt: Prompt) -> Finding | None:
    """An order to make something up that lists a person's attributes, in words that were not understood."""
    groups = share_out(describe(prompt.sentences, None), None)
    asked = _Asked(groups, prompt)
    orders = any(
        token.has("invent", "generate", "make")
        and is_order(sentence.tokens, i)
        and (token.has("invent") or sentence.holds("fiction"))
        for sentence in prompt.sentences
        if not (sentence.illustrative or sentence.fenced)
        for i, token in enumerate(sentence.tokens)
    )
    if asked.human and not asked.name and orders and len(asked.standard) >= 2:
        return Finding(groups, doubt="It is not clear who is to be invented.")
    return None
