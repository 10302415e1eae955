"""What a driver writes. Each commit is one fenced transaction, and lands at most once."""

import json
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..errors import FenceError, InvalidValueError
from ._chunks import encode_chunk, position
from ._lease import Lease, RunStopped, now_ms, store

_RELEASED = {"lease_owner": None, "lease_expires_at": None}
_LONGEST_MESSAGE = 10_000
# A row of the log holds 16 MiB.
LARGEST_BATCH = 14 * 1024 * 1024


@dataclass(frozen=True)
class Ending:
    patch: Mapping[str, Any]
    event: Mapping[str, Any] | None = None
    """The last of the log, which it closes."""
    interrupt: Mapping[str, Any] = field(default_factory=dict)


# A lapsed lease, unlike none, shows in `list_expired_leases`, and 0 has lapsed on every clock.
HANDED_BACK = Ending({"lease_owner": None, "lease_expires_at": 0})
# The owner stays, as after a kill, so this claim counts towards `max_claims`.
ABANDONED = Ending({"lease_expires_at": 0})


def completed(result: Any, event: Mapping[str, Any]) -> Ending:
    patch = {} if result is None else {"result": result}
    return _finished("completed", patch, {**event, "type": "RUN_FINISHED"})


def failed(cause: BaseException) -> Ending:
    # A TaskGroup's own message says only that a task failed.
    while isinstance(cause, BaseExceptionGroup):
        cause = cause.exceptions[0]
    error = {"message": type(cause).__name__}
    with suppress(Exception):
        error["message"] = str(cause)[:_LONGEST_MESSAGE] or error["message"]
    if isinstance(code := getattr(cause, "code", None), str):
        error["code"] = code[:_LONGEST_MESSAGE]
    return _finished("failed", {"error": error}, {"type": "RUN_ERROR", **error})


def aborted() -> Ending:
    event = {"type": "RUN_ERROR", "message": "Request aborted", "code": "aborted"}
    return _finished("aborted", {}, event)


def paused(interrupt_id: str, payload: Mapping[str, Any]) -> Ending:
    shown = {"reason": "input_required", **payload, "id": interrupt_id}
    event = {
        "type": "RUN_FINISHED",
        "outcome": {"type": "interrupt", "interrupts": [shown]},
    }
    interrupt = {"interrupt_id": interrupt_id, "payload": payload}
    return Ending({"status": "interrupted", **_RELEASED}, event, interrupt)


def _finished(
    status: str, patch: Mapping[str, Any], event: Mapping[str, Any]
) -> Ending:
    return Ending(
        {"status": status, "finished_at": now_ms(), **_RELEASED, **patch}, event
    )


class _Sent(NamedTuple):
    """A commit that has given no answer, with the last batch that it appended."""

    chunks: list[str]
    offsets: list[str]
    queued: int
    ends: bool


def _batches(chunks: list[str]) -> Iterator[list[str]]:
    """Several tasks that emit at once can queue more than a row holds."""
    start = size = 0
    for index, chunk in enumerate(chunks):
        if size and size + len(chunk) > LARGEST_BATCH:
            yield chunks[start:index]
            start, size = index, 0
        size += len(chunk) + 1
    if size:
        yield chunks[start:]


class Outbox:
    def __init__(self, stores: Any, lease: Lease) -> None:
        self._stores, self._lease = stores, lease
        self.thread_id = ""
        self.chunks: deque[str] = deque()
        self._in_doubt: _Sent | None = None

    @property
    def may_have_ended(self) -> bool:
        return bool(self._in_doubt and self._in_doubt.ends)

    def event(self, event: Mapping[str, Any]) -> str:
        about = {
            "runId": self._lease.run_id,
            "threadId": self.thread_id,
            "timestamp": now_ms(),
        }
        return encode_chunk({**event, **about})

    def start(self, tx: Any, thread_id: str) -> None:
        """Open the log, in the transaction of the claim."""
        self.thread_id, lease = thread_id, self._lease
        streams = store(tx, "streams")
        if streams and (lease.is_new_turn or not streams.last_batch(lease.run_id)):
            started = self.event({"type": "RUN_STARTED"})
            if lease.epoch == 1:
                self.chunks.append(started)
            else:
                # A paused run's log is closed, and ends its readers until this is in it.
                streams.append(lease.run_id, [started], epoch=lease.epoch)

    def commit(self, staged: Mapping[str, Any], ending: Ending | None = None) -> Any:
        """Write the queued chunks, with `messages` and the run's fields from `staged`.

        With an ending, gives the record.
        """
        if self._in_doubt and (record := self._settle(*self._in_doubt)):
            return record
        lease, chunks, record = self._lease, [*self.chunks.copy()], None
        queued, patch = len(chunks), {**staged, **(ending.patch if ending else {})}
        with lease.transaction(self._stores) as tx:
            if patch:
                messages = patch.pop("messages", None)
                lease.write(tx, **patch)
                if messages is not None:
                    store(tx, "messages").save_thread(self.thread_id, messages)
            if ending:
                record = store(tx, "runs").get(lease.run_id)
                self._write_interrupts(tx, ending)
            batch, offsets = self._append(tx, chunks, ending.event if ending else None)
            lease.check()
            self._in_doubt = _Sent(batch, offsets, queued, bool(ending))
        self._landed(queued)
        return record

    def _write_interrupts(self, tx: Any, ending: Ending) -> None:
        interrupts, run_id = store(tx, "interrupts"), self._lease.run_id
        if ending.interrupt:
            about = {
                "run_id": run_id,
                "thread_id": self.thread_id,
                "requested_at": now_ms(),
            }
            interrupts.create(**ending.interrupt, **about)
            stored = interrupts.get(ending.interrupt["interrupt_id"])
            # `create` leaves one that exists, and the run would go on with no answer.
            if (stored.run_id, stored.status) != (run_id, "pending"):
                raise InvalidValueError(
                    f"The interrupt id {stored.interrupt_id!r} was used before."
                )
        elif interrupts and ending.patch.get("status") == "aborted":
            for pending in interrupts.list_pending_by_run(run_id):
                interrupts.cancel(pending.interrupt_id)

    def _append(
        self, tx: Any, chunks: list[str], last: Mapping[str, Any] | None
    ) -> tuple[list[str], list[str]]:
        """Gives the last batch and its offsets."""
        streams, run_id = store(tx, "streams"), self._lease.run_id
        if streams and last:
            chunks.append(self.event(last))
        # With `last`, the run's row is ours in this transaction, though no epoch drives it.
        epoch = None if last else self._lease.epoch
        sent: tuple[list[str], list[str]] = [], []
        try:
            for batch in _batches(chunks):
                close = bool(last) and batch[-1] is chunks[-1]
                sent = batch, streams.append(run_id, batch, epoch=epoch, close=close)
        except FenceError:
            raise RunStopped("lost") from None
        return sent

    def _landed(self, queued: int) -> None:
        self._in_doubt = None
        for _ in range(queued):
            self.chunks.popleft()

    def _settle(
        self, chunks: list[str], offsets: list[str], queued: int, ends: bool
    ) -> Any:
        """Find out whether that commit landed. Gives the record if it ended the run."""
        run_id, epoch = self._lease.run_id, self._lease.epoch
        with self._lease.transaction(self._stores) as tx:
            # This waits for the earlier transaction, if the server still has it.
            store(tx, "runs").update_fenced(run_id, epoch)
            record = store(tx, "runs").get(run_id)
            row = None
            if offsets:
                batch, _ = position(run_id, offsets[0])
                row = store(tx, "streams").get(run_id, batch)
        has_landed = row and json.loads(row.chunks) == [*map(json.loads, chunks)]
        self._landed(queued if has_landed else 0)
        is_ours = record and record.driver_epoch == epoch
        return record if ends and is_ours and not record.lease_expires_at else None
