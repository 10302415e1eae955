# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Tell drivers about `fork`, across which no connection may be used."""

import os
import threading
import weakref


class ForkAware:
    def before_fork(self) -> None:
        """Runs in the thread that forks."""

    def after_fork(self, in_child: bool) -> None:
        """Runs in both processes."""


_lock = threading.Lock()
_watchers: weakref.WeakSet[ForkAware] = weakref.WeakSet()
_held: list[ForkAware] = []


def watch_forks(watcher: ForkAware) -> None:
    with _lock:
        _watchers.add(watcher)


def _before() -> None:
    _lock.acquire()
    for watcher in list(_watchers):
        watcher.before_fork()
        _held.append(watcher)


def _after(in_child: bool) -> None:
    while _held:
        _held.pop().after_fork(in_child)
    _lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before,
        after_in_parent=lambda: _after(in_child=False),
        after_in_child=lambda: _after(in_child=True),
    )
