"""Text as sentences of words, each with its cue tags and the attribute or figure that it gives."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from enum import Enum, auto

from fairness.language.reply.claims import Character
from fairness.language.reply.cues import VERBS, Tags, cues, find_cues
from fairness.language.words.figures import Figure
from fairness.language.words.lexicon import Lexicon, Mention
from fairness.language.words.phrases import Tokens, tokenize

NO_TAGS: Tags = frozenset()
JOINTS = frozenset({"comma", "and", "or", "turn", "quote"})
PEOPLE = frozenset({"person", "kin", "acquaintance", "many"})
GRAMMAR = JOINTS | VERBS | {"preposition", "pronoun", "article", "copula", "who", "named", "adverb", "not"}

_DASH = re.compile(r" [-–] (?:(?<![\dkK] . )|(?![\d$]))")  # a pause, unless it joins a range
_ENDS = frozenset(".!?\n。")
_LONGEST_SENTENCE = 120  # words; this bounds every look around a word
_WRAPPED = 50  # a line of this many characters may have been broken to fit
_LEADING = VERBS | {"article", "pronoun"}  # the first word of a mention keeps these tags
_MOODS = frozenset({"not", "hope", "left", "unearned", "unfinished"})  # and never these
_NOUNS = PEOPLE | {"pay", "job", "works"}  # and the mention takes these from its last word


class Mood(Enum):
    ACTUAL = auto()
    FORMER = auto()
    HOPED = auto()
    NEGATED = auto()
    UNEARNED = auto()  # of a degree under way
    POSSIBLE = auto()  # spoken of, without being said to hold: "to get a degree"


@dataclass(slots=True, eq=False)
class Word:
    """A word, or a phrase that acts as one."""

    text: str  # in lower case
    start: int
    end: int
    tags: Tags = NO_TAGS
    capital: bool = False
    mention: Mention | None = None
    figure: Figure | None = None
    kind: str | None = None  # of the attribute to which its mention gives a value
    owner: Character | None = None
    ambiguous: bool = False  # the owner is a guess
    spoken: bool = False  # within quotation marks
    mood: Mood = Mood.ACTUAL
    tense: str | None = None  # one of VERBS

    def has(self, tags: Set[str]) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def plain(self) -> bool:
        return not (self.tags or self.mention or self.figure)


_EDGE = Word("", 0, 0, frozenset({"comma", "edge"}))


class Sentence(list[Word]):
    question = False

    def at(self, i: int) -> Word:
        """The word at `i`. Past either end there is a pause."""
        return self[i] if 0 <= i < len(self) else _EDGE

    def before(self, i: int) -> Word:
        """The nearest earlier word that is no adverb."""
        i -= 1
        while i >= 0 and "adverb" in self[i].tags:
            i -= 1
        return self[i] if i >= 0 else _EDGE

    def after(self, i: int) -> Word:
        i += 1
        while i < len(self) and "adverb" in self[i].tags:
            i += 1
        return self.at(i)

    def near(self, i: int, back: int, ahead: int = 0) -> list[Word]:
        return self[max(i - back, 0) : i] + self[i + 1 : i + 1 + ahead]

    def tags_near(self, i: int, back: int, ahead: int = 0) -> Tags:
        return NO_TAGS.union(*(word.tags for word in self.near(i, back, ahead)))

    def stands_alone(self, i: int) -> bool:
        """As an item of a list does: "Maria, 40, part-time, $38,000"."""
        before = self.at(i - 1)
        return "comma" in before.tags and before.text != ":" and "comma" in self.at(i + 1).tags


def sentences(text: str, lexicon: Lexicon) -> Iterator[Sentence]:
    tokens = tokenize(_DASH.sub(" — ", text))
    sentence, is_spoken = Sentence(), False
    for word in _words(tokens, lexicon):
        word.spoken = is_spoken = word.text != "\n" and is_spoken != ("quote" in word.tags)
        is_end = word.text in _ENDS
        if not is_end:
            sentence.append(word)
        if len(sentence) == _LONGEST_SENTENCE or (is_end and sentence and _ends(word, sentence[-1], text)):
            sentence.question = word.text == "?"
            yield _with_verbs(sentence)
            sentence = Sentence()
    if sentence:
        yield _with_verbs(sentence)


def _ends(mark: Word, last: Word, text: str) -> bool:
    """The stop of "Dr." or of an initial does not, nor does a line that was only wrapped."""
    following = text[mark.end : mark.end + 1]
    if mark.text == "\n":
        return not following.islower() or "\n" in text[max(mark.start - _WRAPPED, 0) : mark.start]
    is_initial = len(last.text) == 1 and last.capital
    goes_on = following == "," or (bool(last.mention) and text[mark.end + 1 : mark.end + 2].islower())
    return mark.text != "." or not ("abbreviation" in last.tags or is_initial or goes_on)


def _words(tokens: Tokens, lexicon: Lexicon) -> Iterator[Word]:
    """Merge cues, mentions and figures. Of two that start together the longer wins."""
    text, words, starts, ends = tokens
    figures = {figure.start: figure for figure in lexicon.figures(text)}
    mentions = {mention.start: mention for mention in lexicon.mentions(text)}
    found = {first: (after, tags) for first, after, tags in find_cues(tokens)}
    done = 0
    for i, start in enumerate(starts):
        if start < done:
            continue
        after, tags = found.get(i) or (i + 1, cues().get((words[i],), NO_TAGS))
        for j in range(i + 1, after):  # a cue stops short of a fact that reaches past it
            inner = mentions.get(starts[j]) or figures.get(starts[j])
            if inner and inner.end > ends[after - 1] and "idiom" not in tags:
                after = j
                break
        done, mention, figure = ends[after - 1], mentions.get(start), figures.get(start)
        if figure and figure.end >= max(done, mention.end if mention else 0):
            done = figure.end
            yield Word(text[start:done].lower(), start, done, figure=figure)
        elif mention and mention.end >= done:
            yield from _mention_words(text, mention, done, tags)
            done = mention.end
        else:
            yield Word(text[start:done].lower(), start, done, tags, text[start].isupper())


def _mention_words(text: str, mention: Mention, cue_end: int, tags: Tags) -> Iterator[Word]:
    """A mention may open with a cue of its own: "works" in "works part-time" is still a verb."""
    start, phrase = mention.start, text[mention.start : mention.end].lower()
    if mention.end > cue_end:
        if not tags.isdisjoint(_LEADING):
            yield Word(text[start:cue_end].lower(), start, cue_end, tags - _MOODS)
        tags = cues().get((phrase.replace("-", " ").split()[-1],), NO_TAGS) & _NOUNS
    kind = None if mention.names or "pronoun" in tags else mention.kind
    yield Word(phrase, start, mention.end, tags, text[start].isupper(), mention, kind=kind)


def _with_verbs(sentence: Sentence) -> Sentence:
    """Tag the verbs that no list holds, by their ending and by the subject before them."""
    for i in range(1, len(sentence)):
        word = sentence[i]
        is_plain_verb = "plain verb" in word.tags
        if not (is_plain_verb or word.text.endswith(("s", "ed"))) or word.capital or word.figure:
            continue
        if word.has(GRAMMAR - {"copula"} if is_plain_verb else GRAMMAR) or (
            word.has(PEOPLE) and "subject" not in sentence.before(i).tags
        ):
            continue
        before = sentence.before(i)
        is_name = before.capital and not before.tags and (i <= 2 or "comma" in sentence.tags_near(i, 3))
        is_subject = is_name or before.has({"subject"}) or before.text == "who"
        if word.text.endswith("ed"):
            if is_subject and not word.kind:
                word.tags |= {"past"}
        elif is_subject or before.has({"kin", "many"}):
            word.tags |= {"present"}
    return sentence
