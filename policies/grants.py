"""What a valid key is given: its policies, compiled and ready to draw from."""

from collections.abc import Iterable
from dataclasses import dataclass

from fairness.causal.world import FairWorld
from fairness.language.words.lexicon import Lexicon
from fairness.people import Person
from policies.keys import Key
from policies.records import Record, Status


@dataclass(frozen=True, slots=True)
class Served:
    world: FairWorld
    lexicon: Lexicon
    policy_version: int = 0

    def records(
        self,
        key_id: str,
        request_id: str,
        status: Status,
        people: Iterable[Person],
        *,
        attempts: int = 0,
        choice: int = 0,
    ) -> list[Record]:
        """One record a person. For an ungrounded request, pass people with nothing sampled."""
        return [
            Record(
                key_id=key_id,
                request_id=request_id,
                choice=choice,
                policy=self.world.policy.name,
                policy_version=self.policy_version,
                population=self.world.policy.population,
                population_version=self.world.population.version,
                status=status,
                attempts=attempts,
                requested=person.role.requested,
                supplied={name: fact.levels for name, fact in person.role.supplied.items()},
                sampled=dict(person.sampled),
            )
            for person in people
        ]


@dataclass(frozen=True, slots=True)
class Grant:
    key: Key
    policies: tuple[Served, ...]
    version: str  # names the key and its policies' and populations' versions, so it can key a cache
