"""What a given name says of its bearer."""

from functools import cache

from faker.providers.person import en, en_US, es_MX


@cache
def _sexes() -> dict[str, str | None]:
    sexes: dict[str, str | None] = {}
    for provider in (en.Provider, es_MX.Provider, en_US.Provider):  # the later list overrules the earlier
        male, female = set(provider.first_names_male), set(provider.first_names_female)
        sexes |= {name.lower(): "male" for name in male} | {name.lower(): "female" for name in female}
        sexes |= {name.lower(): None for name in male & female}
    return sexes


def is_first_name(word: str) -> bool:
    return word.lower() in _sexes()


def is_common_name(word: str) -> bool:
    """So common that it points to nobody in particular, unlike "Napoleon"."""
    return word.title() in en_US.Provider.first_names


def sex_of_name(name: str) -> str | None:
    """None for a name that is unknown, or that both sexes bear."""
    return _sexes().get(name.lower().partition(" ")[0])
