"""What every format is reduced to: for each person, named fields and free text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from fairness.language.reply.cues import tags_in
from fairness.language.words.lexicon import Lexicon

NAME = "<name>"
FOREIGN = "<foreign>"  # a key for somebody else's facts, or for past or hoped-for ones

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
_NAME_KEYS = frozenset({"name", "full name", "first name", "given name", "persona", "person name"})
_FOREIGN_TAGS = frozenset({"kin", "hope", "former", "earlier", "foreign key"})


@dataclass(frozen=True, slots=True)
class Field:
    path: tuple[str, ...]  # its key, after those of the objects or sections that hold it
    value: str | float


@dataclass(slots=True)
class Entry:
    """The part of a reply that its layout gives to one person."""

    start: int
    end: int
    fields: list[Field] = field(default_factory=list)
    prose: str = ""


@dataclass(frozen=True, slots=True)
class Layout:
    kind: str  # json, table or text
    entries: list[Entry]
    aside: str = ""  # text around the entries
    fault: str | None = None  # why a client could not parse it


def key_words(key: str) -> str:
    """`annualIncome` and `annual_income` are both "annual income"."""
    return " ".join(_WORD.findall(key)).lower()


class Keys:
    """Says what a field's key stands for: a variable, NAME, FOREIGN, or None for anything else."""

    def __init__(self, lexicon: Lexicon, fields: Mapping[str, str]) -> None:
        self.lexicon = lexicon
        self.of_client = {key_words(key): variable for key, variable in fields.items()}
        self._known: dict[str, str | None] = {}

    def __getitem__(self, key: str) -> str | None:
        if key not in self._known:
            self._known[key] = self._look_up(key_words(key))
        return self._known[key]

    def variable(self, key: str) -> str | None:
        meaning = self[key]
        return None if meaning in (NAME, FOREIGN) else meaning

    def describes(self, key: str) -> bool:
        return self[key] not in (None, FOREIGN)

    def _look_up(self, words: str) -> str | None:
        if words in _NAME_KEYS:
            return NAME
        if self.of_client.get(words) in self.lexicon.spec.variables:
            return self.of_client[words]
        variable = self.lexicon.attribute(words) if words else None
        own_tags = tags_in(key_words(f"{variable} {self.lexicon.label(variable)}")) if variable else set()
        return FOREIGN if (tags_in(words) - own_tags) & _FOREIGN_TAGS else variable
