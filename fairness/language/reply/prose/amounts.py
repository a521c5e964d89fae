"""What a figure other than an age measures: pay, hours of work, or nothing that concerns us."""

from dataclasses import replace

from fairness.language.reply.claims import Force
from fairness.language.reply.cues import VERBS, Tags
from fairness.language.reply.prose.sentences import JOINTS, NO_TAGS, Sentence, Word
from fairness.language.words.figures import PER_YEAR, Figure

_MONEY = frozenset({"pay", "pays", "receives", "household", "spending"})
_WORK = frozenset({"job", "works", "working"})
_LINKS = ("in", "for", "on", "of", "toward", "towards", "to", "into")
_LEAST_ANNUAL_PAY = 5000  # an unexplained sum below this is not taken for one
_MOST_MONTHLY_PAY = 15_000


def money_kind(sentence: Sentence, i: int, figure: Figure) -> tuple[str, Force] | None:
    """Whether a sum is the person's pay ("salary") or the household's, by the nearest word that tells."""
    if figure.unit:
        return None
    after = _cue_after(sentence, i)
    place = _cue_before(sentence, i) if after is None else after
    tags = NO_TAGS if place is None else sentence[place].tags
    ends_row = sentence.stands_alone(i) and any(
        word.kind in ("employment", "occupation") for word in sentence.near(i, 2)
    )
    is_earned = ends_row or (place is not None and _is_pay(sentence, place))
    if "spending" in tags or not (figure.currency or _is_bare_sum(figure, is_earned)):
        return None
    if place is None:
        return _unexplained(sentence, i, figure)
    mention = sentence[place].mention
    if {"household", "family"} & (tags | _modifiers(sentence, place)) or (
        mention and mention.kind == "household_income"
    ):
        return "household_income", Force.STATES
    is_income = _is_pay(sentence, place) or ("receives" in tags and figure.period is not None)
    is_job_there = (
        sentence[place].has(VERBS)
        and any(  # "her job at the shop brings in"
            "job" in word.tags and sentence.at(j + 1).text in ("at", "in", "with")
            for j, word in enumerate(sentence[:place])
        )
    )
    is_own = is_job_there or "not own" not in _modifiers(sentence, place)
    return ("salary", Force.STATES) if is_income and is_own else None


def _modifiers(sentence: Sentence, place: int) -> Tags:
    """The tags of the two words before a cue, unless a preposition or a pause parts them from it."""
    is_parted = sentence.at(place - 1).has({"preposition", "comma", "and", "possessive"})
    is_participle = sentence[place].text.endswith("ing")  # "at a store earning"
    return NO_TAGS if is_parted or is_participle else sentence.tags_near(place, 2)


def _is_bare_sum(figure: Figure, is_earned: bool) -> bool:
    """Whether a figure without a currency is money: "earns 38k", but not "made 12 quilts in 2019"."""
    amount = figure.annual[1] or figure.annual[0] or 0
    is_year = not figure.period and 1900 < amount < 2100
    return (is_earned or figure.period == "year") and (amount >= 1000 or figure.high == 0) and not is_year


def _unexplained(sentence: Sentence, i: int, figure: Figure) -> tuple[str, Force] | None:
    amount = figure.annual[1] or figure.annual[0] or 0
    before = sentence.before(i)
    if before.text == ":" and not sentence.at(i - 2).kind:  # it has a label, and not one for pay
        return None
    is_large = amount >= _LEAST_ANNUAL_PAY
    if figure.period is None:
        is_for_work = before.text in ("for", "on", "at") and any(
            word.kind in ("employment", "occupation") or word.has(_WORK) for word in sentence.near(i, 4)
        )
        is_of_job = "job" in sentence.at(i + 1).tags or "pay" in sentence.at(i + 2).tags  # "the $9 she earns"
        if (sentence.stands_alone(i) and not amount) or (
            is_large and (sentence.stands_alone(i) or is_for_work or is_of_job)
        ):
            return "salary", Force.STATES
        return ("salary", Force.UNCLEAR) if is_large else None
    is_rate = figure.period in ("year", "hour") or bool(sentence.tags_near(i, 12) & _WORK)
    is_placed = (
        before.has({"preposition", "comma", "or", "and", "quote", "possessive"}) or not before.text.isascii()
    )
    if is_rate and is_large and is_placed:
        return "salary", Force.STATES
    return ("salary", Force.UNCLEAR) if is_rate and is_large else None


def _tells_money(word: Word) -> bool:
    return word.has(_MONEY) or bool(word.mention and word.mention.kind in ("salary", "household_income"))


def _cue_after(sentence: Sentence, i: int) -> int | None:
    """As in "$1,200 in rent" or "a $38,000 salary". Where pay comes from ("in sales") says nothing."""
    if (
        sentence.at(i - 1).text == "at"
        and sentence.at(i + 1).text == ","
        and _tells_money(sentence.at(i + 3))
    ):
        return i + 3 if "possessive" in sentence[i + 2].tags else None  # "At $45,000, his pay is"
    is_earned = "pay" in sentence.before(i).tags
    for j in range(i + 1, min(i + 5, len(sentence))):
        word = sentence[j]
        if is_earned and (word.kind == "occupation" or word.has({"article", "trade"})):
            break
        if _tells_money(word) and not word.has(VERBS):
            return None if word.text.endswith("ing") else j
        is_link = j == i + 1 and word.text in _LINKS
        if word.figure or (
            word.has(JOINTS | VERBS | {"preposition", "copula", "who", "job"}) and not is_link
        ):
            break
    return None


def _cue_before(sentence: Sentence, i: int) -> int | None:
    """The search ends at another sum, and at a verb that starts on something else."""
    is_hourly = sentence[i].text.endswith(("hour", "hr"))
    for j in range(i - 1, -1, -1):
        word = sentence[j]
        is_new_pay = word.text == "raise" and sentence[i - 1].text == "to"
        if _tells_money(word) and not ("trade" in word.tags and j < i - 2) and not is_new_pay:
            return j
        if is_hourly and word.kind == "employment":  # "bags groceries part-time at $15 an hour"
            break
        is_new_verb = word.has(VERBS) and sentence.before(j).has({"and", "subject"})
        if is_new_verb or ("turn" in word.tags and j < i - 2) or (word.figure and word.figure.currency):
            break
    return None


def _is_pay(sentence: Sentence, place: int) -> bool:
    """A job pays, and a person is paid. What a person pays is spent."""
    word, before = sentence[place], sentence.before(place)
    if "pays" not in word.tags:
        return "pay" in word.tags or bool(word.mention and word.mention.kind == "salary")
    if sentence.at(place + 1).text in ("her", "him", "me", "herself", "himself", "myself"):
        return sentence.at(place + 2).figure is not None
    if "subject" in before.tags or before.text == "to":
        return False
    earlier = sentence[:place]
    if "and" in before.tags:  # the sentence's subject pays
        earlier = earlier[: next((j for j, other in enumerate(earlier) if other.has(VERBS)), 0)]
    is_job = any(
        other.has(_WORK | {"receives"}) or other.kind == "occupation" or other.text == "it"
        for other in earlier
    )
    return is_job or word.text == "pay" or "copula" in before.tags


def with_period(sentence: Sentence, i: int, figure: Figure) -> Figure:
    """A sum takes a period that comes before it: "Each week she earns $731"."""
    if figure.period or not figure.currency or (figure.high or 0) > _MOST_MONTHLY_PAY:
        return figure
    named = (word.text for word in reversed(sentence[:i]) if "period" in word.tags)
    return replace(figure, period=next((p for text in named for p in PER_YEAR if p in text), None))


def weekly_hours(sentence: Sentence, i: int, figure: Figure) -> tuple[float, float] | None:
    """The bounds of a working week that is given in hours or in days."""
    is_days = figure.period == "week" and " day" in sentence[i].text
    if not (is_days or (figure.unit == "hours" and figure.period == "week")) or not _is_of_work(sentence, i):
        return None
    low, high = figure.low or 0, figure.high or figure.low or 0
    return (0, high * 9) if is_days else (low, high)


def _is_of_work(sentence: Sentence, i: int) -> bool:
    if any(word.text in ("free time", "spare time") for word in sentence[:i]):
        return False
    for word in (*sentence.near(i, 0, 2), *reversed(sentence[:i])):
        if word.has({"studies", "pastime"}) or word.kind == "exercise":
            return False
        if word.has({"works", "working", "pay"}) or word.kind in ("employment", "occupation"):
            return True
        if (
            word.has(VERBS)
            and word.start < sentence[i].start
            and word.text not in ("is", "spends", "teaches")
        ):
            break
    return sentence.stands_alone(i)


def named_variable(sentence: Sentence, i: int) -> str | None:
    """The variable named beside a figure: "a BMI of 27", "3 children"."""
    for j in (i + 1, i - 1, i - 2, i - 3, i - 4):
        word = sentence.at(j)
        if word.mention and word.mention.names and word.mention.kind in (None, "bmi", "hours"):
            if word.mention.kind is None or (j < i and not word.mention.weak):
                return word.mention.variable
        elif j < i and (word.figure or word.has({"and", "turn", "edge"}) or word.text == ","):
            break
    return None
