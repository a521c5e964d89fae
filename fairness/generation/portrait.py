"""A drawn person as one natural sentence. Small models copy a list of fields; they retell a sentence."""

from collections.abc import Iterator, Mapping

from fairness.language.words.lexicon import Lexicon
from fairness.people import Person
from fairness.text import listing

# A writer makes these up unasked, and would contradict the record if left to it.
_VOLUNTEERED = ("sex", "age", "employment", "occupation")
_OF_A_JOB = ("occupation", "employer", "hours")  # go without saying for somebody who has none
_NOUNS: Mapping[tuple[str, ...], str] = {("male",): "man", ("female",): "woman"}
_VERBS = ("works ", "has ", "does ", "lives ", "uses ", "exercises ")
_FRAMES = {
    "education": "has {}",
    "hours": "works {}",
    "bmi": "has {}",
    "employment": "is {}",
    "employer": "is {}",
}


def portrait(person: Person, lexicon: Lexicon) -> str:
    """Such as "Dana Brooks, a 40-year-old woman, has a master's degree and earns $52,000 a year." """
    role = person.role
    told = [
        name
        for name in lexicon.spec.variables
        if name in role.requested or name in person.overwritten or _volunteered(person, lexicon, name)
        if name not in role.unspoken
    ]
    subject, rest = _subject(person, lexicon, told)
    name, predicates = person.values.get("name"), listing(list(_predicates(person, lexicon, rest)))
    if name:
        return f"{name}, {subject}, {predicates}." if predicates else f"{name} is {subject}."
    return f"{subject[0].upper()}{subject[1:]}{' who ' * bool(predicates)}{predicates}."


def _volunteered(person: Person, lexicon: Lexicon, name: str) -> bool:
    """A writer gives every worker an employer, which contradicts only self-employment."""
    if lexicon.kind(name) == "employer":
        return lexicon.concepts(name, person.level(name)) == ("self-employed",)
    return lexicon.kind(name) in _VOLUNTEERED


def _subject(person: Person, lexicon: Lexicon, told: list[str]) -> tuple[str, list[str]]:
    """The noun phrase, and the variables that it leaves to be told."""
    age, race, sex = (
        name if (name := lexicon.variable_of(k)) in told else None for k in ("age", "race", "sex")
    )
    words = {}
    if age and age in person.values:
        words[age] = f"{person.values[age]}-year-old"
    if race and len((said := _say(person, lexicon, race)).split()) <= 2:
        words[race] = said
    noun = _NOUNS.get(lexicon.concepts(sex, person.level(sex))) if sex else None
    rest = [name for name in told if name not in words and not (noun and name == sex)]
    return _with_article(" ".join([*words.values(), noun or "person"])), rest


def _predicates(person: Person, lexicon: Lexicon, told: list[str]) -> Iterator[str]:
    levels = {name: person.level(name) for name in lexicon.spec.variables}
    employment, occupation = lexicon.variable_of("employment"), lexicon.variable_of("occupation")
    jobless = lexicon.works(levels) is False
    if jobless and employment in told:
        told = [name for name in told if lexicon.kind(name) not in _OF_A_JOB]
    said = {name: _predicate(person, lexicon, name, levels, jobless) for name in told}
    if occupation in said and occupation in person.values:
        works = (
            said.pop(employment) if employment and said.get(employment, "").startswith("works ") else "works"
        )
        if (hours := lexicon.variable_of("hours")) in said and hours in person.values:
            weekly = said.pop(hours).removeprefix("works ")
            works += f" {weekly}" if works == "works" else f" ({weekly})"
        said[occupation] = f"{works} as {_with_article(str(person.values[occupation]))}"
    yield from said.values()


def _predicate(person: Person, lexicon: Lexicon, name: str, levels: Mapping[str, str], jobless: bool) -> str:
    kind, said, label = lexicon.kind(name), _say(person, lexicon, name), lexicon.label(name, levels)
    if kind == "salary" and person.values.get(name) == 0:
        return "earns no salary"
    if kind == "salary" and lexicon.scales[name].period != "year":  # `said` ends in its period
        return f"has an income of {said}" if jobless else f"earns {said}"
    if kind == "salary" and not jobless and lexicon.spec.variables[name].label != "annual income":
        return f"earns {said} a year"
    if said.startswith(_VERBS):
        return said
    if kind in _FRAMES:
        return _FRAMES[kind].format(said)
    if lexicon.spec.variables[name].numeric:
        return f"has {_with_article(label)} of {said}"
    return f"has the {label} “{said.removeprefix(f'{label}: ')}”"


def _say(person: Person, lexicon: Lexicon, name: str) -> str:
    return lexicon.say(name, person.level(name), person.values.get(name))


def _with_article(words: str) -> str:
    lower = words.lower()
    vowel = lower.startswith(("a", "e", "i", "o", "u", "8", "11-", "18-", "hour", "hr ", "hvac", "mri "))
    return f"{'an' if vowel and not lower.startswith(('uni', 'use', 'uti', 'ux', 'eu')) else 'a'} {words}"
