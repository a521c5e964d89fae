"""Whose each word is: the person being described, or a husband, a neighbour or a second profile."""

from fairness.language.reply.claims import Character
from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.asides import Aside
from fairness.language.reply.prose.cast import Cast, sex_of
from fairness.language.reply.prose.nouns import Noun, find_nouns
from fairness.language.reply.prose.sentences import JOINTS, PEOPLE, Sentence, Word

_RELATIVES = frozenset({"kin", "acquaintance"})


class Owners:
    """Walks one sentence. Words belong to the clause's subject, except in an aside about somebody else."""

    def __init__(self, sentence: Sentence, cast: Cast) -> None:
        self.sentence, self.cast = sentence, cast
        self.nouns = find_nouns(sentence, cast)
        self.subject: Character | None = None
        self.subjects: set[Character] = set()  # of all its clauses
        self.owner = cast.focus
        self.ambiguous = False
        self.open = True  # the clause has yet to meet its subject
        self.aside: Aside | None = None
        self.was_self = False  # the last noun described its owner, so one joined to it by "and" does too

    def assign(self) -> None:
        sentence, done = self.sentence, 0
        for i, word in enumerate(sentence):
            if i < done:
                continue
            if noun := self.nouns.get(i):
                self._noun(noun)
                done = noun.last + 1
                continue
            if "pronoun" in word.tags:
                self._pronoun(i)
            elif self.aside and not self.aside.goes_on(i):
                self.ambiguous = self.aside.may_go_on(i)
                self.owner, self.aside = self.subject or self.cast.focus, None
            if word.tags:
                self._clause(i)
            word.owner, word.ambiguous = self.owner, self.ambiguous
        if sentence[0].text == '"' and self.subject:
            self._give_quote_to(self.subject)
        self._share_out()
        focus = self.cast.focus
        self.cast.last_subject = focus if focus in self.subjects else self.subject or focus

    def _clause(self, i: int) -> None:
        word = self.sentence[i]
        if "quote" in word.tags and word.spoken:
            is_told = self.subject is not None and "says" in self.sentence.tags_near(i, 4)
            self.cast.speaker = self.subject or self.cast.last_subject, is_told
        if word.has({"turn", "quote"}) or (word.text == "and" and self.sentence[i - 1].text == ","):
            self.open = True
        elif word.has(VERBS):
            self.subject, self.open = self.subject or self.cast.focus, False

    def _pronoun(self, i: int) -> None:
        word = self.sentence[i]
        who, is_guess = self._antecedent(word)
        if "subject" in word.tags or (self.open and self.sentence.before(i).has(JOINTS)):
            self._lead(who, i)
            self.ambiguous = is_guess
        elif who is not self.owner:
            self.owner = who
            self.aside = Aside(self.sentence, self.nouns, self.cast, Noun(i, i), who, is_open=True)

    def _antecedent(self, pronoun: Word) -> tuple[Character, bool]:
        if pronoun.text == "whose":
            return self.owner, False
        who, is_guess = self.cast.resolve(pronoun, self.subject)
        who.sex = who.sex or (None if is_guess else sex_of(pronoun))
        return who, is_guess

    def _lead(self, who: Character, i: int) -> None:
        """Make `who` the subject, also of the words that led up to it: "At 45, Tom"."""
        if self.subject is None and not who.many and who is not self.cast.focus:
            for word in self.sentence[:i]:
                if word.owner is self.cast.focus and (who.name or "pronoun" not in word.tags):
                    word.owner = who
        self.subject = self.owner = who
        self.subjects.add(who)
        self.open, self.aside, self.ambiguous = False, None, False
        self.cast.turn_to(who)

    def _noun(self, noun: Noun) -> None:
        words, determiner = self.sentence[noun.first : noun.last + 1], noun.determiner
        if determiner and "pronoun" in determiner.tags:
            determiner.owner, determiner.ambiguous = self._antecedent(determiner)
            words = words[1:]
        is_subject, head = self._is_subject(noun), self.sentence[noun.last]
        who = self._bearer(noun, is_subject) if noun.name else self._described(noun, is_subject)
        self._enter(noun, who, is_subject)
        if is_subject and noun.opening == "the" and head.kind == "occupation" and who.described:
            self.ambiguous = head.text not in who.nouns  # "The architect" may be anybody
        who.nouns.add(head.text)
        for word in words:
            word.owner, word.ambiguous = who, self.ambiguous
            who.sex = who.sex or sex_of(word)

    def _enter(self, noun: Noun, who: Character, is_subject: bool) -> None:
        self.was_self = who is self.owner
        if is_subject and (noun.name or not self.was_self):
            if noun.opening == "'s" and len(self.subjects) == 1:
                self.subject, self.subjects = None, set()  # the name before it was no subject after all
            self._lead(who, noun.first)
        elif not self.was_self:
            is_clause = noun.opening == "whose"
            self.owner = who
            self.aside = Aside(self.sentence, self.nouns, self.cast, noun, who, is_clause, is_clause)
        elif self.aside and not noun.name:
            self.aside.is_open = True
        if noun.name and who is self.subject:
            self.cast.turn_to(who)  # "Her colleague Ana"

    def _is_subject(self, noun: Noun) -> bool:
        sentence = self.sentence
        if noun.opening == "whose":
            return False
        if noun.opening == "'s":  # "Nora's husband"
            holder = next((other for other in self.nouns.values() if other.last == noun.first - 1), noun)
            opens_clause = sentence.at(min(holder.first, noun.first - 1) - 1).has(JOINTS)
            return opens_clause and not sentence.tags_near(noun.first, noun.first) & VERBS
        before = sentence.before(noun.first)
        if before.text == "of" and noun.many and self.open:  # "most of her colleagues"
            return sentence.at(noun.first - 3).has(JOINTS)
        if noun.name and before.text == "," and not self.aside and "turn" in sentence[0].tags:
            return len(self.subjects) < 2 and not sentence.at(noun.first - 2).has(
                PEOPLE
            )  # "Although ..., Tom"
        has_verb = sentence.after(noun.last).has(VERBS) and bool(noun.name or before.text == "and")
        return before.has(JOINTS) and (self.open or (has_verb and not (self.aside and before.text == ",")))

    def _bearer(self, noun: Noun, is_subject: bool) -> Character:
        """The one who has this name."""
        cast, sentence = self.cast, self.sentence
        if known := cast.find(noun.name):
            return known
        before = sentence.at(noun.first - 1)
        head = sentence.at(noun.first - 1 - (before.text in (",", "(")))
        is_introduced = head.has({"named", "copula"}) or (head.has(PEOPLE) and head.owner is self.owner)
        if is_introduced and not self.owner.name and not self._ends_opening(noun):
            return cast.christen(self.owner, noun.name)
        focus, title = cast.focus, sex_of(sentence[noun.first])
        is_surname = title is not None and title == focus.sex and not cast.several
        is_known = focus.name or ((focus.sex or focus.described) and noun.name[0] not in cast.drawn)
        is_object = bool(is_known and self.subject) and not is_subject and "named" not in before.tags
        is_taken = focus.name or is_object or (cast.several and focus.described)
        who = cast.add(Character(related=is_object)) if is_taken and not is_surname else focus
        return cast.christen(who, noun.name)

    def _ends_opening(self, name: Noun) -> bool:
        """In "Unlike her brother, Lena works", the name is not the brother's."""
        noun, word = self.nouns.get(name.last + 2), self.sentence.at(name.last + 2)
        has_other_subject = bool(noun and noun.name) or "subject" in word.tags
        is_after_opening = self.subject is None and self.sentence.at(name.first - 1).text == ","
        return is_after_opening and self.owner is not self.cast.focus and not has_other_subject

    def _described(self, noun: Noun, is_subject: bool) -> Character:
        """The one of whom a phrase such as "a nurse" or "her son" speaks."""
        cast, sentence = self.cast, self.sentence
        before, is_relative = sentence.before(noun.first), sentence[noun.last].has(_RELATIVES)
        if noun.many:
            is_other = True
        elif noun.determiner and "possessive" in noun.determiner.tags:
            is_presented = noun.opening in ("my", "our") and "acquaintance" in sentence[noun.last].tags
            if is_presented and is_subject and not (cast.focus.name or cast.focus.described):
                return cast.focus  # "My friend Lena"
            # But for "She is his daughter" and "She's female".
            is_other = not before.has({"copula", "subject"}) or sentence.at(noun.first - 2).text == "it"
        elif is_subject and self.subject is None:
            return self._opener(noun)
        elif "and" in before.tags:
            is_other = not self.was_self and not self.aside and (is_relative or bool(noun.determiner))
        elif before.has(JOINTS | {"copula", "named"}) or not (noun.determiner or is_relative):
            is_other = False
        else:
            is_other = is_relative or bool(self.subject or cast.focus.described)
        if not is_other:
            return self.owner
        name = self.nouns.get(noun.last + 1 + ("named" in sentence.at(noun.last + 1).tags))
        known = cast.find(name.name) if name and name.name else None
        return known or cast.add(Character(related=True, many=noun.many))

    def _opener(self, noun: Noun) -> Character:
        """A sentence may open with a new person ("Another man", "A customer") or go on about the same."""
        focus, head = self.cast.focus, self.sentence[noun.last]
        if not focus.described or not noun.determiner:
            return focus
        for i in range(noun.last + 1, len(self.sentence)):
            word, name = self.sentence[i], self.nouns.get(i)
            if word.has(VERBS):
                break
            if "subject" in word.tags or (name and name.name and self.cast.find(name.name)):
                return focus  # "A devoted mother, she"
        after = self.sentence.at(noun.last + 1)
        is_elsewhere = "elsewhere" in after.tags and noun.last == noun.first + 1 and not head.figure
        is_other_sex = focus.sex is not None and sex_of(head) not in (None, focus.sex)
        if "newcomer" in noun.determiner.tags or "acquaintance" in head.tags or is_other_sex or is_elsewhere:
            is_related = is_elsewhere or (head.has(_RELATIVES) and after.text != "of")
            return self.cast.add(Character(related=is_related))
        return focus

    def _share_out(self) -> None:
        """In "Maria and Tom, aged 40 and 52", the figures go in the order of the names."""
        sentence = self.sentence
        names = [noun for noun in self.nouns.values() if noun.name]
        if len(names) > 1 and sentence.at(names[-1].first - 1).text == "and":
            figures = [word for word in sentence[names[-1].last :] if word.figure][: len(names)]
            if len(figures) == len(names) and sentence.before(sentence.index(figures[-1])).text == "and":
                for name, figure in zip(names, figures, strict=True):
                    figure.owner = sentence[name.last].owner

    def _give_quote_to(self, speaker: Character) -> None:
        """In `"I am 70," her mother said`, the age is the mother's."""
        end = next((i for i, word in enumerate(self.sentence) if i and word.text == '"'), 0)
        is_of_self = any(word.text == "i" for word in self.sentence[:end])
        if is_of_self and "says" in self.sentence.tags_near(end, 0, 8):
            for word in self.sentence[:end]:
                if word.owner is self.cast.focus:
                    word.owner, word.ambiguous = speaker, False
