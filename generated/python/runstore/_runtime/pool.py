# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""A fixed set of connections, lent in the order in which calls asked."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from .connection import Connection
from .driver import POLL_SECONDS, Call, closed_error

C = TypeVar("C", bound=Connection)


class Pool(Generic[C]):
    """Connections connect on first use, and the last one used is lent first. So a pool
    opens only as many as are needed at once."""

    def __init__(self, connections: Iterable[C], when_busy: str) -> None:
        self.connections = tuple(connections)
        self.closed = False
        self._when_busy = when_busy
        self.reset()

    def reset(self) -> None:
        """Forget every loan, as a forked child must."""
        self._idle = list(self.connections)
        self._popping = iter(self._idle.pop, None)
        self._waiters: deque[SimpleQueue[C]] = deque()
        # Re-entrant, for a signal handler that uses or closes the store during a call.
        self._lock = threading.RLock()

    def acquire(self, call: Call) -> C:
        try:
            # After a plain `pop()` Python may raise Ctrl-C, before the loan is noted.
            [connection] = islice(self._popping, 1)
        except IndexError:
            connection = self._wait(call)
        connection.borrower = call
        if self.closed:
            self.release(connection)
            raise closed_error()
        return connection

    def acquire_spare(self, call: Call) -> C | None:
        """Never waits, and leaves one for other threads, since the loop may be blocked."""
        if len(self._idle) > 1 and not self.closed:
            with suppress(IndexError):
                connection = self._idle.pop()
                connection.borrower = call
                return connection
        return None

    def _wait(self, call: Call) -> C:
        waiter: SimpleQueue[C] = SimpleQueue()
        try:
            self._waiters.append(waiter)
            self._hand_over()
            while not self.closed:
                with suppress(Empty):
                    return waiter.get(timeout=POLL_SECONDS)
                call.check(self._when_busy)
            raise closed_error()
        except BaseException:
            with self._lock:
                if waiter in self._waiters:
                    self._waiters.remove(waiter)
                elif not waiter.empty():
                    self.release(waiter.get())
            raise

    def release(self, connection: C) -> None:
        # No lock on the usual path: this and `_wait` each add first and look second.
        connection.borrower = None
        self._idle.append(connection)
        if self.closed:
            self.disconnect_idle([connection])
        elif self._waiters:
            self._hand_over()

    def reclaim(self, call: Call, release: Callable[[C], None]) -> None:
        for connection in self.connections:
            if connection.borrower is call:
                connection.roll_back_to(0)
                release(connection)

    def _hand_over(self) -> None:
        with self._lock, suppress(IndexError):
            while self._waiters:
                connection = self._idle.pop()
                self._waiters.popleft().put(connection)

    def disconnect_idle(self, only: Iterable[C]) -> None:
        with self._lock:
            for connection in only:
                try:
                    self._idle.remove(connection)
                except ValueError:
                    continue
                connection.disconnect()
                self._idle.insert(0, connection)
            self._hand_over()

    def close(self) -> None:
        self.closed = True
        self.disconnect_idle(self.connections)
