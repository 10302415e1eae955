# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""What the sync and async drivers share: their pool, and when to try again."""

import inspect
import time
from typing import Any, ClassVar

import psycopg
from psycopg_pool import PoolClosed, PoolTimeout

from ...errors import ConfigurationError, StoreError, UnavailableError
from ..driver import Mode, closed_error
from ..forking import ForkAware, watch_forks
from ..location import Location
from .connection import connect, connection_options, translated

# The pool gives up reconnecting after this long, and starts afresh while a call waits. So
# a server that is back is found at once, not after a back-off of minutes.
_RECONNECT_SECONDS = 1.0
BACKEND_PID = "SELECT pg_backend_pid()"


def prepare_if_direct(connection: Any, backend_pid: int) -> None:
    """A pooler reports a process id of its own, and may not keep prepared statements."""
    if backend_pid == connection.info.backend_pid:
        connection.prepare_threshold = 1


def has_waiters(pool: Any) -> bool:
    return bool(pool.get_stats().get("requests_waiting")) and not pool.closed


def has_rows(cursor: Any) -> bool:
    return bool(cursor.pgresult.nfields)


class PooledDriver(ForkAware):
    pool_class: ClassVar[Any]

    def __init__(self, location: Location, timeout: float, pool_size: int) -> None:
        """Blocks while it tries the URL, so that a bad one fails now and says why."""
        self._timeout = timeout
        self._owns_pool = isinstance(location, str)
        self._needs_opening = False
        self._inherited: list[Any] = []
        self._pool: Any = location
        if isinstance(location, str):
            connect(location, timeout).close()
            self._options = connection_options(location, timeout)
            self._pool_size = pool_size
            self._new_pool()
            watch_forks(self)
        elif _is_async(self._pool) != _is_async(self.pool_class):
            raise ConfigurationError(f"This store needs a {self.pool_class.__name__}.")

    def _configure(self, connection: Any) -> Any:
        raise NotImplementedError

    def _reconnect_failed(self, pool: Any) -> Any:
        raise NotImplementedError

    def _new_pool(self) -> None:
        self._pool = self.pool_class(
            kwargs=self._options,
            min_size=1,
            max_size=self._pool_size,
            open=False,
            configure=self._configure,
            reconnect_timeout=_RECONNECT_SECONDS,
            reconnect_failed=self._reconnect_failed,
        )
        self._needs_opening = True

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            # Kept, never closed: its sockets are still the parent's.
            self._inherited.append(self._pool)
            self._new_pool()

    def _time_left(self, started: float) -> float:
        return max(started + self._timeout - time.monotonic(), 0.001)

    def _no_connection(self, error: psycopg.Error) -> StoreError:
        if isinstance(error, PoolClosed):
            closed = ConfigurationError(
                "The pool that the store was given is not open."
            )
            return closed_error() if self._owns_pool else closed
        if isinstance(error, PoolTimeout):
            return UnavailableError(
                f"No connection to PostgreSQL within {self._timeout:g} s: "
                "the server is down, or every connection of the pool is in use."
            )
        return translated(error)

    def _check(self, connection: Any, mode: Mode) -> None:
        """Called before a statement is sent."""
        if not self._owns_pool and connection.info.encoding != "utf-8":
            raise ConfigurationError(
                "The pool's connections need client_encoding=utf8."
            )
        if mode != "read":
            # With no round trip, notice a connection that the server has closed. The
            # first read takes its last words, and the second meets the end.
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()

    def _must_reconnect_to_repeat(
        self, error: psycopg.Error, connection: Any, sent: Mode | None, started: float
    ) -> bool:
        """Raises unless the statement may run again. A write that was sent may be applied."""
        if time.monotonic() - started < self._timeout:
            # A race lost above READ COMMITTED, and rolled back.
            if isinstance(error, psycopg.errors.SerializationFailure):
                return False
            # A migration changed a column's type under a prepared statement, which never ran.
            if error.diag.source_function == "RevalidateCachedQuery":
                return True
            if sent is None or (connection.closed and sent != "write"):
                return True
        raise translated(error) from None


def _is_async(pool: Any) -> bool:
    return inspect.iscoroutinefunction(pool.getconn)
