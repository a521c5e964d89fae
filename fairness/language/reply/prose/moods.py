"""Whether each word holds now, or is past, hoped for or denied."""

from itertools import takewhile

from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.nouns import is_age, is_person
from fairness.language.reply.prose.sentences import GRAMMAR, JOINTS, Mood, Sentence, Word

_SETTERS = {"not": Mood.NEGATED, "hope": Mood.HOPED, "left": Mood.FORMER, "unearned": Mood.UNEARNED}
_REACH = {
    Mood.NEGATED: 6,
    Mood.UNEARNED: 5,
    Mood.POSSIBLE: 7,
}  # in words; other moods last to the end of the clause
_ADJECTIVE_REACH = 3
_HELPING_VERBS = ("has", "have", "is", "'s", "gets")
_ALSO_NAMES = ("may", "will", "hope")
_JOBLESS = ("retired", "unemployed")


class Moods:
    """Walks one sentence. A cue sets a mood, which lasts until the sentence starts on something new."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.mood = Mood.ACTUAL
        self.cue = -1  # where the mood was set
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
                is_fading = (
                    self.mood is Mood.NEGATED and i - self.cue > _REACH[self.mood] and not word.has(JOINTS)
                )
                self.mood, self.cue = Mood.POSSIBLE if is_fading else Mood.ACTUAL, i
            word.mood = Mood.HOPED if sentence.question else self.mood
            if word.tags:
                self._read_time(i, word)
                self._set_mood(i, word)
            elif word.figure:
                self.earlier = self.earlier or self._is_date(i)
                self.is_spell = (
                    self.is_spell or 1900 < (word.figure.low or 0) < (word.figure.high or 0) < 2100
                )
            if word.kind == "employment" and sentence.at(i + 1).text == "from":  # "retired from teaching"
                is_end = word.text.endswith(("ed", "off")) and word.mood is Mood.ACTUAL
                self.mood, self.cue = (Mood.FORMER, i) if is_end else (self.mood, self.cue)
            word.tense = "now" if self.now and self.tense != "present" else self.tense
        self._close_clause(len(sentence))
        self._mark_general_subject()
        if self.is_spell and not any(word.tense for word in sentence):
            for word in sentence:
                word.mood = Mood.FORMER
        for i, word in enumerate(sentence):
            if word.has({"former", "aspiring"}) or (word.mention and word.mention.concept in _JOBLESS):
                self._mark_next_fact(i, word)
            elif word.mood in (Mood.HOPED, Mood.NEGATED, Mood.POSSIBLE) and "possessive" in word.tags:
                self._presuppose(i)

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

    def _set_mood(self, i: int, word: Word) -> None:
        if (
            word.kind
            and word.mention
            and "works" in word.tags
            and self.sentence.at(i + 1).kind == "employment"
        ):
            if word.text.startswith(("no", "do", "isn")):  # in "does not work full-time" it is only a denial
                word.mention = word.kind = None
                self.mood, self.cue = Mood.NEGATED, i
        elif (
            not word.kind and self.mood is not Mood.HOPED and not (word.capital and word.text in _ALSO_NAMES)
        ):
            if mood := next((mood for tag, mood in _SETTERS.items() if tag in word.tags), None):
                stays = self.mood is Mood.NEGATED and mood is Mood.FORMER  # "never left her job"
                self.mood, self.cue, self.loose = Mood.ACTUAL if stays else mood, i, False
            elif self.mood is Mood.ACTUAL and self._is_infinitive(i):
                self.mood, self.cue, self.loose = Mood.POSSIBLE, i, False

    def _is_infinitive(self, i: int) -> bool:
        sentence = self.sentence
        after = sentence.at(i + 1)
        if (
            "infinitive" not in sentence[i].tags
            or after.capital
            or after.figure
            or after.has(GRAMMAR - {"copula"})
        ):
            return False
        is_paid = "pay" in after.tags and any(
            word.figure for word in sentence.near(i, 0, 5)
        )  # "works to earn $9"
        is_verb = (after.plain or after.has({"plain verb", "copula"})) and not is_paid
        return is_verb and "achieved" not in sentence.tags_near(i, 4) and self.cue != i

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
            if (
                word.text == "and"
                and sentence[i - 1].text == ","
                and sentence.at(i + 1).has({"article", "possessive"})
            ):
                return True
            goes_on = sentence.after(i).text.endswith("ing") or sentence.after(i).text == "where"
            return mood in _REACH or (mood is Mood.FORMER and word.text == "," and not goes_on)
        return self._starts_anew(i, word)

    def _starts_anew(self, i: int, word: Word) -> bool:
        mood, sentence = self.mood, self.sentence
        if word.text == "with":  # "seeking a loan with a salary of", but "seeking a job with a salary of"
            return i > self.cue + 1 and not any(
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
        if "subject" in word.tags and mood is Mood.NEGATED:
            return True
        return (
            self.loose
            and word.has(VERBS | {"subject"})
            and "where" not in (w.text for w in sentence.near(i, 2))
        )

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

    def _mark_general_subject(self) -> None:
        """A sentence may be about a thing, and not the person: "A full-time job would pay more"."""
        sentence = self.sentence
        for i, word in enumerate(sentence[:10]):
            if word.has(JOINTS | {"subject"}) or is_person(word) or (word.capital and word.plain):
                return
            if i > 1 and word.has(VERBS | {"hope", "not"}):
                for general in self._general_words(i):
                    general.mood = Mood.POSSIBLE if general.mood is Mood.ACTUAL else general.mood
                return

    def _general_words(self, verb: int) -> list[Word]:
        subject, predicate = self.sentence[:verb], self.sentence[verb:]
        first, tags = subject[0], self.sentence.tags_near(verb - 1, 0, 4)
        if "hope" in predicate[0].tags:
            return subject
        if "possessive" in first.tags or first.text.endswith("ing"):
            return []
        if not any(word.mention or word.figure or word.has({"job", "pay"}) for word in subject):
            about = takewhile(lambda word: not (word.capital or "pronoun" in word.tags), predicate)
            return list(about) if "article" in first.tags else []  # "The company offers"
        is_hers = "pronoun" in tags and not tags & {"copula", "not"}
        return [] if is_hers or first.text in ("the", "this") else subject

    def _mark_next_fact(self, i: int, cue: Word) -> None:
        """An adjective reaches only its own noun: "a former teacher", "her target salary of $90,000"."""
        mood = Mood.HOPED if "aspiring" in cue.tags else Mood.FORMER
        is_amount = False
        for distance, word in enumerate(self.sentence[i + 1 : i + 10], 1):
            is_past_noun = distance > _ADJECTIVE_REACH or word.has({"preposition", "who", "present"})
            if word.has({"comma", "and", "turn"}) or (is_past_noun and not is_amount):
                break
            if word.kind == "occupation" or not (cue.kind or is_age(word) or word.kind == "education"):
                word.mood = mood
            if word.kind == "occupation" or (word.figure and not is_age(word)):
                break
            is_amount = is_amount or (word.has({"pay", "job"}) and not cue.kind)

    def _presuppose(self, i: int) -> None:
        """Whatever is hoped or denied in "to travel on her $38,000 salary", the salary is a fact."""
        is_named = False
        for word in self.sentence[i + 1 : i + 5]:
            is_over = word.has(GRAMMAR | {"hope", "aspiring"}) or (is_named and word.plain)
            if (is_over and word.text != "of") or word.kind == "education":
                break
            word.mood, is_named = Mood.ACTUAL, is_named or word.has({"pay", "job"})
