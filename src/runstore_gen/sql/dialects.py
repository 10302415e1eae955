"""All that differs between the databases' SQL."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..ir.store import ColumnKind


@dataclass(frozen=True)
class Dialect:
    name: str
    types: Mapping[ColumnKind, str]
    placeholder: str
    """A parameter, as a format of its `{number}` and `{type}`."""
    read_json: str
    """A JSON `{column}` read as text, whatever type an app gave it."""
    bytewise: str
    """What makes text sort by its bytes."""
    checks_booleans: bool
    create_script: Callable[[str], str]
    """Wraps DDL in a transaction that excludes other processes doing the same."""


SQLITE = Dialect(
    name="sqlite",
    types={
        "text": "text",
        "integer": "integer",
        "real": "real",
        "boolean": "integer",
        "json": "text",
    },
    placeholder="?",
    read_json="{column}",
    bytewise="",
    checks_booleans=True,
    create_script=lambda ddl: f"BEGIN IMMEDIATE;\n{ddl}\nCOMMIT;",
)

POSTGRESQL = Dialect(
    name="postgresql",
    types={
        "text": "text",
        "integer": "bigint",
        "real": "double precision",
        "boolean": "boolean",
        "json": "json",
    },
    placeholder="${number}::{type}",
    read_json="{column}::text",
    bytewise=' COLLATE "C"',
    checks_booleans=False,
    # Statements sent in one message are one transaction.
    create_script=lambda ddl: (
        f"SELECT pg_advisory_xact_lock(hashtext('runstore:{{table}}'));\n{ddl}"
    ),
)

DIALECTS = (SQLITE, POSTGRESQL)
