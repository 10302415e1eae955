"""The floor: our statements on one bare connection, with no pool and no validation."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from typing import Any

import aiosqlite
import psycopg
from runstore import RunStore
from support.databases import connect, dialect_of

from .orm_engine import DURABLE


class _Recorder(RunStore):
    """Notes the requests of its last call."""

    requests: list[Any]

    def _run(self, plan: Any, mode: str = "write") -> Any:
        self.requests = []
        return super()._run(self._noting(plan), mode)

    def _noting(self, plan: Any) -> Any:
        reply = None
        while True:
            try:
                self.requests.append(plan.send(reply))
            except StopIteration as stop:
                return stop.value
            reply = yield self.requests[-1]


def recorded(url: str, operations: Any, calls: int) -> dict[str, list[Any]]:
    """For each call of each operation, the statements that our store sends.

    A command is one statement in autocommit. Ours reads its row back before it commits.
    """
    statements: dict[str, list[Any]] = {work: [] for work in operations}
    with _Recorder.open(url) as store:
        for work, operation in operations.items():
            for number in range(calls):
                operation(store, number)
                sent = [request[1:] for request in store.requests]
                if len(sent) > 1 and store.requests[0][0] == "tentative":
                    sent = [("BEGIN",), *sent, ("COMMIT",)]
                statements[work].append(sent)
    return statements


@asynccontextmanager
async def raw_driver(url: str, awaited: bool) -> AsyncIterator[Callable[[Any], Any]]:
    """Gives a function that runs a list of statements."""
    is_sqlite = dialect_of(url) == "sqlite"

    def run(statements: Any) -> None:
        for statement in statements:
            cursor = connection.execute(*statement)
            if is_sqlite or cursor.pgresult.nfields:
                cursor.fetchall()

    async def run_sqlite(statements: Any) -> None:
        for statement in statements:
            await connection.execute_fetchall(*statement)

    async def run_postgresql(statements: Any) -> None:
        for statement in statements:
            cursor = await connection.execute(*statement)
            if cursor.pgresult.nfields:
                await cursor.fetchall()

    connection: Any
    if awaited and is_sqlite:
        async with aiosqlite.connect(url, isolation_level=None) as connection:
            await connection.execute(DURABLE)
            yield run_sqlite
    elif awaited:
        options = {"autocommit": True, "cursor_factory": psycopg.AsyncRawCursor}
        async with await psycopg.AsyncConnection.connect(url, **options) as connection:
            yield run_postgresql
    elif is_sqlite:
        with closing(connect(url)) as connection:
            connection.execute(DURABLE)
            yield run
    else:
        with psycopg.connect(
            url, autocommit=True, cursor_factory=psycopg.RawCursor
        ) as connection:
            yield run
