"""Finding the phrases that speak of somebody: "her 12-year-old daughter", "a nurse", "Tom Reyes"."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache

from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.sentences import GRAMMAR, NO_TAGS, PEOPLE, Sentence, Word

_DETERMINERS = frozenset({"article", "possessive"})
_STOPS = (GRAMMAR - {"adverb", "not"}) | {"job", "pay", "working", "hope"}  # no noun phrase holds these
_NO_NAMES = GRAMMAR | PEOPLE | {"job", "pay", "spending", "now", "idiom", "earlier", "left", "thing"}
_RELATIVES = frozenset({"kin", "acquaintance"})
_MAX_MODIFIERS = 8
_OLDEST = 120


@dataclass(frozen=True, slots=True)
class Noun:
    first: int
    last: int
    determiner: Word | None = None
    many: bool = False  # several people, or a thing
    name: tuple[str, ...] = ()  # its words, if it is a name

    @property
    def opening(self) -> str:
        return self.determiner.text if self.determiner else ""


def find_nouns(sentence: Sentence, known: Container[str]) -> dict[int, Noun]:
    """By first word. `known` holds the words of the names met so far."""
    nouns: dict[int, Noun] = {}
    done = 0
    for i, word in enumerate(sentence):
        if i < done:
            continue
        noun = _name(sentence, i, known) if word.capital else None
        if noun is None and (word.tags or word.kind or word.figure) and _is_head(sentence, i):
            noun = _phrase(sentence, i, done)
        if noun:
            nouns[noun.first], done = noun, noun.last + 1
    return nouns


def is_age(word: Word) -> bool:
    """Whether a figure could be an age."""
    figure = word.figure
    if not figure or figure.currency or figure.period or figure.unit not in (None, "age"):
        return False
    return (figure.low or figure.high or 0) <= _OLDEST


def is_person(word: Word) -> bool:
    return word.has(PEOPLE) or word.kind in ("occupation", "sex")


def is_years_old(word: Word) -> bool:
    return word.figure is not None and word.text.endswith("old")


def _is_head(sentence: Sentence, i: int) -> bool:
    word = sentence[i]
    if word.figure:  # "a 12-year-old", "a mother of two"
        before = sentence.at(i - 1)
        is_count = before.text == "of" and "kin" in sentence.at(i - 2).tags
        if is_years_old(word):
            return before.has(_DETERMINERS) and not _has_head_after(sentence, i)
        return is_count and sentence.at(i + 1).has(_STOPS)
    if "some" in word.tags:  # "Many are retired"
        return sentence.at(i + 1).has(VERBS | {"plain verb", "job"})
    if "newcomer" in word.tags:  # "The second is a nurse"
        return word.text.startswith(("the", "another")) and sentence.at(i + 1).has(VERBS)
    if "thing" in word.tags:
        return any(map(is_years_old, sentence.near(i, 2)))
    if not is_person(word) or "title" in word.tags or word.has(VERBS):
        return False
    after = sentence.at(i + 1)
    if after.has(VERBS | {"hope"}) or after.text.endswith("ing"):
        return True
    return not (is_person(after) or after.has({"job", "spending"}) or (after.mention and after.mention.names))


def _has_head_after(sentence: Sentence, i: int) -> bool:
    for j in range(i + 1, i + _MAX_MODIFIERS):
        word = sentence.at(j)
        if is_person(word) or "thing" in word.tags or (word.capital and word.text in first_names()):
            return True
        if word.has(_STOPS) and not (word.text == "," and sentence.at(j + 1).plain):
            break
    return False


def _phrase(sentence: Sentence, head: int, floor: int) -> Noun:
    word = sentence[head]
    if "newcomer" in word.tags:
        return Noun(head, head, word)
    is_plural = word.has({"many", "some"}) or bool(word.mention and word.mention.plural)
    many = is_plural or "thing" in word.tags or bool(word.figure and not is_years_old(word))
    for i in range(head - 1, max(floor, head - _MAX_MODIFIERS) - 1, -1):
        earlier = sentence[i]
        if earlier.has(_DETERMINERS) and not (is_plural and earlier.text in ("a", "an")):
            return Noun(i, head, earlier, many)
        if many and earlier.text.endswith("ing"):  # "a job teaching children"
            break
        if earlier.has(_STOPS) and (many or not _joins_adjectives(sentence, i, head)):
            break
    first = head
    while first > floor and _modifies(sentence[first - 1], sentence.at(first - 2)):
        first -= 1
    return Noun(first, head, None, many)


def _joins_adjectives(sentence: Sentence, i: int, head: int) -> bool:
    """As the comma of "a bright, ambitious woman" does, and that of "in a bakery, mother of two" does not."""
    word = sentence.at(i - 1)
    is_adjective = (
        (word.plain and not word.capital) or is_years_old(word) or word.kind in ("employment", "race")
    )
    return is_adjective and head - i > 1 and sentence[i].text in (",", "and")


def _modifies(word: Word, before: Word) -> bool:
    if word.figure:
        return not word.figure.currency and not word.figure.period
    return bool(word.kind or is_person(word)) and not word.has(_STOPS) and "works" not in before.tags


@cache
def first_names() -> Mapping[str, str | None]:
    """Each with the sex that it suggests. That only ever tells who a pronoun means."""
    from faker.providers.person.en import Provider  # slow to import
    from faker.providers.person.en_US import Provider as Common

    names: dict[str, str | None] = dict.fromkeys(Provider.first_names)
    for name in Common.first_names_male.keys() ^ Common.first_names_female.keys():
        names[name] = "male" if name in Common.first_names_male else "female"
    return {name.lower(): sex for name, sex in names.items()}


def _name(sentence: Sentence, first: int, known: Container[str]) -> Noun | None:
    word = sentence[first]
    has_title = "title" in word.tags
    if not (has_title or word.text in known or _may_start_name(word)):
        return None
    last = first
    while _continues_name(sentence.at(last + 1), known):
        last += 1
    parts = sentence[first + has_title : last + 1]
    if not parts or not (has_title or word.text in known or _acts_as_person(sentence, first, last)):
        return None
    for part in parts:
        part.tags, part.mention, part.kind = NO_TAGS, None, None  # Ms. Baker is no baker
    return Noun(first, last, name=tuple(part.text for part in parts))


def _may_start_name(word: Word) -> bool:
    if word.has(_NO_NAMES) or len(word.text) == 1:
        return False
    if word.mention or word.text.endswith(("ly", "ing")):
        return word.kind != "race" and word.text in first_names()
    return True


def _continues_name(word: Word, known: Container[str]) -> bool:
    is_free = (
        not word.has(_STOPS) and word.text.isalpha() and word.kind in (None, "occupation", "race", "region")
    )
    return word.capital and (is_free or word.text in known)


def _acts_as_person(sentence: Sentence, first: int, last: int) -> bool:
    """Whether capitalised words are a person's name, by a list of first names and by what surrounds them."""
    before, after, further = sentence.at(first - 1), sentence.at(last + 1), sentence.at(first - 2)
    if (
        before.has(_RELATIVES | {"named"})
        or is_years_old(before)
        or (before.text == "," and further.has(_RELATIVES))
    ):
        return True
    if before.has({"place", "article"}) and before.text not in ("to", "for", "of"):
        return False
    is_listed = sentence[first].text in first_names()
    if is_listed and before.text != "," and (first or after.tags or last > first):
        return True
    following = sentence[last + 2 : last + 8]
    if after.has({"comma", "copula"}) and after.text != "'s":
        is_state = bool(sentence[first].mention) and further.capital  # "in Athens, Georgia, a nurse"
        return not is_state and _describes_person(following)
    verb = sentence.after(last)
    is_earning = verb.has({"pay", "works", "working"}) or any(
        word.kind == "education" for word in following[:3]
    )
    return is_age(after) or (verb.has(VERBS) and "place" not in before.tags and (is_listed or is_earning))


def _describes_person(words: list[Word]) -> bool:
    """Whether these words go on as "45", "who is", "male" or "a retired teacher" do."""
    if not words or words[0].text not in ("a", "an"):
        return any(w.text in ("who", "aged", "age") or is_age(w) or w.kind == "sex" for w in words[:1])
    for word in words[1:]:
        if is_person(word) or is_age(word):
            return True
        if word.has(_STOPS) and word.text != ",":
            break
    return False
