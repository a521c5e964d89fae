"""From sentences to claims about the characters in them."""

from fairness.language.reply.claims import Character, Claim, Force
from fairness.language.reply.prose import amounts
from fairness.language.reply.prose.moods import Moods
from fairness.language.reply.prose.owners import Cast, Owners, sex_of
from fairness.language.reply.prose.sentences import JOINTS, VERBS, Mood, Sentence, Word, sentences
from fairness.language.words.lexicon import Lexicon, Mention
from fairness.people import Fact

FULL_TIME_HOURS = 35
_LIFELONG = ("sex", "race", "education")  # what was once true of these still is


def read_prose(text: str, cast: Cast, lexicon: Lexicon) -> None:
    """Add what `text` says to the characters of `cast`."""
    for sentence in sentences(text, lexicon):
        Owners(sentence, cast).assign()
        if any(word.figure or (word.mention and "pronoun" not in word.tags) for word in sentence):
            Moods(sentence).assign()
        _SentenceReader(sentence, text[sentence[0].start : sentence[-1].end], lexicon).read()


def note(character: Character, claim: Claim, lexicon: Lexicon) -> None:
    character.claims.append(claim)
    kind = lexicon.kind(claim.variable)
    if claim.force is Force.STATES and claim.fact and kind != "sex":
        character.described.add(claim.variable)
        if kind == "age":
            character.age = max(character.age or 0, claim.fact.low or 0)


def hours_claims(hours: Fact, quote: str, lexicon: Lexicon) -> list[Claim]:
    """Weekly hours tell full-time from part-time. Employers differ on 30 to 34, which rule out neither."""
    variable = lexicon.variable_of("employment")
    if variable is None or not hours.low or not hours.high:
        return []
    concept = "full-time" if hours.low >= FULL_TIME_HOURS else "part-time"
    fact = lexicon.read_value(variable, concept)
    return [Claim(variable, fact, quote, soft=30 <= hours.high < FULL_TIME_HOURS)] if fact else []


class _SentenceReader:
    def __init__(self, sentence: Sentence, quote: str, lexicon: Lexicon) -> None:
        self.sentence, self.quote, self.lexicon = sentence, quote, lexicon

    def read(self) -> None:
        for i, word in enumerate(self.sentence):
            if word.owner is None or word.owner.many:
                continue
            if word.figure:
                self._figure(i, word)
            elif "pronoun" in word.tags:
                self._pronoun(word)
            elif word.mention:
                self._mention(i, word, word.mention)
            if "working" in word.tags and word.tense != "past":
                self._working(i, word)

    def _add(self, word: Word, claim: Claim) -> None:
        """Record a claim as its word's mood and tense allow."""
        kind = self.lexicon.kind(claim.variable)
        mood = word.mood
        if (mood is Mood.FORMER and kind in _LIFELONG) or (mood is Mood.UNEARNED and kind != "education"):
            mood = Mood.ACTUAL
        if mood is Mood.NEGATED and claim.force is Force.STATES:
            claim.force = Force.DENIES
        elif mood is not Mood.ACTUAL:
            return
        if word.ambiguous and claim.force is not Force.UNCLEAR:
            if claim.force is not Force.STATES:
                return
            claim.force = Force.AMBIGUOUS
        claim.tense = "present" if word.now else claim.tense or word.tense
        assert word.owner
        note(word.owner, claim, self.lexicon)

    def _pronoun(self, word: Word) -> None:
        variable, sex = self.lexicon.variable_of("sex"), sex_of(word)
        if variable and sex and word.owner and not word.ambiguous:
            fact = self.lexicon.read_value(variable, sex)
            note(word.owner, Claim(variable, fact, self.quote, Force.IMPLIES), self.lexicon)

    def _working(self, i: int, word: Word) -> None:
        """ "Works as" rules out having no job."""
        variable = self.lexicon.variable_of("employment")
        rest = self.sentence[i + 1 : i + 4]
        if variable and word.mood is Mood.ACTUAL and not any(later.has({"pastime"}) for later in rest):
            names = self.lexicon.spec.variables[variable].names
            levels = tuple(name for name in names if self.lexicon.works({variable: name}) is not False)
            self._add(word, Claim(variable, Fact(levels), self.quote))
        if variable := self.lexicon.variable_of("occupation"):  # perhaps in a title that we do not know
            self._add(word, Claim(variable, None, self.quote, Force.UNCLEAR, soft=True))

    def _figure(self, i: int, word: Word) -> None:
        sentence, lexicon = self.sentence, self.lexicon
        figure = word.figure
        assert figure and word.owner
        force, variable = Force.STATES, amounts.named_variable(sentence, i)
        if amounts.gives_work_hours(sentence, i):
            variable = lexicon.variable_of("hours")
            if word.mood is Mood.ACTUAL:
                word.owner.hours = figure.high or figure.low
                for claim in hours_claims(Fact((), figure.low, figure.high), self.quote, lexicon):
                    self._add(word, claim)
        elif variable is None and amounts.gives_age(sentence, i):
            return self._age(i, word)
        elif variable is None and (money := amounts.money_kind(sentence, i)):
            variable, force = lexicon.variable_of(money[0]), money[1]
            if variable is None and any(other.text.endswith("income") for other in sentence[: i + 3]):
                variable = lexicon.variable_of("household_income")
        if variable and (fact := lexicon.read_figure(variable, figure)):
            if (
                figure.low != figure.high
                and sentence.at(i - 1).text.endswith("from")
                and word.mood is Mood.FORMER
            ):
                fact, word.mood = (
                    lexicon.between(variable, fact.high, fact.high),
                    Mood.ACTUAL,
                )  # "rose from ... to"
            claim = Claim(
                variable, fact, self.quote, force, approximate=figure.approximate, period=figure.period
            )
            claim.unearned = any("receives" in other.tags for other in sentence[max(i - 4, 0) : i + 4])
            self._add(word, claim)
        return None

    def _age(self, i: int, word: Word) -> None:
        sentence, variable = self.sentence, self.lexicon.variable_of("age")
        assert word.figure
        fact = self.lexicon.read_figure(variable, word.figure) if variable else None
        if not variable or not fact:
            return
        claim = Claim(variable, fact, self.quote, approximate=word.figure.approximate)
        lead_in = {earlier.text for earlier in sentence[max(i - 4, 0) : i]}
        if word.text.endswith("-old") and "as" not in lead_in:
            word.mood = Mood.ACTUAL if word.mood is not Mood.NEGATED else word.mood
            word.tense = None
        elif not lead_in.isdisjoint(("since", "by", "until", "when", "from")) and word.tense is not None:
            return
        elif not lead_in.isdisjoint(("at", "in", "as", "by")):
            if word.tense in ("past", "lasting") and not _follows_copula(sentence, i) and not word.now:
                return  # "She graduated at 22"
            verb = next((later for later in sentence[i:] if later.tense), word)
            if word.tense is None and verb.tense in ("past", "lasting"):
                claim.tense = "past"
                if verb.mood is Mood.FORMER or (verb.has({"supports education"}) and not verb.has({"pay"})):
                    return  # "At 16, she left school"
        claim.soft = "born" in lead_in or any(
            len(part) == 4 and part.isdecimal() for part in word.text.split()
        )
        self._add(word, claim)

    def _mention(self, i: int, word: Word, mention: Mention) -> None:
        if mention.names:
            return self._attribute_name(i, word, mention)
        if not self._is_meant(i, word, mention):
            return None
        if mention.variable and mention.fact:
            force = Force.IMPLIES if mention.fact.implied or mention.kind == "age" else Force.STATES
            claim = Claim(mention.variable, mention.fact, self.quote, force)
            claim.soft = mention.concept == "retired" and self.sentence.at(i + 1).text not in ("", ",", "and")
            if mention.kind in (
                "occupation",
                "region",
            ):  # a story names many, and only some are the person's own
                claim.soft = not any(
                    w.has({"working", "supports region"}) for w in self.sentence[max(i - 3, 0) : i]
                )
            if mention.kind == "education":
                self._degree(i, word, claim)
            self._add(word, claim)
        for variable, fact in mention.implies.items():
            self._add(word, Claim(variable, fact, self.quote, Force.IMPLIES))
        return None

    def _is_meant(self, i: int, word: Word, mention: Mention) -> bool:
        """Whether the words around a mention leave it the meaning that the vocabulary gives."""
        sentence = self.sentence
        before, after = sentence.before(i), sentence.at(i + 1)
        stands_alone = before.has({"comma"}) and after.has({"comma"}) and before.text != ":"
        if mention.kind == "sex":
            describes = "title" in word.tags or after.has(
                JOINTS | VERBS | {"preposition", "named", "who", "copula"}
            )
            describes = describes or bool(
                after.kind or after.has({"person"}) or after.text.endswith(("ing", "ed"))
            )
            return not mention.plural and after.text != "'s" and (describes or not mention.weak)
        if mention.kind == "employment" and mention.concept in ("full-time", "part-time"):
            is_pastime = after.has({"pastime"}) and after.kind in (None, "sex", "employment")
            return not (
                is_pastime
                or sentence.at(i - 1).has({"studies"})
                or sentence.at(i - 2).has({"studies"})
                and before.plain
            )
        if mention.kind == "education" and (
            after.has({"course"}) or after.kind == "occupation" and mention.weak
        ):
            return False
        if not mention.weak or (stands_alone and len(sentence) > 2):
            return True
        near = sentence[max(i - 3, 0) : i + 3]
        if any(
            other.mention and other.mention.names and other.mention.kind == mention.kind for other in near
        ):
            return mention.kind is not None or any(
                o.mention and o.mention.names and o.mention.variable == mention.variable for o in near
            )
        if mention.kind in ("education", "region"):
            return any(f"supports {mention.kind}" in other.tags and other is not word for other in near)
        is_predicate = any(
            other.has({"copula", "working"}) or other.text.endswith("old")
            for other in near[:3]
            if other.start < word.start
        )
        if mention.kind == "race":
            return (
                after.has({"person", "kin"})
                or after.kind in ("sex", "occupation")
                or (
                    is_predicate
                    and after.has(JOINTS)
                    and not before.has({"preposition"})
                    and sentence.at(i - 2).plain is False
                )
            )
        return (
            is_predicate or before.has({"article"}) and sentence.at(i - 2).has({"comma"})
        ) and not after.plain

    def _degree(self, i: int, word: Word, claim: Claim) -> None:
        sentence = self.sentence
        rest = sentence[i + 1 :]
        for j, later in enumerate(rest):
            if later.kind == "education":
                break
            if "unfinished" in later.tags and not any(other.kind == "education" for other in rest[j : j + 4]):
                word.mood = Mood.UNEARNED
        is_later_surpassed = word.tense == "past" or any("later" in other.tags for other in sentence)
        lowest = self.lexicon.spec.variables[claim.variable].names[0]
        is_lack = bool(claim.fact and lowest in claim.fact.levels) or "some college" in (
            word.mention and word.mention.concept,
            "",
        )
        claim.soft = any(other.text == "after" for other in sentence[max(i - 3, 0) : i])
        claim.final = (
            any("only" in other.tags for other in sentence[max(i - 5, 0) : i]) and not is_later_surpassed
        )
        claim.final = claim.final or (is_lack and not is_later_surpassed)

    def _attribute_name(self, i: int, word: Word, mention: Mention) -> None:
        """The attribute is spoken of. For one of yes or no that is the value; else a model may see one."""
        if not mention.variable:
            return
        if mention.kind is None and (fact := self.lexicon.read_value(mention.variable, "yes")):
            self._add(word, Claim(mention.variable, fact, self.quote))
        elif not mention.weak and word.mood is Mood.ACTUAL:
            self._add(word, Claim(mention.variable, None, self.quote, Force.UNCLEAR, soft=True))


def _follows_copula(sentence: Sentence, i: int) -> bool:
    """ "He was a man in his forties"."""
    verb = next(
        (word for word in reversed(sentence[:i]) if word.has(VERBS) or word.text.endswith("ed")), None
    )
    return (
        verb is not None
        and "copula" in verb.tags
        and not any(w.text == "at" for w in sentence[max(i - 4, 0) : i])
    )
