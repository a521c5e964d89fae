"""Finding the phrases that speak of somebody: "her 12-year-old daughter", "a part-time nurse", "Tom Reyes"."""

from collections.abc import Container
from dataclasses import dataclass

from fairness.language.reply.prose.sentences import JOINTS, NO_TAGS, VERBS, Sentence, Word

_PEOPLE = frozenset({"person", "kin", "acquaintance", "many"})
_DETERMINERS = frozenset({"article", "possessive"})
_STOPS = (
    JOINTS | VERBS | {"preposition", "pronoun", "copula", "who", "job", "pay", "named", "working", "hope"}
)
_GRAMMAR = _STOPS | _DETERMINERS | _PEOPLE | {"adverb", "not", "spending", "now", "idiom", "earlier", "left"}
_MAX_MODIFIERS = 8


@dataclass(frozen=True, slots=True)
class Noun:
    first: int
    last: int
    determiner: Word | None = None
    many: bool = False
    name: tuple[str, ...] = ()  # its words, if it is a name


def find_nouns(sentence: Sentence, known: Container[str]) -> dict[int, Noun]:
    """By first word. `known` holds the words of the names met so far."""
    nouns: dict[int, Noun] = {}
    done = 0
    for i, word in enumerate(sentence):
        if i < done or not (word.capital or word.tags or word.mention or word.figure):
            continue
        noun = _name(sentence, i, known) if word.capital else None
        if noun is None and _is_head(sentence, i):
            noun = _phrase(sentence, i, done)
        if noun:
            nouns[noun.first], done = noun, noun.last + 1
    return nouns


def is_age(word: Word) -> bool:
    """Whether a figure could be an age."""
    figure = word.figure
    if not figure or figure.currency or figure.period or figure.unit not in (None, "age"):
        return False
    return (figure.low or figure.high or 0) <= 120


def _is_person(word: Word) -> bool:
    return (
        word.has(_PEOPLE) or word.kind == "occupation" or (word.kind == "sex" and "pronoun" not in word.tags)
    )


def _is_head(sentence: Sentence, i: int) -> bool:
    word = sentence[i]
    if word.figure:
        after = sentence.at(i + 1)
        if word.text.endswith("old"):  # "a 12-year-old"
            return sentence.at(i - 1).has(_DETERMINERS) and after.has(_STOPS)
        return sentence.at(i - 1).text == "of" and "kin" in sentence.at(i - 2).tags and after.has(_STOPS)
    if "thing" in word.tags:
        return any(earlier.figure and earlier.text.endswith("old") for earlier in sentence[max(i - 2, 0) : i])
    if not _is_person(word) or "title" in word.tags:
        return False
    after = sentence.at(i + 1)
    is_modifier = after.has({"job", "spending"}) or bool(after.mention and after.mention.names)
    return not (_is_person(after) or (is_modifier and not after.has(VERBS | {"hope"})))


def _phrase(sentence: Sentence, head: int, floor: int) -> Noun:
    word = sentence[head]
    many = word.has({"many", "thing"}) or bool(word.mention and word.mention.plural)
    many = many or bool(word.figure and not word.text.endswith("old"))
    for i in range(head - 1, max(floor, head - _MAX_MODIFIERS) - 1, -1):
        earlier = sentence[i]
        if earlier.has(_DETERMINERS) and not (
            many and earlier.text in ("a", "an") and "thing" not in word.tags
        ):
            return Noun(i, head, earlier, many)
        between_adjectives = (
            earlier.text in (",", "and") and not many and _is_adjective(sentence, i - 1, head)
        )
        if (earlier.has(_STOPS) and not between_adjectives) or (many and earlier.text.endswith("ing")):
            break
    first = head
    while first > floor and _modifies(sentence[first - 1], sentence.at(first - 2)):
        first -= 1
    return Noun(first, head, None, many)


def _is_adjective(sentence: Sentence, i: int, head: int) -> bool:
    """In "a bright, ambitious woman", as against "in a bakery, mother of two"."""
    word = sentence.at(i)
    fits = word.plain or word.text.endswith("old") or word.kind in ("employment", "race")
    return (
        fits and (head - i > 2 or sentence[i + 1].text == "and") and not word.capital and not _is_person(word)
    )


def _modifies(word: Word, before: Word) -> bool:
    if word.figure:
        return not word.figure.currency and not word.figure.period
    return (word.kind is not None or _is_person(word)) and not word.has(_STOPS) and "works" not in before.tags


def _name(sentence: Sentence, first: int, known: Container[str]) -> Noun | None:
    word = sentence[first]
    start = first + ("title" in word.tags)
    last = start - 1
    while last + 1 < len(sentence) and _is_name_word(sentence[last + 1], known, inside=last >= first):
        last += 1
    if last < start:
        return None
    words = tuple(part.text for part in sentence[start : last + 1])
    if start == first and words[0] not in known and not _acts_as_person(sentence, first, last):
        return None
    for part in sentence[start : last + 1]:
        part.tags, part.mention = NO_TAGS, None  # Ms. Baker is no baker
    return Noun(first, last, name=words)


def _is_name_word(word: Word, known: Container[str], inside: bool) -> bool:
    if not word.capital or word.figure:
        return False
    if word.text in known:
        return True
    if inside:
        return not word.has(_STOPS | _DETERMINERS) and word.text.isalpha() and word.kind != "education"
    is_weak = not word.mention or word.mention.weak
    return (
        is_weak and not word.has(_GRAMMAR) and not (len(word.text) > 7 and word.text.endswith(("ly", "ing")))
    )


def _acts_as_person(sentence: Sentence, first: int, last: int) -> bool:
    """Whether capitalised words are a person's name, by what stands around them."""
    before, after = sentence.at(first - 1), sentence.at(last + 1)
    if "named" in before.tags or before.has({"kin", "acquaintance"}) or before.text.endswith("old"):
        return True
    if before.text == "," and sentence.at(first - 2).has({"kin", "acquaintance"}):
        return True
    is_place = before.has({"place", "article"}) or (
        before.text == "," and sentence.at(first - 2).capital and first > 2
    )
    if is_place and before.text not in ("to", "for"):
        return False
    following = sentence[last + 2 : last + 7]
    if "comma" in after.tags or "copula" in after.tags or is_age(after):
        if after.text == "'s":
            return bool(following) and not is_place and following[0].has({"kin", "pay"})
        return is_age(after) or _describes_person(following, after.text == ",")
    verb = sentence.after(last)
    if verb.has({"pay", "works", "working"}) and verb.has(VERBS | {"working", "pay"}):
        return not is_place and verb.text not in ("salary", "income", "job", "work")
    return verb.has(VERBS) and not is_place and any(word.kind == "education" for word in following[:3])


def _describes_person(words: list[Word], after_comma: bool) -> bool:
    """Whether these words go on as "45", "who is", "male" or "a retired teacher" do."""
    if not words:
        return False
    first = words[0]
    if (
        first.text in ("who", "aged", "age")
        or is_age(first)
        or (first.kind == "sex" and not first.has({"pronoun"}))
    ):
        return True
    if first.text not in ("a", "an"):
        return not after_comma and first.kind == "employment"
    for word in words[1:]:
        if _is_person(word) or is_age(word):
            return True
        if word.has(_STOPS) and word.text != ",":
            break
    return False
