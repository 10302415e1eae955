# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""SQLite: connecting, what its errors mean, and sending statements."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from typing import Any

from ..errors import (
    ConfigurationError,
    InvalidValueError,
    StoreError,
    TableError,
    UnavailableError,
)
from .connection import Connection
from .driver import Call, Reply, Request
from .location import Address

LOCKED = "the database stayed locked by another connection"
TOO_SLOW = "the statement was too slow"
# SQLite's own wait backs off to 100 ms and cannot be cancelled, so it waits only briefly.
BUSY_SECONDS = 0.01
_MISSING = ("no such table", "no such column", "has no column named", "ON CONFLICT")
_REFUSALS = ("CHECK", "UNIQUE", "PRIMARYKEY", "NOTNULL", "DATATYPE")


def has_code(error: sqlite3.Error, *names: str) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(names)


def translated(error: sqlite3.Error) -> StoreError:
    if has_code(error, "SQLITE_BUSY", "SQLITE_LOCKED"):
        return UnavailableError(f"{LOCKED.capitalize()}.")
    if has_code(error, "SQLITE_TOOBIG", *(f"SQLITE_CONSTRAINT_{r}" for r in _REFUSALS)):
        return InvalidValueError(f"The table refused a value: {error}")
    if any(words in str(error) for words in _MISSING):
        return TableError(f"The table is not as the store expects: {error}")
    return StoreError(f"SQLite refused: {error}")


def check_version() -> None:
    if sqlite3.sqlite_version_info < (3, 35):
        raise ConfigurationError(
            f"SQLite {sqlite3.sqlite_version} is too old: 3.35 is needed."
        )


def connect(path: Address, timeout: float) -> sqlite3.Connection:
    """A durable connection in autocommit mode."""
    check_version()
    deadline = time.monotonic() + timeout
    while True:
        connection = None
        try:
            connection = sqlite3.connect(
                path,
                timeout=BUSY_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                f"PRAGMA fullfsync = ON; PRAGMA busy_timeout = {timeout * 1000:.0f}"
            )
            return connection
        except sqlite3.Error as error:
            if connection:
                connection.close()
            if not has_code(error, "SQLITE_BUSY"):
                raise ConfigurationError(f"Cannot open {path}: {error}") from None
            if time.monotonic() > deadline:
                raise translated(error) from None
        # Switching a new file to WAL can fail at once, whatever the busy timeout.
        time.sleep(0.01)


def decode_leniently(data: bytes) -> str:
    """Another program's broken UTF-8 must not hide a row."""
    return data.decode(errors="replace")


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit an open transaction."""
    statement = ""
    for part in script.split(";"):
        statement += f"{part};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


class SqliteConnection(Connection):
    def _run(self, call: Call, sql: str, values: Sequence[Any]) -> Reply:
        raise NotImplementedError

    def _begin_statements(self, idle: float | None) -> list[str]:
        # A deferred transaction that has read cannot wait for the write lock.
        return ["BEGIN IMMEDIATE"]

    def send(
        self, call: Call, before: Sequence[str], request: Request | None, commits: bool
    ) -> Reply:
        try:
            for sql in before:
                self._run(call, sql, ())
            if request is None:
                return [], 0
            mode, sql, values = request
            if mode != "script":
                if mode == "write" or mode == "batch":
                    call.has_written = True
                return self._run(call, sql, values)
            was_in_transaction = self.in_transaction()
            try:
                return self.send(call, list(_statements(sql)), None, commits)
            finally:
                if not was_in_transaction:
                    self._undo(None)
        except sqlite3.Error as error:
            if has_code(error, "SQLITE_INTERRUPT"):
                # SQLite also looks at the deadline just after it has committed.
                raise call.timed_out(TOO_SLOW, commits) from None
            raise translated(error) from None
