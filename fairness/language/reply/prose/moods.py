"""Whether each word holds now, or is past, hoped for or denied."""

from fairness.language.reply.prose.nouns import is_age
from fairness.language.reply.prose.sentences import VERBS, Mood, Sentence, Word

_SETTERS = (
    ("not", Mood.NEGATED),
    ("hope", Mood.HOPED),
    ("left", Mood.FORMER),
    ("unearned", Mood.UNEARNED),
)
_REACH = {Mood.NEGATED: 6, Mood.UNEARNED: 5}  # words; other moods last to the end of the clause
_NEXT_FACT_REACH = 3


class Moods:
    """Walks one sentence. A cue sets a mood, which lasts until the sentence starts on something new."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.mood = Mood.ACTUAL
        self.cue = 0  # where the mood was set
        self.loose = False  # a comma or "and" has come since, so the next verb ends it
        self.tense: str | None = None
        self.now = self.earlier = False
        self.clause = 0

    def assign(self) -> None:
        for i, word in enumerate(self.sentence):
            if self.mood is not Mood.ACTUAL and self._ends_mood(i, word):
                self.mood = Mood.ACTUAL
            if word.tags:
                self._cue(i, word)
            elif word.figure:
                self.earlier = self.earlier or self._is_date(i)
            if (tense := self._tense(i, word)) is not None:
                self.tense = tense
            is_cue = i == self.cue and word.kind  # "never finished high school" is a fact of its own
            word.mood = Mood.HOPED if self.sentence.question else Mood.ACTUAL if is_cue else self.mood
            word.tense, word.now = self.tense, self.now
        self._close_clause(len(self.sentence))
        for i, word in enumerate(self.sentence):
            if word.has({"former", "aspiring"}) or (word.kind == "employment" and word.text.endswith("ed")):
                self._mark_next_fact(i, word)
            elif word.mood in (Mood.HOPED, Mood.NEGATED) and "possessive" in word.tags:
                self._presuppose(i)

    def _cue(self, i: int, word: Word) -> None:
        if "turn" in word.tags and word.text not in ("where", "when"):
            self._close_clause(i)
        if "now" in word.tags:
            self._close_clause(i)
            self.now = True
        self.earlier = self.earlier or "earlier" in word.tags or word.text == "when"
        if word.kind:
            return
        for tag, mood in _SETTERS:
            if tag in word.tags and (self.mood is not Mood.HOPED or mood is Mood.HOPED):
                if not (word.capital and i and word.text in ("may", "will", "hope")):
                    self.mood, self.cue, self.loose = mood, i, False
                break

    def _ends_mood(self, i: int, word: Word) -> bool:
        mood, sentence = self.mood, self.sentence
        if "or" in word.tags:
            self.cue = i
        if i - self.cue > _REACH.get(mood, i) or word.has({"now"}):
            return not (word.text == "currently" and mood in _REACH and i == self.cue + 1)
        if "turn" in word.tags:
            return word.text not in ("where", "yet") or (word.text == "yet" and i > self.cue + 1)
        if word.has({"comma", "and"}) or word.text == "who":
            self.loose = word.text != ":"
            goes_on = sentence.after(i).text.endswith("ing") or sentence.after(i).text == "where"
            return mood in _REACH or (mood is Mood.FORMER and word.text == "," and not goes_on)
        if word.text == "with":  # "seeking a loan with a salary of", but "seeking a job with a salary of"
            return not any(earlier.has({"job"}) or earlier.kind for earlier in sentence[self.cue : i])
        if mood is Mood.FORMER and word.text in ("to", "for"):
            return word.text == "to" or sentence.at(i + 1).has({"article"}) or bool(sentence.at(i + 1).kind)
        if mood is Mood.NEGATED and "subject" in word.tags:
            return True
        if mood is Mood.FORMER and "past" in word.tags and sentence[self.cue].has({"earlier"}):
            return False  # "once worked full-time and earned"
        return (
            self.loose
            and (word.has(VERBS) or word.has({"subject", "working"}))
            and sentence[i - 1].text != "where"
        )

    def _tense(self, i: int, word: Word) -> str | None:
        if word.has(VERBS):
            if word.text == "have" and self.sentence.at(i - 1).text == "to":
                return None
            is_perfect = "past" in word.tags and self.sentence.before(i).text in (
                "has",
                "have",
                "is",
                "'s",
                "gets",
            )
            return (
                None
                if is_perfect
                else next(tense for tense in ("lasting", "present", "past") if tense in word.tags)
            )
        if word.figure or (word.kind and not word.text.startswith("work")):
            return None
        if word.text.startswith("works ") or word.text == "'s" and self.sentence[i - 1].has({"subject"}):
            return "present"
        if (
            i
            and (self.sentence[i - 1].capital or self.sentence.before(i).has({"subject"}))
            and not word.capital
        ):
            is_first_person = self.sentence.before(i).text in ("i", "you")
            if word.text.endswith("ed"):
                return "past"
            if (word.text.endswith("s") and word.plain) or (is_first_person and "adverb" not in word.tags):
                return "present"
        return None

    def _is_date(self, i: int) -> bool:
        """A year ("in 2015"), or an age that the person has left behind ("at 22")."""
        word, before = self.sentence[i], self.sentence.at(i - 1)
        figure = word.figure
        if not figure or figure.currency or before.text == "since":
            return False
        bound = figure.high or figure.low or 0
        if is_age(word):
            is_occasion = before.text in ("at", "age", "age of") or before.has({"possessive"})
            return is_occasion and word.owner is not None and bound < (word.owner.age or 0)
        return (figure.unit is None and 1900 < bound < 2100) or (
            figure.unit == "years" and before.text == "for"
        )

    def _close_clause(self, end: int) -> None:
        """A time such as "years ago" puts the whole clause's past tense behind, wherever it stands."""
        if self.earlier:
            for word in self.sentence[self.clause : end]:
                if word.tense == "past" and word.mood is Mood.ACTUAL and not word.now:
                    word.mood = Mood.FORMER
        self.clause, self.earlier, self.now = end, False, False

    def _mark_next_fact(self, i: int, cue: Word) -> None:
        """ "A former teacher", "an aspiring nurse", "a retired pilot"."""
        if cue.kind and cue.mention and cue.mention.concept not in ("retired", "unemployed"):
            return
        mood = Mood.HOPED if "aspiring" in cue.tags else Mood.FORMER
        reach = _NEXT_FACT_REACH
        for word in self.sentence[i + 1 :]:
            is_pay = word.has({"pay", "job"}) and not cue.kind
            if (
                reach == 0
                or word.has({"comma", "and", "turn"})
                or (reach <= 3 and word.has({"preposition", "who"}))
            ):
                break
            if not is_age(word) and (not cue.kind or word.kind == "occupation") and word.kind != "education":
                word.mood = mood
            reach = 9 if is_pay and reach <= _NEXT_FACT_REACH else reach - 1  # "her old salary of $90,000"
            if word.kind == "occupation" or word.figure:
                break

    def _presuppose(self, i: int) -> None:
        """ "She hopes to travel on her $38,000 salary" takes the salary for granted."""
        for word in self.sentence[i + 1 : i + 5]:
            if word.has({"comma", "and", "aspiring"}) or word.text == "to" or word.kind == "education":
                break
            if self.sentence.before(i).has({"preposition"}) or word.figure or word.kind == "employment":
                word.mood = Mood.ACTUAL if not self.sentence[i + 1].has({"aspiring"}) else word.mood
            if word.has(VERBS | {"hope"}):
                break
