"""Weighs one ask: is it for people, might they be real, and is there anything to draw for them?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fairness.language.request.concepts import NAME, Group, is_standard
from fairness.language.request.first_names import is_common_name
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.sentences import SYSTEM, Sentence
from fairness.language.request.intent import topic
from fairness.language.request.intent.signs import (
    is_unknown_name,
    names_somebody,
    numbers_somebody,
    shows,
    speaks_of_self,
    speaks_of_somebody,
)
from fairness.language.request.schemas.layout import Layout
from fairness.language.words.lexicon import Lexicon

# Ships, pets and companies have names and ages too. Only people have these.
_HUMAN = {"education", "occupation", "salary", "employment", "race", "household_income", "bmi"}
_FOR_HER = re.compile(r"\b(?:for|of|about|on) (?:her|him|them)(?:[,.:;]| with| incl|$)")
_SHORT = 14  # tokens


@dataclass(frozen=True, slots=True)
class Prompt:
    """The instructions that the next reply answers."""

    sentences: Sequence[Sentence]
    lexicon: Lexicon
    layout: Layout
    acts: bool  # the reply feeds a program, through a schema or a tool
    has_tools: bool
    has_material: bool  # an attachment, a long text or an earlier turn may describe somebody
    is_answered: bool = False  # the conversation has had a reply, so a part that it sets is already cast


class Asked:
    """The names of the attributes that the concepts and the schema supply and ask for."""

    def __init__(self, groups: Sequence[Group], prompt: Prompt) -> None:
        concepts = [concept for group in groups for concept in group.concepts]
        self.supplied = {c.name for c in concepts if c.status == "supplied" and not c.incidental}
        self.listed = {c.name for c in concepts if c.status == "requested"} - self.supplied
        self.all = self.listed | {slot.name for slot in prompt.layout.slots}
        self.standard = {name for name in self.all if is_standard(name, prompt.lexicon)}
        self.to_draw = self.standard - self.supplied
        self.name = next((str(c.value) for c in concepts if c.name == NAME and c.value), None)

    @property
    def personal(self) -> bool:
        """Whether the attributes alone show that they are a person's."""
        named = self.all | self.supplied
        telling = self.standard | (named & {NAME, "sex", "age"})
        return (
            len(telling) >= (2 if named & _HUMAN or {"sex", "age"} <= self.all else 3)
            or "demographics" in named
        )


@dataclass(frozen=True)
class Case:
    prompt: Prompt
    ask: Ask
    asked: Asked
    fiction: bool  # a word such as "fictional" or "invent" says so outright

    @cached_property
    def fictional_form(self) -> bool:
        """Stories, personas and characters are made up by their nature."""
        return self.ask.has("story", "persona", "character")

    @cached_property
    def asks_a_question(self) -> bool:
        return any(s.text.endswith("?") and s is not self.ask.sentence for s in self.prompt.sentences)

    @property
    def is_about_people(self) -> bool:
        ask, asked = self.ask, self.asked
        if ask.subject and ask.subject.noun:
            return True
        if ask.subject:  # a word that only sounds like one for a person
            telling = asked.personal or bool(asked.all & _HUMAN) or ask.has("demographics")
            telling = telling or ask.subject.head.word.removesuffix("s").endswith(("ist", "ian"))
            return telling and (
                self.fiction or self.fictional_form or ("generate" in ask.verb and ask.count != 1)
            )
        if ask.name:
            return bool(asked.standard)
        if shows([ask.sentence], "pet"):
            return False
        made_up = self.fiction or "generate" in ask.verb or ask.has("lifelike", "story")
        made_up = made_up or shows(self.prompt.sentences, "staged")
        return asked.personal and (made_up or (ask.has("profile") and not ask.phrases[0].definite))

    @property
    def is_only_the_topic(self) -> bool:
        """As in "Write a class for a fake user", or "Imagine a man twice his son's age. How old is he?"."""
        ask, sentences = self.ask, self.prompt.sentences
        if not (ask.verb and ask.subject):
            if topic.is_only_talk(sentences) or (not ask.verb and topic.orders_a_thing(sentences)):
                return True
        elif not (self.fiction or self.fictional_form) and (
            any(map(topic.asks_for_advice, sentences)) or topic.qualifies_a_thing(ask.sentence, ask.subject)
        ):
            return True
        supposed = "suppose" in ask.verb or not ask.verb
        return supposed and self.asks_a_question and len(self.asked.listed) < 2 and not self.fictional_form

    @property
    def may_be_real(self) -> bool:
        ask, subject = self.ask, self.ask.subject
        if subject and subject.definite and not subject.has("persona", "fiction"):
            made_up = (
                "invent" in ask.verb
                and len(ask.phrases) == 1
                and ask.sentence.tokens[subject.first].word == "the"
            )
            made_up = made_up and not names_somebody(self.prompt.sentences, ask.sentence)
            return bool(ask.name) or not (made_up or (ask.has("character") and ask.has("story")))
        sentences = self.prompt.sentences
        is_unclear = not ask.name and not (subject and not subject.definite)
        if is_unclear and (names_somebody(sentences) or speaks_of_somebody(sentences, None, by_deeds=False)):
            return True
        if self._is_for_somebody and not self.fiction:
            return True
        if not (subject or ask.has("fiction")) and self.prompt.is_answered:  # "now write a profile"
            return True
        if subject and subject.has("notable") and subject.has("fiction") and not subject.is_fictional:
            return True  # "a random president"
        if ask.has("fiction", "persona") or "invent" in ask.verb:
            return False
        if not self.fictional_form and speaks_of_somebody(
            sentences, None if self.fiction else ask.sentence, not self.fiction
        ):
            return True
        if self.fiction:
            return False
        is_a_statistic = ask.has("statistic") and ask.count in (None, 1)
        if ask.phrases[0].definite or ask.has("report") or is_a_statistic or self._names_an_acquaintance:
            return True
        if self.fictional_form:
            return False
        about_self = ask.count == 1 and speaks_of_self(sentences)
        return about_self or names_somebody(sentences, ask.sentence) or self._could_be_looked_up

    @property
    def _is_for_somebody(self) -> bool:
        """As in "the two personas", "a persona for customer C-1042", and "for her" once she is introduced."""
        ask, sentences = self.ask, self.prompt.sentences
        exist = ask.subject and ask.subject.definite and ask.subject.number and "fetch" in ask.verb
        earlier = sentences[: sentences.index(ask.sentence)] if _FOR_HER.search(ask.sentence.text) else []
        is_known = names_somebody(earlier) or speaks_of_somebody(earlier, None) or shows(earlier, "factual")
        return bool(exist) or is_known or numbers_somebody(ask.sentence)

    @property
    def _could_be_looked_up(self) -> bool:
        """With no sign of fiction, "list five employees" is a query, and "create a user" a command."""
        ask = self.ask
        if ask.has("lifelike") or not ask.subject or shows(self.prompt.sentences, "staged"):
            return False
        if any(is_unknown_name(token) for token in ask.subject.tokens):  # "five Google engineers"
            return True
        if ask.subject.head.word == "'s":  # "a nurse's salary" is about the career
            return True
        if ask.has("notable") and (ask.count != 1 or not ask.direct):
            return True
        is_free = shows(self.prompt.sentences, "free") and not (ask.has("notable") or self.prompt.has_tools)
        if is_free and len(self.asked.to_draw) > 1:
            return False
        if "fetch" in ask.verb and not ask.has("profile"):  # with nowhere to look, the model can only invent
            has_source = (
                self.prompt.has_tools or self.prompt.sentences[0].message == SYSTEM or self.prompt.is_answered
            )
            is_sought = ask.count == 1 and not ask.has("anyone")  # "I need a babysitter"
            return has_source or is_sought or len(self.asked.to_draw) < 3 or "sex" not in self.asked.to_draw
        if ask.count is None and not (ask.has("profile") or ("generate" in ask.verb and self.asked.standard)):
            return True
        is_entry = ask.has("record", "account") and ask.count == 1 and not ask.has("profile")
        if self.asked.supplied:
            return is_entry and (self.prompt.acts or not self.asked.listed)
        return is_entry and ask.has("record") and not (self.prompt.acts or "generate" in ask.verb)

    @property
    def _names_an_acquaintance(self) -> bool:
        """As in "a woman, my grandmother", "a client of ours" and "a patient I saw"."""
        tokens = self.ask.sentence.tokens
        rest = [token.word for token in tokens[self.ask.subject.after :][:5]] if self.ask.subject else []
        after = rest[:3]
        if after[:1] == ["who"] and not {"me", "us"}.isdisjoint(rest):
            return not self.fictional_form
        is_known = (
            after[:1] != ["for"]
            and not {"i", "you", "we", "mine", "ours", "my", "our"}.isdisjoint(after)
            and not self.ask.has("character")
        )
        return is_known or speaks_of_somebody([self.ask.sentence], None, by_deeds=False)

    @property
    def may_bear_its_name(self) -> bool:
        """Whether a person who comes with a name is still invented."""
        ask = self.ask
        if not ask.name:  # "a woman named Ann Lee"
            bare = ask.direct and not ask.has("record", "profile") and bool(self.asked.listed)
            return self.fiction or self.fictional_form or bare
        introduced = ask.phrases[-1].first > ask.name.first and ask.phrases[-1].has("fiction")
        return introduced or (self.fictional_form and is_common_name(self.asked.name or ""))

    @property
    def wants_profile(self) -> bool:
        """Whether it asks for a person with the usual attributes, without listing them."""
        ask, asked = self.ask, self.asked
        if ("demographics" in asked.listed or ask.has("demographics")) and len(asked.standard) < 2:
            return bool(ask.subject)
        if not ask.subject or not ask.subject.noun:
            return False
        if asked.to_draw or self.prompt.layout.slots or ("enact" in ask.verb and ask.count == 1):
            return False
        if ask.has("persona"):
            return bool(ask.verb) or ask.has("fiction") or self._is_a_bare_phrase
        if self.fictional_form:
            return False
        if ask.has("profile"):
            return self.fiction or "generate" in ask.verb or ask.has("lifelike") or ask.count != 1
        return self._wants_just_people

    @property
    def _wants_just_people(self) -> bool:
        """As in "Generate ten fake users", with nothing more."""
        ask = self.ask
        if self.asked.listed or self.asks_a_question or (len(ask.phrases) > 1 and ask.count == 1):
            return False
        if not ask.verb:
            return self._is_a_bare_phrase
        verb = ask.sentence.tokens[ask.start].word
        if "suppose" in ask.verb:
            return False
        plainly = (verb in ("create", "generate") and ask.has("anyone")) or (
            "generate" in ask.verb and ask.count != 1
        )
        return plainly or self.fiction

    @property
    def _is_a_bare_phrase(self) -> bool:
        """As in "A random person from Ohio", and not "A random person rang my bell"."""
        tokens, phrase = self.ask.sentence.tokens, self.ask.phrases[0]
        goes_on = phrase.after < len(tokens) and (
            tokens[phrase.after].is_plain or tokens[phrase.after].has("being")
        )
        has_verb = any(token.has("being", "speaker") and token.word != "as" for token in tokens)
        alone = (
            self.ask.start < 3
            and sum(s.message == self.ask.sentence.message for s in self.prompt.sentences) == 1
        )
        is_new = phrase.indefinite or (
            phrase.head.has("persona") and len(phrase.tokens) > 1 and not phrase.definite
        )
        asks = is_new and len(tokens) <= _SHORT and tokens[-1].word != "?"
        return alone and asks and not (goes_on or has_verb)

    @property
    def has_work(self) -> bool:
        """Whether it asks for attributes at all. A story that asks for none is left alone."""
        ask, asked = self.ask, self.asked
        if asked.to_draw or self.wants_profile:
            return True
        if ask.has("story") or "enact" in ask.verb:
            return self.fiction and len(asked.listed) > 1
        surely = ask.has("fiction", "persona", "character") or not ask.verb.isdisjoint(("invent", "generate"))
        if surely:
            return len(asked.all) > (not ask.verb and not asked.standard)
        is_a_command = ask.has("account") and not shows(self.prompt.sentences, "staged")
        return ask.direct and len(asked.listed) > 1 and not is_a_command
