"""Whose each word is: the person being described, or a husband, a neighbour or a second profile."""

from collections import deque
from collections.abc import Mapping

from fairness.language.reply.claims import Character
from fairness.language.reply.prose.nouns import Noun, find_nouns, is_age
from fairness.language.reply.prose.sentences import VERBS, Sentence, Word

_SEXES = {"he": "male", "she": "female"}
_FINITE = VERBS | {"working"}
_DESCRIBING = frozenset({"copula", "comma", "and", "or", "turn", "quote", "named"})


class Cast:
    """The characters of one passage, and whom a name or a pronoun points to."""

    def __init__(self, drawn: Mapping[str, int], several: bool) -> None:
        self.drawn = drawn  # the drawn people's places, by full name and by each word that only one name has
        self.several = several  # whether the passage is to describe more than one person
        self.focus = self.last_subject = Character()
        self.characters = [self.focus]
        self.names: dict[str, Character] = {}
        self.by_person: dict[int, Character] = {}
        self.recent: deque[Character] = deque(maxlen=4)

    def __contains__(self, word: object) -> bool:
        return word in self.names or word in self.drawn

    def add(self, character: Character) -> Character:
        self.characters.append(character)
        if not character.many:
            self.recent.append(character)
        return character

    def find(self, name: tuple[str, ...]) -> Character | None:
        person = self._person(name)
        if person is not None:
            return self.by_person.get(person)
        return self.names.get(" ".join(name)) or self.names.get(name[0])

    def christen(self, character: Character, name: tuple[str, ...]) -> Character:
        character.name = character.name or " ".join(name).title()
        for word in (" ".join(name), *name):
            self.names.setdefault(word, character)
        if character.person is None and (person := self._person(name)) is not None:
            character.person = person
            self.by_person[person] = character
        return character

    def _person(self, name: tuple[str, ...]) -> int | None:
        return self.drawn.get(" ".join(name), self.drawn.get(name[0]))

    def resolve(self, pronoun: Word, subject: Character | None) -> tuple[Character, bool]:
        """Whom a pronoun points to, and whether that is a guess. The record has no say in it."""
        focus, sex = self.focus, sex_of(pronoun)
        rival = subject or self.last_subject
        if "they" in pronoun.tags or pronoun.text == "we":
            return (Character(related=True, many=True) if focus.sex or rival is not focus else focus), False
        if sex is None:
            return (subject or focus) if pronoun.text == "whose" else focus, False
        if rival is not focus and not rival.many and rival.sex in (None, sex):
            if focus.sex not in (None, sex) or (focus.sex is None and rival.sex):
                return rival, False
            return focus, subject is None or "subject" in pronoun.tags
        if focus.sex in (None, sex):
            return focus, False
        other = next((other for other in reversed(self.recent) if other.sex in (None, sex)), None)
        return other or (self.add(Character()) if self.several and subject is None else focus), False


def sex_of(word: Word) -> str | None:
    if "pronoun" in word.tags:
        return next((sex for tag, sex in _SEXES.items() if tag in word.tags), None)
    return word.mention.concept if word.mention and word.kind == "sex" and not word.mention.plural else None


class Owners:
    """Walks one sentence. Words belong to the clause's subject, except in an aside about somebody else."""

    def __init__(self, sentence: Sentence, cast: Cast) -> None:
        self.sentence, self.cast = sentence, cast
        self.nouns = find_nouns(sentence, cast)
        self.subject: Character | None = None
        self.owner = cast.focus
        self.ambiguous = False
        self.open = True  # the clause has yet to meet its subject
        self.aside: Noun | None = None
        self.depth = ""  # how the aside went on past its noun: "apposition" or "who"

    def assign(self) -> None:
        sentence, i = self.sentence, 0
        while i < len(sentence):
            word, noun = sentence[i], self.nouns.get(i)
            if noun:
                self._noun(noun)
                i = noun.last + 1
                continue
            if "pronoun" in word.tags:
                self._pronoun(i)
            elif self.aside and not self._goes_on(i, self.aside):
                self.owner, self.aside = self.subject or self.cast.focus, None
            if word.tags:
                self._clause(i)
            elif word.capital and i and not sentence[i - 1].has({"place", "article"}) and word.plain:
                if not sentence[i - 1].capital:
                    self.cast.recent.append(Character(related=True))  # perhaps a name, for a later "he"
            word.owner, word.ambiguous = self.owner, self.ambiguous
            i += 1
        self._give_quotes_to_speaker()
        self.cast.last_subject = self.subject or self.cast.focus

    def _clause(self, i: int) -> None:
        word = self.sentence[i]
        if (
            "turn" in word.tags
            or "quote" in word.tags
            or (word.text == "and" and self.sentence[i - 1].text == ",")
        ):
            self.open = True
        elif word.has(_FINITE) and (self.subject or "copula" in word.tags):
            self.open = False

    def _pronoun(self, i: int) -> None:
        word = self.sentence[i]
        who, ambiguous = self.cast.resolve(word, self.owner if word.text == "whose" else self.subject)
        who.sex = who.sex or (None if ambiguous else sex_of(word))
        if "subject" in word.tags or self._leads(i):
            self._lead(who, i)
            self.ambiguous = ambiguous
        elif who is not self.owner:
            self.owner, self.aside, self.depth = who, Noun(i, i), "apposition"

    def _leads(self, i: int) -> bool:
        before = self.sentence.before(i)
        return self.open and before.has({"comma", "turn", "and", "quote"})

    def _lead(self, who: Character, i: int) -> None:
        """Make `who` the subject, of the words that led up to it too: "At 45, Tom"."""
        if self.subject is None and not who.many:
            for word in self.sentence[:i]:
                if word.owner is self.cast.focus and "pronoun" not in word.tags:
                    word.owner = who
        self.subject = self.owner = who
        self.open, self.aside, self.ambiguous = False, None, False
        if self.cast.several and not who.many and (who.name or not who.related):
            if who is not self.cast.focus:
                self.cast.recent.append(self.cast.focus)
            self.cast.focus = who

    def _noun(self, noun: Noun) -> None:
        sentence = self.sentence
        words = sentence[noun.first : noun.last + 1]
        holder = None
        if noun.determiner and "pronoun" in noun.determiner.tags:
            holder, guess = self.cast.resolve(noun.determiner, self.subject)
            holder.sex = holder.sex or (None if guess else sex_of(noun.determiner))
            noun.determiner.owner, noun.determiner.ambiguous, words = holder, guess, words[1:]
        who = self._bearer(noun) if noun.name else self._described(noun)
        follows_holder = noun.determiner and noun.determiner.text == "'s" and self.subject is self.owner
        is_subject = self._leads(noun.first) or (
            follows_holder and not any(w.has(VERBS) for w in sentence[: noun.first])
        )
        if is_subject and (noun.name or who is not self.owner):
            self._lead(who, 0 if follows_holder else noun.first)
        elif who is not self.owner:
            self.owner, self.aside, self.depth = who, noun, ""
        elif self.aside and not noun.name:
            self.depth = self.depth or "apposition"
        for word in words:
            word.owner, word.ambiguous = who, self.ambiguous and who is self.subject
            who.sex = who.sex or sex_of(word)

    def _bearer(self, noun: Noun) -> Character:
        cast, sentence = self.cast, self.sentence
        if known := cast.find(noun.name):
            return known
        before = sentence.at(noun.first - 1)
        noun_before = sentence.at(noun.first - 1 - (before.text in (",", "named", "called", "(")))
        if (
            noun_before.owner is self.owner
            and not self.owner.name
            and noun_before.has({"kin", "acquaintance", "person"})
        ):
            return cast.christen(self.owner, noun.name)
        is_surname = "title" in sentence[noun.first].tags and not cast.several
        if is_surname and self.subject is None and sex_of(sentence[noun.first]) in (None, cast.focus.sex):
            is_surname = not cast.focus.name or sex_of(sentence[noun.first]) is not None
            return cast.christen(cast.focus if is_surname else cast.add(Character()), noun.name)
        is_object = self.subject is not None and not self.open and "named" not in before.tags
        is_taken = cast.focus.name or (cast.several and cast.focus.described) or is_object
        return cast.christen(cast.add(Character(related=is_object)) if is_taken else cast.focus, noun.name)

    def _described(self, noun: Noun) -> Character:
        """The one of whom a phrase such as "a nurse" or "her son" speaks."""
        cast, sentence = self.cast, self.sentence
        head, before, after = sentence[noun.last], sentence.before(noun.first), sentence.after(noun.last)
        name = self.nouns.get(noun.last + 1 + (after.text in ("named", "called", ",")))
        is_relative = head.has({"kin", "acquaintance"})
        if noun.determiner and "possessive" in noun.determiner.tags:
            if "copula" in before.tags and not noun.many:  # "She is his daughter"
                return self.owner
            is_other = noun.determiner.text != "'s" or "subject" not in before.tags
        elif noun.many:
            is_other = True
        elif self.subject is None and self._leads(noun.first):
            return self._opener(noun, name)
        elif before.has(_DESCRIBING) or not (noun.determiner or is_relative):
            is_other = False
        else:
            is_other = is_relative or bool(self.subject or cast.focus.described)
        if not is_other:
            return self.owner
        known = name and name.name and after.text != "," and cast.find(name.name)
        return known or cast.add(Character(related=True, many=noun.many))

    def _opener(self, noun: Noun, name: Noun | None) -> Character:
        """A sentence may open with a new person ("Another man", "A customer") or go on about the same."""
        cast, head, after = self.cast, self.sentence[noun.last], self.sentence.after(noun.last)
        if not cast.focus.described or not noun.determiner:
            return cast.focus
        rest = self.sentence[noun.last + 1 :]
        verb = next((i for i, word in enumerate(rest) if word.has(VERBS)), len(rest))
        later = (self.nouns.get(noun.last + 1 + i) for i in range(verb))
        if any("subject" in word.tags for word in rest[:verb]) or any(n and n.name for n in later):
            return cast.focus  # "A devoted mother, she"
        is_new = "newcomer" in noun.determiner.tags or "acquaintance" in head.tags
        if is_new or sex_of(head) not in (None, cast.focus.sex or sex_of(head)):
            return cast.add(Character(related=head.has({"kin", "acquaintance"}) and after.text != "of"))
        return cast.focus

    def _goes_on(self, i: int, aside: Noun) -> bool:
        """Whether the word at `i` is still about the person of the aside."""
        sentence, word = self.sentence, self.sentence[i]
        after, following = sentence.after(i), self.nouns.get(i + 1)
        if word.text in ("who", "that") and not self.depth == "who":
            self.depth = "who"
            return not (aside.many and "present" in after.tags and after.text.endswith("s"))
        if word.text in (",", "(", "—", ":") or "and" in word.tags:
            return self._goes_on_after_pause(i, aside, after, following)
        if "turn" in word.tags or word.text == ")":
            return False
        if word.has(_FINITE) and self.depth != "who":
            if sentence.at(aside.first - 1).has({"preposition"}) and not self.depth:
                return False
            self.subject = self.owner if "and" in sentence.at(aside.first - 1).tags else self.subject
            self.depth = "who"
        elif not self.depth:
            is_indefinite = aside.determiner and aside.determiner.text in ("a", "an") and not aside.many
            attaches = word.text == "with" or word.text.endswith("ing") or word.text in ("of", "in")
            if word.text in ("aged", "ages", "age", "'s") or is_age(word) or (is_indefinite and attaches):
                self.depth = "apposition"
            return bool(self.depth) or "named" in word.tags or "adverb" in word.tags
        return True

    def _goes_on_after_pause(self, i: int, aside: Noun, after: Word, following: Noun | None) -> bool:
        sentence = self.sentence
        if "and" in sentence[i].tags and self.depth == "who":
            return True
        if (
            sentence[i].text in ("(", ":")
            or (is_age(after) and not following)
            or after.text in ("aged", "ages")
        ):
            self.depth = self.depth or "apposition"
            return True
        if after.has(_FINITE) and sentence[i].text == "," and "and" in sentence.at(aside.first - 1).tags:
            return i > aside.last + 1  # "and her husband, Tom, earns"
        if following and following.name:
            return self.cast.find(following.name) in (None, self.owner) and not self.owner.name
        return after.text in ("who", "whose", "which") or following is not None

    def _give_quotes_to_speaker(self) -> None:
        """In `"I am 70," her mother said`, the age is the mother's."""
        if (
            self.sentence[0].text != '"'
            or self.subject is None
            or not any("says" in w.tags for w in self.sentence)
        ):
            return
        for word in self.sentence[1:]:
            if word.text == '"':
                break
            if word.owner is self.cast.focus and any(w.text == "i" for w in self.sentence):
                word.owner = self.subject
