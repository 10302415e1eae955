# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Find the driver's connection inside whatever the app passes to `using`.

It is found anew for each call: Django's differs by thread, and a `Session` takes
another after each commit. No library is imported that the app has not imported.
"""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from typing import Any

from ...errors import ConfigurationError, StoreError, UnavailableError
from ..connection import Connection, Source
from ..driver import Call
from ..location import for_postgresql
from ..threads import on_loop

_Loop = asyncio.AbstractEventLoop
_SYNC = (
    "`Stores.using` takes a psycopg 3 or sqlite3 connection, or Django's connection or "
    "SQLAlchemy's Connection or Session over one of those"
)
_ASYNC = (
    "`AsyncStores.using` takes an async psycopg, asyncpg or aiosqlite connection, or "
    "SQLAlchemy's AsyncConnection or AsyncSession"
)


def _is(value: object, module: str, *names: str) -> bool:
    loaded = sys.modules.get(module)
    return bool(loaded) and isinstance(value, tuple(getattr(loaded, n) for n in names))


def _refused(value: object, loop: _Loop | None) -> ConfigurationError:
    kind = f"{type(value).__module__}.{type(value).__qualname__}"
    return ConfigurationError(f"{_ASYNC if loop else _SYNC}, and not {kind}.")


def _adapter(driver: Any, loop: _Loop | None) -> tuple[str, Callable[..., Connection]]:
    """The dialect, and the class that wraps the connection."""
    if _is(driver, "aiosqlite" if loop else "sqlite3", "Connection"):
        from .sqlite import AiosqliteConnection, Sqlite3Connection

        return "sqlite", AiosqliteConnection if loop else Sqlite3Connection
    if _is(driver, "psycopg", "AsyncConnection" if loop else "Connection"):
        return "postgresql", for_postgresql("borrowing.psycopg").PsycopgConnection
    # A connection of asyncpg's pool is a proxy, which also passes this test.
    if loop and _is(driver, "asyncpg", "Connection"):
        return "postgresql", for_postgresql("borrowing.asyncpg").AsyncpgConnection
    raise _refused(driver, loop)


class _Borrowed(Source):
    is_borrowed = True

    def __init__(
        self, dialect: str, driver: Callable[[Call], Any], loop: _Loop | None
    ) -> None:
        self.dialect = dialect
        self._driver = driver
        self._loop = loop

    def acquire(self, call: Call, writes: bool) -> Connection:
        try:
            driver = self._driver(call)
        except TimeoutError:
            raise call.timed_out("the app's connection did not answer") from None
        except StoreError:
            raise
        except Exception as error:
            reason = f"The app's connection cannot be used: {error}"
            raise UnavailableError(reason) from error
        return _adapter(driver, self._loop)[1](driver, self._loop)


def borrowed(given: Any, loop: _Loop | None) -> Source:
    if _is(given, "sqlalchemy.orm", "scoped_session") or _is(
        given, "sqlalchemy.ext.asyncio", "async_scoped_session"
    ):
        given = given()
    if loop and _is(given, "sqlalchemy.ext.asyncio", "AsyncSession", "AsyncConnection"):
        dialect = _sqlalchemy_dialect(given, loop)
        return _Borrowed(
            dialect, lambda call: on_loop(loop, given.run_sync(_sqlalchemy), call), loop
        )
    if not loop and (
        _is(given, "sqlalchemy.orm", "Session")
        or _is(given, "sqlalchemy.engine", "Connection")
    ):
        dialect = _sqlalchemy_dialect(given, loop)
        return _Borrowed(dialect, lambda _: _sqlalchemy(given), None)
    if not loop and hasattr(given, "validate_no_broken_transaction"):
        return _Borrowed(_known(given.vendor), lambda _: _django(given), None)
    return _Borrowed(_adapter(given, loop)[0], lambda _: given, loop)


def _known(dialect: str) -> str:
    if dialect not in ("sqlite", "postgresql"):
        raise ConfigurationError(f"The stores run on SQLite or PostgreSQL: {dialect}.")
    return dialect


def _sqlalchemy_dialect(given: Any, loop: _Loop | None) -> str:
    dialect = (given.get_bind() if hasattr(given, "get_bind") else given).dialect
    if dialect.is_async != (loop is not None):
        raise _refused(given, loop)
    return _known(dialect.name)


def _sqlalchemy(given: Any) -> Any:
    connection = given.connection() if hasattr(given, "get_bind") else given
    # Or SQLAlchemy would not know that its `commit` has anything to do.
    if not connection.in_transaction():
        connection.begin()
    driver = connection.connection.driver_connection
    if _is(driver, "asyncpg", "Connection") and not driver.is_in_transaction():
        # SQLAlchemy sends asyncpg's BEGIN only with its own first statement.
        connection.exec_driver_sql("SELECT 1")
    return driver


def _django(connection: Any) -> Any:
    connection.validate_no_broken_transaction()
    connection.ensure_connection()
    return connection.connection
