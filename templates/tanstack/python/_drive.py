"""Claim a run, call its agent, and end the run."""

from __future__ import annotations

import asyncio
import inspect
import os
import socket
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any

from ..errors import ConfigurationError
from ._driver import Driver
from ._lease import RunStopped
from ._run import AsyncRun, Run, aresult_of, result_of
from ._shutdown import exit_on_sigterm

if TYPE_CHECKING:
    from ..models import RunRecord
    from ..stores import AsyncStores, Stores


def drive(
    stores: Stores,
    run_id: str,
    agent: Callable[[Run], object],
    *,
    ttl_ms: int = 30_000,
    max_claims: int = 5,
    poll_ms: int = 500,
    owner: str | None = None,
    shutdown: threading.Event | None = None,
) -> RunRecord | None:
    """Gives the record as this host left it, or None if it did not get the run or lost it."""
    if inspect.iscoroutinefunction(agent) or not hasattr(stores, "__enter__"):
        raise ConfigurationError(
            "drive takes Stores and a plain function. Await adrive instead."
        )
    _check_arguments(stores, ttl_ms, max_claims, poll_ms)
    driver = Driver(stores, run_id, ttl_ms, poll_ms, shutdown)
    record, result, error = None, None, None
    with exit_on_sigterm():
        try:
            if record := driver.start(owner or _this_process()).result():
                driver.check_claims(max_claims)
                result = agent(Run(driver, record))
        except BaseException as raised:  # noqa: BLE001
            error = raised
        left: RunRecord | None = result_of(driver, driver.end(result, error))
    _pass_on(error, record)
    return left


async def adrive(
    stores: AsyncStores,
    run_id: str,
    agent: Callable[[AsyncRun], Awaitable[object]],
    *,
    ttl_ms: int = 30_000,
    max_claims: int = 5,
    poll_ms: int = 500,
    owner: str | None = None,
    shutdown: threading.Event | None = None,
) -> RunRecord | None:
    """As `drive`. An agent that must stop is cancelled, and cancelling this hands the run back."""
    if not hasattr(stores, "__aenter__"):
        raise ConfigurationError("adrive takes AsyncStores. Call drive instead.")
    _check_arguments(stores, ttl_ms, max_claims, poll_ms)
    driver = Driver(stores._blocking(), run_id, ttl_ms, poll_ms, shutdown)
    record, result, error = None, None, None
    with exit_on_sigterm():
        try:
            if record := await asyncio.wrap_future(
                driver.start(owner or _this_process())
            ):
                async with _cancelled_on_stop(driver):
                    driver.check_claims(max_claims)
                    result = await agent(AsyncRun(driver, record))
        except BaseException as raised:  # noqa: BLE001
            error = raised
        left: RunRecord | None = await aresult_of(driver, driver.end(result, error))
    _pass_on(error, record)
    return left


def _check_arguments(stores: Stores | AsyncStores, *options: Any) -> None:
    if not stores._is_owner:
        raise ConfigurationError(
            "This needs the stores that `open` gave, since it makes transactions "
            "of its own."
        )
    if not all(isinstance(each, int) and each > 0 for each in options):
        raise ConfigurationError(
            "ttl_ms, max_claims and poll_ms must be positive integers."
        )


def _this_process() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def _pass_on(error: BaseException | None, record: RunRecord | None) -> None:
    """An agent's own failure is in the record. A shutdown or a failed claim is the caller's."""
    if isinstance(error, BaseExceptionGroup) and record:
        error = error.split((RunStopped, Exception))[1]
    if error and not (record and isinstance(error, (RunStopped, Exception))):
        raise error


@asynccontextmanager
async def _cancelled_on_stop(driver: Driver) -> AsyncIterator[None]:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    is_running = True
    timer: asyncio.TimerHandle

    def cancel() -> None:
        if is_running and not scope.expired():
            with suppress(RunStopped):
                driver.check()
            scope.reschedule(loop.time())

    def cancel_soon() -> None:
        # At exit, the loop may have closed with this task unfinished.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(cancel)

    def watch_lease() -> None:
        nonlocal timer
        # The driver's thread may be waiting for a database that does not answer.
        if driver.lease.has_lapsed():
            driver.stop("lost")
        else:
            timer = loop.call_later(driver.lease.remaining(), watch_lease)

    timer = loop.call_later(driver.lease.remaining(), watch_lease)
    try:
        async with asyncio.timeout(None) as scope:
            driver.on_stop = cancel_soon
            yield
    except asyncio.CancelledError as cancelled:
        if task and not task.cancelling():
            raise RuntimeError(
                "Something that the agent awaited was cancelled."
            ) from cancelled
        raise
    finally:
        is_running = False
        timer.cancel()
