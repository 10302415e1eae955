"""SQLAlchemy's engines and sessions for the peers, as durable as our stores."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import sessionmaker
from sqlmodel import Session
from support.databases import dialect_of

DURABLE = "PRAGMA synchronous = FULL"


class Database:
    """One engine is in autocommit. Switching a connection for each transaction is slower."""

    def __init__(self, url: str, awaited: bool = False) -> None:
        is_sqlite = dialect_of(url) == "sqlite"
        self.insert = sqlite.insert if is_sqlite else postgresql.insert
        self._awaited = awaited
        address = url.replace("://", "+psycopg://")
        if is_sqlite:
            address = f"sqlite{'+aiosqlite' * awaited}:///{url}"
        create: Any = create_async_engine if awaited else sa.create_engine
        self.engines = [
            create(
                address, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True
            ),
            create(address),
        ]
        for engine in self.engines if is_sqlite else ():
            sa.event.listen(
                engine.sync_engine if awaited else engine, "connect", _durable
            )
        options = {"autoflush": False, "expire_on_commit": False}
        self._sessions: list[Any] = [
            async_sessionmaker(engine, sync_session_class=Session, **options)
            if awaited
            else sessionmaker(engine, class_=Session, **options)
            for engine in self.engines
        ]

    def call(self, work: Callable[[Session], Any], in_transaction: bool = False) -> Any:
        """Run the work in a session of its own. An async engine gives a coroutine."""
        if self._awaited:
            return self._call_async(work, in_transaction)
        with self._sessions[in_transaction]() as session:
            return work(session)

    async def _call_async(
        self, work: Callable[[Session], Any], in_transaction: bool
    ) -> Any:
        async with self._sessions[in_transaction]() as session:
            return await session.run_sync(work)


def _durable(connection: Any, _: object) -> None:
    for pragma in ("PRAGMA journal_mode = WAL", DURABLE):
        connection.cursor().execute(pragma)


@asynccontextmanager
async def orm_database(url: str, awaited: bool) -> AsyncIterator[Database]:
    database = Database(url, awaited)
    yield database
    for engine in database.engines:
        await engine.dispose() if awaited else engine.dispose()
