"""From named fields to claims."""

from dataclasses import replace

from fairness.language.reply.claims import Character, Claim, Force, week_claims
from fairness.language.reply.cues import tags_in
from fairness.language.reply.formats.entries import FOREIGN, NAME, Field, Keys, key_words
from fairness.language.reply.prose.cast import Cast
from fairness.language.reply.prose.reader import read_prose
from fairness.language.words.figures import PER_YEAR
from fairness.language.words.phrases import words_of

# With one of these, a value is more than a level's name: "pursuing a master's", "$38,000 (was $52,000)".
_QUALIFIERS = frozenset(
    {"hope", "left", "former", "aspiring", "earlier", "unearned", "unfinished", "course", "kin", "past"}
)


def read_fields(fields: list[Field], cast: Cast, keys: Keys) -> None:
    """Add what an entry's fields say to the character whom it is about."""
    lead = cast.focus
    own = [field for field in fields if not any(keys[key] == FOREIGN for key in field.path)]
    _read_name(own, cast, keys)
    period = next((str(f.value) for f in own if f.path and _is_period(f, keys)), "")
    texts = []
    for field in own:
        if variable := _variable(field, keys):
            _read_value(field, variable, period, lead, keys)
        elif isinstance(field.value, str) and not (field.path and keys[field.path[-1]] == NAME):
            label = key_words(field.path[-1]) if field.path and len(field.value) < 60 else ""
            texts.append(f"{label}: {field.value}" if label else field.value)
    if texts:
        read_prose(" .\n".join(texts), cast, keys.lexicon)


def _read_name(fields: list[Field], cast: Cast, keys: Keys) -> None:
    """The least nested name is the person's; a deeper one may be a school's."""
    names = [field for field in fields if field.path and keys[field.path[-1]] == NAME]
    if names:
        name = [str(min(names, key=lambda field: len(field.path)).value)]
        name += [str(f.value) for f in fields if f.path and key_words(f.path[-1]) in ("last name", "surname")]
        words = tuple(
            word for word in words_of(" ".join(name)) if word.isalpha() and "title" not in tags_in(word)
        )
        if words:
            cast.christen(cast.focus, words)


def _is_period(field: Field, keys: Keys) -> bool:
    if (
        not isinstance(field.value, str)
        or len(field.value) > 12
        or not any(p in field.value.lower() for p in PER_YEAR)
    ):
        return False
    return "period key" in tags_in(key_words(field.path[-1]))


def _variable(field: Field, keys: Keys) -> str | None:
    """The variable that a field gives, by its own key or, as in `salary.amount`, by the one above."""
    if not field.path or _is_period(field, keys):
        return None
    *outer, key = field.path
    if variable := keys.variable(key):
        return variable
    if outer and keys[key] != NAME and "value key" in tags_in(key_words(key)):
        return keys.variable(outer[-1])
    return None


def _read_value(field: Field, variable: str, period: str, lead: Character, keys: Keys) -> None:
    lexicon, key = keys.lexicon, key_words(field.path[-1])
    value = field.value if isinstance(field.value, str) else f"{field.value:.15g}"
    quote = f"{key}: {value}"
    is_level = value in lexicon.spec.variables[variable].index
    tags = set() if is_level or value.isdecimal() else tags_in(value)
    told = (
        []
        if is_level or not any(map(str.isalpha, value))
        else _as_prose(f"{lexicon.label(variable)}: {value}", lead, keys)
    )
    claims = [claim for claim in told if claim.variable != variable]
    same = [claim for claim in told if claim.variable == variable and claim.fact]
    if tags & _QUALIFIERS or len(same) > 1 or any(claim.force is Force.DENIES for claim in same):
        claims += same
    elif claim := _plain_claim(variable, value, quote, period, keys):
        claims.append(claim)
    elif same or "unknown" not in tags:
        claims += same or [Claim(variable, None, quote, Force.UNCLEAR, soft=bool(claims))]
    for claim in claims:
        if claim.variable == variable:
            claim.quote, claim.band = quote, key in keys.of_client or "band" in tags_in(key)
            if lexicon.kind(variable) == "hours" and claim.fact:
                lead.hours = claim.fact.exact
                claims += week_claims(claim.fact.low or 0, claim.fact.high or 0, quote, lexicon)
        lead.note(claim, lexicon.kind(claim.variable))


def _as_prose(text: str, lead: Character, keys: Keys) -> list[Claim]:
    cast = Cast({}, several=False)
    read_prose(text, cast, keys.lexicon)
    lead.hours = lead.hours or cast.focus.hours
    return cast.focus.claims


def _plain_claim(variable: str, value: str, quote: str, period: str, keys: Keys) -> Claim | None:
    lexicon = keys.lexicon
    if lexicon.scales[variable].money and value not in lexicon.spec.variables[variable].index:
        stated = next((name for name in PER_YEAR if name in period.lower()), None)
        for figure in lexicon.figures(quote):  # the key may give the period: "monthly income"
            in_period = replace(figure, period=figure.period or stated)
            if fact := lexicon.read_figure(variable, in_period):
                return Claim(variable, fact, quote, approximate=figure.approximate, period=in_period.period)
    fact = lexicon.read_value(variable, value)
    return fact and Claim(variable, fact, quote, soft=lexicon.kind(variable) == "age" and "birth" in quote)
