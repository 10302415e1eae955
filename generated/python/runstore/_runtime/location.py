# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""Check where a store is asked to live. No message repeats what may be a password."""

import importlib
import os
import re
from collections.abc import Iterable
from typing import Any, Protocol, TypeAlias

from ..errors import ConfigurationError

_MAX_NAME_BYTES = 63


class Pool(Protocol):
    """A `ConnectionPool` or `AsyncConnectionPool` of psycopg."""

    def getconn(self, timeout: float | None = None) -> Any: ...

    def putconn(self, conn: Any) -> Any: ...


Address: TypeAlias = str | os.PathLike[str]
Location: TypeAlias = Address | Pool


def is_postgresql(location: object) -> bool:
    """Whether this is PostgreSQL and not SQLite. Raises if it is neither."""
    if hasattr(location, "getconn"):
        return True
    text = os.fspath(location) if isinstance(location, os.PathLike) else location
    if isinstance(location, str) and location.startswith(
        ("postgresql://", "postgres://")
    ):
        return True
    # Taken for a path, a mistyped URL would start an empty database and lose the runs.
    mistyped = r"\0|^[^/\\:]{2,}:|://|(^|\s)(host|dbname|user|password)\s*="
    if not isinstance(text, str) or not text.strip() or re.search(mistyped, text):
        raise ConfigurationError(
            'A location is the path of a SQLite file, ":memory:", a URL that starts '
            'with "postgresql://", or a psycopg pool.'
        )
    return False


def require_psycopg() -> None:
    try:
        importlib.import_module("psycopg_pool")
    except ImportError:
        raise ConfigurationError(
            "PostgreSQL needs this package's `postgresql` extra: "
            'pip install "psycopg[binary,pool]"'
        ) from None


def table_slots(
    default: str, name: str, index_templates: Iterable[str]
) -> dict[str, str]:
    """What fills the statements' slots for a table of this name."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ConfigurationError(
            f"The table name {name!r} may have only letters, digits and _."
        )
    slots = {"table": name, "prefix": "" if name == default else f"{name}_"}
    for template in ("{table}", *index_templates):
        if len(made := template.format(**slots)) > _MAX_NAME_BYTES:
            raise ConfigurationError(
                f"The table name is too long: {made} is over {_MAX_NAME_BYTES} bytes."
            )
    return slots
