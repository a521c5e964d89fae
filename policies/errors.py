"""What can go wrong with stored things."""

from fairness.errors import FairnessError


class NotFoundError(FairnessError):
    """No key, policy or population has that name."""


class ConflictError(FairnessError):
    """The change would hide or break something that is in use."""


class StoreError(FairnessError):
    """The database cannot be used. The message never holds its password."""
