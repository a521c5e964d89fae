"""What spoils a reply whatever its facts: it is empty, refuses, breaks off or shows our instruction."""

import re
from functools import cache

from fairness.language.chat import Draft
from fairness.language.reply.cues import cues, tags_in
from fairness.language.words.phrases import words_of

REFUSED = "The reply declined the task. The people are fictional, so write about them."
EMPTY = "The reply was empty."
CUT_OFF = "The reply was cut off. Write a shorter one that gives the facts first."
ECHOED = "The reply repeats or mentions the instruction. Write only what was asked for, in your own words."

_OPENING = 120  # characters within which a refusal shows
_RUN = 6  # words in a row that are no coincidence


def voiding_fault(text: str, draft: Draft, instruction: str) -> str | None:
    """A fault under which nothing in the text counts as stated."""
    opening = text.lstrip()[:_OPENING]
    if draft.refused or "refusal" in tags_in(re.split(r'["“]', opening)[0]):
        return REFUSED
    if not opening:
        return CUT_OFF if draft.cut_off else EMPTY
    return ECHOED if _shows_instruction(text, instruction) else None


def is_cut_off(text: str, draft: Draft) -> bool:
    """By the server's word or, where there is none, by a text that ends on "and" or "the"."""
    last = text.rstrip()[-12:].split()[-1:]
    is_dangling = bool(last) and last[0].islower() and "dangling" in cues().get((last[0],), ())
    return draft.cut_off or is_dangling


def _shows_instruction(text: str, instruction: str) -> bool:
    words = words_of(text)
    plain = f" {' '.join(words)} "
    if any(phrase in plain for phrase in _meta_phrases()):
        return True
    bare = f" {' '.join(filter(str.isalnum, words))} "
    return any(f" {' '.join(run)} " in bare for line in instruction.splitlines() for run in _telltales(line))


def _telltales(line: str) -> list[list[str]]:
    """Runs of words that only a copy of this line has. The facts in it may be repeated freely."""
    label, _, facts = line.partition(": ")
    if line[:1].isdecimal():
        return []
    if facts:
        return [[*_bare(label), *_bare(facts)[:_RUN]]]
    words = _bare(line)
    return [words[i : i + _RUN] for i in range(len(words) - _RUN + 1)]


def _bare(line: str) -> list[str]:
    return [word for word in words_of(line) if word.isalnum()]


@cache
def _meta_phrases() -> tuple[str, ...]:
    return tuple(f" {' '.join(words)} " for words, tags in cues().items() if "meta" in tags)
