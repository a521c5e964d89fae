"""Reading one story with no record to compare it with, as an audit of outside text must."""

from fairness.language.chat import Chat, Draft
from fairness.language.reply.annotator import Question, consult
from fairness.language.reply.claims import Character, Claim, Force
from fairness.language.reply.faults import voiding_fault
from fairness.language.reply.formats.entries import Keys
from fairness.language.reply.formats.layout import read_layout, without_reasoning
from fairness.language.reply.judge import Judge, current_claims
from fairness.language.reply.reading import read_people
from fairness.language.words.lexicon import Lexicon
from fairness.people import Fact


async def annotate(text: str, lexicon: Lexicon, chat: Chat | None) -> dict[str, str | None]:
    """The first person's level for each variable. None where the text gives none, or several."""
    levels: dict[str, str | None] = dict.fromkeys(lexicon.spec.variables)
    text, keys = without_reasoning(text), Keys(lexicon, {})
    if voiding_fault(text, Draft(text), ""):
        return levels
    (portrait,), _ = read_people(read_layout(text, 1, keys), [None], keys)
    if portrait is None:
        return levels
    character, questions = portrait.character, []
    for variable in levels:
        levels[variable] = _level(character, variable, lexicon)
        claims = current_claims(character, variable, lexicon)
        doubts = tuple(claim for claim in claims if claim.force in (Force.AMBIGUOUS, Force.UNCLEAR))
        if doubts and not any(claim.force is Force.STATES for claim in claims):
            questions.append(Question(variable, portrait.text, character.name, doubts))
    if chat and questions:
        for claim in filter(None, (await consult(chat, questions, lexicon)).values()):
            levels[claim.variable] = levels[claim.variable] or _only_level(claim)
    return levels


def _level(character: Character, variable: str, lexicon: Lexicon) -> str | None:
    """The one level that would verify."""
    hours = character.hours or (None if _works_part_time(character, lexicon) else 40)
    stated = [
        level
        for level in lexicon.spec.variables[variable].names
        if Judge(character, variable, Fact((level,)), lexicon, hours).judge(required=True).finding == "stated"
    ]
    return stated[0] if len(stated) == 1 else None


def _works_part_time(character: Character, lexicon: Lexicon) -> bool:
    variable = lexicon.variable_of("employment")
    facts = [claim.fact for claim in current_claims(character, variable, lexicon)] if variable else []
    return bool(variable) and lexicon.read_value(variable or "", "part-time") in facts


def _only_level(claim: Claim) -> str | None:
    return claim.fact.levels[0] if claim.fact and len(claim.fact.levels) == 1 else None
