# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""Check where a store is asked to live. No message repeats what may be a password."""

import importlib
import importlib.util
import os
import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Protocol, TypeAlias
from urllib.parse import unquote

from ..errors import ConfigurationError

MEMORY = ":memory:"
_WORD = r"[\w%.$-]+"
_FORMS = (
    'A location is a URL that starts with "postgresql://" or "sqlite:///", a psycopg '
    'pool, ":memory:", or the path of a SQLite file. Start an unusual path with "./".'
)
_MISTYPED = re.compile(
    r"""\0 | :// | :[^/\\]*@             # most of a URL
      | ^(?![A-Za-z]:[/\\])[^/\\:]+:     # a scheme, and not a Windows drive
      | ^[\w\s]+= | password\s*=         # keywords, as in service=prod
      | ^[$"']                           # a variable or quotes that no shell read
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Pool(Protocol):
    """A `ConnectionPool` or `AsyncConnectionPool` of psycopg."""

    def getconn(self, timeout: float | None = None) -> Any: ...

    def putconn(self, conn: Any) -> Any: ...


Address: TypeAlias = str | os.PathLike[str]
Location: TypeAlias = Address | Pool


@dataclass(frozen=True)
class Place:
    dialect: str
    address: str = field(repr=False)
    """A SQLite path, or a URL that libpq reads. Empty for a pool."""
    schema: str | None = None


def locate(location: object, schema: str | None = None) -> Place:
    """Read a location in any of the forms that people keep in `DATABASE_URL`."""
    if hasattr(location, "getconn"):
        return Place("postgresql", "", schema)
    text = os.fspath(location) if isinstance(location, os.PathLike) else location
    if not isinstance(text, str):
        raise ConfigurationError(_FORMS)
    if found := re.match(r"\s*postgres(?:ql)?(?:\+\w+)?://", text):
        return _postgresql(text[found.end() :].rstrip(), schema)
    if found := re.fullmatch(r"\s*sqlite3?(?:\+\w+)?://(?:/(.*?))?\s*", text):
        text, _, query = (found[1] or MEMORY).partition("?")
        if query:
            name = re.split(r"\W", query)[0]
            raise ConfigurationError(f"A sqlite:// URL takes no parameter {name!r}.")
    # Taken for a path, a mistyped URL would start an empty database and lose the runs.
    if not text.strip() or re.search(_MISTYPED, text):
        raise ConfigurationError(_FORMS)
    if schema is not None:
        raise ConfigurationError("SQLite has no schemas: use another file, or `table`.")
    return Place("sqlite", os.path.expanduser(text))


def _postgresql(rest: str, schema: str | None) -> Place:
    # As libpq reads it: a password may hold a question mark.
    found = re.fullmatch(r"((?:[^@/?]*(?::[^@/]*)?@)?[^?]*)\??(.*)", rest, re.DOTALL)
    base, query = found.groups() if found else (rest, "")
    kept = []
    for parameter in filter(None, query.split("&")):
        name, _, value = parameter.partition("=")
        if name in ("schema", "ssl", "pgbouncer") and not re.fullmatch(_WORD, value):
            raise ConfigurationError(
                f"The URL's {name!r} is malformed. Is a & missing?"
            )
        if name == "schema" and schema not in (None, unquote(value)):
            raise ConfigurationError("`schema` differs from the schema in the URL.")
        if name == "schema":
            schema = unquote(value)
        elif name == "ssl" and value != "true":  # asyncpg's name for it.
            kept.append(f"sslmode={'disable' if value == 'false' else value}")
        elif name != "pgbouncer":  # Prisma's. A pooler is noticed without it.
            kept.append(parameter)
    url = f"postgresql://{base}{'?' if kept else ''}{'&'.join(kept)}"
    return Place("postgresql", url, schema)


def without_dialect(dialect: str) -> ConfigurationError:
    return ConfigurationError(
        f"This package was generated without {dialect}. Add it to the `dialects` "
        "setting, and run `runstore-gen generate`."
    )


@cache
def for_postgresql(module: str) -> Any:
    """A module of this runtime that only a package with that dialect has."""
    # A folder that `generate` emptied may live on for its `__pycache__`.
    found = importlib.util.find_spec(".postgresql", __package__)
    if not (found and found.origin):
        raise without_dialect("postgresql")
    return importlib.import_module(f".{module}", __package__)


def require_psycopg() -> None:
    try:
        importlib.import_module("psycopg")
    except ImportError:
        raise ConfigurationError(
            "PostgreSQL needs this package's `postgresql` extra: "
            'pip install "psycopg[binary]"'
        ) from None
