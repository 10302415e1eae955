# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""One query asks for the next batch of every log that has a waiting reader."""

import os
import threading
import time
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from itertools import count
from typing import Any

from .._runtime.binding import Binding, generated
from ._project import ATTRIBUTES

POLL_SECONDS = 0.01
_POLLS_BETWEEN_DELETED_CHECKS = 100

_Waiters = dict[Future[None], tuple[str, int]]
_waiters: dict[Binding, _Waiters] = {}
_lock = threading.Lock()


def _forget_all() -> None:
    global _lock
    _lock = threading.Lock()
    _waiters.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_all)


def watch(binding: Binding, run_id: str, batch: int) -> Future[None]:
    """Done when the reader should look: the batch came, the log went, or a poll failed."""
    waiter: Future[None] = Future()
    with _lock:
        if binding not in _waiters:
            threading.Thread(None, _poll, "streams", (binding,), daemon=True).start()
        _waiters.setdefault(binding, {})[waiter] = run_id, batch
    return waiter


def _poll(binding: Binding) -> None:
    store = getattr(generated("stores").Stores(binding), ATTRIBUTES["streams"])
    for number in count(1):
        time.sleep(POLL_SECONDS)
        with _lock:
            waiters = {w: key for w, key in _waiters[binding].items() if not w.done()}
            if not waiters:
                del _waiters[binding]
                return
            _waiters[binding] = waiters.copy()
        try:
            due = _due(store, waiters, not number % _POLLS_BETWEEN_DELETED_CHECKS)
        except Exception:  # noqa: BLE001
            # Each reader meets the error itself, if it is about its log.
            due = list(waiters)
        for waiter in due:
            with suppress(InvalidStateError):
                waiter.set_result(None)


def _due(store: Any, waiters: _Waiters, checks_deleted: bool) -> list[Future[None]]:
    keys = set(waiters.values())
    earlier = {(run, batch - 1) for run, batch in keys if checks_deleted and batch > 1}
    found = {(row.run_id, row.batch) for row in store.get_many([*keys | earlier])}
    gone = earlier - found
    return [
        waiter
        for waiter, (run, batch) in waiters.items()
        if (run, batch) in found or (run, batch - 1) in gone
    ]
