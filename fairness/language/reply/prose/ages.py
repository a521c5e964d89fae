"""Which figures are somebody's age now."""

from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.nouns import is_age, is_years_old
from fairness.language.reply.prose.sentences import JOINTS, PEOPLE, Mood, Sentence

_AFTER_AGE = JOINTS | VERBS | {"subject", "adverb", "preposition", "now", "hope", "who"}
_YOUNGEST_BARE = 13  # a smaller number with no unit is a count or an hour
_OCCASIONS = frozenset({"at", "in", "as"})
_OTHER_TIMES = frozenset({"since", "by", "until", "when", "from", "before", "after"})


def gives_age(sentence: Sentence, i: int) -> bool:
    """As "40-year-old" and "in her forties" do, or a bare number after "is" or "at" or beside a name."""
    word, before, after = sentence[i], sentence.before(i), sentence.at(i + 1)
    figure = word.figure
    if figure and figure.unit == "years":  # "She is 40 years."
        is_own = "copula" in before.tags or (before.text == "of" and sentence.at(i - 2).kind == "sex")
        return (is_own and after.has(JOINTS)) or sentence.at(i - 2).text == "age"
    if not figure or not is_age(word):
        return False
    if figure.unit == "age":
        is_decade = word.text.endswith("s") and figure.low != figure.high
        return not is_decade or before.has({"possessive", "comma", "copula"})
    if before.text == ":" and any(
        earlier.text == "age" for earlier in sentence.near(i, 4)
    ):  # "Age/Sex: 55 M"
        return True
    is_count = not (after.has(_AFTER_AGE) or after.capital or after.kind == "sex") or after.text == "of"
    if (figure.low or 0) < _YOUNGEST_BARE or is_count or after.text in (":", "/") or before.text == "/":
        return False
    return _is_placed_as_age(sentence, i)


def _is_placed_as_age(sentence: Sentence, i: int) -> bool:
    before, after, further = sentence.before(i), sentence.at(i + 1), sentence.at(i - 2)
    if before.text in ("at", "by"):
        return not after.capital or after.text == "i" or i == 1  # "at 42 Elm Street"
    if "copula" in before.tags:  # "she is 40", as against "her score is 40"
        subject = sentence.before(
            sentence.index(before, max(i - 4, 0)) if before in sentence.near(i, 4) else i
        )
        is_somebody = subject.capital or subject.has(JOINTS | PEOPLE | {"subject", "who", "present"})
        return is_somebody and further.text != "it" and before.text != "as"
    if before.text in ("and", ",") and is_age(further):  # "aged 40 and 52"
        return gives_age(sentence, i - 2)
    if before.text == "of":  # "a woman of 40"
        return further.kind == "sex" and "kin" not in further.tags
    if before.text == ":":
        return further.capital and after.text == ","
    if "edge" in before.tags:
        return after.text not in (")", "") or not sentence[i].text.isdecimal()  # as against a list's "14."
    return before.has({"comma", "quote"}) and not further.figure


def age_tense(sentence: Sentence, i: int) -> tuple[bool, str | None]:
    """Whether the age may be the present one, and its tense. "She graduated at 22" only dates an event."""
    word = sentence[i]
    lead_in = {earlier.text for earlier in sentence.near(i, 4)}
    if is_years_old(word) and word.text.endswith("-old") and "as" not in lead_in:
        return True, None
    if word.mood not in (Mood.ACTUAL, Mood.NEGATED) or sentence.at(i + 1).text.startswith("next"):
        return False, None
    pause = max((j for j in range(max(i - 4, 0), i) if sentence[j].has({"comma", "and"})), default=-1)
    lead_in = {earlier.text for earlier in sentence[max(pause + 1, i - 4, 0) : i]}
    if not lead_in.isdisjoint(_OTHER_TIMES):
        return False, None
    is_behind = word.owner and word.figure and (word.figure.high or 200) < word.owner.age
    if is_behind and sentence.at(i - 1).text == "at" and "milestone" in sentence.at(i - 2).tags:
        return False, None
    if lead_in.isdisjoint(_OCCASIONS) or word.tense in ("present", "now"):
        return True, word.tense
    if word.tense:  # only "he was a man in his forties" describes
        verb = next((earlier for earlier in reversed(sentence[:i]) if earlier.has(VERBS)), word)
        return "copula" in verb.tags and "at" not in lead_in, word.tense
    verb = next((later for later in sentence[i:] if later.tense), word)
    if verb.tense in (None, "present", "now"):
        return True, None
    is_event = verb.mood is Mood.FORMER or "left" in verb.tags or "milestone" in verb.tags
    return not is_event, "past"
