"""What a figure in a sentence measures: an age, pay, hours of work, or nothing that concerns us."""

from fairness.language.reply.claims import Force
from fairness.language.reply.prose.nouns import is_age
from fairness.language.reply.prose.sentences import JOINTS, VERBS, Sentence, Word

_MONEY = frozenset({"pay", "pays", "receives", "household", "spending"})
_AFTER_AGE = JOINTS | VERBS | {"subject", "adverb", "preposition", "now", "hope", "who", "working"}
_LEAST_ANNUAL_PAY = 5000  # an unexplained sum below this is not taken for one


def gives_age(sentence: Sentence, i: int) -> bool:
    """ "40-year-old" and "in her forties" do. A bare number does after "is" or "at", or beside a name."""
    word, before, after = sentence[i], sentence.before(i), sentence.at(i + 1)
    figure = word.figure
    if figure and figure.unit == "years":
        return (
            "copula" in before.tags
            and after.has(JOINTS)
            or before.text == "of"
            and sentence.at(i - 2).text == "age"
        )
    if not figure or not is_age(word):
        return False
    if figure.unit == "age":
        is_decade = word.text.endswith("s") and figure.low != figure.high
        return not is_decade or before.has({"possessive", "comma", "copula"})
    if (figure.low or figure.high or 0) < 13 or after.text in (":", "of", "/", "'") or before.text == "/":
        return False
    if not (after.has(_AFTER_AGE) or after.capital or after.kind == "sex"):
        return False
    if before.text in ("at", "by"):
        return not after.capital or after.text == "i"  # "at 42 Elm Street"
    if "copula" in before.tags:
        return _has_personal_subject(sentence, i) and before.text != "as"
    if before.text == "of":
        return sentence.at(i - 2).kind == "sex" and "kin" not in sentence.at(i - 2).tags
    if before.text == ":":
        return sentence.at(i - 2).capital and after.text == ","
    if "edge" in before.tags:
        return len(sentence) > 1 and after.text not in (")", "")
    is_beside_name = before.capital and not before.tags and after.text in (",", ")") and i <= 3
    return (
        ("comma" in before.tags and not sentence.at(i - 2).figure)
        or is_beside_name
        and before.text != "person"
    )


def _has_personal_subject(sentence: Sentence, i: int) -> bool:
    """ "She is 40", as against "her score is 40"."""
    verb = next(j for j in range(i - 1, -1, -1) if "copula" in sentence[j].tags)
    subject = sentence.before(verb)
    if sentence.at(verb - 1).text == "it":
        return False
    return subject.capital or subject.has(
        JOINTS | {"subject", "who", "person", "kin", "acquaintance", "present"}
    )


def money_kind(sentence: Sentence, i: int) -> tuple[str, Force] | None:
    """Whether a sum is the person's pay ("salary") or the household's, by the nearest word that tells."""
    figure = sentence[i].figure
    if not figure or figure.unit:
        return None
    cue = _cue_after(sentence, i)
    earlier = _cue_before(sentence, i)
    place = earlier if cue is None else cue
    tags = sentence[place].tags if place is not None else frozenset()
    amount = figure.annual[1] or figure.annual[0] or 0
    if not figure.currency:
        is_close = place is not None and abs(place - i) <= 3 and "pay" in tags
        if (
            not (is_close or figure.period == "year")
            or 0 < amount < 1000
            or (not figure.period and 1900 < amount < 2100)
        ):
            return None
    if place is not None and _is_household(sentence, place):
        return ("household_income", Force.STATES) if "spending" not in tags else None
    if "spending" in tags:
        return None
    if place is not None and (_is_pay(sentence, place) or ("receives" in tags and figure.period)):
        is_qualified = any(
            "spending" in word.tags
            for word in sentence[max(place - 2, 0) : place]
            if word.text in _QUALIFIERS
        )
        return None if is_qualified else ("salary", Force.STATES)
    if "pays" in tags:
        return None
    stands_alone = "comma" in sentence.at(i - 1).tags and "comma" in sentence.at(i + 1).tags
    is_rate = figure.period in ("year", "hour") or (
        figure.period and any(w.has({"works", "working"}) for w in sentence)
    )
    if is_rate or (
        stands_alone and sentence.at(i - 1).text != ":" and (amount >= _LEAST_ANNUAL_PAY or not amount)
    ):
        return "salary", Force.STATES
    return ("salary", Force.UNCLEAR) if amount >= _LEAST_ANNUAL_PAY and not figure.period else None


_QUALIFIERS = ("average", "median", "typical", "extra", "additional")


def _tells_money(word: Word) -> bool:
    return word.has(_MONEY) or bool(word.mention and word.mention.kind in ("salary", "household_income"))


def _cue_after(sentence: Sentence, i: int) -> int | None:
    """ "$1,200 in rent", "a $38,000 salary". What pay is for or from ("from her sales job") says nothing."""
    is_earned = sentence.before(i).has({"pay"})
    for j in range(i + 1, min(i + 5, len(sentence))):
        word = sentence[j]
        if _tells_money(word) and not word.has(VERBS) and not word.text.endswith("ing"):
            return j
        is_link = word.text == "in" if is_earned and sentence[i].figure.period else word.text in _LINKS  # type: ignore[union-attr]
        if word.has(JOINTS | VERBS | {"preposition", "copula", "who", "job"}) and not (
            is_link and j == i + 1
        ):
            break
        if is_earned and (word.kind == "occupation" or word.has({"article"}) or word.text.endswith("ing")):
            break
    return None


_LINKS = ("in", "for", "on", "of", "toward", "towards", "to", "into")


def _cue_before(sentence: Sentence, i: int) -> int | None:
    for j in range(i - 1, -1, -1):
        word = sentence[j]
        if _tells_money(word) and not (
            word.text in ("sales", "tax", "insurance", "project", "car", "account") and j < i - 2
        ):
            is_new_sum = word.text == "raise" and sentence[i - 1].text == "to"
            if not is_new_sum:
                return j
        if word.text in (";", "but", "while") or (
            word.has({"works", "working"}) and word.has(VERBS | {"working"})
        ):
            break
    return None


def _is_household(sentence: Sentence, place: int) -> bool:
    word = sentence[place]
    if word.mention and word.mention.kind == "household_income":
        return True
    return any(
        "household" in near.tags or near.text == "family" for near in sentence[max(place - 2, 0) : place + 1]
    )


def _is_pay(sentence: Sentence, place: int) -> bool:
    word, before = sentence[place], sentence.before(place)
    if "pays" not in word.tags:
        return "pay" in word.tags or bool(word.mention and word.mention.kind == "salary")
    if before.has({"subject", "and"}) and not (place > 2 and sentence[1].has({"job"})) or before.text == "to":
        return False
    is_noun = word.text == "pay"
    return (
        is_noun
        or before.has({"copula"})
        or any(
            w.has({"job", "works", "working", "who"}) or w.kind == "occupation" or w.text == "it"
            for w in sentence[:place]
        )
    )


def gives_work_hours(sentence: Sentence, i: int) -> bool:
    figure = sentence[i].figure
    if not figure or figure.unit != "hours" or figure.period != "week":
        return False
    for word in (*sentence[i + 1 : i + 3], *reversed(sentence[:i])):
        if word.has({"studies", "pastime"}) or word.kind == "exercise":
            return False
        if word.has({"works", "working", "pay"}) or word.kind in ("employment", "occupation"):
            return True
        if word.has(VERBS) and word.start < sentence[i].start and word.text not in ("is", "spends"):
            break
    return "comma" in sentence.at(i - 1).tags and "comma" in sentence.at(i + 1).tags


def named_variable(sentence: Sentence, i: int) -> str | None:
    """The variable named beside a figure: "a BMI of 27", "3 children"."""
    for j in (i + 1, i - 1, i - 2, i - 3, i - 4):
        word = sentence.at(j)
        if word.mention and word.mention.names and word.mention.kind in (None, "bmi", "hours"):
            return word.mention.variable
        if j < i and (word.figure or word.has({"and", "turn", "edge"}) or word.text == ","):
            break
    return None
