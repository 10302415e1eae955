# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""What a store raises. No message holds a password."""


class StoreError(Exception):
    """The base of them all, and what any other refusal by the database raises."""


class ConfigurationError(StoreError):
    """The location, an option or the installed packages will not do."""


class UnavailableError(StoreError):
    """The database is out of reach, or the call did not end within its timeout."""

    def __init__(self, message: str, may_have_applied: bool = False) -> None:
        doubt = " The write may have been applied." if may_have_applied else ""
        super().__init__(message + doubt)
        self.may_have_applied = may_have_applied
        """A write was sent and not answered. If False, the call changed nothing."""


class StoreClosedError(StoreError):
    """The store was used after `close`, or a transaction after its end."""


class TableError(StoreError):
    """A table is missing, or is not as the store needs it."""


class MigrationError(StoreError):
    """A migration was refused or failed, and left the table as it was."""


class InvalidValueError(StoreError, ValueError):
    """A value breaks the schema or a limit. Nothing was written."""


class FenceError(StoreError):
    """A patch set the fence without raising it. Nothing was written."""


class InvalidRowError(StoreError):
    """A stored row breaks the schema."""

    def __init__(self, key: object, column: str, reason: str) -> None:
        super().__init__(key, column, reason)
        self.key = key
        self.column = column
        self.reason = reason

    def __str__(self) -> str:
        return (
            f"The row {self.key!r} is invalid in column {self.column!r}: {self.reason}"
        )
