"""What an agent is given."""

from __future__ import annotations

import asyncio
import json
import uuid
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Any, NoReturn

from ..errors import ConfigurationError, InvalidValueError
from ._chunks import Chunk, encode_chunk
from ._driver import Driver
from ._lease import RunStopped, now_ms
from ._outbox import LARGEST_BATCH, paused
from ._project import ATTRIBUTES

if TYPE_CHECKING:
    from pydantic import BaseModel

    from ..models import RunRecord

# Past this many characters, `emit` waits for the database, so memory stays bounded.
_BACKLOG = 500_000


def result_of(driver: Driver, job: Future[Any]) -> Any:
    """What the driver's thread gives, or None once the lease has lapsed."""
    while not wait([job], driver.lease.remaining()).done:
        if driver.lease.has_lapsed():
            driver.stop("lost")
            return None
    return job.result()


async def aresult_of(driver: Driver, job: Future[Any]) -> Any:
    waiting = asyncio.wrap_future(job)
    while not (await asyncio.wait([waiting], timeout=driver.lease.remaining()))[0]:
        if driver.lease.has_lapsed():
            driver.stop("lost")
            return None
    return waiting.result()


def _need(name: str) -> None:
    if name not in ATTRIBUTES:
        raise ConfigurationError(
            f"This needs a store that `runstore-gen init --store {name}` adds."
        )


class _Run:
    def __init__(self, driver: Driver, record: RunRecord) -> None:
        self.record = record
        """The record as it was claimed."""
        self.last_checkpoint: dict[str, Any] = (
            record.checkpoint.model_dump() if record.checkpoint else {}
        )
        """What an earlier driver gave to `checkpoint`. Empty on a first attempt."""
        self._driver = driver
        self._backlog = 0
        self._has_emitted = False

    def check(self) -> None:
        """Raise `RunStopped` if the agent must stop, as every other method does."""
        self._driver.check()

    def _emit(self, chunk: Chunk) -> Future[Any] | None:
        driver = self._driver
        driver.check()
        _need("streams")
        text = encode_chunk(chunk)
        if len(text) > LARGEST_BATCH:
            raise InvalidValueError(
                f"A chunk is over the limit of {LARGEST_BATCH >> 20} MiB"
            )
        if self._is_the_drivers(text):
            return None
        self._backlog = len(text) + (self._backlog if driver.outbox.chunks else 0)
        driver.outbox.chunks.append(text)
        if self._backlog > _BACKLOG:
            self._backlog = 0
            return driver.commit({})
        if not driver.is_woken:
            driver.wake()
        return None

    def _is_the_drivers(self, text: str) -> bool:
        """An AG-UI adapter starts and finishes the run too, and the log needs each once."""
        driver, is_first = self._driver, not self._has_emitted
        self._has_emitted = True
        if driver.last_event:
            driver.outbox.chunks.append(encode_chunk(driver.last_event))
            driver.last_event = {}
        event = json.loads(text) if '"RUN_' in text else {}
        if event.get("type") == "RUN_FINISHED":
            driver.last_event = event
            return True
        return is_first and event.get("type") == "RUN_STARTED"

    def _stage(self, name: str, value: object) -> None:
        self._driver.staged[name] = value
        self._driver.check()

    def _save_thread(self, messages: Iterable[object]) -> None:
        _need("messages")
        self._stage("messages", list(messages))

    def _checkpoint(
        self, state: Mapping[str, Any]
    ) -> tuple[dict[str, Any], Future[Any]]:
        # It is written even when the agent must stop: the step that it records was done.
        staged = dict(self._driver.staged)
        return staged, self._driver.commit(
            staged | {"checkpoint": {**state, "at": now_ms()}}
        )

    def _unstage(self, written: dict[str, Any]) -> None:
        for name, value in written.items():
            if self._driver.staged.get(name) is value:
                del self._driver.staged[name]
        self._driver.check()

    def _pause(self, payload: Mapping[str, Any], interrupt_id: str | None) -> NoReturn:
        self._driver.check()
        _need("interrupts")
        self._driver.pause = paused(interrupt_id or uuid.uuid4().hex, payload)
        self._driver.reason = "paused"
        raise RunStopped("paused")


class Run(_Run):
    def emit(self, chunk: Chunk) -> None:
        """Add an AG-UI event to the run's log. It is written within milliseconds, in a batch."""
        if job := self._emit(chunk):
            result_of(self._driver, job)

    def record_usage(self, usage: Mapping[str, Any] | BaseModel) -> None:
        """Set the run's usage, with the next checkpoint or the run's end."""
        self._stage("usage", usage)

    def save_thread(self, messages: Iterable[Mapping[str, Any] | BaseModel]) -> None:
        """Replace the thread's transcript, with the next checkpoint or the run's end."""
        self._save_thread(messages)

    def checkpoint(self, state: Mapping[str, Any]) -> None:
        """Commit this state, with the chunks, usage and thread so far, for a later driver."""
        staged, job = self._checkpoint(state)
        result_of(self._driver, job)
        self._unstage(staged)

    def pause(
        self, payload: Mapping[str, Any], interrupt_id: str | None = None
    ) -> NoReturn:
        """End this turn with a pending interrupt. Drive the run again once that is answered."""
        self._pause(payload, interrupt_id)


class AsyncRun(_Run):
    async def emit(self, chunk: Chunk) -> None:
        """Add an AG-UI event to the run's log. It is written within milliseconds, in a batch."""
        if job := self._emit(chunk):
            await aresult_of(self._driver, job)

    async def record_usage(self, usage: Mapping[str, Any] | BaseModel) -> None:
        """Set the run's usage, with the next checkpoint or the run's end."""
        self._stage("usage", usage)

    async def save_thread(
        self, messages: Iterable[Mapping[str, Any] | BaseModel]
    ) -> None:
        """Replace the thread's transcript, with the next checkpoint or the run's end."""
        self._save_thread(messages)

    async def checkpoint(self, state: Mapping[str, Any]) -> None:
        """Commit this state, with the chunks, usage and thread so far, for a later driver."""
        staged, job = self._checkpoint(state)
        await aresult_of(self._driver, job)
        self._unstage(staged)

    async def pause(
        self, payload: Mapping[str, Any], interrupt_id: str | None = None
    ) -> NoReturn:
        """End this turn with a pending interrupt. Drive the run again once that is answered."""
        self._pause(payload, interrupt_id)
