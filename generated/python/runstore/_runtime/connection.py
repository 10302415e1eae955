# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""What a database must offer: connections that block, and a source of them."""

import itertools
from collections.abc import Sequence

from ..errors import StoreError, UnavailableError
from .driver import Call, Reply, Request

_savepoints = itertools.count()
# A rollback often follows a deadline, so it has time of its own.
_ROLLBACK_SECONDS = 1.0


class Connection:
    """One thread uses it at a time. Its methods raise only `StoreError`s."""

    def __init__(self) -> None:
        self.levels: list[str | None] = []
        """What `begin` has open: None for a transaction, or a savepoint's name."""
        self.borrower: Call | None = None
        """The call that a pool has lent it to."""

    def in_transaction(self) -> bool:
        raise NotImplementedError

    def send(
        self, call: Call, before: Sequence[str], request: Request | None, commits: bool
    ) -> Reply:
        """Run the statements `before`, then the request, and give its reply."""
        raise NotImplementedError

    def _begin_statements(self, idle: float | None) -> list[str]:
        raise NotImplementedError

    def disconnect(self) -> None:
        """Drop the connection, if it is ours. The next use makes another."""

    def execute(self, call: Call, request: Request) -> Reply:
        if self.levels:
            self._check_not_lost()
        return self.send(call, (), request, request[0] != "read" and not self.levels)

    async def send_ahead(self, call: Call, request: Request) -> bool:
        """Do the waiting of the next `execute` on the event loop. If this gives false,
        some may be left, so `execute` needs a thread."""
        return False

    def begin(
        self,
        call: Call,
        first: Request | None = None,
        idle_timeout: float | None = None,
    ) -> Reply:
        """Open a transaction, or a savepoint in one, and run `first` in it."""
        self._check_not_lost()
        name = new_savepoint() if self.in_transaction() else None
        opening = (
            [f"SAVEPOINT {name}"] if name else self._begin_statements(idle_timeout)
        )
        depth = len(self.levels)
        try:
            reply = self.send(call, opening, first, False)
            self.levels.append(name)
        except BaseException:
            self._undo(name)
            del self.levels[depth:]
            raise
        return reply

    def commit(self, call: Call) -> None:
        """If it fails, the level is still open, and the caller rolls it back."""
        name = self.levels[-1]
        self._check_not_lost()
        call.has_written = True
        self.send(call, [f"RELEASE {name}" if name else "COMMIT"], None, not name)
        self.levels.pop()

    def roll_back_to(self, depth: int) -> None:
        """Undo all but the first `depth` levels."""
        if len(self.levels) > depth:
            self._undo(self.levels[depth])
            del self.levels[depth:]

    def _undo(self, name: str | None) -> None:
        steps = [f"ROLLBACK TO {name}", f"RELEASE {name}"] if name else ["ROLLBACK"]
        try:
            if self.in_transaction():
                self.send(Call(_ROLLBACK_SECONDS), steps, None, False)
        except StoreError:
            self._could_not_undo(name)

    def _could_not_undo(self, name: str | None) -> None:
        self.disconnect()

    def _check_not_lost(self) -> None:
        # Or the rest of a transaction would commit a statement at a time.
        if self.levels and not self.in_transaction():
            raise UnavailableError("An earlier error rolled the transaction back.")


def new_savepoint() -> str:
    return f"runstore_{next(_savepoints)}"


class Source:
    """Lends connections: a pool, a transaction, or the app's own connection."""

    dialect: str
    has_one_write_lock = False
    sends_ahead = False
    is_borrowed = False
    """The app goes on using the connection, so a cancelled call must first let go."""

    def acquire(self, call: Call, writes: bool) -> Connection:
        raise NotImplementedError

    def acquire_spare(self, call: Call) -> Connection | None:
        """One that can `send_ahead`, if it is free now and other threads can do without."""
        return None

    def release(self, connection: Connection) -> None:
        """Take back what `acquire` gave."""

    def reclaim(self, call: Call) -> None:
        """Take back what a failed call still holds. Ctrl-C can cut its own cleanup short."""

    def waits_for_transaction(self, writes: bool) -> bool:
        """Whether a call must wait until an open transaction ends."""
        return False

    def concurrency(self) -> tuple[int, int]:
        """How many calls can run at once, and how many more if they only read."""
        return 1, 0

    def close(self) -> None:
        """Connections in use are closed when they come back."""
