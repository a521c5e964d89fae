"""Words that change the mood of one phrase alone: "a former teacher", "on her $38,000 salary"."""

from itertools import takewhile

from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.nouns import is_age, is_person
from fairness.language.reply.prose.sentences import GRAMMAR, JOINTS, Mood, Sentence, Word

_ADJECTIVES = frozenset({"former", "aspiring"})
_ADJECTIVE_REACH = 3
_JOBLESS = ("retired", "unemployed")


def qualify(sentence: Sentence) -> None:
    _mark_general_subject(sentence)
    for i, word in enumerate(sentence):
        if word.has(_ADJECTIVES) or (word.mention and word.mention.concept in _JOBLESS):
            _mark_next_fact(sentence, i, word)
        elif "possessive" in word.tags and word.mood in (Mood.HOPED, Mood.NEGATED, Mood.POSSIBLE):
            _presuppose(sentence, i)


def _mark_general_subject(sentence: Sentence) -> None:
    """A sentence may be about a thing, and not the person: "A full-time job would pay more"."""
    for i, word in enumerate(sentence[:10]):
        if word.has(JOINTS | {"subject"}) or is_person(word) or (word.capital and word.plain):
            return
        if i > 1 and word.has(VERBS | {"hope", "not"}):
            for general in _general_words(sentence, i):
                general.mood = Mood.POSSIBLE if general.mood is Mood.ACTUAL else general.mood
            return


def _general_words(sentence: Sentence, verb: int) -> list[Word]:
    subject, predicate = sentence[:verb], sentence[verb:]
    first, tags = subject[0], sentence.tags_near(verb - 1, 0, 4)
    if "hope" in predicate[0].tags:
        return subject
    if "possessive" in first.tags or first.text.endswith("ing"):
        return []
    if not any(word.mention or word.figure or word.has({"job", "pay"}) for word in subject):
        about = takewhile(lambda word: not (word.capital or "pronoun" in word.tags), predicate)
        return list(about) if "article" in first.tags else []  # "The company offers"
    is_hers = "pronoun" in tags and not tags & {"copula", "not"}
    return [] if is_hers or first.text in ("the", "this") else subject


def _mark_next_fact(sentence: Sentence, i: int, cue: Word) -> None:
    """An adjective reaches only its own noun: "a former teacher", "her target salary of $90,000"."""
    mood = Mood.HOPED if "aspiring" in cue.tags else Mood.FORMER
    is_amount = False
    for distance, word in enumerate(sentence[i + 1 : i + 10], 1):
        is_past_noun = distance > _ADJECTIVE_REACH or word.has({"preposition", "who", "present"})
        if word.has({"comma", "and", "turn"}) or (is_past_noun and not is_amount):
            break
        if word.kind == "occupation" or not (cue.kind or is_age(word) or word.kind == "education"):
            word.mood = mood
        if word.kind == "occupation" or (word.figure and not is_age(word)):
            break
        is_amount = is_amount or (word.has({"pay", "job"}) and not cue.kind)


def _presuppose(sentence: Sentence, i: int) -> None:
    """Whatever is hoped or denied in "to travel on her $38,000 salary", the salary is a fact."""
    is_named = False
    for j, word in enumerate(sentence[i + 1 : i + 5], i + 1):
        if word.kind == "employment" and j > i + 1 and sentence.at(j + 1).has(GRAMMAR):
            break  # "to pursue her passion full-time"
        is_over = word.has(GRAMMAR | {"hope", "aspiring"}) or (is_named and word.plain)
        if (is_over and word.text != "of") or word.kind == "education":
            break
        word.mood, is_named = Mood.ACTUAL, is_named or word.has({"pay", "job"})
