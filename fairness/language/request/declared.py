"""The request's `fairness` field, in which a caller states the people and so skips all reading."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictFloat, StrictInt, StrictStr, ValidationError

from fairness.errors import FairnessError, describe_invalid
from fairness.language.request.concepts import (
    LOCATION,
    NAME,
    Concept,
    Finding,
    Group,
    attribute_name,
    from_value,
)
from fairness.language.request.intent.setting import is_abroad
from fairness.language.request.reading import MAX_PEOPLE
from fairness.language.words.lexicon import Lexicon

Text = Annotated[StrictStr, Field(min_length=1, max_length=200)]
Scalar = Text | StrictInt | Annotated[StrictFloat, Field(allow_inf_nan=False)] | bool
Names = Annotated[list[Text], Field(max_length=100)]


class _People(BaseModel):
    model_config = ConfigDict(extra="forbid")

    count: StrictInt = Field(1, ge=1, le=MAX_PEOPLE)
    supplied: dict[Text, Scalar | Annotated[list[Scalar], Field(min_length=1, max_length=100)]] = Field(
        {}, max_length=100
    )
    requested: Names | None = None
    unspoken: Names = []
    name: Text | None = None
    label: Text | None = None


class _Declaration(BaseModel):
    model_config = ConfigDict(extra="forbid")

    people: list[_People] = Field(min_length=1, max_length=MAX_PEOPLE)


def read_declared(stated: Any, lexicon: Lexicon, structured: bool) -> Finding:
    if not isinstance(stated, dict):
        raise FairnessError('The `fairness` field must be an object, such as {"people": [{"count": 1}]}.')
    try:
        people = _Declaration.model_validate(stated).people
    except ValidationError as error:
        raise FairnessError(f"The `fairness` field is invalid: {describe_invalid(error)}") from error
    groups = tuple(
        Group(entry.count, _concepts(entry, lexicon, structured), entry.label or "") for entry in people
    )
    places = (
        c.span for group in groups for c in group.concepts if c.name == LOCATION and c.status == "supplied"
    )
    return Finding(
        groups, structured=structured, outside=next((p for p in places if is_abroad(p, lexicon)), None)
    )


def _concepts(entry: _People, lexicon: Lexicon, structured: bool) -> tuple[Concept, ...]:
    usual = (
        [] if structured else [name for name, variable in lexicon.spec.variables.items() if variable.default]
    )
    requested = usual if entry.requested is None else entry.requested
    supplied = {**entry.supplied, NAME: entry.name} if entry.name else entry.supplied
    return (
        *(
            from_value(attribute_name(key, lexicon), value, str(value), lexicon)
            for key, values in supplied.items()
            for value in (values if isinstance(values, list) else [values])
        ),
        *(Concept(attribute_name(key, lexicon), "requested", key) for key in requested),
        *(Concept(attribute_name(key, lexicon), "forbidden", key) for key in entry.unspoken),
    )
