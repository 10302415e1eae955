# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""What the sync and async drivers share: their pool, and when to try again."""

import inspect
import time
from typing import Any, ClassVar

import psycopg
from psycopg_pool import PoolClosed, PoolTimeout

from ...errors import ConfigurationError, UnavailableError
from ..driver import Mode, closed_error
from ..forking import ForkAware, watch_forks
from ..location import Location
from .connection import connect, connection_options, translated

# The pool gives up reconnecting after this long, and tries again when next asked. So a
# server that is back is found at once, not after a back-off of minutes.
WAIT_SECONDS = 1.0
BACKEND_PID = "SELECT pg_backend_pid()"


def prepare_if_direct(connection: Any, backend_pid: int) -> None:
    """A pooler reports a process id of its own, and may not keep prepared statements."""
    if backend_pid == connection.info.backend_pid:
        connection.prepare_threshold = 1


def check_alive(connection: Any) -> None:
    """Notice, with no round trip, a connection that the server has closed."""
    # The first read takes the server's last words, and the second meets the end.
    connection.pgconn.consume_input()
    connection.pgconn.consume_input()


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

    def _new_pool(self) -> None:
        self._pool = self.pool_class(
            kwargs=self._options,
            min_size=1,
            max_size=self._pool_size,
            open=False,
            configure=self._configure,
            reconnect_timeout=WAIT_SECONDS,
        )
        self._needs_opening = True

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            # Kept, never closed: its sockets are still the parent's.
            self._inherited.append(self._pool)
            self._new_pool()

    def _raise_unless_waiting(self, error: psycopg.Error, started: float) -> None:
        """Called when the pool gave no connection."""
        if isinstance(error, PoolClosed):
            closed = ConfigurationError(
                "The pool that the store was given is not open."
            )
            raise (closed_error() if self._owns_pool else closed) from None
        if not isinstance(error, PoolTimeout):
            raise translated(error) from None
        if time.monotonic() - started >= self._timeout:
            raise UnavailableError(
                f"No connection to PostgreSQL within {self._timeout:g} s: "
                "the server is down, or every connection of the pool is in use."
            ) from None

    def _raise_unless_safe_to_repeat(
        self, error: psycopg.Error, connection: Any, sent: Mode | None, started: float
    ) -> None:
        """Called when a statement failed. A write that was sent may have been applied."""
        is_lost = connection.closed or sent is None
        # A migration changed a column's type under a prepared statement, which never ran.
        is_outdated = error.diag.source_function == "RevalidateCachedQuery"
        in_time = time.monotonic() - started < self._timeout
        if not (in_time and (is_outdated or (is_lost and sent != "write"))):
            raise translated(error) from None


def _is_async(pool: Any) -> bool:
    return inspect.iscoroutinefunction(pool.getconn)
