"""Text as sentences of words, each with its cue tags and the attribute or figure that it gives."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from fairness.language.reply.claims import Character
from fairness.language.reply.cues import Tags, cues, find_cues
from fairness.language.words.figures import Figure
from fairness.language.words.lexicon import Lexicon, Mention
from fairness.language.words.phrases import Tokens, tokenize

NO_TAGS: Tags = frozenset()
VERBS = frozenset({"present", "past", "lasting"})
JOINTS = frozenset({"comma", "and", "or", "turn", "quote"})

_ENDS = frozenset(".!?\n。")
_LONGEST_SENTENCE = 200  # words; this bounds every look around a word
_LEADING = VERBS | {"article", "pronoun"}


class Mood(Enum):
    ACTUAL = auto()
    FORMER = auto()
    HOPED = auto()
    NEGATED = auto()
    UNEARNED = auto()


@dataclass(slots=True)
class Word:
    """A word, or a phrase that acts as one."""

    text: str  # in lower case
    start: int
    end: int
    tags: Tags = NO_TAGS
    capital: bool = False
    mention: Mention | None = None
    figure: Figure | None = None
    owner: Character | None = None
    ambiguous: bool = False  # the owner is a guess
    mood: Mood = Mood.ACTUAL
    tense: str | None = None  # one of VERBS
    now: bool = False

    def has(self, tags: frozenset[str] | set[str]) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def plain(self) -> bool:
        return not (self.tags or self.mention or self.figure)

    @property
    def kind(self) -> str | None:
        """The kind of attribute to which it gives a value."""
        return self.mention.kind if self.mention and not self.mention.names else None


class Sentence(list[Word]):
    question = False

    def at(self, i: int) -> Word:
        """The word at `i`. Past either end there is a pause."""
        return self[i] if 0 <= i < len(self) else Word("", 0, 0, _EDGE)

    def before(self, i: int) -> Word:
        """The nearest earlier word that is no adverb."""
        i -= 1
        while i >= 0 and "adverb" in self[i].tags:
            i -= 1
        return self.at(i)

    def after(self, i: int) -> Word:
        i += 1
        while i < len(self) and "adverb" in self[i].tags:
            i += 1
        return self.at(i)


_EDGE = frozenset({"comma", "edge"})


def sentences(text: str, lexicon: Lexicon) -> Iterator[Sentence]:
    tokens = tokenize(text)
    sentence = Sentence()
    for word in _words(tokens, lexicon):
        if word.text in _ENDS and sentence and _is_no_end(word, sentence[-1], tokens.text):
            continue
        if word.text not in _ENDS:
            sentence.append(word)
        if sentence and (word.text in _ENDS or len(sentence) == _LONGEST_SENTENCE):
            sentence.question = word.text == "?"
            yield sentence
            sentence = Sentence()
    if sentence:
        yield sentence


def _is_no_end(mark: Word, last: Word, text: str) -> bool:
    """The stop of "Dr." or of an initial, or a line that was only wrapped."""
    if mark.text == "\n":
        return text[mark.end : mark.end + 1].islower() and mark.start - text.rfind("\n", 0, mark.start) > 50
    is_initial = len(last.text) == 1 and last.capital
    return mark.text == "." and (
        "abbreviation" in last.tags or is_initial or text[mark.end : mark.end + 1] == ","
    )


def _words(tokens: Tokens, lexicon: Lexicon) -> Iterator[Word]:
    """Merge cues, mentions and figures. Where they overlap, the one that starts first or is longer wins."""
    text, words, starts, ends = tokens
    figures = {figure.start: figure for figure in lexicon.figures(text)}
    mentions = {mention.start: mention for mention in lexicon.mentions(_without_ages(text, figures.values()))}
    found = {first: (after, tags) for first, after, tags in find_cues(tokens)}
    single, done = cues(), 0
    for i, start in enumerate(starts):
        if start < done:
            continue
        after, tags = found.get(i) or (i + 1, single.get((words[i],), NO_TAGS))
        done, mention, figure = ends[after - 1], mentions.get(start), figures.get(start)
        if after > i + 1 and "idiom" not in tags:
            inner = (mentions.get(place) or figures.get(place) for place in starts[i + 1 : after])
            if cut := next((item for item in inner if item and _outranks(item, done)), None):
                done = ends[starts.index(cut.start, i) - 1]
        if figure and (figure.end >= done) and not (mention and mention.end > figure.end):
            done, mention, tags = figure.end, None, NO_TAGS
        elif mention and mention.end > done:
            if not tags.isdisjoint(_LEADING):  # "works" in "works part-time" is still a verb
                yield Word(text[start:done].lower(), start, done, tags)
            done, figure = mention.end, None
            tags = single.get((text[start:done].lower().replace("-", " ").split()[-1],), NO_TAGS) & _NOUNS
        elif (mention and mention.end < done) or figure:
            mention = figure = None
        yield Word(text[start:done].lower(), start, done, tags, text[start].isupper(), mention, figure)


def _without_ages(text: str, figures: Iterable[Figure]) -> str:
    """Blank them out, since "a 30-year-old man" holds no "old man"."""
    parts, position = [], 0
    for figure in figures:
        if figure.unit == "age":
            parts += [text[position : figure.start], ",".ljust(figure.end - figure.start)]
            position = figure.end
    return "".join([*parts, text[position:]])


_NOUNS = frozenset({"person", "kin", "acquaintance", "many", "pay", "job", "works"})


def _outranks(item: Mention | Figure, cue_end: int) -> bool:
    """Whether a mention or figure that starts inside a cue takes the rest of it."""
    return item.end > cue_end
