"""How far the words about somebody else run: "lives with her husband, a 45-year-old engineer, and works"."""

from collections.abc import Mapping
from dataclasses import dataclass

from fairness.language.reply.claims import Character
from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.cast import Cast
from fairness.language.reply.prose.nouns import Noun, is_age
from fairness.language.reply.prose.sentences import Sentence

_AGED = ("aged", "ages", "age")


@dataclass(slots=True)
class Aside:
    sentence: Sentence
    nouns: Mapping[int, Noun]
    cast: Cast
    noun: Noun  # that began it
    who: Character
    is_open: bool = False  # it has gone on past its noun
    is_clause: bool = False  # with a verb of its own

    def goes_on(self, i: int) -> bool:
        """Whether the word at `i` is still about this person."""
        sentence, word = self.sentence, self.sentence[i]
        if word.text in ("who", "that") and not self.is_clause:
            self.is_open = self.is_clause = True
            return not (
                self.noun.many and sentence.after(i).text.endswith("s")
            )  # "a mother of two who works"
        if "turn" in word.tags or word.text == ")":
            return False
        if word.has({"comma", "and"}):
            return self._outlasts_pause(i)
        if word.has(VERBS) and not self.is_clause:
            is_object = "preposition" in sentence.at(self.noun.first - 1).tags and not self.is_open
            if is_object or ("pronoun" in sentence[self.noun.last].tags and not self._has_verb_before(i)):
                return False  # "a woman with two kids earns"
            self.is_open = self.is_clause = True
        self.is_open = self.is_open or self._is_attached(i)
        return self.is_open or word.has({"named", "adverb"})

    def may_go_on(self, i: int) -> bool:
        """In "She works with Ana, who has a PhD, earns well and ...", either of them may earn well."""
        is_list = self.is_clause and self.sentence[i].text == "," and self.sentence.after(i).has(VERBS)
        earlier = self.sentence.tags_near(self.noun.first, self.noun.first)
        return is_list and bool(earlier & VERBS) and "who" not in earlier

    def _has_verb_before(self, i: int) -> bool:
        return bool(self.sentence.tags_near(i, i) & VERBS)

    def _is_attached(self, i: int) -> bool:
        """In "a man with a degree" the degree is his, and in "a mother of two with a degree" it is hers."""
        word, noun, head = self.sentence[i], self.noun, self.sentence[self.noun.last]
        is_participle = word.text.endswith("ing")
        if word.text in (*_AGED, "'s") or is_age(word) or (is_participle and not self._has_verb_before(i)):
            return True
        is_indefinite = noun.opening in ("a", "an") if noun.determiner else noun.first == noun.last
        is_family = noun.many and ("kin" in head.tags or "many" not in head.tags)
        return is_indefinite and not is_family and (is_participle or word.text in ("with", "of", "in"))

    def _outlasts_pause(self, i: int) -> bool:
        pause, after, noun = self.sentence[i], self.sentence.after(i), self.nouns.get(i + 1)
        if "and" in pause.tags and self.is_clause:
            return True
        if pause.text in ("(", ":") or (is_age(after) and not noun) or after.text in _AGED:
            self.is_open = True
            return True
        if after.has(VERBS) and pause.text == "," and "and" in self.sentence.at(self.noun.first - 1).tags:
            return i > self.noun.last + 1  # "and her husband, Tom, earns"
        if noun and noun.name:
            return not self.who.name and self.cast.find(noun.name) is None
        return after.text in ("who", "whose", "which") or noun is not None
