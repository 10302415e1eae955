"""Run plans and transactions on a source of connections. All of it blocks."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..errors import StoreClosedError, StoreError
from .connection import Connection, Source
from .driver import POLL_SECONDS, Call, Plan, Request, T

# A tentative write holds a row lock until we commit. If this process freezes first,
# PostgreSQL frees the row after this long: half of what other hosts wait by default.
_TENTATIVE_IDLE_SECONDS = 5.0


def run_plan(
    source: Source,
    plan: Plan[T],
    call: Call,
    resume: Callable[[], Request] | None = None,
) -> T:
    """`resume` gives the next request of a plan that has already started."""
    try:
        return _run_plan(source, plan, call, resume)
    except BaseException:
        source.reclaim(call)
        raise


def _run_plan(
    source: Source, plan: Plan[T], call: Call, resume: Callable[[], Request] | None
) -> T:
    held: Connection | None = None
    try:
        request = resume() if resume else next(plan)
        while True:
            mode = request[0]
            try:
                if mode == "batch":
                    if held is not None:
                        finished, held, mode = held, None, "tentative"
                        _end(source, finished, call)
                    _start_batch(source, call)
                if held is not None:
                    reply = held.execute(call, request)
                else:
                    connection = source.acquire(call, mode != "read")
                    try:
                        if mode == "tentative":
                            idle = _TENTATIVE_IDLE_SECONDS
                            reply = connection.begin(call, request, idle)
                            held = connection
                        else:
                            reply = connection.execute(call, request)
                    finally:
                        if held is None:
                            source.release(connection)
            except StoreError as error:
                request = plan.throw(error)
            else:
                request = plan.send(reply)
    except StopIteration as stop:
        result: T = stop.value
    except BaseException:
        if held is not None:
            _end(source, held, None)
        raise
    if held is not None:
        _end(source, held, call)
    return result


def _start_batch(source: Source, call: Call) -> None:
    if source.has_one_write_lock:
        # Other processes poll for SQLite's lock, at worst every 100 ms, so they get it
        # only if it stays free for a fair part of the time.
        last_batch = call.timeout - call.time_left()
        time.sleep(min(max(last_batch / 2, 0.005), 0.12))
    call.deadline = time.monotonic() + call.timeout


def _end(source: Source, connection: Connection, commit: Call | None) -> None:
    depth = len(connection.levels) - 1
    try:
        if commit:
            connection.commit(commit)
    finally:
        connection.roll_back_to(depth)
        source.release(connection)


def _take(lock: threading.Lock, seconds: float) -> bool:
    # After a plain call Python may raise Ctrl-C, before anyone knows that the lock is held.
    [is_taken] = map(lock.acquire, [True], [seconds])
    return is_taken


class Transaction(Source):
    """Holds a connection of its parent, and lends it to one call or savepoint at a time."""

    def __init__(self, parent: Source, idle_timeout: float | None) -> None:
        self.parent = parent
        self.dialect = parent.dialect
        self.is_borrowed = parent.is_borrowed
        self.owner = _task_or_thread()
        self.is_open = True
        self._idle_timeout = idle_timeout
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        self._abandoned = False
        self._beginning: Call | None = None
        self._borrower: Call | None = None
        self._depth = 0

    def begin(self, call: Call) -> None:
        with self._lock:
            call.check()
            self._beginning = call
            connection = self.parent.acquire(call, True)
            try:
                connection.begin(call, None, self._idle_timeout)
            except BaseException:
                self.parent.release(connection)
                raise
            self._connection = connection
            self._depth = len(connection.levels)

    def acquire(self, call: Call, writes: bool) -> Connection:
        while not _take(self._lock, POLL_SECONDS):
            call.check("another call or a nested transaction held the transaction")
        if self._connection is None:
            self._lock.release()
            raise StoreClosedError("The transaction has ended.")
        self._borrower = call
        return self._connection

    def release(self, connection: Connection) -> None:
        self._borrower = None
        self._lock.release()
        if self._abandoned:
            self.end(Call(0), commit=False)

    def reclaim(self, call: Call) -> None:
        if self._borrower is call and self._connection:
            self._connection.roll_back_to(self._depth)
            self.release(self._connection)

    def end(self, call: Call, commit: bool) -> None:
        if not _take(self._lock, call.time_left()):
            # Whoever holds it rolls back when they let go.
            self._abandoned = True
            if not _take(self._lock, 0):
                if commit:
                    raise call.timed_out("a nested transaction was still open")
                return
        try:
            connection, self._connection = self._connection, None
            if connection is not None:
                _end(self.parent, connection, call if commit else None)
            elif commit:
                raise call.timed_out("a nested transaction was still open")
            elif self._beginning:
                self.parent.reclaim(self._beginning)
        finally:
            self._lock.release()


_entered: ContextVar[tuple[Transaction, ...]] = ContextVar("transactions", default=())
entered_transactions = _entered.get


def _task_or_thread() -> object:
    asyncio = sys.modules.get("asyncio")
    try:
        return (asyncio and asyncio.current_task()) or threading.current_thread()
    except RuntimeError:
        return threading.current_thread()


def in_a_transaction() -> bool:
    return any(transaction.is_open for transaction in _entered.get())


def routed(source: Source, writes: bool, nests: bool = False) -> Source:
    """Where a call on `source` runs, given the transactions that its caller is inside."""
    for transaction in _entered.get():
        if transaction.parent is not source or not transaction.is_open:
            continue
        if isinstance(source, Transaction) or source.is_borrowed:
            source = transaction
        # A task inherits its creator's context, but not its transaction.
        elif transaction.owner is _task_or_thread():
            if nests:
                source = transaction
            elif source.waits_for_transaction(writes):
                raise StoreError(
                    "This call would wait for the transaction that it is inside. "
                    "Make it on the object that `transaction()` gave."
                )
    return source


@contextmanager
def entered(transaction: Transaction) -> Iterator[None]:
    # Not reset by token: a framework may leave the block in another context.
    _entered.set((*_entered.get(), transaction))
    try:
        yield
    finally:
        transaction.is_open = False
        _entered.set(tuple(each for each in _entered.get() if each.is_open))


@contextmanager
def transaction_on(
    source: Source,
    timeout: float,
    idle_timeout: float | None = None,
) -> Iterator[Transaction]:
    transaction = Transaction(routed(source, True, nests=True), idle_timeout)
    try:
        try:
            transaction.begin(Call(timeout))
            with entered(transaction):
                yield transaction
        except BaseException:
            transaction.end(Call(timeout), commit=False)
            raise
        transaction.end(Call(timeout), commit=True)
    except BaseException:
        # Ctrl-C may have cut either ending short.
        transaction.is_open = False
        transaction.end(Call(0), commit=False)
        raise
