"""One host's hold on a run."""

import re
import time
from typing import Any, Literal, TypeAlias

from ._project import ATTRIBUTES

StopReason: TypeAlias = Literal["cancelled", "lost", "shutdown", "paused", "ended"]

# The record has no count of crashes, so the owner's name carries the epoch to count from.
_SINCE = re.compile(r" \(since epoch (\d+)\)$")


class RunStopped(BaseException):
    """Stops an agent. Like KeyboardInterrupt, it passes through `except Exception`."""

    def __init__(self, reason: StopReason) -> None:
        super().__init__(reason)
        self.reason = reason


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def store(stores: Any, name: str) -> Any:
    """The project's store for that job, or None."""
    return getattr(stores, ATTRIBUTES[name]) if name in ATTRIBUTES else None


class Lease:
    def __init__(self, run_id: str, ttl_ms: int) -> None:
        self.run_id, self.ttl_ms = run_id, ttl_ms
        self.epoch = 0
        self.claims = 0
        """How many there were since the run was last released, this one included."""
        self.is_new_turn = False
        """The run was never started, or was paused."""
        self._taken: tuple[float, float] | None = None

    def remaining(self) -> float:
        """Seconds, by this host's clocks. The monotonic one stands still in a suspend."""
        steady, wall = self._taken or (time.monotonic(), time.time())
        held = max(time.monotonic() - steady, time.time() - wall)
        return max(self.ttl_ms / 1000 - held, 0)

    def has_lapsed(self) -> bool:
        return self.remaining() <= 0

    def until_renewal(self) -> float:
        return self.remaining() - self.ttl_ms / 1500

    def claim(self, tx: Any, owner: str) -> Any:
        """The claimed record, or None."""
        runs, interrupts = store(tx, "runs"), store(tx, "interrupts")
        before = runs.get(self.run_id)
        if before and before.driver_epoch is not None:
            # Its driver may be pausing it just now, so lock the row and look again.
            is_locked = runs.update_fenced(self.run_id, before.driver_epoch)
            before = runs.get(self.run_id) if is_locked else None
        if before is None:
            return None
        is_paused = before.status == "interrupted"
        may_wait = is_paused and interrupts and not before.cancel_requested
        if may_wait and interrupts.list_pending_by_run(self.run_id, limit=1):
            return None
        since = before.driver_epoch or 0
        if before.lease_owner is not None:
            since = int(found[1]) if (found := _SINCE.search(before.lease_owner)) else 0
        owner += f" (since epoch {since})" if since > 0 else ""
        taken = time.monotonic(), time.time()
        record = runs.claim(self.run_id, owner=owner, now=now_ms(), ttl_ms=self.ttl_ms)
        if record:
            if record.driver_epoch != (before.driver_epoch or 0) + 1:
                # Another host had it since we looked, and may have paused it. Roll back.
                raise RunStopped("lost")
            self.epoch, self._taken = record.driver_epoch, taken
            self.claims = self.epoch - since
            self.is_new_turn = is_paused or before.driver_epoch is None
        return record

    def renew(self, stores: Any) -> None:
        taken = time.monotonic(), time.time()
        with self.transaction(stores) as tx:
            self.write(tx, lease_expires_at=now_ms() + self.ttl_ms)
            self.check()
        self._taken = taken

    def transaction(self, stores: Any) -> Any:
        """If this host freezes inside it, the server ends it before the lease would end."""
        return stores.transaction(idle_timeout=max(self.ttl_ms / 2000, 1))

    def write(self, tx: Any, **patch: Any) -> None:
        """A fenced write, which also keeps others from claiming until `tx` ends."""
        if not store(tx, "runs").update_fenced(self.run_id, self.epoch, **patch):
            raise RunStopped("lost")

    def check(self) -> None:
        if self.has_lapsed():
            raise RunStopped("lost")
