# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The app's own SQLite connection."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from ...errors import UnavailableError
from ..driver import CANCEL_SECONDS, Call, Reply, Request
from ..sqlite import SqliteConnection, check_version, decode_leniently
from ..threads import on_loop


class Sqlite3Connection(SqliteConnection):
    def __init__(self, driver: Any, loop: asyncio.AbstractEventLoop | None) -> None:
        super().__init__()
        check_version()
        self._driver = driver
        self._loop = loop
        self.in_transaction()  # Raises if it is closed.

    def in_transaction(self) -> bool:
        try:
            return bool(self._driver.in_transaction)
        except (sqlite3.ProgrammingError, ValueError):
            raise UnavailableError("The app's connection is closed.") from None

    def _join(self, call: Call) -> None:
        """Begin the app's transaction where the driver would, for the app to end."""
        driver = self._driver
        if self.in_transaction() or driver.isolation_level is None:
            return
        if getattr(driver, "autocommit", None) is not True:
            self.send(call, ["BEGIN IMMEDIATE"], None, False)

    def execute(self, call: Call, request: Request) -> Reply:
        if request[0] != "read" and not self.levels:
            self._join(call)
        return super().execute(call, request)

    def begin(
        self,
        call: Call,
        first: Request | None = None,
        idle_timeout: float | None = None,
    ) -> Reply:
        if not self.levels:
            self._join(call)
        return super().begin(call, first, idle_timeout)

    def _run(self, call: Call, sql: str, values: Sequence[Any]) -> Reply:
        call.check()
        text_factory = self._driver.text_factory
        ((busy_timeout,),), _ = self._statement("PRAGMA busy_timeout", ())
        try:
            self._statement(f"PRAGMA busy_timeout = {call.time_left() * 1000:.0f}", ())
            self._driver.text_factory = decode_leniently
            return self._statement(sql, values)
        finally:
            self._driver.text_factory = text_factory
            self._statement(f"PRAGMA busy_timeout = {busy_timeout}", ())

    def _statement(self, sql: str, values: Sequence[Any]) -> Reply:
        return _on_sqlite3(self._driver, sql, values)


def _on_sqlite3(driver: sqlite3.Connection, sql: str, values: Sequence[Any]) -> Reply:
    # Made directly, so that it takes no row factory from the connection.
    with closing(sqlite3.Cursor(driver)) as cursor:
        return cursor.execute(sql, values).fetchall(), cursor.rowcount


class AiosqliteConnection(Sqlite3Connection):
    def _run(self, call: Call, sql: str, values: Sequence[Any]) -> Reply:
        # The whole step goes to the connection's own thread, between the app's statements.
        inner = Sqlite3Connection(self._driver._conn, None)
        step = self._driver._execute(inner._run, call, sql, values)
        try:
            assert self._loop
            reply: Reply = on_loop(
                self._loop, step, Call(call.time_left() + CANCEL_SECONDS)
            )
        except TimeoutError:
            raise call.timed_out(
                "the app's connection stayed busy", call.has_written
            ) from None
        return reply
