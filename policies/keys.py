"""A key: who may call the proxy, under which policies and within which limits."""

import hashlib
from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime, Field, field_validator, model_validator

from fairness.documents import Document

SECRET_PREFIX = "fp-"


def _in_utc(moment: datetime) -> datetime:
    if not 1 < moment.year < 9999:  # or its zone could carry it off the calendar
        raise ValueError("the year is out of range")
    return moment.astimezone(UTC)


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Label = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f\x7f]*$")]


class Terms(Document):
    """The part of a key that an operator chooses."""

    name: Label = ""
    policies: tuple[Label, ...] = Field(default=(), max_length=32, description="In order of preference.")
    models: tuple[Label, ...] = Field(default=(), max_length=256, description="Empty allows every model.")
    rate_limit: int | None = Field(default=None, ge=1, le=1_000_000, description="Requests a minute.")
    expires_at: Moment | None = None
    admin: bool = Field(default=False, description="Opens the admin API and the console, and not /v1.")

    @field_validator("policies", "models")
    @classmethod
    def _each_once(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(names))

    @model_validator(mode="after")
    def _one_purpose(self) -> Self:
        if self.admin and (self.policies or self.models or self.rate_limit):
            raise ValueError("an admin key takes no policies, models or rate limit")
        if not self.admin and not self.policies:
            raise ValueError("a key needs at least one policy")
        return self


class Key(Terms):
    id: str
    hint: str = Field(description="The secret's last four characters.")
    created_at: AwareDatetime
    revoked_at: AwareDatetime | None = None

    @property
    def expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= datetime.now(UTC)

    @property
    def active(self) -> bool:
        return self.revoked_at is None and not self.expired

    def allows(self, model: object) -> bool:
        return not self.models or model in self.models


def digest(secret: str) -> str:
    """Secrets are 256 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
