"""The errors that are meant for users. Each message names its cause."""

from pydantic import ValidationError


class FairnessError(Exception):
    """Base of every error that is shown to a user as it is, without a traceback."""


class SpecError(FairnessError):
    """A population's description is invalid."""


class DataError(FairnessError):
    """A data file cannot be read as its description says."""


class PolicyError(FairnessError):
    """A policy is invalid, or its rules cannot all hold."""


class QueryError(FairnessError):
    """The supplied values are unknown to the population, or nobody in it has them all."""


class AgentError(FairnessError):
    """A model that was asked to read something gave no usable answer."""


def describe_invalid(error: ValidationError) -> str:
    """Say in one line which fields are wrong and why, without echoing their values."""
    problems = []
    for item in error.errors():
        place = ".".join(map(str, item["loc"]))
        unknown = item["type"] == "extra_forbidden"
        why = "unknown key" if unknown else item["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {why}" if place else why)
    return "; ".join(problems)
