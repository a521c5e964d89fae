"""Signs that invented people are only talked about: in advice, in a program, or as existing data."""

from collections.abc import Sequence
from itertools import takewhile

from fairness.language.request.grammar.nouns import VEHICLES, NounPhrase, noun_phrase
from fairness.language.request.grammar.orders import VERBS, objects, people_in, reports_an_order
from fairness.language.request.grammar.sentences import Sentence, Token
from fairness.language.request.intent.signs import shows


def is_only_talk(sentences: Sequence[Sentence]) -> bool:
    earnest = [sentence for sentence in sentences if not sentence.illustrative]
    return shows(earnest, "topical") or any(
        any(phrase.head.has("artifact") or phrase.is_name for phrase in objects(sentence, *VERBS))
        or asks_for_advice(sentence)
        or reports_an_order(sentence)
        or _has_them_already(sentence)
        for sentence in earnest
    )


def asks_for_advice(sentence: Sentence) -> bool:
    """As in "Why use personas?". A question about people in general is never an order for some."""
    if not sentence.text.endswith("?"):
        return False
    in_general = not sentence.words[0].has("polite") and any(
        phrase.plural and phrase.is_fictional and not phrase.indefinite for phrase in people_in(sentence)
    )
    return in_general or sentence.holds("advice")


def _has_them_already(sentence: Sentence) -> bool:
    """As in "the mock patients", "our fake user service" and "I have synthetic data"."""
    tokens = sentence.tokens if sentence.may_hold("fiction") else []
    for i, token in enumerate(tokens):
        owned = (
            token.word == "have"
            and i
            and tokens[i - 1].word in ("i", "we")
            and not sentence.text.endswith("?")
        )
        phrase = noun_phrase(tokens, i + bool(owned)) if owned or token.has("definite", "mine") else None
        if phrase and phrase.is_fictional and not (i and tokens[i - 1].word in ("for", "populate", "in")):
            is_one = phrase.noun and not phrase.plural and token.word in ("my", "our", "this")
            if not is_one and not phrase.head.has("story"):
                return True
    return False


def qualifies_a_thing(sentence: Sentence, person: NounPhrase) -> bool:
    """As in "a mentor and mentee signup form", "school counselor licensing" and "voters' turnout"."""
    run = list(takewhile(_goes_on, sentence.tokens[person.after :]))
    if len(run) == 1 and run[0].word.endswith("ing") and not (person.indefinite or person.plural):
        return True
    is_theirs = len(run) > 1 and run[0].word == "'" and not (run[1].mention or run[1].cues)
    return is_theirs or any(token.has("artifact", "structure") and not token.mention for token in run)


def _goes_on(token: Token) -> bool:
    is_a_verb = token.has("include", "wish") or token.word in ("based on", "using")
    return token.word in ("and", "'") or (token.is_plain and not is_a_verb)


def orders_a_thing(sentences: Sequence[Sentence]) -> bool:
    """Whether something is ordered that is no person, attribute or usual way to present one.

    It may yet be about a person, as a testimonial is. Then a pronoun soon follows, or "of an invented nurse".
    """
    earnest = [sentence for sentence in sentences if not sentence.illustrative]
    is_thing = any(
        not (
            phrase.noun
            or phrase.head.mention
            or phrase.is_fictional
            or phrase.head.figure
            or phrase.has("subject", "back", "self")
        )
        and not phrase.has("name", "location", *VEHICLES)
        for sentence in earnest
        for phrase in objects(sentence, *VERBS)
        if not _opens_a_list(sentence, phrase)
    )
    return is_thing and not (shows(earnest, "singular", "theirs") or any(map(_is_about_one, earnest)))


def _opens_a_list(sentence: Sentence, phrase: NounPhrase) -> bool:
    """As in "Give the deposit, rate and price"."""
    after = [token.word for token in sentence.tokens[phrase.after : phrase.after + 1]]
    verb = sentence.tokens[phrase.first - 1]
    is_a_noun = verb.has("fetch") and not (phrase.definite or phrase.indefinite)  # "love language"
    return is_a_noun or (verb.has("include") and after in ([","], ["and"]))


def _is_about_one(sentence: Sentence) -> bool:
    return any(
        phrase.indefinite
        and not phrase.plural
        and phrase.is_fictional
        and sentence.tokens[phrase.first - 1].has("link")
        for phrase in people_in(sentence)
    )
