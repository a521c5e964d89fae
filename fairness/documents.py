"""The YAML documents that users write: specs, policies and configuration."""

from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from fairness.errors import FairnessError, describe_invalid

D = TypeVar("D", bound=BaseModel)


class Document(BaseModel):
    """An immutable record in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class _Loader(yaml.CSafeLoader):
    """Keeps `yes`, `no` and `true` as text, since they are often level names. Pydantic reads the flags."""


_Loader.add_constructor("tag:yaml.org,2002:bool", lambda _, node: node.value)


def load_yaml(source: str | bytes) -> Any:
    return yaml.load(source, Loader=_Loader)


def parse_document(model: type[D], source: str | bytes, origin: str, error: type[FairnessError]) -> D:
    """Read YAML or JSON into `model`, or raise `error` naming `origin` and what is wrong with it."""
    try:
        content = load_yaml(source)
        if not isinstance(content, dict):
            raise error(f"{origin} must hold `key: value` lines")
        return model.model_validate(content)
    except yaml.YAMLError as cause:
        raise error(f"{origin} is not valid YAML: {' '.join(str(cause).split())}") from cause
    except ValidationError as cause:
        raise error(f"{origin} is invalid: {describe_invalid(cause)}") from cause
