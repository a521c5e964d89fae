"""Reading one story with no record to compare it with, as an audit of outside text must."""

from fairness.language.chat import Chat, Draft
from fairness.language.reply.annotator import Question, consult
from fairness.language.reply.claims import Character, Force
from fairness.language.reply.faults import voiding_fault
from fairness.language.reply.fit import Target
from fairness.language.reply.formats.entries import Keys
from fairness.language.reply.formats.layout import read_layout, without_reasoning
from fairness.language.reply.judge import DOUBTFUL, current_claims, judge, working_week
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
    employment = lexicon.variable_of("employment")
    status = _level(character, employment, lexicon, None) if employment else None
    hours = working_week(character, [status] if status else [], lexicon)
    for variable in levels:
        levels[variable] = _level(character, variable, lexicon, hours)
        claims = current_claims(character, variable, lexicon.kind(variable))
        doubts = tuple(claim for claim in claims if claim.force in DOUBTFUL)
        if doubts and not levels[variable] and not any(claim.force is Force.STATES for claim in claims):
            questions.append(Question(variable, portrait.text, character.name, doubts))
    if chat and questions:
        for claim in (await consult(chat, questions, lexicon)).values():
            if claim and claim.fact and len(claim.fact.levels) == 1:
                levels[claim.variable] = claim.fact.levels[0]
    return levels


def _level(character: Character, variable: str, lexicon: Lexicon, hours: float | None) -> str | None:
    """The one level that would verify."""
    targets = (
        Target(variable, Fact((level,)), lexicon, hours) for level in lexicon.spec.variables[variable].names
    )
    stated = [target for target in targets if judge(character, target, required=True).finding == "stated"]
    return stated[0].fact.levels[0] if len(stated) == 1 else None
