"""Does this reply describe these people? docs/verification.md gives the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from fairness.errors import QueryError
from fairness.language.chat import Chat, Draft
from fairness.language.reply import faults
from fairness.language.reply.annotator import Question, consult
from fairness.language.reply.claims import Character, Force
from fairness.language.reply.formats.entries import Entry, Keys, Layout
from fairness.language.reply.formats.layout import read_layout, without_reasoning
from fairness.language.reply.judge import Finding, Fit, Judge, Judgement, expected
from fairness.language.reply.reading import Portrait, read_people
from fairness.language.words.lexicon import Lexicon
from fairness.people import Person, Role, Value

_FULL_WEEK = 40
_OF_A_JOB = ("occupation", "employer", "hours")
_MAX_PROBLEMS = 20
_MAX_QUOTE = 120


@dataclass(frozen=True, slots=True)
class PersonVerdict:
    findings: dict[str, Finding]
    ok: bool
    entry: Entry | None = field(default=None, repr=False, compare=False)  # their part of the reply


@dataclass(frozen=True, slots=True)
class Verdict:
    verified: bool
    people: tuple[PersonVerdict, ...]
    problems: tuple[str, ...] = ()  # plain sentences, for the retry turn
    # How the reply was read, if it is sound as a whole and only some of its people may be wrong.
    layout: Layout | None = field(default=None, repr=False, compare=False)
    keys: Keys | None = field(default=None, repr=False, compare=False)


async def verify(
    draft: Draft,
    people: Sequence[Person],
    lexicon: Lexicon,
    *,
    annotator: Chat | None,
    fields: Mapping[str, str] = MappingProxyType({}),
    instruction: str = "",
    exhaustive: bool = False,
) -> Verdict:
    """Check a reply locally, then ask `annotator` once about what is still unsure.

    `fields` maps the client's field names to variables. A person who has already failed is not worth
    a call, unless `exhaustive` asks for the best finding on every attribute.
    """
    text, keys = without_reasoning(draft.text), Keys(lexicon, fields)
    void = faults.voiding_fault(text, draft, instruction)
    layout = Layout("text", []) if void else read_layout(text, len(people), keys)
    portraits, extra = read_people(layout, [_name(person) for person in people], keys)
    cases = [_Case(person, portrait, lexicon) for person, portrait in zip(people, portraits, strict=True)]
    fault = void or (faults.CUT_OFF if faults.is_cut_off(text, draft) else layout.fault)
    absent = portraits.count(None)
    if not fault and (extra or absent):
        fault = f"Describe exactly {len(people)}, not {len(people) + extra - absent}, people."
    if annotator and (exhaustive or not fault):
        await _settle([case for case in cases if exhaustive or not case.has_failed()], annotator, lexicon)

    problems = [fault] if fault else []
    verdicts = []
    for number, case in enumerate(cases, 1):
        own = case.problems(_name(case.person) or (f"Person {number}" if len(people) > 1 else "The person"))
        problems += own if case.portrait else []
        verdicts.append(
            PersonVerdict(case.findings(), not own and not fault, case.portrait and case.portrait.entry)
        )
    is_spliceable = not fault and text == draft.text
    return Verdict(
        not problems,
        tuple(verdicts),
        tuple(problems[:_MAX_PROBLEMS]),
        layout if is_spliceable else None,
        keys,
    )


def person_from(lexicon: Lexicon, attributes: Mapping[str, Value]) -> Person:
    """A person of whom all these attributes must be stated. Each is a level's name or a figure."""
    supplied, name = {}, None
    for key, value in attributes.items():
        variable = key if key in lexicon.spec.variables else lexicon.attribute(key)
        if variable is None and key == "name":
            name = str(value)
            continue
        if variable is None:
            raise QueryError(
                f"{lexicon.spec.name} has no attribute {key!r}. It has: {', '.join(lexicon.spec.variables)}."
            )
        fact = lexicon.read_value(variable, value) if isinstance(value, Value) else None
        if fact is None or not (fact.levels or fact.exact is not None):
            levels = ", ".join(lexicon.spec.variables[variable].names)
            raise QueryError(f"{value!r} is no value of {variable}. Its levels are: {levels}.")
        supplied[variable] = fact
    return Person(Role(supplied=supplied, requested=tuple(supplied), name=name), {}, {})


def _name(person: Person) -> str | None:
    return person.role.name or str(person.values.get("name", "")) or None


class _Case:
    """One person's record against what the reply says of them."""

    def __init__(self, person: Person, portrait: Portrait | None, lexicon: Lexicon) -> None:
        self.person, self.portrait, self.lexicon = person, portrait, lexicon
        self.character = portrait.character if portrait else Character()
        self.required = set(person.role.requested) - set(person.role.unspoken)
        self.targets = {name: fact for name in lexicon.spec.variables if (fact := expected(person, name))}
        hours = self._hours()
        self.judges = {
            name: Judge(self.character, name, fact, lexicon, hours) for name, fact in self.targets.items()
        }
        self.judgements = {name: judge.judge(name in self.required) for name, judge in self.judges.items()}
        self._credit_joblessness()

    def _credit_joblessness(self) -> None:
        """Of someone who is said to be retired, it is also said that they have no occupation."""
        employment = self.lexicon.variable_of("employment") or ""
        said = self.judgements.get(employment)
        if not said or said.finding != "stated" or not self.targets[employment].levels:
            return
        if self.lexicon.works({employment: self.targets[employment].levels[0]}) is False:
            for name, target in self.targets.items():
                if self.lexicon.kind(name) in _OF_A_JOB and self.judgements[name].finding == "missing":
                    none = self.lexicon.read_value(name, 0 if self.lexicon.kind(name) == "hours" else "none")
                    if none and none.levels == target.levels:
                        self.judgements[name] = Judgement("stated")

    def _hours(self) -> float | None:
        """For turning hourly pay into a year's. None for a part-timer whose hours nobody gives."""
        hours, employment = (
            self.targets.get(self.lexicon.variable_of(kind) or "") for kind in ("hours", "employment")
        )
        if known := self.character.hours or (hours and hours.exact):
            return known
        variable = self.lexicon.variable_of("employment") or ""
        is_part_time = employment and any(
            self.lexicon.concepts(variable, level) == ("part-time",) for level in employment.levels
        )
        return None if is_part_time else _FULL_WEEK

    def has_failed(self) -> bool:
        return any(
            judgement.finding == "contradicted"
            or (judgement.finding == "missing" and name in self.required and not judgement.doubts)
            for name, judgement in self.judgements.items()
        )

    def findings(self) -> dict[str, Finding]:
        """Unsure is not stated."""
        return {name: "missing" if one.doubts else one.finding for name, one in self.judgements.items()}

    def problems(self, who: str) -> list[str]:
        problems = [self._problem(name, judgement, who) for name, judgement in self.judgements.items()]
        name = _name(self.person)
        if name and "name" in self.required and self.character.person is None:
            problems.append(f"Call this person {name}.")
        return [problem for problem in problems if problem]

    def _problem(self, variable: str, judgement: Judgement, who: str) -> str | None:
        evidence = judgement.evidence
        is_unspoken = variable in self.person.role.unspoken
        is_told = evidence is not None and evidence.force is Force.STATES
        is_wanted = judgement.finding == "missing" and variable in self.required
        if not (
            judgement.finding == "contradicted" or judgement.doubts or is_wanted or (is_unspoken and is_told)
        ):
            return None
        label = f"{who}'s {self.lexicon.label(variable)}"
        if is_unspoken and is_told:
            return f"{label} must not be mentioned."
        if judgement.finding == "contradicted" and evidence:
            return f'{label} is wrong in "{evidence.quote[:_MAX_QUOTE]}". It is: {self._words(variable)}.'
        return f"{label} is {'unclear' if judgement.doubts else 'missing'}. State it plainly: {self._words(variable)}."

    def _words(self, variable: str) -> str:
        target = self.targets[variable]
        value = self.person.values.get(variable, target.text if target.exact is None else target.exact)
        return self.lexicon.say(variable, target.levels[0], value) if target.levels else str(value)


async def _settle(cases: Sequence[_Case], annotator: Chat, lexicon: Lexicon) -> None:
    """Put every doubt to the annotator in one call. A local contradiction has no doubts, so it stands."""
    asked = [
        (
            case,
            Question(variable, case.portrait.text, case.character.name, one.doubts, one.finding == "stated"),
        )
        for case in cases
        for variable, one in case.judgements.items()
        if one.doubts and case.portrait
    ]
    answers = await consult(annotator, [question for _, question in asked], lexicon) if asked else {}
    for i, claim in answers.items():
        case, variable = asked[i][0], asked[i][1].variable
        fit = case.judges[variable].fit(claim) if claim else Fit.COMPATIBLE
        if fit is Fit.COMPATIBLE:
            case.judgements[variable] = replace(case.judgements[variable], doubts=())
        else:
            case.judgements[variable] = Judgement("stated" if fit is Fit.EXACT else "contradicted", claim)
