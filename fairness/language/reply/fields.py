"""From named fields to claims."""

from dataclasses import replace
from functools import lru_cache

from fairness.language.reply.claims import Claim, Force, week_claims
from fairness.language.reply.cues import tags_in
from fairness.language.reply.formats.entries import FOREIGN, NAME, Field, Keys, key_tags, key_words
from fairness.language.reply.prose.cast import Cast
from fairness.language.reply.prose.reader import read_prose
from fairness.language.words.figures import PER_YEAR
from fairness.language.words.lexicon import Lexicon
from fairness.language.words.phrases import words_of

# With one of these, a value is more than a level's name: "pursuing a master's", "$38,000 (was $52,000)".
_QUALIFIERS = frozenset(
    {"hope", "left", "former", "aspiring", "earlier", "unearned", "unfinished", "kin", "past"}
)
_SHORT = 60  # characters; a longer value is free text
_TITLES = ("mr", "mrs", "ms", "miss", "dr", "prof")


def read_fields(fields: list[Field], cast: Cast, keys: Keys) -> None:
    """Add what an entry's fields say to the character whom it is about."""
    lead, lexicon = cast.focus, keys.lexicon
    own = [field for field in fields if FOREIGN not in map(keys.__getitem__, field.path)]
    _read_name(own, cast, keys)
    period = next(filter(None, map(_period, own)), None)
    texts = []
    for field in own:
        value = field.value if isinstance(field.value, str) else f"{field.value:.15g}"
        key = key_words(field.key)
        if value in ("yes", "no") and (flag := _flag(lexicon, key)):
            name, true, false = flag
            claim = Claim(
                name, true if value == "yes" else false, f"{key}: {value}", band=key in keys.of_client
            )
            lead.note(claim, lexicon.kind(name))
        elif variable := _variable(field, keys):
            read = _remembered_claims if len(value) < _SHORT else _claims
            is_band = key in keys.of_client or "band" in key_tags(key)
            claims, hours = read(lexicon, variable, key, value, period, is_band)
            lead.hours = lead.hours or hours
            for claim in claims:
                lead.note(claim, lexicon.kind(claim.variable))
        elif isinstance(field.value, str) and keys[field.key] != NAME:
            texts.append(f"{key}: {value}" if key and len(value) < _SHORT else value)
    if texts:
        read_prose("\n\n".join(texts), cast, lexicon)


def _read_name(fields: list[Field], cast: Cast, keys: Keys) -> None:
    """The least nested name is the person's; a deeper one may be a school's."""
    names = [field for field in fields if keys[field.key] == NAME]
    if names:
        parts = [min(names, key=lambda field: len(field.path))]
        parts += [field for field in fields if key_words(field.key) in ("last name", "surname")]
        words = words_of(" ".join(str(part.value)[:_SHORT] for part in parts))
        if name := tuple(word for word in words if word.isalpha() and word not in _TITLES):
            cast.christen(cast.focus, name)


def _period(field: Field) -> str | None:
    """What a field such as `"pay_period": "monthly"` gives."""
    if "period key" not in key_tags(field.key):
        return None
    value = str(field.value).lower().replace("annual", "year")
    return "fortnight" if value.startswith("bi") else next((name for name in PER_YEAR if name in value), None)


def _variable(field: Field, keys: Keys) -> str | None:
    """The variable that a field gives, by its own key or, as in `salary.amount`, by the one above."""
    variable = keys.variable(field.key)
    if (
        variable is None
        and len(field.path) > 1
        and keys[field.key] != NAME
        and "value key" in key_tags(field.key)
    ):
        variable = keys.variable(field.path[-2])
    return variable


def _claims(
    lexicon: Lexicon, variable: str, key: str, value: str, period: str | None, is_band: bool
) -> tuple[tuple[Claim, ...], float | None]:
    """All that one value says, of other variables too ("Part-time nurse"), and any weekly hours in it."""
    quote, cast = f"{key}: {value}", Cast({}, several=False)
    has_words = value not in lexicon.spec.variables[variable].index and any(map(str.isalpha, value))
    if has_words:
        read_prose(f"{lexicon.label(variable)}: {value}", cast, lexicon)
    tags = tags_in(value) if has_words else set()
    others = [claim for claim in cast.focus.claims if claim.variable != variable]
    same = [claim for claim in cast.focus.claims if claim.variable == variable and claim.fact]
    if not (tags & _QUALIFIERS or len(same) > 1 or any(claim.force is Force.DENIES for claim in same)):
        if plain := _plain_claim(lexicon, variable, value, quote, period):
            same = [plain]
        elif not same and "unknown" not in tags:
            same = [Claim(variable, None, quote, Force.UNCLEAR, soft=bool(others))]
    hours = cast.focus.hours
    for claim in same:
        claim.quote, claim.band = quote, is_band
        if lexicon.kind(variable) == "hours" and claim.fact:
            hours = claim.fact.exact
            others += week_claims(claim.fact.low or 0, claim.fact.high or 0, quote, lexicon)
    return (*same, *others), hours


_flag = lru_cache(1024)(Lexicon.flag)
_remembered_claims = lru_cache(4096)(_claims)  # a bulk job repeats the same few values


def _plain_claim(lexicon: Lexicon, variable: str, value: str, quote: str, period: str | None) -> Claim | None:
    if lexicon.scales[variable].money and value not in lexicon.spec.variables[variable].index:
        for figure in lexicon.figures(quote):  # the key may give the period: "monthly income"
            timed = replace(figure, period=period) if period and not figure.period else figure
            if fact := lexicon.read_figure(variable, timed):
                return Claim(variable, fact, quote, approximate=figure.approximate, period=timed.period)
    fact = lexicon.read_value(variable, value)
    is_birth = lexicon.kind(variable) == "age" and "birth" in quote
    return Claim(variable, fact, quote, soft=is_birth) if fact else None
