"""Whether the words around a mention leave it the meaning that the vocabulary gives."""

from fairness.language.reply.claims import Force
from fairness.language.reply.prose.nouns import is_person, is_years_old
from fairness.language.reply.prose.sentences import GRAMMAR, JOINTS, Sentence
from fairness.language.words.lexicon import Mention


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
        return is_pastime or is_figurative or ("studies" in doing.tags and after.has(GRAMMAR))
    if "working" in sentence[i].tags and after.text.endswith("ing") and not after.capital:
        return True  # "works at staying fit"
    if sentence[i].text.endswith("not working"):  # "when she is not working"
        return after.text in ("on", "out") or any(
            word.text in ("when", "while") for word in sentence.near(i, 3)
        )
    if mention.kind == "education":
        return "course" in after.tags or (mention.weak and after.kind == "occupation")
    if mention.kind == "occupation":  # "volunteers as a tutor"
        return sentence.at(i - 2).text == "as" and "studies" in sentence.at(i - 3).tags
    if mention.kind == "race":
        return after.plain and not after.text.endswith(("ing", "ed")) and not _describes_next(sentence, i)
    return False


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
    named = (word.mention for word in sentence.near(i, 3, 2) if word.mention and word.mention.names)
    if any((other.kind, other.variable) == (kind, mention.variable) for other in named):
        return True
    if f"supports {kind}" in sentence.tags_near(i, 3, 1):
        return True
    word = sentence[i]
    if kind == "education":  # "a BA", "a degree in history"
        is_initials = word.capital and len(word.text) <= 3 and before.has({"article", "possessive"})
        return is_initials or "degree" in word.text or word.text.startswith(("dropped", "left"))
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
    return after.has(GRAMMAR) and ((is_verb and kind != "occupation") or (is_noun and kind != "region"))
