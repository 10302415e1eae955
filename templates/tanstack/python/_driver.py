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
from ._outbox import ABANDONED, HANDED_BACK, Ending, Outbox, aborted, completed, failed
from ._shutdown import handed_back_on_close, is_own_exit

_log = logging.getLogger(__name__.partition(".tanstack")[0])

_RETRY_SECONDS = 0.05
# Chunks that come within this time of a write share the next one.
_BATCH_SECONDS = 0.004


class TooManyClaims(Exception):
    code = "too_many_claims"


def _nothing() -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(None)
    return future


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
        self.last_event: dict[str, Any] = {}
        """The agent's own RUN_FINISHED, held back until the run has completed."""
        self.pause: Ending | None = None
        self.reason: StopReason | None = None
        self.on_stop: Callable[[], object] = lambda: None
        self._stores, self._poll, self._shutdown = stores, poll_ms / 1000, shutdown
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = (
            SimpleQueue()
        )
        self._fault: Exception | None = None
        self._was_told = self._is_over = self.is_woken = False
        self._ended: Future[Any] | None = None
        # Re-entrant, for a signal handler that closes the stores.
        self._submitting = threading.RLock()
        self._thread = threading.Thread(
            target=self._work, name=f"drive {run_id}", daemon=True
        )

    def start(self, owner: str) -> Future[Any]:
        """Gives the claimed record, or None."""
        claimed = self._submit(partial(self._claim, owner))
        self._thread.start()
        return claimed

    def stop(self, reason: StopReason) -> None:
        if self.reason is None or reason == "lost" != self.reason:
            self.reason = reason
            self.on_stop()

    def check(self) -> None:
        """Raises in the agent, if it must stop."""
        if self._ended:
            raise RunStopped(self.reason or "ended")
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
        with self._submitting:
            self.on_stop = lambda: None
            self._ended = self._ended or self._submit(partial(self._end, result, error))
        if self._thread.is_alive() or self._ended.done():
            return self._ended
        # It could not start, or this is a forked child.
        return _nothing()

    def hand_back(self) -> Future[Any]:
        """End it now, without waiting for the agent."""
        if not self._ended:
            self.stop("shutdown")
        ended = self.end(None, RunStopped("shutdown"))
        return _nothing() if self.reason == "lost" else ended

    def _submit(self, job: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        # A caller that is cancelled must not take its write back.
        future.set_running_or_notify_cancel()
        with self._submitting:
            if self._ended:
                return _nothing()
            self._jobs.put((job, future))
        return future

    def _work(self) -> None:
        with handed_back_on_close(self._stores, self.hand_back):
            self._serve()

    def _serve(self) -> None:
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
        try:
            with self.lease.transaction(self._stores) as tx:
                if record := self.lease.claim(tx, owner):
                    self.outbox.start(tx, record.thread_id)
        except Exception:
            # No fault of the run's. If the claim landed, its lease will lapse.
            self.stop("lost")
            raise
        if record:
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
            return completed(result, self.last_event)
        if not self.reason and is_own_exit(error):
            return ABANDONED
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
        ending, staged = self._ending(result, error), dict(self.staged)
        if ending.event is None:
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
