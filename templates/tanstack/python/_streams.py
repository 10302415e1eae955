"""Append to a run's log, and read it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from pydantic import BaseModel

from ..errors import FenceError, InvalidValueError, UnavailableError
from ._chunks import Chunk, LogEntry, encode_chunk, entries, offsets, position
from ._poller import POLL_SECONDS, watch

if TYPE_CHECKING:
    from .._runtime.binding import Binding
    from ..models import StreamBatch
    from ..store import AsyncStreamStore, StreamStore

_PAGE = 64
# Each further try means that another writer got its batch in.
_TRIES = 1000
_OUTAGE_SECONDS = 30.0
_RETRY_SECONDS = 0.25


class StreamMethods:
    def append(
        self,
        run_id: str,
        chunks: Iterable[Chunk],
        *,
        epoch: int | None = None,
        close: bool = False,
    ) -> list[str]:
        """Add all the chunks in one write, and give their offsets. `close` ends the log.

        With `epoch`, raises FenceError unless that epoch drives the run.
        """
        store, (text, count) = cast("StreamStore", self), _encoded(chunks)
        for _ in range(_TRIES):
            if batch := store.try_append(run_id, text, close=close, epoch=epoch):
                return offsets(run_id, batch, count)
            if epoch is not None and not store.last_batch(run_id, epoch=epoch):
                raise _replaced(run_id, epoch)
        raise _crowded_out(run_id)

    def snapshot(self, run_id: str) -> list[LogEntry]:
        """What the log holds now."""
        rows = cast("StreamStore", self).list_batches(run_id, 1)
        return [each for row in rows for each in entries(run_id, row.batch, row.chunks)]

    def read(
        self, run_id: str, offset: str = "-1", *, timeout: float | None = None
    ) -> Iterator[LogEntry]:
        """The chunks after `offset` as they arrive, until the log is closed.

        "-1" is the start and "now" the end. Raises TimeoutError if nothing arrives
        for `timeout` seconds.
        """
        store = cast("StreamStore", self)
        cursor = _Cursor(run_id, offset, store.last_batch(run_id), timeout)
        while not cursor.is_done:
            if cursor.is_idle:
                with cursor.watching(store._binding) as (news, seconds):
                    wait([news], seconds)
            try:
                rows = store.list_batches(run_id, cursor.next_batch, limit=_PAGE)
                is_gone = cursor.should_check(rows) and not store.last_batch(run_id)
            except UnavailableError as error:
                time.sleep(cursor.pause_after(error))
                continue
            yield from cursor.advance(rows, is_gone)


class AsyncStreamMethods:
    async def append(
        self,
        run_id: str,
        chunks: Iterable[Chunk],
        *,
        epoch: int | None = None,
        close: bool = False,
    ) -> list[str]:
        """Add all the chunks in one write, and give their offsets. `close` ends the log.

        With `epoch`, raises FenceError unless that epoch drives the run.
        """
        store, (text, count) = cast("AsyncStreamStore", self), _encoded(chunks)
        for _ in range(_TRIES):
            if batch := await store.try_append(run_id, text, close=close, epoch=epoch):
                return offsets(run_id, batch, count)
            if epoch is not None and not await store.last_batch(run_id, epoch=epoch):
                raise _replaced(run_id, epoch)
        raise _crowded_out(run_id)

    async def snapshot(self, run_id: str) -> list[LogEntry]:
        """What the log holds now."""
        rows = await cast("AsyncStreamStore", self).list_batches(run_id, 1)
        return [each for row in rows for each in entries(run_id, row.batch, row.chunks)]

    async def read(
        self, run_id: str, offset: str = "-1", *, timeout: float | None = None
    ) -> AsyncIterator[LogEntry]:
        """The chunks after `offset` as they arrive, until the log is closed.

        "-1" is the start and "now" the end. Raises TimeoutError if nothing arrives
        for `timeout` seconds.
        """
        store = cast("AsyncStreamStore", self)
        cursor = _Cursor(run_id, offset, await store.last_batch(run_id), timeout)
        while not cursor.is_done:
            if cursor.is_idle:
                with cursor.watching(store._binding) as (news, seconds):
                    await asyncio.wait([asyncio.wrap_future(news)], timeout=seconds)
            try:
                rows = await store.list_batches(run_id, cursor.next_batch, limit=_PAGE)
                is_gone = cursor.should_check(rows) and not await store.last_batch(
                    run_id
                )
            except UnavailableError as error:
                await asyncio.sleep(cursor.pause_after(error))
                continue
            for entry in cursor.advance(rows, is_gone):
                yield entry


class _Cursor:
    """A reader's place in a log."""

    def __init__(
        self, run_id: str, offset: str, last: int | None, timeout: float | None
    ) -> None:
        self._run_id, self._timeout = run_id, timeout
        if offset in ("-1", "now"):
            self._after = ((last or 0) + 1 if offset == "now" else 0, -1)
        else:
            self._after = position(run_id, offset)
            if last is None:
                raise self._unknown()
        # The last batch is read even if it is all skipped, as it may be the closing one.
        self.next_batch = max(1, min(self._after[0], last or 1))
        self.is_idle = self.is_done = False
        self._exists, self._is_closed = last is not None, False
        self._idle_since = time.monotonic()
        self._failing_since: float | None = None

    def pause_after(self, error: UnavailableError) -> float:
        """Seconds until the next try. Raises once an outage has lasted too long."""
        now = time.monotonic()
        self._failing_since = self._failing_since or now
        is_late = self._timeout is not None and now - self._idle_since >= self._timeout
        if is_late or now - self._failing_since >= _OUTAGE_SECONDS:
            raise error
        self.is_idle = False
        return _RETRY_SECONDS

    @contextmanager
    def watching(self, binding: Binding) -> Iterator[tuple[Future[None], float | None]]:
        """What to wait for before the next look, and for how many seconds at most."""
        if binding.source.is_borrowed or binding._parent:
            # No other thread may use the app's connection, or a transaction's.
            yield Future(), POLL_SECONDS
            return
        news, seconds = watch(binding, self._run_id, self.next_batch), self._timeout
        if seconds is not None:
            seconds = min(self._idle_since + seconds - time.monotonic(), 3600)
        try:
            yield news, seconds
        finally:
            news.cancel()

    def should_check(self, rows: list[StreamBatch]) -> bool:
        """Whether to make sure that the log was not deleted."""
        return not rows and self._exists and self.is_idle

    def advance(self, rows: list[StreamBatch], is_gone: bool) -> Iterator[LogEntry]:
        self._failing_since = None
        if is_gone:
            raise self._unknown()
        for row in rows:
            self.next_batch, self._is_closed = row.batch + 1, row.closed
            for index, entry in enumerate(entries(self._run_id, row.batch, row.chunks)):
                if (row.batch, index) > self._after:
                    yield entry
        self.is_done = self._is_closed and not rows
        self.is_idle = not rows
        if rows:
            self._exists, self._idle_since = True, time.monotonic()
        elif not self.is_done:
            idle = time.monotonic() - self._idle_since
            if self._timeout is not None and idle >= self._timeout:
                raise TimeoutError(
                    f"The run {self._run_id!r} sent nothing for {self._timeout} seconds."
                )

    def _unknown(self) -> InvalidValueError:
        return InvalidValueError(f"Unknown or expired stream run: {self._run_id!r}.")


def _encoded(chunks: Iterable[Chunk]) -> tuple[str, int]:
    if isinstance(chunks, dict | BaseModel):
        raise InvalidValueError("chunks must be a list, even of one chunk.")
    texts = [encode_chunk(chunk) for chunk in chunks]
    return "[" + ",".join(texts) + "]", len(texts)


def _replaced(run_id: str, epoch: int) -> FenceError:
    return FenceError(f"Epoch {epoch} does not drive {run_id!r}. Nothing was appended.")


def _crowded_out(run_id: str) -> UnavailableError:
    return UnavailableError(
        f"Other writers keep getting to the log of {run_id!r} first."
    )
