"""Run blocking calls for an event loop, in threads that all stores share.

A call's encoding and decoding run in the thread too, so that a large value does not hold
the loop up. Unlike a `ThreadPoolExecutor`, a `Queue` owns no thread, so each transaction has one.
"""

import asyncio
import os
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Generic

from .driver import CANCEL_SECONDS, POLL_SECONDS, Call, T

_IDLE_SECONDS = 30.0
_MAY_HAVE_APPLIED = "The store's write was already sent, and may have been applied."


class Job(Generic[T]):
    result: T
    error: BaseException | None = None
    is_done = False

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._loop = asyncio.get_running_loop()
        self.finished: asyncio.Future[None] = self._loop.create_future()

    def run(self) -> None:
        try:
            self.result = self._work()
        except BaseException as error:  # noqa: BLE001
            self.error = error

    def report(self) -> None:
        try:
            self._loop.call_soon_threadsafe(self._wake)
        except RuntimeError:
            pass  # The loop has closed, so nobody waits.

    def _wake(self) -> None:
        self.is_done = True
        if not self.finished.done():
            self.finished.set_result(None)

    async def linger(self, seconds: float) -> None:
        """Wait for the thread again, after the first wait was cancelled."""
        if not self.is_done:
            self.finished = self._loop.create_future()
            await asyncio.wait([self.finished], timeout=seconds)


class Queue:
    """Starts jobs in order, at most `width` at a time."""

    def __init__(self, width: int) -> None:
        self._width = self._free = width
        self._waiting: deque[Job[Any]] = deque()
        self._lock = threading.Lock()

    def submit(self, work: Callable[[], T]) -> Job[T]:
        job = Job(work)
        with self._lock:
            if not self._free:
                self._waiting.append(job)
                return job
            _idle_thread().put((self, job))
            self._free -= 1
        return job

    def take_place(self) -> bool:
        """For work that runs on the loop. `leave_place` gives it back."""
        with self._lock:
            is_free = self._free > 0
            self._free -= is_free
        return is_free

    def leave_place(self) -> None:
        with self._lock:
            if self._waiting:
                _idle_thread().put((self, self._waiting.popleft()))
            else:
                self._free += 1

    async def until_empty(self, timeout: float) -> None:
        call = Call(timeout)
        while self._free < self._width and not call.is_over():
            await asyncio.sleep(0.005)

    def drain(self, job: Job[Any]) -> Job[Any]:
        """Runs until no job waits. The caller reports the last."""
        while True:
            job.run()
            with self._lock:
                if not self._waiting:
                    self._free += 1
                    return job
                following = self._waiting.popleft()
            job.report()
            job = following


_idle: list[SimpleQueue[tuple[Queue, Job[Any]]]] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def _idle_thread() -> SimpleQueue[tuple[Queue, Job[Any]]]:
    try:
        return _idle.pop()
    except IndexError:
        inbox: SimpleQueue[tuple[Queue, Job[Any]]] = SimpleQueue()
        threading.Thread(None, _serve, "store", (inbox,), daemon=True).start()
        return inbox


def _serve(inbox: SimpleQueue[tuple[Queue, Job[Any]]]) -> None:
    while True:
        try:
            queue, job = inbox.get(timeout=_IDLE_SECONDS)
        except Empty:
            with suppress(ValueError):
                return _idle.remove(inbox)
            continue
        job = queue.drain(job)
        # Idle before the loop wakes, so that its next call finds this thread.
        _idle.append(inbox)
        job.report()
        del queue, job


def cancel(call: Call, cancellation: asyncio.CancelledError) -> None:
    # The thread sets `has_written` and then reads `cancelled`, so one sees the other.
    call.cancelled = True
    if call.has_written:
        cancellation.add_note(_MAY_HAVE_APPLIED)


async def outcome(job: Job[T], call: Call, linger: float = 0) -> T:
    try:
        await job.finished
    except asyncio.CancelledError as cancellation:
        cancel(call, cancellation)
        if linger:
            await job.linger(linger)
        raise
    if job.error is not None:
        raise job.error
    return job.result


def on_loop(
    loop: asyncio.AbstractEventLoop, coroutine: Coroutine[Any, Any, T], call: Call
) -> T:
    """From a job's thread, await something of the app's. If the call ends first, cancel
    it and raise `TimeoutError`."""

    async def until_the_call_is_over() -> T:
        task = asyncio.ensure_future(coroutine)
        while not task.done() and not call.is_over():
            await asyncio.wait([task], timeout=POLL_SECONDS)
        if task.cancel():
            await asyncio.wait([task], timeout=CANCEL_SECONDS)
        if task.cancelled() or not task.done():
            raise TimeoutError
        return task.result()

    if loop.is_closed():
        coroutine.close()
        raise TimeoutError
    future = asyncio.run_coroutine_threadsafe(until_the_call_is_over(), loop)
    # However long the loop is blocked, or what it hands over late would be lost.
    while not loop.is_closed() and not wait([future], POLL_SECONDS).done:
        pass
    try:
        return future.result(0)
    except CancelledError:
        raise TimeoutError from None
