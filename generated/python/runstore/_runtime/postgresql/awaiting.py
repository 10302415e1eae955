# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""The async PostgreSQL driver. `blocking` is its sync twin."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import psycopg
from psycopg.rows import tuple_row
from psycopg_pool import AsyncConnectionPool

from ..driver import Mode, Reply
from . import pooling


class AsyncPostgresDriver(pooling.PooledDriver):
    pool_class = AsyncConnectionPool

    async def _configure(self, connection: Any) -> None:
        cursor = await connection.execute(pooling.BACKEND_PID)
        (backend_pid,) = await cursor.fetchone()
        pooling.prepare_if_direct(connection, backend_pid)

    async def _reconnect_failed(self, pool: Any) -> None:
        if pooling.has_waiters(pool):
            await pool.check()

    async def _acquire(self, started: float) -> Any:
        if self._needs_opening:
            await self._pool.open()
            self._needs_opening = False
        try:
            return await self._pool.getconn(self._time_left(started))
        except psycopg.Error as error:
            raise self._no_connection(error) from None

    async def execute(self, mode: Mode, sql: str, parameters: Sequence[Any]) -> Reply:
        started = time.monotonic()
        while True:
            connection, sent = await self._acquire(started), None
            try:
                self._check(connection, mode)
                sent = mode
                async with (
                    nullcontext() if connection.autocommit else connection.transaction()
                ):
                    cursor = psycopg.AsyncRawCursor(connection, row_factory=tuple_row)
                    await cursor.execute(
                        sql, parameters, prepare=False if mode == "script" else None
                    )
                    rows = await cursor.fetchall() if pooling.has_rows(cursor) else []
                    return rows, cursor.rowcount
            except psycopg.Error as error:
                if self._must_reconnect_to_repeat(error, connection, sent, started):
                    await connection.close()
            finally:
                # Cancelled halfway, this would lose the connection for good.
                await asyncio.shield(self._pool.putconn(connection))

    async def close(self) -> None:
        if self._owns_pool:
            await self._pool.close()
