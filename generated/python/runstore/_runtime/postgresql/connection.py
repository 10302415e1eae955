# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""Connecting to PostgreSQL, and what its errors mean."""

import math
import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ...errors import (
    ConfigurationError,
    InvalidValueError,
    StoreError,
    UnavailableError,
)


def connection_options(url: str, timeout: float) -> dict[str, Any]:
    """Keywords for psycopg's `connect`."""
    # libpq's complaints quote the URL, and it can take part of a password for the host.
    try:
        given = conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        given = None
    if (
        given is None
        or not re.fullmatch(r"\w+://([^@/]*@)?[^@?]*(\?.*)?", url)
        or not re.fullmatch(r"[\d,]*", str(given.get("port", "")))
    ):
        raise ConfigurationError(
            "The URL is malformed. Write postgresql://user:password@host:port/database, "
            "with any @ / % or space in the password percent-encoded."
        )
    return {
        "connect_timeout": math.ceil(timeout),
        # A server that vanishes must end in an error, not in a wait of hours.
        "keepalives_idle": 20,
        "tcp_user_timeout": 30_000,
        **given,
        "client_encoding": "utf8",
        "autocommit": True,
        "prepare_threshold": None,
    }


def connect(url: str, timeout: float) -> psycopg.Connection[Any]:
    """A connection in autocommit mode that prepares no statements."""
    try:
        return psycopg.connect(**connection_options(url, timeout))
    except psycopg.Error as error:
        reason = " ".join(str(error).split())
    # Raised out here, so that no chained error carries the connection's password.
    raise UnavailableError(f"Cannot connect to PostgreSQL: {reason}")


def translated(error: psycopg.Error) -> StoreError:
    reason = error.diag.message_primary or " ".join(str(error).split())
    if isinstance(error, (psycopg.errors.CheckViolation, psycopg.DataError)):
        return InvalidValueError(f"The table refused a value: {reason}")
    if isinstance(error, psycopg.OperationalError):
        return UnavailableError(f"PostgreSQL is unavailable: {reason}")
    return StoreError(f"PostgreSQL refused: {reason}")
