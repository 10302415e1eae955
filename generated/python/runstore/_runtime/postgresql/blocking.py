# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""The sync PostgreSQL driver. `awaiting` is its async twin."""

import time
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import psycopg
from psycopg.rows import tuple_row
from psycopg_pool import ConnectionPool

from ..driver import Mode, Reply
from . import pooling


class PostgresDriver(pooling.PooledDriver):
    pool_class = ConnectionPool

    def _configure(self, connection: Any) -> None:
        (backend_pid,) = connection.execute(pooling.BACKEND_PID).fetchone()
        pooling.prepare_if_direct(connection, backend_pid)

    def _reconnect_failed(self, pool: Any) -> None:
        if pooling.has_waiters(pool):
            pool.check()

    def _acquire(self, started: float) -> Any:
        if self._needs_opening:
            self._pool.open()
            self._needs_opening = False
        try:
            return self._pool.getconn(self._time_left(started))
        except psycopg.Error as error:
            raise self._no_connection(error) from None

    def execute(self, mode: Mode, sql: str, parameters: Sequence[Any]) -> Reply:
        started = time.monotonic()
        while True:
            connection, sent = self._acquire(started), None
            try:
                self._check(connection, mode)
                sent = mode
                with (
                    nullcontext() if connection.autocommit else connection.transaction()
                ):
                    cursor = psycopg.RawCursor(connection, row_factory=tuple_row)
                    cursor.execute(
                        sql, parameters, prepare=False if mode == "script" else None
                    )
                    rows = cursor.fetchall() if pooling.has_rows(cursor) else []
                    return rows, cursor.rowcount
            except psycopg.Error as error:
                if self._must_reconnect_to_repeat(error, connection, sent, started):
                    connection.close()
            finally:
                self._pool.putconn(connection)

    def close(self) -> None:
        if self._owns_pool:
            self._pool.close()
