# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""The base classes of the generated stores, and of `Stores` and `AsyncStores`."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    contextmanager,
)
from functools import cached_property
from time import perf_counter
from typing import Any, ClassVar, Generic, Self

from .binding import PACKAGE, TableNames, bind_to_borrowed, generated
from .executor import entered_transactions
from .handles import AsyncHandle, Handle, SyncHandle
from .plans import Plans
from .spec import R, Spec

_log = logging.getLogger(PACKAGE)


class _Store(Handle, Generic[R]):
    _spec: ClassVar[Spec[Any]]

    @classmethod
    def _own_specs(cls) -> Mapping[str, Spec[Any]]:
        return {"": cls._spec}

    @cached_property
    def _plans(self) -> Plans[R]:
        return self._binding.plans(self._spec)

    @contextmanager
    def _logged(self, name: str) -> Iterator[None]:
        started, failure = perf_counter(), ""
        try:
            yield
        except BaseException as error:
            # Not its message, which may hold a value.
            failure = f" and raised {type(error).__name__}"
            raise
        finally:
            took = (perf_counter() - started) * 1000
            _log.debug("%s.%s took %.2f ms%s", type(self).__name__, name, took, failure)


class SyncStore(_Store[R], SyncHandle):
    def _call(self, name: str, *arguments: Any) -> Any:
        plan = self._plans.call(name, *arguments)
        # The mode matters only inside a transaction, and a read takes microseconds.
        mode = self._plans.modes[name] if entered_transactions() else "write"
        if not _log.isEnabledFor(logging.DEBUG):
            return self._run(plan, mode)
        with self._logged(name):
            return self._run(plan, mode)


class AsyncStore(_Store[R], AsyncHandle):
    async def _call(self, name: str, *arguments: Any) -> Any:
        plan, mode = self._plans.call(name, *arguments), self._plans.modes[name]
        if not _log.isEnabledFor(logging.DEBUG):
            return await self._run(plan, mode, arguments)
        with self._logged(name):
            return await self._run(plan, mode, arguments)


class SyncStores(SyncHandle):
    @classmethod
    def using(
        cls,
        connection: object,
        *,
        table: TableNames = None,
        schema: str | None = None,
        timeout: float = 10.0,
    ) -> Self:
        """Run in the app's own transaction, and never commit or close it.

        Takes a psycopg or sqlite3 connection, Django's connection, or SQLAlchemy's
        `Connection` or `Session`. The tables must exist.
        """
        return cls(bind_to_borrowed(cls._specs, connection, table, schema, timeout))

    def transaction(
        self, *, idle_timeout: float | None = None
    ) -> AbstractContextManager[Self]:
        """Gives stores whose calls commit together, or roll back on an exception.

        A nested one is a savepoint. PostgreSQL ends a transaction that has been idle
        for `idle_timeout` seconds, so that a frozen process does not keep its locks.
        """
        return self._transaction(idle_timeout)


class AsyncStores(AsyncHandle):
    @classmethod
    def using(
        cls,
        connection: object,
        *,
        table: TableNames = None,
        schema: str | None = None,
        timeout: float = 10.0,
    ) -> Self:
        """Run in the app's own transaction, and never commit or close it.

        Takes an async psycopg, asyncpg or aiosqlite connection, or SQLAlchemy's
        `AsyncConnection` or `AsyncSession`. The tables must exist.
        """
        loop = asyncio.get_running_loop()
        specs = cls._specs
        return cls(bind_to_borrowed(specs, connection, table, schema, timeout, loop))

    def transaction(
        self, *, idle_timeout: float | None = None
    ) -> AbstractAsyncContextManager[Self]:
        """As the sync `transaction`, for `async with`."""
        return self._transaction(idle_timeout)

    def _blocking(self) -> Any:
        """The `Stores` on the same connections, for code that runs in a thread."""
        return generated("stores").Stores(self._binding)
