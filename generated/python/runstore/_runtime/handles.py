# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""What one store and all stores together have in common: open, migrate, run, close."""

from __future__ import annotations

from collections.abc import (
    AsyncIterator,
    Callable,
    Coroutine,
    Generator,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any, ClassVar, Generic, Self, TypeVar

from . import async_executor
from .binding import Binding, TableNames, bind, migrate
from .driver import Call, Plan, T, closed_error
from .executor import entered_transactions, routed, run_plan, transaction_on
from .location import Address, Location
from .spec import Spec


class Handle:
    """Runs on a source of connections. Only what `open` gave may close that source."""

    _specs: ClassVar[Mapping[str, Spec[Any]]]

    def __init__(self, binding: Binding, is_owner: bool = False) -> None:
        self._binding = binding
        self._is_owner = is_owner

    @classmethod
    def _own_specs(cls) -> Mapping[str, Spec[Any]]:
        return cls._specs

    def __repr__(self) -> str:
        binding = self._binding
        names = [binding.tables.names[s.table] for s in self._own_specs().values()]
        state = "closed" if binding.is_closed else "open"
        return f"<{type(self).__name__} {binding.source.dialect} {','.join(names)} {state}>"

    def _prepare(self, create: bool) -> Plan[None]:
        used = (name for s in self._own_specs().values() for name in s.tables_used)
        return self._binding.tables.prepare(list(dict.fromkeys(used)), create)


class SyncHandle(Handle):
    @classmethod
    def open(
        cls,
        location: Location,
        *,
        table: TableNames = None,
        schema: str | None = None,
        create: bool = True,
        timeout: float = 10.0,
        pool_size: int = 10,
    ) -> Self:
        """Open a SQLite path, ":memory:", a database URL or a psycopg pool.

        Checks the tables, and with `create` makes those that are absent. Every call
        ends within `timeout` seconds.
        """
        binding = bind(cls._own_specs(), location, table, schema, timeout, pool_size)
        opened = cls(binding, is_owner=True)
        try:
            opened._run(opened._prepare(create))
        except BaseException:
            opened.close()
            raise
        return opened

    @classmethod
    def migrate(
        cls,
        location: Address,
        *,
        table: TableNames = None,
        schema: str | None = None,
        dry_run: bool = False,
        at: int | Mapping[str, int] | None = None,
    ) -> list[str]:
        """Bring the tables up to date. Returns the SQL that ran, or would run."""
        return migrate(cls._own_specs(), location, table, schema, dry_run, at)

    def _run(self, plan: Plan[T], mode: str = "write") -> T:
        binding = self._binding
        if binding.is_closed:
            raise closed_error()
        source = binding.source
        if entered_transactions():
            source = routed(source, mode != "read")
        return run_plan(source, plan, Call(binding.timeout))

    @contextmanager
    def _transaction(self, idle_timeout: float | None = None) -> Iterator[Self]:
        binding = self._binding.checked(idle_timeout)
        with transaction_on(
            binding.source, binding.timeout, idle_timeout
        ) as transaction:
            yield type(self)(binding.on(transaction))

    def close(self) -> None:
        """Release the connections that `open` made. The app's own stay open."""
        if self._is_owner:
            try:
                self._binding.finish_users()
            finally:
                self._binding.is_closed = True
                self._binding.source.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncHandle(Handle):
    @classmethod
    def open(
        cls,
        location: Location,
        *,
        table: TableNames = None,
        schema: str | None = None,
        create: bool = True,
        timeout: float = 10.0,
        pool_size: int = 10,
    ) -> Opening[Self]:
        """As the sync `open`. Await it, or use it in `async with`."""
        specs = cls._own_specs()
        binder = partial(bind, specs, location, table, schema, timeout, pool_size)
        return Opening(partial(cls._open, binder, create))

    @classmethod
    async def _open(cls, binder: Callable[[Any], Binding], create: bool) -> Self:
        opened = cls(await async_executor.with_the_loop(binder), is_owner=True)
        try:
            await opened._run(opened._prepare(create), "tentative")
        except BaseException:
            opened._binding.source.close()
            raise
        return opened

    @classmethod
    async def migrate(
        cls,
        location: Address,
        *,
        table: TableNames = None,
        schema: str | None = None,
        dry_run: bool = False,
        at: int | Mapping[str, int] | None = None,
    ) -> list[str]:
        """Bring the tables up to date. Returns the SQL that ran, or would run."""
        return await async_executor.with_the_loop(
            lambda _: migrate(cls._own_specs(), location, table, schema, dry_run, at)
        )

    def _run(
        self, plan: Plan[T], mode: str = "write", arguments: Sequence[Any] = ()
    ) -> Coroutine[Any, Any, T]:
        binding = self._binding
        if binding.is_closed:
            raise closed_error()
        return async_executor.run(
            binding.source, plan, mode, binding.timeout, arguments
        )

    @asynccontextmanager
    async def _transaction(
        self, idle_timeout: float | None = None
    ) -> AsyncIterator[Self]:
        binding = self._binding.checked(idle_timeout)
        async with async_executor.transaction_on(
            binding.source, binding.timeout, idle_timeout
        ) as transaction:
            yield type(self)(binding.on(transaction))

    async def close(self) -> None:
        """Release the connections that `open` made. The app's own stay open."""
        binding = self._binding
        if self._is_owner and not binding.is_closed:
            try:
                if binding.users:
                    await async_executor.with_the_loop(lambda _: binding.finish_users())
            finally:
                binding.is_closed = True
                await async_executor.close(binding.source, binding.timeout)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


A = TypeVar("A", bound=AsyncHandle)


class Opening(Generic[A]):
    def __init__(self, connect: Callable[[], Coroutine[Any, Any, A]]) -> None:
        self._connect = connect

    def __await__(self) -> Generator[Any, None, A]:
        return self._connect().__await__()

    async def __aenter__(self) -> A:
        self._opened = await self._connect()
        return self._opened

    async def __aexit__(self, *_: object) -> None:
        await self._opened.close()
