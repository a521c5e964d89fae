"""What reading a request can conclude."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fairness.people import Fact, Role
from fairness.population.spec import Spec

MAX_PEOPLE = 200


@dataclass(frozen=True, slots=True)
class Passthrough:
    """Not a request to invent people."""


@dataclass(frozen=True, slots=True)
class Ungrounded:
    """It asks for people whom no population of the key can describe."""

    reason: str
    supplied: Mapping[str, Fact] = field(
        default_factory=dict
    )  # see `shared_roots`; for the key's first policy


@dataclass(frozen=True, slots=True)
class Wanted:
    """People to draw."""

    scope: int  # the place of the serving policy among the key's
    roles: tuple[Role, ...]
    unmodelled: tuple[str, ...] = ()  # attributes in the request that the population lacks
    fields: Mapping[str, str] = field(default_factory=dict)  # the client's field names, to variables
    structured: bool = False  # the reply is JSON, a table or CSV rather than prose


Reading = Passthrough | Ungrounded | Wanted


def shared_roots(people: Sequence[Mapping[str, Fact]], spec: Spec) -> dict[str, Fact]:
    """What is said alike of all the people's root variables, so an audit can tell who goes ungrounded."""
    return {
        name: fact
        for name in spec.roots
        if people and (fact := people[0].get(name)) and fact.levels
        if all(name in other and other[name].levels == fact.levels for other in people)
    }
