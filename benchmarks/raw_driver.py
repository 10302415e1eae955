"""The floor: our statements on one bare connection, with no pool and no validation."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from typing import Any

import aiosqlite
import psycopg
from runstore import RunStore
from support.databases import connect, dialect_of

DURABLE = "PRAGMA synchronous = FULL"


class Statements(RunStore):
    """Each method returns its first statement and parameters, and runs nothing."""

    def _run(self, plan: Any) -> Any:
        return next(plan)[1:]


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
