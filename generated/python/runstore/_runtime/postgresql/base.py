# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Transactions on PostgreSQL, whichever library holds the connection."""

from collections.abc import Sequence

from ..connection import Connection, new_savepoint
from ..driver import Call, Reply, Request

NO_ANSWER = "PostgreSQL did not answer"
TOO_SLOW = "the statement was too slow, or waited for a lock"


class PostgresConnection(Connection):
    def send(
        self,
        call: Call,
        before: Sequence[str],
        request: Request | None,
        commits: bool,
        after: Sequence[str] = (),
    ) -> Reply:
        raise NotImplementedError

    def _begin_statements(self, idle: float | None) -> list[str]:
        # Named, since under a stricter default a writer that loses a race would fail.
        statements = ["BEGIN ISOLATION LEVEL READ COMMITTED"]
        if idle is not None:
            setting = "idle_in_transaction_session_timeout"
            statements.append(f"SET LOCAL {setting} = {max(idle * 1000, 1):.0f}")
        return statements

    def execute(self, call: Call, request: Request) -> Reply:
        writes = request[0] != "read"
        call.has_written |= writes
        if not self.in_transaction():
            self._check_not_lost()
            return self.send(call, (), request, writes)
        # Any error would abort the whole transaction, as it does not on SQLite.
        name = new_savepoint()
        call.check()
        try:
            return self.send(
                call, [f"SAVEPOINT {name}"], request, False, [f"RELEASE {name}"]
            )
        except BaseException:
            self._undo(name)
            raise
