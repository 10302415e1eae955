# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""What PostgreSQL's error codes mean to a store's caller."""

from ...errors import InvalidValueError, StoreError, TableError, UnavailableError

# Prefixes of https://www.postgresql.org/docs/current/errcodes-appendix.html
_BAD_VALUE = ("22", "23502", "23505", "23514", "23P01")
_BAD_TABLE = ("3F000", "42703", "42804", "42P01", "42P10")
_UNAVAILABLE = ("08", "25P03", "40", "53", "55", "57", "58")


def refusal(code: str, reason: str) -> StoreError:
    """For an error that the server answered with, so the statement changed nothing."""
    if code.startswith(_BAD_VALUE):
        return InvalidValueError(f"The table refused a value: {reason}")
    if code.startswith(_BAD_TABLE):
        return TableError(f"The table is not as the store expects: {reason}")
    if code.startswith(_UNAVAILABLE):
        return UnavailableError(f"PostgreSQL is unavailable: {reason}.")
    return StoreError(f"PostgreSQL refused: {reason}")


def connection_lost(reason: object, may_have_applied: bool) -> UnavailableError:
    text = " ".join(str(reason).split()).rstrip(".")
    return UnavailableError(
        f"The connection to PostgreSQL was lost: {text}.",
        may_have_applied=may_have_applied,
    )
