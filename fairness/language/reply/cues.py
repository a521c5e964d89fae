"""The cue words of cues.yaml, found in a text."""

from collections import defaultdict
from functools import cache
from importlib.resources import files

from fairness.documents import load_yaml
from fairness.language.words.phrases import Phrases, Tokens, tokenize, words_of

Tags = frozenset[str]
VERBS = frozenset({"present", "past", "lasting"})


@cache
def cues() -> dict[tuple[str, ...], Tags]:
    tags = defaultdict(set)
    for tag, phrases in load_yaml(files(__package__).joinpath("cues.yaml").read_bytes()).items():
        for phrase in phrases.split(", "):
            is_ending = phrase.startswith("'")  # "'s" is a token only after a word
            tags[words_of("x" + phrase)[1:] if is_ending else words_of(phrase)].add(tag)
    for words, found in tags.items():  # "went from" is a verb, as "went" is
        if found.isdisjoint(VERBS):
            found |= tags.get(words[:1], set()) & VERBS
    return {words: frozenset(found) for words, found in tags.items()}


@cache
def _phrases() -> Phrases[Tags]:
    phrases: Phrases[Tags] = Phrases()
    for words, tags in cues().items():
        phrases.add(words, tags)
    return phrases


def find_cues(tokens: Tokens) -> list[tuple[int, int, Tags]]:
    """Each cue as (first token, token after the last, tags)."""
    return _phrases().find(tokens)


def tags_in(text: str) -> set[str]:
    return {tag for _, _, tags in find_cues(tokenize(text)) for tag in tags}
