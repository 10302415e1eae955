# Generated from the schemas by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""Where a store's PostgreSQL connections come from: a URL, or the app's pool."""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import psycopg

from ...errors import ConfigurationError, StoreError, UnavailableError
from ..connection import Connection, Source
from ..driver import POLL_SECONDS, Call, closed_error
from ..forking import ForkAware, watch_forks
from ..pool import Pool
from .base import NO_ANSWER
from .connection import connect
from .libpq import LibpqConnection, pgconn_of

_ALL_IN_USE = "every connection of the pool stayed in use"
_MAX_IDLE_SECONDS = 600.0


def _connect_by(call: Call, url: str) -> Any:
    """In a thread, since libpq's timeout is for each address, and leaves out DNS."""
    future: Future[Any] = Future()

    def attempt() -> None:
        try:
            future.set_result(connect(url, call.timeout))
        except Exception as error:  # noqa: BLE001
            future.set_exception(error)

    threading.Thread(target=attempt, name="store-connect", daemon=True).start()
    try:
        while not wait([future], POLL_SECONDS).done:
            call.check(NO_ANSWER)
    except BaseException:
        future.add_done_callback(lambda late: late.exception() or late.result().close())
        raise
    return future.result()


class _OwnConnection(LibpqConnection):
    reconnects = True

    def __init__(self, source: "UrlSource") -> None:
        super().__init__()
        self._source = source
        self._connection: Any = None
        self.last_used = 0.0

    def connect(self, call: Call) -> None:
        pause = POLL_SECONDS
        while self._connection is None:
            try:
                self._connection = _connect_by(call, self._source.url)
            except UnavailableError as error:
                # A URL that has never worked is more likely wrong than early.
                if call.is_over() or not self._source.has_connected:
                    raise
                time.sleep(min(pause := min(pause * 1.5, 0.5), call.time_left()))
                call.check(str(error).rstrip("."))
        self._source.has_connected = True
        self.pgconn, self.prepared = self._connection.pgconn, None
        own_pid = self.pgconn.backend_pid
        rows, _ = self.send(call, (), ("read", "SELECT pg_backend_pid()", ()), False)
        # A pooler reports a process id of its own, and may not keep prepared statements.
        if rows == [(own_pid,)]:
            self.prepared = {}

    def disconnect(self) -> None:
        super().disconnect()
        connection, self._connection, self.pgconn = self._connection, None, None
        if connection is not None:
            connection.close()

    def leave_to_parent(self) -> None:
        """Close it in a forked child, without saying goodbye on the parent's socket."""
        if self.pgconn is not None:
            with suppress(psycopg.Error), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self.pgconn.socket)
        self.disconnect()


class UrlSource(Source, ForkAware):
    dialect = "postgresql"
    sends_ahead = True

    def __init__(self, url: str, pool_size: int) -> None:
        self.url = url
        self.has_connected = False
        self._size = pool_size
        self._pool = self._new_pool()
        self._next_trim = time.monotonic() + _MAX_IDLE_SECONDS
        watch_forks(self)

    def _new_pool(self) -> Pool[_OwnConnection]:
        return Pool((_OwnConnection(self) for _ in range(self._size)), _ALL_IN_USE)

    def acquire(self, call: Call, writes: bool) -> Connection:
        return self._pool.acquire(call)

    def acquire_spare(self, call: Call) -> Connection | None:
        return self._pool.acquire_spare(call)

    def release(self, connection: Any) -> None:
        if connection not in self._pool.connections:
            return  # It was lent before a fork.
        now = connection.last_used = time.monotonic()
        self._pool.release(connection)
        if now > self._next_trim:
            self._next_trim = now + _MAX_IDLE_SECONDS
            since = now - _MAX_IDLE_SECONDS
            unused = [c for c in self._pool.connections if c.last_used < since]
            self._pool.disconnect_idle(unused)

    def reclaim(self, call: Call) -> None:
        self._pool.reclaim(call, self.release)

    def waits_for_transaction(self, writes: bool) -> bool:
        return self._size == 1

    def concurrency(self) -> tuple[int, int]:
        return self._size, 0

    def close(self) -> None:
        self._pool.close()

    def after_fork(self, in_child: bool) -> None:
        if in_child and not self._pool.closed:
            for connection in self._pool.connections:
                connection.leave_to_parent()
            self._pool = self._new_pool()


_prepared: WeakKeyDictionary[Any, dict[str, bytes]] = WeakKeyDictionary()


class _PooledConnection(LibpqConnection):
    reconnects = True

    def __init__(self, source: "AppPoolSource") -> None:
        super().__init__()
        self._source = source
        self._connection: Any = None

    def connect(self, call: Call) -> None:
        try:
            connection = self._connection = self._source.take(call)
        except (psycopg.Error, TimeoutError) as error:
            raise _no_connection(error, call) from None
        self.pgconn = pgconn_of(connection)
        prepares = connection.prepare_threshold is not None
        self.prepared = _prepared.setdefault(connection, {}) if prepares else None

    def disconnect(self) -> None:
        if self.pgconn is not None:
            self.pgconn.finish()
        self.give_back()

    def give_back(self) -> None:
        connection, self._connection, self.pgconn = self._connection, None, None
        if connection is not None:
            self._source.put(connection)


def _no_connection(error: Exception, call: Call) -> StoreError:
    if type(error).__name__ == "PoolClosed":
        return ConfigurationError("The pool that the store was given is not open.")
    if isinstance(error, TimeoutError) or type(error).__name__ == "PoolTimeout":
        return call.timed_out(f"the server is down, or {_ALL_IN_USE}")
    return UnavailableError(f"The pool gave no connection: {error}.")


class AppPoolSource(Source):
    dialect = "postgresql"

    def __init__(
        self, take: Callable[[Call], Any], put: Callable[[Any], object], size: int
    ) -> None:
        self.take = take
        self.put = put
        self._size = size
        self._closed = False

    def acquire(self, call: Call, writes: bool) -> Connection:
        if self._closed:
            raise closed_error()
        return _PooledConnection(self)

    def release(self, connection: Any) -> None:
        connection.give_back()

    def concurrency(self) -> tuple[int, int]:
        return self._size, 0

    def close(self) -> None:
        self._closed = True
