"""The last resort: a request that lists the attributes of some new person is left to the agent."""

from itertools import takewhile

from fairness.language.request.concepts import Finding
from fairness.language.request.grammar.nouns import noun_phrase
from fairness.language.request.grammar.orders import VERBS, orders
from fairness.language.request.grammar.sentences import SYSTEM, Sentence, Token
from fairness.language.request.intent import evidence, signs, topic
from fairness.language.request.intent.case import Prompt

_BRIEF = 80  # tokens; in a longer text, a person and a list may have nothing to do with each other


def in_doubt(prompt: Prompt) -> Finding | None:
    """As in "Give me three nannies, with age and education". With a tool at hand, that is a search."""
    said = [s for s in prompt.sentences if s.message != SYSTEM and not (s.illustrative or s.fenced)]
    if prompt.acts or prompt.is_answered or sum(len(s.words) for s in said) > _BRIEF:
        return None
    listed = [token for sentence in said for token in _listed(sentence.tokens)]
    is_personal = any(t.mention and t.mention.kind in ("age", "sex", "race") for t in listed)
    if len(listed) < 3 - is_personal or topic.is_only_talk(said):  # a career has pay too, but no age
        return None
    is_given = any(t.has("given") or (t.figure and t.figure.unit) for s in said for t in s.tokens)
    if is_given or signs.names_somebody(said) or signs.speaks_of_somebody(said, said[-1]):
        return None
    practice = signs.shows(said, "practice", "staged", "free", "fiction", "lifelike")
    places = ((s, i + 1) for s in said for i in (-1, *orders(s, *VERBS, "bring")))
    return Finding((), doubt=evidence.DOUBT) if any(_is_new(s, at, practice) for s, at in places) else None


def _is_new(sentence: Sentence, at: int, practice: bool) -> bool:
    """Whether a sentence opens with new people, or the verb before `at` orders some."""
    tokens, who = sentence.tokens, noun_phrase(sentence.tokens, at)
    if not who or who.definite or not (who.indefinite or who.plural) or tokens[at].has(*VERBS):
        return False
    after = list(takewhile(lambda token: token.word != "for", tokens[who.after : who.after + 4]))
    is_known = any(t.has("speaker") or signs.is_unknown_name(t) for t in [*who.tokens[not at :], *after])
    is_a_clause = any(t.has("being", "modal", "deed") or (t.has("include") and t.is_plain) for t in after[:1])
    may_exist = at and (who.has("account") or (tokens[at - 1].has("seek") and not who.plural))
    if is_known or is_a_clause or who.has("notable", "statistic", "actual") or (may_exist and not practice):
        return False
    return (who.head.is_person or who.head.has("perhaps")) and not topic.qualifies_a_thing(sentence, who)


def _listed(tokens: list[Token]) -> list[Token]:
    """The attributes in a list of them: not "age limits", "rates by age" or "a triage exercise"."""
    ends = [i for i, t in enumerate(tokens) if t.has("trait") or (t.mention and t.mention.names)]
    ends = [i for i in ends if all(t.has("attribute") or not t.is_plain for t in tokens[i + 1 : i + 2])]
    ends = [i for i in ends if not tokens[i].has("practice")]
    lead = [t for t in tokens[: min(ends, default=0)] if not (t.has("period") or t.mention)][-1:]
    return [tokens[i] for i in ends if all(t.is_sign or t.has("filler", "include") for t in lead)]
