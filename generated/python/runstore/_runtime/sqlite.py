# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The SQLite drivers."""

import asyncio
import os
import sqlite3
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ..errors import ConfigurationError, InvalidValueError, StoreError, UnavailableError
from .driver import Mode, Reply, closed_error
from .forking import ForkAware, watch_forks
from .location import Address

_MEMORY = ":memory:"


def _has_code(error: sqlite3.Error, *names: str) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(names)


def translated(error: sqlite3.Error) -> StoreError:
    if _has_code(error, "SQLITE_BUSY", "SQLITE_LOCKED"):
        return UnavailableError("The database stayed locked by another connection.")
    if _has_code(error, "SQLITE_CONSTRAINT_CHECK"):
        return InvalidValueError(f"The table refused a value: {error}")
    return StoreError(f"SQLite refused: {error}")


def connect(path: Address, timeout: float) -> sqlite3.Connection:
    """A durable connection in autocommit mode."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise ConfigurationError(
            f"SQLite {sqlite3.sqlite_version} is too old: 3.35 is needed."
        )
    deadline = time.monotonic() + timeout
    while True:
        connection = None
        try:
            connection = sqlite3.connect(
                path, timeout, isolation_level=None, check_same_thread=False
            )
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
            )
            return connection
        except sqlite3.Error as error:
            if connection:
                connection.close()
            if not _has_code(error, "SQLITE_BUSY"):
                raise ConfigurationError(f"Cannot open {path}: {error}") from None
            if time.monotonic() > deadline:
                raise translated(error) from None
        # Switching a new file to WAL can fail at once, whatever the busy timeout.
        time.sleep(0.01)


def _busy() -> UnavailableError:
    return UnavailableError("The database stayed busy with this store's other calls.")


def _decode_leniently(data: bytes) -> str:
    return data.decode(errors="replace")


class _Lane(ForkAware):
    """One connection, opened on demand and used by one thread at a time."""

    def __init__(self, path: str, timeout: float) -> None:
        self._path = path
        self._timeout = timeout
        # Re-entrant, for a signal handler that uses or closes the store during a call.
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._closed = False
        watch_forks(self)

    def execute(self, mode: Mode, sql: str, parameters: Sequence[Any]) -> Reply:
        if not self._lock.acquire(timeout=self._timeout):
            raise _busy()
        try:
            if self._connection is None:
                if self._closed:
                    raise closed_error()
                self._connection = connect(self._path, self._timeout)
                self._connection.execute("PRAGMA foreign_keys = ON")
            return _execute(self._connection, mode, sql, parameters)
        except sqlite3.Error as error:
            if self._closed:
                raise closed_error() from None
            if self._connection and self._connection.in_transaction:
                self._connection.rollback()
            raise translated(error) from None
        finally:
            self._lock.release()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._disconnect()

    def before_fork(self) -> None:
        # A child that inherits an open file believes that it holds the parent's locks,
        # and loses its writes when the parent closes. So neither side keeps it open.
        self._lock.acquire()
        if self._path != _MEMORY:
            self._disconnect()

    def after_fork(self, in_child: bool) -> None:
        self._lock.release()


def _execute(
    connection: sqlite3.Connection, mode: Mode, sql: str, parameters: Sequence[Any]
) -> Reply:
    if mode == "script":
        connection.executescript(sql)
        return [], 0
    # Another program's broken UTF-8 must not hide a row. Only a read may run twice.
    if mode == "read":
        connection.text_factory = str
        try:
            return connection.execute(sql, parameters).fetchall(), 0
        except sqlite3.OperationalError as error:
            if _has_code(error, "SQLITE"):
                raise
    connection.text_factory = _decode_leniently
    cursor = connection.execute(sql, parameters)
    return cursor.fetchall(), cursor.rowcount


class SqliteDriver:
    """Reads have a connection of their own, so they never wait for a write."""

    def __init__(self, address: Address, timeout: float) -> None:
        in_memory = os.fspath(address) == _MEMORY
        path = _MEMORY if in_memory else os.path.abspath(os.path.expanduser(address))
        self._writer = _Lane(path, timeout)
        self._reader = self._writer if in_memory else _Lane(path, timeout)

    def execute(self, mode: Mode, sql: str, parameters: Sequence[Any]) -> Reply:
        lane = self._reader if mode == "read" else self._writer
        return lane.execute(mode, sql, parameters)

    def close(self) -> None:
        self._reader.close()
        self._writer.close()


class AsyncSqliteDriver(ForkAware):
    """Runs each of the two connections in a thread of its own."""

    def __init__(self, address: Address, timeout: float) -> None:
        self._driver = SqliteDriver(address, timeout)
        self._timeout = timeout
        self._start_threads()
        watch_forks(self)

    def _start_threads(self) -> None:
        self._reads = ThreadPoolExecutor(1, "store-read")
        self._writes = ThreadPoolExecutor(1, "store-write")

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self._start_threads()

    async def execute(self, mode: Mode, sql: str, parameters: Sequence[Any]) -> Reply:
        deadline = time.monotonic() + self._timeout

        def when_its_turn_comes() -> Reply:
            if time.monotonic() > deadline:
                raise _busy()
            return self._driver.execute(mode, sql, parameters)

        thread = self._reads if mode == "read" else self._writes
        return await asyncio.get_running_loop().run_in_executor(
            thread, when_its_turn_comes
        )

    async def close(self) -> None:
        # Behind the writes that are queued, so that those are not lost.
        closing = self._writes.submit(self._driver.close)
        self._reads.shutdown(wait=False)
        self._writes.shutdown(wait=False)
        await asyncio.shield(asyncio.wrap_future(closing))
