# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The thread that holds a run while its agent works. It does all of the run's I/O."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from ..errors import InvalidValueError, UnavailableError
from ._lease import Lease, RunStopped, StopReason, store
from ._outbox import HANDED_BACK, Ending, Outbox, aborted, completed, failed

_log = logging.getLogger(__name__.partition(".tanstack")[0])

_RETRY_SECONDS = 0.05
# Chunks that come within this time of a write share the next one.
_BATCH_SECONDS = 0.004


class TooManyClaims(Exception):
    code = "too_many_claims"


class Driver:
    def __init__(
        self,
        stores: Any,
        run_id: str,
        ttl_ms: int,
        poll_ms: int,
        shutdown: threading.Event | None,
    ) -> None:
        self.lease = Lease(run_id, ttl_ms)
        self.outbox = Outbox(stores, self.lease)
        self.staged: dict[str, Any] = {}
        self.pause: Ending | None = None
        self.reason: StopReason | None = None
        self.on_stop: Callable[[], object] = lambda: None
        self._stores, self._poll, self._shutdown = stores, poll_ms / 1000, shutdown
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = (
            SimpleQueue()
        )
        self._fault: Exception | None = None
        self._was_told = self._is_over = self.is_woken = False

    def start(self, owner: str) -> Future[Any]:
        """Gives the claimed record, or None."""
        claimed = self._submit(partial(self._claim, owner))
        threading.Thread(
            target=self._work, name=f"drive {self.lease.run_id}", daemon=True
        ).start()
        return claimed

    def stop(self, reason: StopReason) -> None:
        if self.reason is None or reason == "lost" != self.reason:
            self.reason = reason
            self.on_stop()

    def check(self) -> None:
        """Raises in the agent, if it must stop."""
        if self.lease.has_lapsed():
            self.stop("lost")
        elif self._shutdown and self._shutdown.is_set():
            self.stop("shutdown")
        if self.reason:
            self._was_told = True
            raise RunStopped(self.reason)

    def check_claims(self, most: int) -> None:
        self.check()
        if self.lease.claims > most:
            raise TooManyClaims(
                f"The run was claimed {most} times, and no worker survived it."
            )

    def wake(self) -> None:
        self.is_woken = True
        self._jobs.put(None)

    def commit(self, staged: Mapping[str, Any]) -> Future[Any]:
        return self._submit(
            partial(self._persist, partial(self._commit_and_look, staged))
        )

    def end(self, result: Any, error: BaseException | None) -> Future[Any]:
        """Gives the record as it was left, or None if the run is not ours."""
        self.on_stop = lambda: None
        return self._submit(partial(self._end, result, error))

    def _submit(self, job: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        # A caller that is cancelled must not take its write back.
        future.set_running_or_notify_cancel()
        self._jobs.put((job, future))
        return future

    def _work(self) -> None:
        next_look = time.monotonic() + self._poll
        while not self._is_over:
            is_holding = self.lease.epoch and self.reason != "lost"
            due = min(next_look - time.monotonic(), self.lease.until_renewal())
            with suppress(Empty):
                if job := self._jobs.get(timeout=max(due, 0) if is_holding else None):
                    self._run(*job)
                    continue
            if looks := time.monotonic() >= next_look:
                next_look = time.monotonic() + self._poll
            try:
                self._persist(partial(self._keep_up, looks))
            except RunStopped:
                self.stop("lost")
            except Exception as error:  # noqa: BLE001
                self._fault = error
                self.stop("lost")

    def _run(self, job: Callable[[], Any], future: Future[Any]) -> None:
        try:
            future.set_result(job())
        except RunStopped:
            self.stop("lost")
            future.set_result(None)
        except Exception as error:  # noqa: BLE001
            future.set_exception(error)

    def _persist(self, write: Callable[[], Any]) -> Any:
        """Ride out an outage for as long as the lease lasts."""
        while self.reason != "lost":
            self.lease.check()
            try:
                if self.lease.until_renewal() <= 0 and not self.outbox.may_have_ended:
                    self.lease.renew(self._stores)
                return write()
            except UnavailableError as error:
                _log.debug(
                    "The run %r waits for the database. %s", self.lease.run_id, error
                )
                time.sleep(_RETRY_SECONDS)
        raise RunStopped("lost")

    def _claim(self, owner: str) -> Any:
        if record := self.lease.claim(self._stores, owner):
            self.outbox.thread_id = record.thread_id
            streams = store(self._stores, "streams")
            if streams and (
                self.lease.is_new_turn or not streams.last_batch(record.run_id)
            ):
                self.outbox.chunks.append(self.outbox.event({"type": "RUN_STARTED"}))
                # A paused run's log is closed, and would end its readers until this is in it.
                if self.lease.epoch > 1:
                    self.wake()
            self._notice(record)
        return record

    def _notice(self, record: Any) -> None:
        is_live = record and record.status in ("running", "interrupted")
        if not is_live or record.driver_epoch != self.lease.epoch:
            self.stop("lost")
        elif record.cancel_requested:
            self.stop("cancelled")
        elif self._shutdown and self._shutdown.is_set():
            self.stop("shutdown")

    def _look(self) -> None:
        self._notice(store(self._stores, "runs").get(self.lease.run_id))

    def _commit_and_look(self, staged: Mapping[str, Any]) -> None:
        self.outbox.commit(staged)
        with suppress(UnavailableError):
            self._look()

    def _keep_up(self, looks: bool) -> None:
        self.is_woken = False
        if self.outbox.chunks:
            self.outbox.commit({})
            time.sleep(_BATCH_SECONDS)
        if looks:
            self._look()

    def _ending(self, result: Any, error: BaseException | None) -> Ending:
        if self.reason == "cancelled":
            return aborted()
        if self.pause:
            return self.pause
        if error is None and not self._was_told:
            return completed(result)
        if self.reason or not isinstance(error, Exception):
            return HANDED_BACK
        _log.error("The run %r failed.", self.lease.run_id, exc_info=error)
        return failed(error)

    def _end(self, result: Any, error: BaseException | None) -> Any:
        self._is_over = True
        if self._fault:
            raise self._fault
        if not self.lease.epoch or self.reason == "lost":
            return None
        ending, staged = self._ending(result, error), self.staged
        if ending is HANDED_BACK:
            # The next driver starts from the checkpoint, so the thread must match that.
            staged.pop("messages", None)
        try:
            return self._persist(partial(self.outbox.commit, staged, ending))
        except InvalidValueError as refusal:
            if ending.patch.get("status") in ("completed", "interrupted"):
                _log.error("The run %r failed. %s", self.lease.run_id, refusal)
                ending = failed(refusal)
        with suppress(InvalidValueError):
            return self._persist(partial(self.outbox.commit, staged, ending))
        return self._persist(partial(self.outbox.commit, {}, ending))
