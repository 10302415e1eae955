# Generated from the schemas by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""Connecting to PostgreSQL. No message repeats what may be a password."""

import math
import re
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ...errors import ConfigurationError, UnavailableError

_MALFORMED = (
    "The URL is malformed. Write postgresql://user:password@host:port/database?a=1&b=2, "
    "with any @ / % & ? or space in the password percent-encoded."
)
# libpq's complaints quote these, so they must not hold a misplaced part of the URL.
_QUOTED = ("host", "hostaddr", "user", "dbname")


def _check_parameters(query: str) -> None:
    known = {each.keyword.decode() for each in psycopg.pq.Conninfo.get_defaults()}
    follows_password = False
    for parameter in filter(None, query.split("&")):
        name = unquote(parameter.partition("=")[0])
        if name not in {*known, "ssl", "requiressl"}:
            # It may be the end of a password that holds & or ?.
            is_doubtful = follows_password or "@" in query
            pattern = r"[a-z]+(_[a-z]+)+" if is_doubtful else r"[\w.-]+"
            if "=" not in parameter or not re.fullmatch(pattern, name):
                raise ConfigurationError(_MALFORMED)
            raise ConfigurationError(
                f"PostgreSQL has no connection parameter {name!r}. Take it out of the "
                "URL. The pool and the wait are set by `pool_size` and `timeout`."
            )
        follows_password = follows_password or name.endswith("password")


def _parsed(url: str) -> dict[str, Any]:
    form = re.fullmatch(r"\w+://(?:[^@/]*@)?([^@?/]*)[^@?]*(?:\?(.*))?", url)
    if form and not re.search(r":(?![^\[]*\])[^,]*[^\d,]", form[1]):
        _check_parameters(form[2] or "")
        try:
            given = conninfo_to_dict(url)
        except (psycopg.Error, ValueError):
            pass
        else:
            quoted = " ".join(str(given.get(name, "")) for name in _QUOTED)
            if "=" not in quoted and re.fullmatch(
                r"[\d,]*", str(given.get("port", ""))
            ):
                return given
    raise ConfigurationError(_MALFORMED)


def connect(url: str, timeout: float) -> psycopg.Connection[Any]:
    """A connection in autocommit mode that prepares no statements."""
    options: dict[str, Any] = {
        "connect_timeout": math.ceil(timeout),
        # So that a connection which has died while idle is found out before its use.
        "keepalives_idle": 20,
        "tcp_user_timeout": 30_000,
        **_parsed(url),
        "client_encoding": "utf8",
    }
    try:
        return psycopg.connect(autocommit=True, prepare_threshold=None, **options)
    except psycopg.Error as error:
        reason = " ".join(str(error).split()).rstrip(".")
    # Raised out here, so that no chained error carries the connection's password.
    raise UnavailableError(f"Cannot connect to PostgreSQL: {reason}.")
