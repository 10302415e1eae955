"""Hand runs back when the stores close, or the process ends."""

import asyncio
import atexit
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from traceback import walk_tb
from typing import Any

_bindings: dict[Callable[[], Future[Any]], Any] = {}
_in_main_thread = 0


@contextmanager
def handed_back_on_close(
    stores: Any, hand_back: Callable[[], Future[Any]]
) -> Iterator[None]:
    _bindings[hand_back] = stores._binding
    stores._binding.users.add(hand_back)
    try:
        yield
    finally:
        _bindings.pop(hand_back).users.discard(hand_back)


@atexit.register
def _hand_all_back() -> None:
    """The drivers' threads still run here, and die straight after."""
    for binding in set(_bindings.copy().values()):
        binding.finish_users()


def is_own_exit(error: BaseException | None) -> bool:
    """Whether the agent called `sys.exit`, and not a signal handler that interrupted it."""
    # Only a handler is given the frame that it was called from.
    return isinstance(error, SystemExit) and not any(
        value is frame.f_back is not None
        for frame, _ in walk_tb(error.__traceback__)
        for local in frame.f_locals.values()
        for value in (local if type(local) is tuple else [local])
    )


def _exit(number: int, _frame: object) -> None:
    with suppress(RuntimeError):
        if asyncio.current_task() is None:
            # Raised in the loop's own code, it could lose a task's turn and hang the exit.
            asyncio.get_running_loop().call_soon_threadsafe(sys.exit, 128 + number)
            return
    sys.exit(128 + number)


@contextmanager
def exit_on_sigterm() -> Iterator[None]:
    """Unless the app handles SIGTERM, it would end the process with the lease still held."""
    global _in_main_thread
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    if signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
        signal.signal(signal.SIGTERM, _exit)
    _in_main_thread += 1
    try:
        yield
    finally:
        _in_main_thread -= 1
        if not _in_main_thread and signal.getsignal(signal.SIGTERM) is _exit:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
