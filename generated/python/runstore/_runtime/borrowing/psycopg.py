# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The app's own psycopg connection, sync or async."""

import asyncio
from collections.abc import Sequence
from typing import Any

from ...errors import UnavailableError
from ..driver import Call, Reply, Request
from ..postgresql.libpq import LibpqConnection, pgconn_of
from ..threads import on_loop

_BUSY = "the app's connection stayed busy"


class PsycopgConnection(LibpqConnection):
    def __init__(self, driver: Any, loop: asyncio.AbstractEventLoop | None) -> None:
        super().__init__()
        if driver.closed:
            raise UnavailableError("The app's connection is closed.")
        self.pgconn = pgconn_of(driver)
        self._driver = driver
        self._loop = loop
        self._holds_lock = False

    def _locked(self, call: Call, step: Any, *arguments: Any) -> Any:
        """Take turns with the app's other threads or tasks, as psycopg's cursors do."""
        if self._holds_lock:
            return step(*arguments)
        lock = self._driver.lock
        try:
            if self._loop:
                on_loop(self._loop, lock.acquire(), call)
            elif not lock.acquire(timeout=call.time_left()):
                raise TimeoutError
        except TimeoutError:
            raise call.timed_out(_BUSY) from None
        self._holds_lock = True
        try:
            if self.pgconn.pipeline_status:
                raise UnavailableError("The app's connection is in pipeline mode.")
            return step(*arguments)
        finally:
            self._holds_lock = False
            if self._loop:
                self._loop.call_soon_threadsafe(lock.release)
            else:
                lock.release()

    def _join(self, call: Call) -> None:
        """Begin the app's transaction as psycopg would, for the app to end."""
        driver = self._driver
        if driver.autocommit or self.levels or self.in_transaction():
            return
        words = ["BEGIN"]
        if driver.isolation_level is not None:
            words += ["ISOLATION LEVEL", driver.isolation_level.name.replace("_", " ")]
        if driver.read_only is not None:
            words.append("READ ONLY" if driver.read_only else "READ WRITE")
        if driver.deferrable is not None:
            words.append("DEFERRABLE" if driver.deferrable else "NOT DEFERRABLE")
        self.send(call, [" ".join(words)], None, False)

    def _joined(self, call: Call, step: Any, *arguments: Any) -> Reply:
        self._join(call)
        reply: Reply = step(call, *arguments)
        return reply

    def execute(self, call: Call, request: Request) -> Reply:
        reply: Reply = self._locked(call, self._joined, call, super().execute, request)
        return reply

    def begin(
        self,
        call: Call,
        first: Request | None = None,
        idle_timeout: float | None = None,
    ) -> Reply:
        step = super().begin, first, idle_timeout
        reply: Reply = self._locked(call, self._joined, call, *step)
        return reply

    def send(
        self,
        call: Call,
        before: Sequence[str],
        request: Request | None,
        commits: bool,
        after: Sequence[str] = (),
    ) -> Reply:
        step = super().send, call, before, request, commits, after
        reply: Reply = self._locked(call, *step)
        return reply
