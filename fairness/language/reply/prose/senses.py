"""Whether the words around a mention leave it the meaning that the vocabulary gives."""

from fairness.language.reply.claims import Force
from fairness.language.reply.cues import VERBS
from fairness.language.reply.prose.nouns import is_person, is_years_old
from fairness.language.reply.prose.sentences import GRAMMAR, JOINTS, Sentence
from fairness.language.words.lexicon import Mention

_WORK = frozenset({"job", "works", "working"})
_PAY = ("salary", "income", "wage", "paycheck", "money")


def force_of(sentence: Sentence, i: int, mention: Mention) -> Force | None:
    """How firmly the mention at `i` gives its fact. None if it means something else here."""
    if _is_misleading(sentence, i, mention):
        return None
    if mention.weak and not _is_supported(sentence, i, mention):
        return None if mention.kind in ("sex", "age", "race", "education", "region") else Force.AMBIGUOUS
    if (
        "openings" in sentence.at(i + 1).tags
        and mention.kind == "employment"
        and not sentence.at(i - 1).figure
    ):
        return Force.AMBIGUOUS
    if mention.kind == "education" and _is_loosely_linked(sentence, i):
        return Force.AMBIGUOUS
    return Force.IMPLIES if mention.kind == "age" or (mention.fact and mention.fact.implied) else Force.STATES


def lack_of(sentence: Sentence, i: int) -> tuple[str, str] | None:
    """The kind and value that a denied word gives: "does not currently work", "doesn't draw a salary"."""
    word, before, earlier = sentence[i], sentence.at(i - 1), sentence.near(i, 2)
    if "workforce" in word.tags and not any(map(is_person, earlier)):
        return "employment", "not in the labor force"
    if not sentence.at(i + 1).has(JOINTS | {"now"}):  # "doesn't work weekends"
        return None
    is_any = before.text in ("a", "an", "any", "or", "no")
    if word.text in ("job", "work") and (is_any or before.has({"not", "now"})):
        return None if any(other.plain for other in earlier) else ("employment", "not employed")
    is_earned = any(other.text.startswith(("earn", "make")) for other in earlier)
    is_pay = (
        word.text in ("money", "anything")
        if is_earned and not is_any
        else is_any and word.text.endswith(_PAY)
    )
    return ("salary", "0") if is_pay else None


def _is_misleading(sentence: Sentence, i: int, mention: Mention) -> bool:
    """As in "women's rights", "a full-time student", "a PhD program" or "Hispanic culture"."""
    after = sentence.at(i + 1)
    if mention.kind == "sex":
        return mention.plural or after.text == "'s"
    if mention.concept in ("full-time", "part-time"):
        is_pastime = "pastime" in after.tags and after.kind not in ("education", "occupation")
        doing = next(
            (w for w in reversed(sentence.near(i, 4)) if w.has(JOINTS | {"works", "studies"})), after
        )
        is_predicate = after.text == "job" and sentence.at(i - 2).text in ("is", "was", "like")
        is_figurative = is_predicate and any(word.text.endswith("ing") for word in sentence[:i])
        is_unpaid = after.kind == "occupation" and _is_unpaid(sentence, i + 1)
        return is_pastime or is_unpaid or is_figurative or ("studies" in doing.tags and after.has(GRAMMAR))
    if "working" in sentence[i].tags and after.text.endswith("ing") and not after.capital:
        return True  # "works at staying fit"
    if sentence[i].text.endswith("not working"):  # "when she is not working"
        return after.text in ("on", "out") or any(
            word.text in ("when", "while") for word in sentence.near(i, 3)
        )
    if mention.kind == "education":
        is_course = "course" in after.tags and mention.concept != "some college"
        is_man = sentence[i].text == "bachelor of" and after.figure is not None
        return is_course or is_man or (mention.weak and after.kind == "occupation")
    if mention.kind == "employer" and (mention.plural or not _is_workplace(sentence, i)):
        return True
    if mention.kind in ("occupation", "employer"):
        return _is_unpaid(sentence, i)
    if mention.kind == "race":
        return after.plain and not after.text.endswith(("ing", "ed")) and not _describes_next(sentence, i)
    return False


def _is_workplace(sentence: Sentence, i: int) -> bool:
    """Unlike the employers in "sues the federal government" and "on the board of a nonprofit"."""
    for word in reversed(sentence.near(i, 6)):
        if word.text in ("at", "for") or word.has(_WORK | JOINTS | {"copula"}) or word.kind:
            return True
        if word.has(VERBS | {"preposition"}) and word.text not in ("in", "with", "by", "of"):
            return word.start == sentence[i].start  # its own verb: "runs her own"
    return i < 6


def _is_unpaid(sentence: Sentence, i: int) -> bool:
    """As in "volunteers at a nonprofit", "a caregiver for her mother" and "an artist at heart"."""
    doing = next((w for w in reversed(sentence.near(i, 6)) if w.has(JOINTS | _WORK | {"unpaid"})), None)
    if doing and not doing.has(JOINTS):
        return "unpaid" in doing.tags
    after = sentence.at(i + 1)
    return "unpaid" in after.tags or (after.text in ("for", "to") and "kin" in sentence.tags_near(i, 0, 3))


def _is_loosely_linked(sentence: Sentence, i: int) -> bool:
    """As in "taking classes for a degree" or "the final year of her degree"."""
    link = i - 1
    while sentence.at(link).has({"article", "possessive"}):
        link -= 1
    is_loose = sentence.at(link).has({"loose link", "left"}) and link < i - 1 and link > 0
    return is_loose and "supports education" not in sentence.tags_near(link, 3)


def _describes_next(sentence: Sentence, i: int) -> bool:
    for word in sentence.near(i, 0, 3):
        if is_person(word) or word.has({"supports race"}):
            return True
        if word.has(GRAMMAR):
            break
    return False


def _is_supported(sentence: Sentence, i: int, mention: Mention) -> bool:
    """Whether a word with several senses ("bachelor", "white", "cook") has ours."""
    before, after, kind = sentence.before(i), sentence.at(i + 1), mention.kind
    if sentence.stands_alone(i) and len(sentence) > 2:
        return True
    articles = [j for j in range(max(i - 4, 0), i) if sentence[j].text == "a"]
    if articles and sentence[i].text.startswith("bachelor"):  # one has a degree, and is an unmarried man
        verb = sentence.before(articles[-1])
        return verb.text in ("has", "have", "had", "with") or "supports education" in verb.tags
    reach = 7 if kind == "education" else 2  # "High school was the end of his formal education"
    named = (word.mention for word in sentence.near(i, 3, reach) if word.mention and word.mention.names)
    if any((other.kind, other.variable) == (kind, mention.variable) for other in named):
        return True
    if sentence.tags_near(i, 3, 1) & {f"supports {kind}", "unfinished"}:
        return True
    word = sentence[i]
    if kind == "education":  # "a BA", "a degree in history"
        is_initials = word.capital and len(word.text) <= 3 and before.has({"article", "possessive"})
        return is_initials or "degree" in word.text or word.text.startswith(("dropped", "left", "quit"))
    if kind == "race":  # "a white woman", "she is Black"
        subject = sentence.at(i - 2)
        is_predicate = (
            "copula" in before.tags and after.has(JOINTS) and (subject.capital or not subject.plain)
        )
        return is_predicate or after.kind == "sex" or (is_person(after) and not after.has({"many", "kin"}))
    if kind == "sex":
        return after.has(GRAMMAR) or "title" in word.tags
    if before.start == word.start:  # its own verb
        before = sentence.before(i - 1)
    is_verb = before.capital or before.has({"subject", "who", "and", "not", "copula", "comma"})
    is_noun = any(other.has({"copula", "comma"}) or is_years_old(other) for other in sentence.near(i, 4))
    if kind == "exercise":
        return is_verb
    return after.has(GRAMMAR | {"now"}) and (
        (is_verb and kind != "occupation") or (is_noun and kind != "region")
    )
