"""The `fairness` object of a reply, and the errors that carry one."""

from collections.abc import Sequence

from fairness.language.request.reading import Passthrough, Ungrounded
from fairness.people import Person
from proxy.call import Call
from proxy.dialects.content import Json, without
from proxy.errors import NO_RETRY, ApiError

DEFERRED = "The model called tools instead of describing the people. Nothing in this reply was verified."
ADVICE = "The model left out or changed a drawn value, refused, or ran out of tokens."


def unchanged(call: Call, reading: Passthrough | Ungrounded) -> Json:
    if isinstance(reading, Passthrough):
        return {"status": "passthrough"}
    policy = call.grant.policies[0].world.policy
    return {
        "status": "ungrounded",
        "reason": reading.reason,
        "policy": policy.name,
        "population": policy.population,
        "attempts": 0,
        "unmodelled": [],
        "people": [],
    }


def people_of(choice: int, people: Sequence[Person]) -> list[Json]:
    return [_person(choice, person) for person in people]


def _person(choice: int, person: Person) -> Json:
    supplied = {name: list(fact.levels) for name, fact in person.role.supplied.items()}
    described = {
        "choice": choice,
        "supplied": supplied,
        "sampled": dict(person.sampled),
        "values": dict(person.values),
    }
    return described | {"overwritten": list(person.overwritten)} if person.overwritten else described


def rejected(fairness: Json) -> ApiError:
    message = f"This key's policy refuses people whom its populations cannot describe. {fairness['reason']}"
    return ApiError(422, message, "fairness_ungrounded", headers=[NO_RETRY], extra={"fairness": fairness})


def unverified(fairness: Json) -> ApiError:
    """Says whom the model failed on by their levels alone, since an error must quote no prompt or reply."""
    people = [without(person, ("values",)) for person in fairness["people"]]
    message = f"No reply could be verified in {fairness['attempts']} attempts, so none is returned. {ADVICE}"
    extra = {"fairness": without(fairness, ("unmodelled",)) | {"people": people}}
    return ApiError(422, message, "fairness_unverified", headers=[NO_RETRY], extra=extra)
