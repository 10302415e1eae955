# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""A line that counts rows on a terminal, and prints nothing elsewhere."""

import sys
from collections.abc import Callable, Iterable, Iterator
from time import monotonic

from ..driver import T

_SECONDS_BETWEEN_UPDATES = 0.2


def counted(
    items: Iterable[T], label: str, total: Callable[[], int] | None = None
) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    return _shown(items, label, f" of {total():,}" if total else "")


def _shown(items: Iterable[T], label: str, of_total: str) -> Iterator[T]:
    due = 0.0
    for number, item in enumerate(items, 1):
        if monotonic() > due:
            due = monotonic() + _SECONDS_BETWEEN_UPDATES
            print(
                f"\r{label}: {number:,}{of_total}", end="", file=sys.stderr, flush=True
            )
        yield item
    clear()


def clear() -> None:
    if sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
