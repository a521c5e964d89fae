"""Levels and values in natural words, each of which reads back as its own level."""

from fairness.language.words.figures import currency_signs
from fairness.language.words.files import listed
from fairness.language.words.scale import Scale
from fairness.people import Value
from fairness.population.spec import Level

_ANSWERS = ("yes", "no", "true", "false", "none", "other", "unknown")


def say(scale: Scale, name: str, value: Value | None) -> str:
    level = scale.levels[name]
    if isinstance(value, str):
        return _concrete(scale, value)
    if value is not None:
        return _measured(scale, _number(scale, value))
    if level.say:
        return level.say
    if level.low is not None or level.high is not None:
        return _measured(scale, _band(scale, level))
    concepts = (name,) if name in scale.concepts[name] else scale.concepts[name]
    if scale.kind and concepts:
        says = {frozenset(listed(key)): words for key, words in scale.kind.say.items()}
        return says.get(frozenset(concepts)) or " or ".join(scale.kind.say.get(one, one) for one in concepts)
    return f"{scale.label}: {name}" if is_bare(name) else name


def is_bare(name: str) -> bool:
    """Whether a level's name, such as "yes" or "3", says nothing without its attribute."""
    return name.lower() in _ANSWERS or len(name) < 3 or not name[0].isalpha()


def _concrete(scale: Scale, value: str) -> str:
    """A degree takes its article; a job title stays as it is."""
    if scale.kind and not scale.kind.verbatim:
        for entry in scale.kind.entries:
            if value in entry.titles:
                return scale.kind.say.get(entry.meaning.concepts[0], value)
    return value


def _band(scale: Scale, level: Level) -> str:
    low, high = (None if bound is None else _number(scale, bound) for bound in (level.low, level.high))
    if low and high:
        return low if low == high else f"{low} to {high}"
    return f"at least {low}" if low else f"at most {high}"


def _number(scale: Scale, value: float) -> str:
    digits = f"{value:,.6f}".rstrip("0").rstrip(".")
    if not (scale.money and scale.currency):
        return digits
    sign = currency_signs().get(scale.currency, (scale.currency,))[0]
    return f"{sign} {digits}" if sign[-1].isalpha() else sign + digits


def _measured(scale: Scale, amount: str) -> str:
    if scale.kind:
        return scale.kind.figure.format(amount) + (f" a {scale.period}" if scale.period != "year" else "")
    return f"{amount} {scale.variable.unit}" if scale.variable.unit and not scale.money else amount
