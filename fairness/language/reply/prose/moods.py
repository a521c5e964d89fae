"""Whether each word holds now, or is past, hoped for or denied."""

from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.nouns import is_age
from fairness.language.reply.prose.qualifiers import qualify
from fairness.language.reply.prose.sentences import JOINTS, Mood, Sentence, Word

_SETTERS = {"not": Mood.NEGATED, "hope": Mood.HOPED, "left": Mood.FORMER, "unearned": Mood.UNEARNED}
# In words. Other moods last to the end of the clause.
_REACH = {Mood.NEGATED: 6, Mood.UNEARNED: 5, Mood.POSSIBLE: 7}
_MOOD_CUES = frozenset({*_SETTERS, "infinitive"})
_TIMES = VERBS | {"now", "turn", "subject", "bygone", "earlier"}
_HELPING_VERBS = ("has", "have", "hasn't", "haven't", "is", "'s", "gets")
_ALSO_NAMES = ("may", "will", "hope")


class Moods:
    """Walks one sentence. A cue sets a mood, which lasts until the sentence starts on something new."""

    def __init__(self, sentence: Sentence, job_mood: Mood) -> None:
        """`job_mood` goes on in a sentence about the same job: "He turned down a job. It paid well."."""
        self.sentence = sentence
        first = sentence[0].text
        is_same_job = first == "it" or (
            first in ("the", "that") and sentence.at(1).has({"job", "pay", "pays"})
        )
        self.mood: Mood = job_mood if is_same_job and job_mood in (Mood.HOPED, Mood.FORMER) else Mood.ACTUAL
        self.cue = 0  # where the mood was set
        self.loose = False  # a comma or "and" has come since, so the next verb ends it
        self.tense: str | None = None
        self.clause = 0  # where it began
        self.now = self.earlier = self.bygone = False  # the time that the clause names
        self.is_spell = False  # it has dates such as "2010-2019", as a line of a résumé does
        self.is_fronted = False  # it names that time before its verb, and so for all that follows

    def assign(self) -> None:
        sentence = self.sentence
        for i, word in enumerate(sentence):
            if self.mood is not Mood.ACTUAL and self._ends_mood(i, word):
                is_fading = self.mood is Mood.NEGATED and i - self.cue > _REACH[Mood.NEGATED]
                self.mood, self.cue = Mood.POSSIBLE if is_fading and not word.has(JOINTS) else Mood.ACTUAL, i
            word.mood = Mood.HOPED if sentence.question else self.mood
            if word.figure:
                self.earlier = self.earlier or self._is_date(i)
                self.is_spell |= 1900 < (word.figure.low or 0) < (word.figure.high or 0) < 2100
                if word.figure.unit == "years" and word.text.startswith("after"):
                    self.mood, self.cue, self.loose = (
                        Mood.FORMER,
                        i,
                        False,
                    )  # "after 35 years of full-time work"
            elif word.kind == "employment":
                self._read_status(i, word)
            if word.has(_TIMES):
                self._read_time(i, word)
            if word.has(_MOOD_CUES) and not word.kind:
                self._set_mood(i, word)
            # Speech is in the present tense however the story is told.
            is_now = word.spoken if self.tense == "present" else self.now
            word.tense = "now" if is_now else self.tense
        self._close_clause(len(sentence))
        if self.is_spell and not any(word.tense for word in sentence):
            for word in sentence:
                word.mood = Mood.FORMER
        qualify(sentence)

    def _read_time(self, i: int, word: Word) -> None:
        sentence = self.sentence
        if "now" in word.tags or ("turn" in word.tags and word.text not in ("where", "when")):
            self._close_clause(i)
            self.now, self.tense = "now" in word.tags, None
        elif "subject" in word.tags and self.tense and not self.is_fronted:
            self._close_clause(i)
        self.bygone = self.bygone or "bygone" in word.tags
        is_occasion = word.text == "when" and sentence.at(i + 2).text == "was"
        self.earlier = self.earlier or "earlier" in word.tags or is_occasion
        self.is_fronted = self.is_fronted or (self.earlier and self.tense is None)
        is_participle = "past" in word.tags and sentence.before(i).text in _HELPING_VERBS
        if word.has(VERBS) and not is_participle and sentence.at(i - 1).text != "to":
            self.tense = next(tense for tense in ("lasting", "present", "past") if tense in word.tags)

    def _read_status(self, i: int, word: Word) -> None:
        """Some words for having no job set a mood too: "does not work full-time", "retired from teaching"."""
        after = self.sentence.at(i + 1)
        if after.kind == "employment" and "works" in word.tags and word.text.startswith(("no", "do", "isn")):
            word.mention = word.kind = None
            self.mood, self.cue = Mood.NEGATED, i
        elif after.text == "from" and word.text.endswith(("ed", "off")) and self.mood is Mood.ACTUAL:
            self.mood, self.cue = Mood.FORMER, i

    def _set_mood(self, i: int, word: Word) -> None:
        if self.mood is Mood.HOPED or (word.capital and word.text in _ALSO_NAMES):
            return
        if mood := next((mood for tag, mood in _SETTERS.items() if tag in word.tags), None):
            # "never left her job", "can't live without a paycheck"
            stays = self.mood is Mood.NEGATED and (mood is Mood.FORMER or word.text == "without")
            self.mood, self.cue, self.loose = Mood.ACTUAL if stays else mood, i, False
        elif self.mood is Mood.ACTUAL and (self.cue != i or not i) and self._is_infinitive(i):
            self.mood, self.cue, self.loose = Mood.POSSIBLE, i, False

    def _is_infinitive(self, i: int) -> bool:
        """Of something that may not have come true, unlike "managed to finish" or "works to earn $9"."""
        sentence, verb = self.sentence, self.sentence.after(i)
        is_verb = (verb.plain or verb.has({"plain verb", "copula"})) and not verb.capital
        is_paid = "pay" in verb.tags and any(word.figure for word in sentence.near(i, 0, 5))
        return is_verb and not is_paid and "achieved" not in sentence.tags_near(i, 4, 1)

    def _ends_mood(self, i: int, word: Word) -> bool:
        mood, sentence = self.mood, self.sentence
        if "or" in word.tags:
            self.cue = i
        if i - self.cue > _REACH.get(mood, i):
            return True
        if word.has({"now", "turn"}):  # but for "not yet", "not currently"
            return word.text != "where" and not (mood is Mood.NEGATED and i == self.cue + 1)
        if word.has({"comma", "and"}) or word.text == "who":
            self.loose = word.text != ":"
            after = sentence.at(i + 1)
            if word.text == "and" and sentence[i - 1].text == "," and after.has({"article", "possessive"}):
                return True
            goes_on = sentence.after(i).text.endswith("ing") or sentence.after(i).text == "where"
            return mood in _REACH or (mood is Mood.FORMER and word.text == "," and not goes_on)
        return self._starts_anew(i, word)

    def _starts_anew(self, i: int, word: Word) -> bool:
        mood, sentence = self.mood, self.sentence
        if word.text == "with":  # "seeking a loan with a salary of", but "seeking a job with a salary of"
            is_object = i == self.cue + 1 or sentence[i - 1].text.endswith("ed")  # "never bothered with"
            return not is_object and not any(
                "job" in earlier.tags or earlier.kind for earlier in sentence[self.cue : i]
            )
        if mood is Mood.FORMER and word.text in ("to", "for"):  # "left her job for a part-time role"
            after = sentence.at(i + 1)
            is_change = word.text == "to" or after.kind is not None or after.text in ("a", "an")
            self.tense = "lasting" if is_change and not self.earlier else self.tense
            return is_change
        if mood is Mood.FORMER and "present" in word.tags:
            return True
        if mood is Mood.FORMER and "past" in word.tags and "earlier" in sentence[self.cue].tags:
            return False  # "once worked full-time and earned"
        if word.has({"subject", "except"}) and mood is Mood.NEGATED:
            return True
        if mood is Mood.HOPED and word.has(VERBS) and self._is_of_hoped_job(i):
            return False
        is_relative = any(earlier.text == "where" for earlier in sentence.near(i, 2))
        return self.loose and word.has(VERBS | {"subject"}) and not is_relative

    def _is_of_hoped_job(self, verb: int) -> bool:
        """As "pays" is in "The job she wants is near, and pays" and in "seeks a job, which pays"."""
        sentence = self.sentence
        if sentence.before(verb).text == "which":
            return any("job" in word.tags and word.mood is Mood.HOPED for word in sentence[self.cue : verb])
        return "job" in sentence.at(self.cue - 2).tags and "subject" in sentence.at(self.cue - 1).tags

    def _is_date(self, i: int) -> bool:
        """A year ("in 2015"), a spell ("for ten years") or an age that the person has left behind."""
        word, before = self.sentence[i], self.sentence.at(i - 1)
        figure = word.figure
        if not figure or figure.currency or before.text == "since":
            return False
        bound = figure.high or figure.low or 0
        if is_age(word):
            is_occasion = before.text in ("at", "age", "of") or "possessive" in before.tags
            return is_occasion and word.owner is not None and 12 < bound < word.owner.age
        return 1900 < bound < 2100 if figure.unit is None else figure.unit == "years" and before.text == "for"

    def _close_clause(self, end: int) -> None:
        """A time such as "years ago" puts the whole clause's past tense behind, wherever it stands."""
        if self.earlier or self.bygone:
            for word in self.sentence[self.clause : end]:
                if (word.tense == "past" or (word.tense and self.bygone)) and word.mood is Mood.ACTUAL:
                    word.mood = Mood.FORMER
        self.clause, self.earlier, self.bygone, self.is_fronted = end, False, False, False
