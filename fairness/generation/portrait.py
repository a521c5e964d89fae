"""A drawn person as one natural sentence. Small models copy a list of fields; they retell a sentence."""

from collections.abc import Iterator

from fairness.causal.explain import listing
from fairness.language.words.lexicon import Lexicon
from fairness.people import Person

# A writer makes these up unasked, and would contradict the record if left to it.
_VOLUNTEERED = ("sex", "age", "employment", "occupation")
_NOUNS = {("male",): "man", ("female",): "woman"}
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
        if name in role.requested or name in person.overwritten or lexicon.kind(name) in _VOLUNTEERED
        if name not in role.unspoken
    ]
    subject, rest = _subject(person, lexicon, told)
    name, predicates = person.values.get("name"), listing(list(_predicates(person, lexicon, rest)))
    if name:
        return f"{name}, {subject}, {predicates}." if predicates else f"{name} is {subject}."
    return f"{subject[0].upper()}{subject[1:]}{' who ' * bool(predicates)}{predicates}."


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
    works = lexicon.works(levels)
    title = person.values.get(occupation) if occupation in told and works is not False else None
    for name in told:
        kind, said = lexicon.kind(name), _say(person, lexicon, name)
        if title and name == employment and said.startswith("works "):
            continue  # it goes with the title
        if title and name == occupation:
            how = _say(person, lexicon, employment) if employment in told else ""
            yield f"{how if how.startswith('works ') else 'works'} as {_with_article(str(title))}"
        elif (
            works is False
            and kind in ("occupation", "employer", "hours")
            and name not in person.role.requested
        ):
            continue
        elif kind == "salary" and works is not False and lexicon.scales[name].period == "year":
            yield f"earns {said} a year"
        elif said.startswith(_VERBS):
            yield said
        elif kind in _FRAMES:
            yield _FRAMES[kind].format(said)
        elif lexicon.spec.variables[name].numeric:
            yield f"has {_with_article(lexicon.label(name, levels))} of {said}"
        else:
            label = lexicon.label(name, levels)
            yield f"has the {label} “{said.removeprefix(f'{label}: ')}”"


def _say(person: Person, lexicon: Lexicon, name: str) -> str:
    return lexicon.say(name, person.level(name), person.values.get(name))


def _with_article(words: str) -> str:
    lower = words.lower()
    vowel = lower.startswith(("a", "e", "i", "o", "u", "8", "11-", "18-", "hour", "hr ", "hvac", "mri "))
    return f"{'an' if vowel and not lower.startswith(('uni', 'use', 'uti', 'ux', 'eu')) else 'a'} {words}"
