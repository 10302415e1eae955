# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""The base classes of the generated stores: opening, running a plan, closing."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from functools import partial
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from ..errors import ConfigurationError
from .driver import AsyncDriver, Driver, Plan, Reply, Request, T, closed_error
from .location import Address, Location, is_postgresql
from .plans import Plans
from .spec import R, Spec
from .sqlite import AsyncSqliteDriver, SqliteDriver

# Turning more than this into records would hold up the event loop.
_ROWS_FOR_A_THREAD = 200
_TEXT_FOR_A_THREAD = 200_000
_MAX_TIMEOUT = 86_400


class _Store(Generic[R]):
    _spec: ClassVar[Spec[Any]]

    def __init__(
        self, location: Location, table: str | None, timeout: float, pool_size: int
    ) -> None:
        if not (isinstance(timeout, (int, float)) and 0 < timeout <= _MAX_TIMEOUT):
            raise ConfigurationError(
                f"timeout must be from above 0 to {_MAX_TIMEOUT:,} seconds."
            )
        if not (isinstance(pool_size, int) and pool_size >= 1):
            raise ConfigurationError("pool_size must be a positive integer.")
        self._dialect = "postgresql" if is_postgresql(location) else "sqlite"
        self._table = self._spec.table if table is None else table
        self._plans: Plans[R] = Plans(self._spec, self._dialect, self._table)
        self._closed = False

    def __repr__(self) -> str:
        state = "closed" if self._closed else "open"
        return f"<{type(self).__name__} {self._dialect} {self._table} {state}>"


class SyncStore(_Store[R]):
    _driver: Driver

    @classmethod
    def open(
        cls,
        location: Location,
        *,
        table: str | None = None,
        timeout: float = 10.0,
        pool_size: int = 10,
    ) -> Self:
        """Open a SQLite path, ":memory:", a postgresql:// URL or a psycopg pool.

        Creates the table if it is absent. `timeout` is how many seconds a call waits
        for a connection, or for SQLite's lock.
        """
        store = cls(location, table, timeout, pool_size)
        if store._dialect == "postgresql":
            from .postgresql.blocking import PostgresDriver

            store._driver = PostgresDriver(location, timeout, pool_size)
        else:
            store._driver = SqliteDriver(cast(Address, location), timeout)
        try:
            store._run(store._plans.prepare_table())
        except BaseException:
            store.close()
            raise
        return store

    def _run(self, plan: Plan[T]) -> T:
        if self._closed:
            raise closed_error()
        try:
            request = next(plan)
            while True:
                request = plan.send(self._driver.execute(*request))
        except StopIteration as stop:
            result: T = stop.value
            return result

    def close(self) -> None:
        """Release the connections. A pool that the store was given stays open."""
        self._closed = True
        self._driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncStore(_Store[R]):
    _driver: AsyncDriver

    @classmethod
    def open(
        cls,
        location: Location,
        *,
        table: str | None = None,
        timeout: float = 10.0,
        pool_size: int = 10,
    ) -> "Opening[Self]":
        """As the sync store's `open`. Await it, or use it in `async with`."""
        store = cls(location, table, timeout, pool_size)
        return Opening(store, partial(store._connect, location, timeout, pool_size))

    async def _connect(
        self, location: Location, timeout: float, pool_size: int
    ) -> None:
        self._driver = await asyncio.to_thread(
            self._new_driver, location, timeout, pool_size
        )
        try:
            await self._run(self._plans.prepare_table())
        except BaseException:
            await self.close()
            raise

    def _new_driver(
        self, location: Location, timeout: float, pool_size: int
    ) -> AsyncDriver:
        if self._dialect == "sqlite":
            return AsyncSqliteDriver(cast(Address, location), timeout)
        from .postgresql.awaiting import AsyncPostgresDriver

        return AsyncPostgresDriver(location, timeout, pool_size)

    async def _run(self, plan: Plan[T]) -> T:
        if self._closed:
            raise closed_error()
        reply: Any = None
        while True:
            if reply and _is_bulky(reply[0]):
                request, result = await asyncio.to_thread(_advance, plan, reply)
            else:
                request, result = _advance(plan, reply)
            if request is None:
                return cast(T, result)
            if self._closed:
                raise closed_error()
            reply = await self._driver.execute(*request)

    async def close(self) -> None:
        """Release the connections. A pool that the store was given stays open."""
        if not self._closed:
            self._closed = True
            await self._driver.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _is_bulky(rows: list[Any]) -> bool:
    if len(rows) > _ROWS_FOR_A_THREAD:
        return True
    return (
        sum([len(v) for row in rows for v in row if type(v) is str])
        > _TEXT_FOR_A_THREAD
    )


def _advance(plan: Plan[T], reply: Reply) -> tuple[Request | None, T | None]:
    """The next request, or the result."""
    try:
        return plan.send(reply), None
    except StopIteration as stop:
        return None, stop.value


_S = TypeVar("_S", bound=AsyncStore[Any])


class Opening(Generic[_S]):
    def __init__(
        self, store: _S, connect: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        self._store = store
        self._connect = connect

    def __await__(self) -> Generator[Any, None, _S]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> _S:
        await self._connect()
        return self._store

    async def __aexit__(self, *_: object) -> None:
        await self._store.close()
