# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Give an event loop the blocking executor's calls and transactions."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from .connection import Source
from .driver import CANCEL_SECONDS, Call, Plan, T
from .executor import Transaction, entered, routed, run_plan
from .loans import Loan, are_small
from .threads import Job, Queue, outcome


class _Queues:
    """Calls wait here, and not in threads, until their source has a connection."""

    def __init__(self, source: Source) -> None:
        width, more_for_reads = source.concurrency()
        self.writes = Queue(width)
        self.reads = Queue(more_for_reads) if more_for_reads else self.writes


_queues: WeakKeyDictionary[Source, _Queues] = WeakKeyDictionary()


def _queues_of(source: Source) -> _Queues:
    return _queues.get(source) or _queues.setdefault(source, _Queues(source))


async def run(
    source: Source, plan: Plan[T], mode: str, timeout: float, arguments: Sequence[Any]
) -> T:
    source, call = routed(source, mode != "read"), Call(timeout)
    queues = _queues_of(source)
    if mode == "read":
        queue = queues.reads
    elif mode == "batch" and not (source.is_borrowed or type(source) is Transaction):
        # It may run for minutes, and other writes go between its batches.
        queue = Queue(1)
    else:
        queue = queues.writes
    can_send_ahead = source.sends_ahead and mode in ("read", "write")
    if can_send_ahead and are_small(arguments) and queue.take_place():
        if connection := source.acquire_spare(call):
            return await Loan(source, connection, queue).run(plan, call)
        queue.leave_place()
    job = queue.submit(partial(run_plan, source, plan, call))
    return await outcome(job, call, timeout if source.is_borrowed else 0)


@asynccontextmanager
async def transaction_on(
    source: Source, timeout: float, idle_timeout: float | None
) -> AsyncIterator[Transaction]:
    source = routed(source, True, nests=True)
    transaction = Transaction(source, idle_timeout)
    linger = timeout if source.is_borrowed else 0

    def end(call: Call, commit: bool) -> Job[None]:
        work = partial(transaction.end, call, commit)
        return _queues_of(transaction).writes.submit(work)

    try:
        call = Call(timeout)
        begin = _queues_of(source).writes.submit(partial(transaction.begin, call))
        await outcome(begin, call)
        with entered(transaction):
            yield transaction
    except BaseException as error:
        rollback = end(Call(timeout), commit=False)
        if isinstance(error, asyncio.CancelledError):
            # If it takes longer, the rollback goes on without this task.
            await rollback.linger(linger or CANCEL_SECONDS)
        elif not isinstance(error, GeneratorExit):
            await rollback.linger(timeout)
        raise
    call = Call(timeout)
    await outcome(end(call, commit=True), call, linger)


async def close(source: Source, timeout: float) -> None:
    """After the calls that are queued, so that no write is lost."""
    queues = _queues_of(source)
    try:
        for queue in (queues.writes, queues.reads):
            await queue.until_empty(timeout)
    finally:
        closing = Queue(1).submit(source.close)
    await closing.finished


async def with_the_loop(work: Callable[[asyncio.AbstractEventLoop], T]) -> T:
    """Do slow set-up, such as importing a driver, in a thread."""
    job = Queue(1).submit(partial(work, asyncio.get_running_loop()))
    return await outcome(job, Call(0))
