# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Run a small call on the event loop itself, which spares the time of a thread."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from operator import length_hint
from typing import Any

from .arguments import Unchanged
from .connection import Connection, Source
from .driver import Call, Plan, Request, T
from .executor import run_plan
from .record import BaseRecord
from .threads import Job, Queue, cancel, outcome
from .values import Missing

_SCALARS = {int, float, bool, type(None), Unchanged, Missing}
# Each keeps the loop's share of a call to about a millisecond.
_MAX_VALUES, _MAX_TEXT = 200, 4096
_MAX_ROWS, _MAX_ANSWER = 200, 128 * 1024


def are_small(arguments: Sequence[Any]) -> bool:
    values = list(arguments)
    for value in values:
        if (kind := type(value)) in _SCALARS:
            continue
        if kind is str:
            if len(value) > _MAX_TEXT:
                return False
        elif isinstance(value, BaseRecord):
            values += vars(value), value.model_extra
        elif kind not in (list, dict) or len(values) + len(value) > _MAX_VALUES:
            return False
        else:
            values += value if kind is list else [*value, *value.values()]
    return True


def _is_long(rows: list[Any]) -> bool:
    return len(rows) > _MAX_ROWS or sum(map(length_hint, chain(*rows))) > _MAX_ANSWER


class Loan(Source):
    """A connection, and a place in its queue, for one plan.

    A thread takes over when a statement is slow, fails or has a long answer. It also runs
    any transaction, whose locks a blocked loop would keep.
    """

    def __init__(self, source: Source, connection: Connection, queue: Queue) -> None:
        self._source, self._connection, self._queue = source, connection, queue
        self._is_waiting = self._has_thread = False

    def acquire(self, call: Call, writes: bool) -> Connection:
        return self._connection

    async def run(self, plan: Plan[T], call: Call) -> T:
        try:
            request = next(plan)
            while await self._is_answered(plan, call, request):
                reply, self._is_waiting = self._connection.execute(call, request), False
                if _is_long(reply[0]):
                    job = self._in_a_thread(plan, call, partial(plan.send, reply))
                    return await outcome(job, call)
                request = plan.send(reply)
            job = self._in_a_thread(plan, call, lambda: request)
            return await outcome(job, call)
        except StopIteration as stop:
            result: T = stop.value
            return result
        finally:
            if not self._has_thread:
                if self._is_waiting:
                    self._connection.disconnect()
                self._end()

    async def _is_answered(self, plan: Plan[T], call: Call, request: Request) -> bool:
        if request[0] not in ("read", "write"):
            return False
        self._is_waiting = True
        try:
            return await self._connection.send_ahead(call, request)
        except asyncio.CancelledError as cancellation:
            cancel(call, cancellation)
            self._in_a_thread(plan, call, lambda: request)
            raise

    def _in_a_thread(
        self, plan: Plan[T], call: Call, resume: Callable[[], Request]
    ) -> Job[T]:
        def finish() -> T:
            try:
                return run_plan(self, plan, call, resume)
            finally:
                self._end()

        job, self._has_thread = Queue(1).submit(finish), True
        return job

    def _end(self) -> None:
        self._source.release(self._connection)
        self._queue.leave_place()
