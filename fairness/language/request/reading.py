"""What reading a request can conclude."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fairness.people import Role

MAX_PEOPLE = 200


@dataclass(frozen=True, slots=True)
class Passthrough:
    """Not a request to invent people."""


@dataclass(frozen=True, slots=True)
class Ungrounded:
    """It asks for people whom no population of the key can describe."""

    reason: str


@dataclass(frozen=True, slots=True)
class Wanted:
    """People to draw."""

    scope: int  # the place of the serving policy among the key's
    roles: tuple[Role, ...]
    unmodelled: tuple[str, ...] = ()  # attributes in the request that the population lacks
    fields: Mapping[str, str] = field(default_factory=dict)  # the client's field names, to variables
    structured: bool = False  # the reply is JSON, a table or CSV rather than prose


Reading = Passthrough | Ungrounded | Wanted
