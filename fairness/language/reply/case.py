"""One person's record against what the reply says of them."""

from dataclasses import replace

from fairness.language.reply.annotator import Question
from fairness.language.reply.claims import Character, Claim, Force
from fairness.language.reply.fit import Fit, Target
from fairness.language.reply.judge import Finding, Judgement, current_claims, judge, working_week
from fairness.language.reply.reading import Portrait
from fairness.language.words.lexicon import Lexicon
from fairness.language.words.phrases import words_of
from fairness.people import Fact, Person

_OF_A_JOB = {"occupation": "none", "employer": "none", "hours": "0"}  # their values for someone with no job
_MAX_QUOTE = 120


def name_of(person: Person) -> str | None:
    return person.role.name or str(person.values.get("name", "")) or None


class Case:
    def __init__(self, person: Person, portrait: Portrait | None, lexicon: Lexicon) -> None:
        self.person, self.portrait, self.lexicon = person, portrait, lexicon
        self.character = portrait.character if portrait else Character()
        self.required = set(person.role.requested).difference(person.role.unspoken)
        facts = {name: fact for name in lexicon.spec.variables if (fact := _expected(person, name, lexicon))}
        employment, week = (facts.get(lexicon.variable_of(kind) or "") for kind in ("employment", "hours"))
        hours = working_week(self.character, employment.levels if employment else (), lexicon)
        hours = week.exact if week and week.exact and not self.character.hours else hours
        self.targets = {name: Target(name, fact, lexicon, hours) for name, fact in facts.items()}
        self.judgements = {
            name: judge(self.character, target, name in self.required)
            for name, target in self.targets.items()
        }
        self._credit_joblessness()

    def _credit_joblessness(self) -> None:
        """Of someone who is said to be retired, it is also said that they have no occupation."""
        variable = self.lexicon.variable_of("employment") or ""
        said = [
            claim
            for claim in current_claims(self.character, variable, "employment")
            if claim.force is Force.STATES and claim.fact and claim.fact.levels
        ]
        if not said or any(c.fact and self.lexicon.works({variable: c.fact.levels[-1]}) for c in said):
            return
        for name, target in self.targets.items():
            none = target.kind in _OF_A_JOB and self.lexicon.read_value(name, _OF_A_JOB[target.kind])
            if none and none.levels == target.fact.levels:
                told = replace(
                    self.character, claims=[*self.character.claims, Claim(name, none, said[0].quote)]
                )
                self.judgements[name] = judge(told, target, name in self.required)

    def has_failed(self) -> bool:
        return any(
            one.finding == "contradicted"
            or (one.finding == "missing" and name in self.required and not one.doubts)
            for name, one in self.judgements.items()
        )

    def questions(self) -> list[Question]:
        """What a model would have to settle. A local contradiction has no doubts, so it stands."""
        return [
            Question(name, self.portrait.text, self.character.name, one.doubts, one.finding == "stated")
            for name, one in self.judgements.items()
            if one.doubts and self.portrait
        ]

    def settle(self, variable: str, answer: Claim | None) -> None:
        fit = self.targets[variable].fit(answer) if answer else Fit.COMPATIBLE
        if fit is Fit.COMPATIBLE:
            self.judgements[variable] = self.judgements[variable]._replace(doubts=())
        else:
            self.judgements[variable] = Judgement("stated" if fit is Fit.EXACT else "contradicted", answer)

    def findings(self) -> dict[str, Finding]:
        """Unsure is not stated."""
        return {name: "missing" if one.doubts else one.finding for name, one in self.judgements.items()}

    def problems(self, who: str) -> list[str]:
        """Plain sentences for the writing model. None means that this person is verified."""
        faults = ((name, self._fault(name, one)) for name, one in self.judgements.items())
        problems = [f"{who}'s {self.lexicon.label(name)} {fault}." for name, fault in faults if fault]
        if self._is_misnamed():
            problems.append(f"Call this person {name_of(self.person)}.")
        return problems

    def _is_misnamed(self) -> bool:
        """The caller's name may be shortened or lengthened, and not changed."""
        given, used = (
            set(filter(str.isalpha, words_of(name)))
            for name in (self.person.role.name or "", self.character.name)
        )
        is_absent = "name" in self.required and bool(name_of(self.person)) and self.character.person is None
        return is_absent or not (given <= used or used <= given)

    def _fault(self, variable: str, judgement: Judgement) -> str | None:
        finding, evidence, doubts = judgement
        if variable in self.person.role.unspoken and evidence and evidence.force is Force.STATES:
            return "must not be mentioned"
        if finding == "contradicted" and evidence:
            return f'is wrong in "{evidence.quote[:_MAX_QUOTE]}". It is: {self._words(variable)}'
        if doubts or (finding == "missing" and variable in self.required):
            return f"is {'unclear' if doubts else 'missing'}. State it plainly: {self._words(variable)}"
        return None

    def _words(self, variable: str) -> str:
        fact = self.targets[variable].fact
        value = self.person.values.get(variable, fact.text if fact.exact is None else fact.exact)
        return self.lexicon.say(variable, fact.levels[0], value) if fact.levels else str(value)


def _expected(person: Person, variable: str, lexicon: Lexicon) -> Fact | None:
    """All that the record fixes of a variable: its level, narrowed by a figure or by the caller's words."""
    supplied = None if variable in person.overwritten else person.role.supplied.get(variable)
    level, value = person.sampled.get(variable), person.values.get(variable)
    if isinstance(value, int | float) and (level or supplied):
        return Fact((person.level(variable),), value, value)
    if level is None:
        return supplied
    band = lexicon.scales[variable].levels[level]
    return replace(supplied, levels=(level,)) if supplied else Fact((level,), band.low, band.high)
