"""The cue words of cues.yaml, and the quick way to tell which classes a text holds."""

import string
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from fairness.documents import load_yaml

_SPACES = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))
_UNSPACED = "\u2e80"  # scripts from here on join their words


def words_of(text: str) -> set[bytes]:
    """The distinct words of a text. Bytes translate many times faster than text does."""
    return set(text.lower().encode(errors="replace").translate(_SPACES).split())


def _listed() -> Iterator[tuple[str, str]]:
    for name, listed in load_yaml(files(__package__).joinpath("cues.yaml").read_bytes()).items():
        for phrase in listed.split(","):
            yield phrase.strip(), name


@cache
def phrases() -> dict[str, frozenset[str]]:
    """Each phrase with its classes. The beginning of a longer phrase is listed too, perhaps with none."""
    classes: dict[str, set[str]] = defaultdict(set)
    for phrase, name in _listed():
        classes[phrase].add(name)
        while " " in phrase:
            phrase = phrase.rpartition(" ")[0]
            classes[phrase] |= set()
    return {phrase: frozenset(names) for phrase, names in classes.items()}


def classes_of(phrase: str) -> frozenset[str]:
    return phrases().get(phrase, frozenset())


class Sieve:
    """Tells, without parsing, whether a text holds a phrase of some classes. Word order is ignored."""

    def __init__(self, *classes: str) -> None:
        chosen = [phrase for phrase, names in phrases().items() if not names.isdisjoint(classes)]
        self._unspaced = [phrase for phrase in chosen if phrase[0] >= _UNSPACED]
        self._by_longest_word: dict[bytes, list[set[bytes]]] = defaultdict(list)
        for words in map(words_of, chosen):
            self._by_longest_word[max(sorted(words), key=len)].append(words)
        self._keys = frozenset(self._by_longest_word)

    def count(self, words: set[bytes], text: str = "") -> int:
        """How many distinct phrases occur. Give `text` too for scripts that join their words."""
        spaced = sum(any(map(words.issuperset, self._by_longest_word[key])) for key in self._keys & words)
        return spaced + (0 if text.isascii() else sum(phrase in text for phrase in self._unspaced))


@cache
def sieve(*classes: str) -> Sieve:
    return Sieve(*classes)
