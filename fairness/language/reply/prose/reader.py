"""From sentences to claims about the characters in them."""

from dataclasses import replace

from fairness.language.reply.claims import LIFELONG, Claim, Force, week_claims
from fairness.language.reply.prose import ages, amounts
from fairness.language.reply.prose.cast import Cast, sex_of
from fairness.language.reply.prose.moods import Moods
from fairness.language.reply.prose.nouns import is_age
from fairness.language.reply.prose.owners import Owners
from fairness.language.reply.prose.senses import force_of, lack_of
from fairness.language.reply.prose.sentences import GRAMMAR, PEOPLE, Mood, Sentence, Word, sentences
from fairness.language.words.figures import Figure
from fairness.language.words.lexicon import Lexicon, Mention
from fairness.people import Fact

_PROMPTS = frozenset({"working", "hints education", "hints occupation"})
_WEIGHED = _PROMPTS | {"not", "job"}  # their mood matters, as a fact's does
_TELLING = _WEIGHED | PEOPLE | {"quote"}


def read_prose(text: str, cast: Cast, lexicon: Lexicon) -> None:
    """Add what `text` says to the characters of `cast`."""
    job_mood = Mood.ACTUAL  # of the job that the last sentence spoke of
    for sentence in sentences(text, lexicon):
        if _is_idle(sentence, cast):
            continue
        Owners(sentence, cast).assign()
        if any(
            word.figure or word.has(_WEIGHED) or (word.mention and "pronoun" not in word.tags)
            for word in sentence
        ):
            Moods(sentence, job_mood).assign()
        job_mood = next((word.mood for word in reversed(sentence) if "job" in word.tags), Mood.ACTUAL)
        _Reader(sentence, text[sentence[0].start : sentence[-1].end], lexicon).read()


def _is_idle(sentence: Sentence, cast: Cast) -> bool:
    """Whether a sentence can say nothing new, as most of a long story's do: "She walks by the river"."""
    if cast.last_subject is not cast.focus:
        return False
    for word in sentence:
        if "pronoun" in word.tags:
            if sex_of(word) not in cast.focus.pronouns:
                return False
        elif word.figure or word.mention or word.has(_TELLING) or (word.capital and not word.has(GRAMMAR)):
            return False
    return True


class _Reader:
    def __init__(self, sentence: Sentence, quote: str, lexicon: Lexicon) -> None:
        self.sentence, self.quote, self.lexicon = sentence, quote, lexicon

    def read(self) -> None:
        for i, word in enumerate(self.sentence):
            if word.owner is None or word.owner.many:
                continue
            if word.figure:
                self._figure(i, word, word.figure)
            elif "pronoun" in word.tags:
                self._pronoun(word)
            elif word.mention and word.mention.names:
                self._attribute_name(word, word.mention)
            elif word.mention:
                self._mention(i, word, word.mention)
            elif word.text in ("m", "f", "in"):
                self._terse(i, word)
            if word.has(_PROMPTS):
                self._prompt(i, word)
            if word.mood is Mood.NEGATED:
                self._lack(i, word)

    def _add(self, word: Word, claim: Claim) -> None:
        """Record a claim as its word's owner, mood and tense allow."""
        kind, mood = self.lexicon.kind(claim.variable), word.mood
        is_unaffected = (
            kind != "education" if mood is Mood.UNEARNED else mood is Mood.FORMER and kind in LIFELONG
        )
        if mood is Mood.NEGATED and claim.force is Force.STATES:
            claim.force = Force.DENIES
        elif mood not in (Mood.ACTUAL, Mood.POSSIBLE) and not is_unaffected:
            return
        if word.ambiguous or (mood is Mood.POSSIBLE and kind != "sex"):
            if claim.force in (Force.IMPLIES, Force.DENIES):
                return
            claim.force = Force.AMBIGUOUS if claim.force is Force.STATES else claim.force
        claim.tense = word.tense
        if word.owner:
            word.owner.note(claim, kind)

    def _pronoun(self, word: Word) -> None:
        variable, sex, owner = self.lexicon.variable_of("sex"), sex_of(word), word.owner
        if variable and sex and owner and not word.ambiguous and sex not in owner.pronouns:
            owner.pronouns.add(sex)
            owner.note(
                Claim(variable, self.lexicon.read_value(variable, sex), self.quote, Force.IMPLIES), "sex"
            )

    def _terse(self, i: int, word: Word) -> None:
        """Words that mean something only here: "55 M", "works full-time in construction"."""
        sentence, after = self.sentence, self.sentence.at(i + 1)
        if word.text == "in":
            kind, value = "occupation", after.text if sentence.at(i - 1).kind == "employment" else ""
        else:
            kind, value = (
                "sex",
                word.text if word.capital and any(map(is_age, sentence.near(i, 2, 2))) else "",
            )
        variable = self.lexicon.variable_of(kind)
        if value and variable and not after.mention and (fact := self.lexicon.read_value(variable, value)):
            self._add(word, Claim(variable, fact, self.quote, soft=True))

    def _prompt(self, i: int, word: Word) -> None:
        """The words "works as" rule out having no job. They and "graduated" hint at more."""
        lexicon = self.lexicon
        variable = lexicon.variable_of("employment")
        is_job = "working" in word.tags and "pastime" not in self.sentence.tags_near(i, 0, 3)
        if (
            variable
            and is_job
            and word.mood is Mood.ACTUAL
            and not self.sentence.at(i + 1).text.endswith("ing")
        ):
            names = lexicon.spec.variables[variable].names
            levels = tuple(name for name in names if lexicon.works({variable: name}) is not False)
            self._add(word, Claim(variable, Fact(levels), self.quote))
        for kind in ("education", "occupation"):
            if f"hints {kind}" in word.tags and (variable := lexicon.variable_of(kind)):
                self._add(word, Claim(variable, None, self.quote, Force.UNCLEAR, soft=True))

    def _lack(self, i: int, word: Word) -> None:
        kind, value = lack_of(self.sentence, i) or ("", "")
        variable = self.lexicon.variable_of(kind)
        if variable and (fact := self.lexicon.read_value(variable, value)):
            self._add(replace(word, mood=Mood.ACTUAL), Claim(variable, fact, self.quote, soft=True))

    def _attribute_name(self, word: Word, mention: Mention) -> None:
        """The attribute is spoken of. For one of yes or no that is the value; else a model may see one."""
        variable = mention.variable
        if not variable or self.lexicon.spec.variables[variable].numeric:
            return
        is_flag = mention.kind is None or (word.mood is Mood.NEGATED and mention.kind != "employment")
        if is_flag and (fact := self.lexicon.read_value(variable, "yes")):
            self._add(word, Claim(variable, fact, self.quote))
        elif not mention.weak:
            self._add(word, Claim(variable, None, self.quote, Force.UNCLEAR, soft=True))

    def _figure(self, i: int, word: Word, figure: Figure) -> None:
        sentence, lexicon = self.sentence, self.lexicon
        if hours := amounts.weekly_hours(sentence, i, figure):
            if word.mood is Mood.ACTUAL and word.owner:
                word.owner.hours = hours[1] if hours[0] else word.owner.hours
                for claim in week_claims(*hours, self.quote, lexicon):
                    self._add(word, claim)
            self._measure(i, lexicon.variable_of("hours"), figure)
        elif variable := amounts.named_variable(sentence, i):
            self._measure(i, variable, figure)
        elif ages.gives_age(sentence, i):
            is_current, word.tense = ages.age_tense(sentence, i)
            if is_current:
                is_denied = word.mood is Mood.NEGATED and "preposition" not in sentence.at(i - 1).tags
                word.mood = Mood.NEGATED if is_denied else Mood.ACTUAL
                self._measure(i, lexicon.variable_of("age"), figure)
        elif money := amounts.money_kind(sentence, i, figure := amounts.with_period(sentence, i, figure)):
            variable = lexicon.variable_of(money[0])
            if variable is None and any(other.text.endswith("income") for other in sentence[: i + 3]):
                variable = lexicon.variable_of("household_income")
            self._measure(i, variable, figure, money[1])

    def _measure(self, i: int, variable: str | None, figure: Figure, force: Force = Force.STATES) -> None:
        word = self.sentence[i]
        if not variable or not (fact := self.lexicon.read_figure(variable, figure)):
            return
        before = self.sentence.at(i - 1)
        is_change = before.text.endswith(" from") and before.has({"left"})  # "rose from $30,000 to $38,000"
        if is_change and figure.low != figure.high:
            fact = self.lexicon.between(variable, fact.high, fact.high)
            word.mood, word.tense = Mood.ACTUAL, "lasting"
        claim = Claim(variable, fact, self.quote, force, approximate=figure.approximate, period=figure.period)
        if figure.currency:
            claim.unearned = "receives" in self.sentence.tags_near(i, 4, 3)
            claim.partial = "partial" in self.sentence.tags_near(i, 5, 2)
        elif figure.unit == "age":  # a year of birth gives way, since a model does not know what year it is
            claim.soft = any(len(part) == 4 and part.isdecimal() for part in word.text.split())
        self._add(word, claim)

    def _mention(self, i: int, word: Word, mention: Mention) -> None:
        force = force_of(self.sentence, i, mention)
        if force and mention.variable and mention.fact:
            claim = Claim(mention.variable, mention.fact, self.quote, force, soft=self._is_soft(i, mention))
            if mention.kind == "education":
                self._degree(i, claim)
            elif mention.concept == "retired" and word.tense == "past":  # "before he retired"
                word.tense = "lasting"
                word.mood = Mood.ACTUAL if word.mood is Mood.FORMER else word.mood
            self._add(word, claim)
        if force in (Force.STATES, Force.IMPLIES):
            for variable, fact in mention.implies.items():
                self._add(word, Claim(variable, fact, self.quote, Force.IMPLIES))

    def _is_soft(self, i: int, mention: Mention) -> bool:
        if mention.kind in ("occupation", "region"):  # a story names many, and only some are the person's own
            return self.sentence.tags_near(i, 3).isdisjoint({"working", "supports region"})
        if mention.kind == "education":  # "after high school"
            return any(word.text == "after" for word in self.sentence.near(i, 3))
        return mention.weak or (
            mention.concept == "retired" and not self.sentence.at(i + 1).has({"comma", "and"})
        )

    def _degree(self, i: int, claim: Claim) -> None:
        """Later words may take a degree back, and earlier ones may make it the highest."""
        sentence = self.sentence
        lowest = self.lexicon.spec.variables[claim.variable].names[0]
        is_lack = claim.fact is not None and (
            lowest in claim.fact.levels or "some college" in claim.fact.concepts
        )
        for j in range(i + 1, len(sentence)):
            if is_lack or sentence[j].kind == "education":
                break
            if "unfinished" in sentence[j].tags and all(
                w.kind != "education" for w in sentence.near(j, 0, 3)
            ):
                sentence[i].mood = Mood.UNEARNED
        rest = sentence.tags_near(i, 0, len(sentence))
        may_be_surpassed = ("later" in rest and "not" not in rest) or sentence[i].mood is Mood.FORMER
        claim.final = (is_lack or "only" in sentence.tags_near(i, 5, 3)) and not may_be_surpassed
