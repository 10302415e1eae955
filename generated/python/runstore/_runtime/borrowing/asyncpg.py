# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The app's own asyncpg connection."""

import asyncio
import re
from collections.abc import Sequence
from typing import Any

from ...errors import UnavailableError
from ..driver import Call, Reply, Request
from ..postgresql.base import TOO_SLOW, PostgresConnection
from ..postgresql.errors import connection_lost, refusal
from ..threads import on_loop

_QUOTED = re.compile(r"""'[^']*'|"[^"]*" """, re.VERBOSE)


class AsyncpgConnection(PostgresConnection):
    def __init__(self, driver: Any, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__()
        self._driver = driver
        self._loop = loop
        if self._is_closed():
            raise UnavailableError("The app's connection is closed.")

    def _is_closed(self) -> bool:
        try:
            return bool(self._driver.is_closed())
        except Exception:  # noqa: BLE001
            return (
                True  # A pool's proxy refuses every call once it has been given back.
            )

    def in_transaction(self) -> bool:
        return not self._is_closed() and bool(self._driver.is_in_transaction())

    def send(
        self,
        call: Call,
        before: Sequence[str],
        request: Request | None,
        commits: bool,
        after: Sequence[str] = (),
    ) -> Reply:
        call.check()
        try:
            return on_loop(self._loop, self._exchange(before, request, after), call)
        except TimeoutError:
            raise call.timed_out(TOO_SLOW, commits) from None
        except Exception as error:  # noqa: BLE001
            code = getattr(error, "sqlstate", None)
            if code is None or self._is_closed():
                raise connection_lost(error, commits) from None
            raise refusal(code, getattr(error, "message", None) or str(error)) from None

    async def _exchange(
        self, before: Sequence[str], request: Request | None, after: Sequence[str]
    ) -> Reply:
        reply: Reply = [], 0
        if before:
            await self._driver.execute(";".join(before))
        if request:
            mode, sql, values = request
            if mode == "read" or "RETURNING" in _QUOTED.sub("", sql).split():
                rows = [tuple(row) for row in await self._driver.fetch(sql, *values)]
                reply = rows, len(rows)
            else:
                status = await self._driver.execute(sql, *values)
                reply = [], int(status.rpartition(" ")[2])
        if after:
            await self._driver.execute(";".join(after))
        return reply

    def _could_not_undo(self, name: str | None) -> None:
        """Or the app could commit a write that was reported as failed."""
        self._loop.call_soon_threadsafe(self._driver.terminate)
