"""The connections that the stores keep to one SQLite database."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import getitem, gt
from threading import get_ident
from typing import Any

from ..errors import (
    StoreError,
    UnavailableError,
)
from .connection import Connection, Source
from .driver import Call, Reply, Request
from .executor import in_a_transaction
from .forking import ForkAware, watch_forks
from .location import MEMORY
from .pool import Pool
from .sqlite import (
    BUSY_SECONDS,
    LOCKED,
    TOO_SLOW,
    SqliteConnection,
    connect,
    decode_leniently,
    has_code,
)

_READERS = 4
_STEPS_BETWEEN_DEADLINE_CHECKS = 100_000
_NEVER = float("inf")


class _OwnConnection(SqliteConnection):
    def __init__(self, path: str, raw: sqlite3.Connection | None = None) -> None:
        super().__init__()
        self._path = path
        self._deadline = [_NEVER]
        self.raw = raw
        self.pool: Pool[_OwnConnection] | None = None
        self.callers: dict[int, Call] = {}
        """By thread, the calls that have it or are about to, other than a `transaction()`."""

    def _connect(self, call: Call) -> sqlite3.Connection:
        raw = self.raw = connect(self._path, call.time_left())
        raw.execute("PRAGMA foreign_keys = ON")
        raw.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        # Made of built-ins: SQLite would swallow a Ctrl-C that met Python code here.
        deadline: Callable[[], Any] = partial(getitem, self._deadline, 0)
        is_late = map(gt, iter(time.monotonic, None), iter(deadline, None)).__next__
        raw.set_progress_handler(is_late, _STEPS_BETWEEN_DEADLINE_CHECKS)
        return raw

    def in_transaction(self) -> bool:
        return self.raw is not None and self.raw.in_transaction

    def begin(
        self,
        call: Call,
        first: Request | None = None,
        idle_timeout: float | None = None,
    ) -> Reply:
        if first is None:
            self.callers.pop(get_ident(), None)
        return super().begin(call, first, idle_timeout)

    def execute(self, call: Call, request: Request) -> Reply:
        mode, sql, values = request
        if self.levels:
            self._check_not_lost()
        # The short way, with the faster, strict decoder. A read may safely run twice.
        if mode == "read" and self.raw and not call.cancelled:
            self._deadline[0], self.raw.text_factory = call.deadline, str
            try:
                return self.raw.execute(sql, values).fetchall(), 0
            except sqlite3.Error:
                call.check(TOO_SLOW)
        return super().execute(call, request)

    def _run(self, call: Call, sql: str, values: Sequence[Any]) -> Reply:
        call.check()
        raw = self.raw or self._connect(call)
        self._deadline[0] = call.deadline
        raw.text_factory = decode_leniently
        while True:
            try:
                cursor = raw.execute(sql, values)
                return cursor.fetchall(), cursor.rowcount
            except sqlite3.OperationalError as error:
                if not has_code(error, "SQLITE_BUSY"):
                    raise
            time.sleep(0.001)
            call.check(LOCKED)

    def _could_not_undo(self, name: str | None) -> None:
        # Closing it would lose a database in memory.
        with suppress(sqlite3.Error):
            self._deadline[0] = _NEVER
            if self.raw:
                self.raw.rollback()

    def disconnect(self) -> None:
        raw, self.raw = self.raw, None
        if raw:
            raw.close()


class SqliteSource(Source, ForkAware):
    """One connection writes. Reads have their own, so they never wait for a write."""

    dialect = "sqlite"
    has_one_write_lock = True

    def __init__(self, address: str, timeout: float) -> None:
        self._in_memory = address == MEMORY
        self._path = MEMORY if self._in_memory else os.path.abspath(address)
        self._timeout = timeout
        self._writes = self._pool(1)
        self._reads = self._writes if self._in_memory else self._pool(_READERS)
        self._writer = self._writes.connections[0]
        self._held_for_fork: list[_OwnConnection] = []
        self._forked_while_busy = False
        watch_forks(self)

    def _pool(self, size: int) -> Pool[_OwnConnection]:
        connections = [_OwnConnection(self._path) for _ in range(size)]
        pool = Pool(connections, "another call or a transaction kept the database busy")
        for connection in connections:
            connection.pool = pool
        return pool

    def acquire(self, call: Call, writes: bool) -> Connection:
        if not writes and not self._in_memory:
            return self._reads.acquire(call)
        if self._forked_while_busy:
            raise StoreError("This process was forked during a SQLite transaction.")
        # Noted before the loan starts and until after it ends, as a signal may come anywhere.
        first = self._writer.callers.setdefault(get_ident(), call)
        if first is not call:
            return self._acquire_in_handler(call, first)
        try:
            return self._writes.acquire(call)
        except BaseException:
            self._forget(call)
            raise

    def _acquire_in_handler(self, call: Call, interrupted: Call) -> Connection:
        """A signal handler cannot wait for the call that it interrupted."""
        writer = self._writer
        if writer.borrower is not interrupted:
            with suppress(UnavailableError):
                self._writes.acquire(Call(0)).borrower = call
                return writer
        elif writer.raw and not writer.in_transaction():
            return _OwnConnection(self._path, writer.raw)
        raise UnavailableError("The call that this one interrupted is not over.")

    def _forget(self, call: Call) -> None:
        if self._writer.callers.get(get_ident()) is call:
            del self._writer.callers[get_ident()]

    def release(self, connection: Any) -> None:
        if connection.pool:
            call = connection.borrower
            connection.pool.release(connection)
            if connection.callers and call:
                self._forget(call)

    def reclaim(self, call: Call) -> None:
        self._reads.reclaim(call, self.release)
        self._writes.reclaim(call, self.release)
        self._forget(call)

    def waits_for_transaction(self, writes: bool) -> bool:
        return writes or self._in_memory

    def concurrency(self) -> tuple[int, int]:
        return 1, 0 if self._in_memory else _READERS

    def close(self) -> None:
        self._reads.close()
        self._writes.close()

    def before_fork(self) -> None:
        # A child that inherits an open file believes that it holds the parent's locks,
        # and loses its writes when the parent closes. So neither side keeps it open.
        call = Call(0 if in_a_transaction() else self._timeout)
        for pool in {self._reads, self._writes}:
            with suppress(StoreError):
                for _ in pool.connections:
                    self._held_for_fork.append(connection := pool.acquire(call))
                    if not self._in_memory:
                        connection.disconnect()

    def after_fork(self, in_child: bool) -> None:
        held, self._held_for_fork = self._held_for_fork, []
        if in_child:
            self._writer.callers.clear()
        if in_child and (self._writer in held or self._writes.closed):
            self._reads.reset()
            self._writes.reset()
            return
        self._forked_while_busy |= in_child
        for connection in held:
            self.release(connection)
