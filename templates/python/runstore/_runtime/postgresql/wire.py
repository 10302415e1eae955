# mypy: disable-error-code="import-not-found"
"""Exchange statements with the server through libpq, by a deadline.

psycopg's cursors wait for as long as the server takes, and a timeout on the server is
no help when it is frozen, or behind a pooler. Its `pq` layer also serves sync and async
connections alike.
"""

import asyncio
import threading
from collections.abc import Generator
from contextlib import suppress
from time import monotonic
from typing import Any

import psycopg
from psycopg import pq, waiting

from ..driver import CANCEL_SECONDS, POLL_SECONDS, Call

_READ, _WRITE = waiting.Wait.R, waiting.Wait.W
_SYNC, _BAD = int(pq.ExecStatus.PIPELINE_SYNC), int(pq.ConnStatus.BAD)
_FEW_READS = 16


def encoded(value: object) -> bytes | None:
    if value is None:
        return None
    return (value if isinstance(value, str) else str(value)).encode()


def receive(pgconn: Any, call: Call, results: list[Any]) -> bool:
    """Collect the results of all that was sent. Returns whether it had to be cancelled.

    Raises `TimeoutError`, with the connection closed, if the server does not answer.
    """
    try:
        _wait(pgconn, call, results)
    except psycopg.Error:
        raise
    except BaseException as interruption:
        grace, answered = Call(CANCEL_SECONDS), False
        try:
            with suppress(psycopg.Error, TimeoutError):
                _cancel(pgconn, grace)
            with suppress(psycopg.Error, TimeoutError):
                _wait(pgconn, grace, results)
                answered = True
        finally:
            if not answered:
                pgconn.finish()
        if not answered or not isinstance(interruption, TimeoutError):
            raise
        return True
    return False


async def receive_on_loop(pgconn: Any, call: Call, results: list[Any]) -> bool:
    """Whether the answer came soon, in a few pieces. If not, `receive` goes on from here."""
    with suppress(TimeoutError, NotImplementedError):
        for number, event in enumerate(_results(pgconn, call, results)):
            if event != _READ or number == _FEW_READS:
                return False
            if not await _is_readable(
                pgconn.socket, min(POLL_SECONDS, call.time_left())
            ):
                return False
        return True
    return False


async def _is_readable(socket: int, within: float) -> bool:
    loop = asyncio.get_running_loop()
    woken: asyncio.Future[bool] = loop.create_future()

    def wake(is_readable: bool) -> None:
        if not woken.done():
            woken.set_result(is_readable)

    loop.add_reader(socket, wake, True)
    timer = loop.call_later(within, wake, False)
    try:
        return await woken
    finally:
        loop.remove_reader(socket)
        timer.cancel()


def _wait(pgconn: Any, call: Call, results: list[Any]) -> None:
    waiting.wait(_results(pgconn, call, results), pgconn.socket, POLL_SECONDS)


def _results(pgconn: Any, call: Call, results: list[Any]) -> Generator[Any, Any, Any]:
    while pgconn.flush():
        yield waiting.Wait.RW
        pgconn.consume_input()
        if call.is_over():
            raise TimeoutError
    pipelined = pgconn.pipeline_status
    # Most statements end sooner than a request to cancel them could arrive.
    too_soon = monotonic() + POLL_SECONDS / 2
    while True:
        while pgconn.is_busy():
            yield _READ
            pgconn.consume_input()
            if pgconn.is_busy() and call.is_over() and monotonic() > too_soon:
                raise TimeoutError
        result = pgconn.get_result()
        if result is None:
            if pgconn.status == _BAD:
                raise psycopg.OperationalError("the server closed it")
            if not pipelined:
                return
        elif result.status == _SYNC:
            pgconn.exit_pipeline_mode()
            return
        else:
            results.append(result)


def _cancel(pgconn: Any, grace: Call) -> None:
    if psycopg.capabilities.has_cancel_safe():
        waiting.wait_conn(_cancel_request(pgconn.cancel_conn(), grace), POLL_SECONDS)
        return

    def blocking(request: Any) -> None:
        with suppress(psycopg.Error):
            request.cancel()

    thread = threading.Thread(target=blocking, args=[pgconn.get_cancel()], daemon=True)
    thread.start()
    thread.join(grace.time_left())


def _cancel_request(request: Any, grace: Call) -> Generator[Any, Any, Any]:
    events = {pq.PollingStatus.READING: _READ, pq.PollingStatus.WRITING: _WRITE}
    try:
        request.start()
        event: Any = _WRITE
        while event and not grace.is_over():
            if (yield request.socket, event):
                event = events.get(request.poll())
    finally:
        request.finish()
