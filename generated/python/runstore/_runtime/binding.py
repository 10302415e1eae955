# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""Turn the arguments of `open` or `using` into what a store runs on."""

from __future__ import annotations

import asyncio
import importlib
import inspect
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeAlias

from ..errors import ConfigurationError
from .connection import Source
from .driver import closed_error
from .location import (
    Address,
    Location,
    Place,
    for_postgresql,
    locate,
    require_psycopg,
    without_dialect,
)
from .plans import Plans
from .spec import R, Spec
from .tables import Tables
from .threads import on_loop

PACKAGE = __name__.partition("._runtime")[0]
_MAX_TIMEOUT = 86_400
_MAX_POOL_SIZE = 10_000

TableNames: TypeAlias = str | Mapping[str, str] | None
"""The name of the one store's table, or each store's by its attribute."""
Specs: TypeAlias = Mapping[str, Spec[Any]]


@dataclass(eq=False)
class Binding:
    source: Source
    timeout: float
    tables: Tables
    _plans: dict[str, Plans[Any]]
    _parent: Binding | None = None
    """Kept, since the connections close when nothing refers to the first binding."""
    is_closed: bool = False
    users: set[Callable[[], Future[Any]]] = field(default_factory=set)
    """Background work that has a last write to make. Calling one asks for that write."""

    def __del__(self) -> None:
        # Not `atexit`, which would close it under the app's own exit handlers.
        if self._parent is None:
            self.source.close()

    def finish_users(self) -> None:
        wait([finish() for finish in self.users.copy()], self.timeout)

    def plans(self, spec: Spec[R]) -> Plans[R]:
        if spec.table not in self._plans:
            plans = Plans(spec, self.source.dialect, self.tables.qualified)
            self._plans[spec.table] = plans
        return self._plans[spec.table]

    def on(self, transaction: Source) -> Binding:
        return replace(self, source=transaction, _parent=self, is_closed=False)

    def checked(self, idle_timeout: float | None) -> Binding:
        if self.is_closed:
            raise closed_error()
        if idle_timeout is not None:
            _check_seconds("idle_timeout", idle_timeout)
        return self


def generated(module: str) -> Any:
    return importlib.import_module(f"{PACKAGE}.{module}")


def _check_seconds(name: str, value: object) -> None:
    if not (isinstance(value, (int, float)) and 0 < value <= _MAX_TIMEOUT):
        raise ConfigurationError(
            f"{name} must be from above 0 to {_MAX_TIMEOUT:,} seconds."
        )


def _real_names(specs: Specs, table: object) -> dict[str, str]:
    """Each renamed table's name, by its declared one."""
    if table is None:
        return {}
    every: Specs = generated("_spec").SPECS
    if isinstance(table, str) and len(specs) == 1:
        return {spec.table: table for spec in specs.values()}
    if not isinstance(table, Mapping):
        store = next(iter(every))
        raise ConfigurationError(
            f'Say which store it is for: table={{"{store}": "name"}}, or on the command '
            f"line --table {store}=name."
        )
    for attribute, name in table.items():
        if attribute not in every or not isinstance(name, str):
            raise ConfigurationError(
                f"table= cannot take {attribute!r}: it maps stores to names, and the "
                f"stores are {', '.join(every)}."
            )
    return {every[attribute].table: name for attribute, name in table.items()}


# Cached, since `using` is called for each of the app's transactions.
@lru_cache(maxsize=256)
def _tables(
    dialect: str, names: tuple[tuple[str, str], ...], schema: str | None
) -> tuple[Tables, dict[str, Plans[Any]]]:
    declared = generated("_tables").TABLES
    if dialect not in declared:
        raise without_dialect(dialect)
    return Tables(declared[dialect], dict(names), schema), {}


def _bound(
    specs: Specs, dialect: str, table: object, schema: object, timeout: float
) -> tuple[float, Tables, dict[str, Plans[Any]]]:
    _check_seconds("timeout", timeout)
    if not (schema is None or isinstance(schema, str)):
        raise ConfigurationError("schema must be a name.")
    names = tuple(_real_names(specs, table).items())
    return timeout, *_tables(dialect, names, schema)


def bind(
    specs: Specs,
    location: Location,
    table: TableNames,
    schema: str | None,
    timeout: float,
    pool_size: int,
    loop: asyncio.AbstractEventLoop | None = None,
) -> Binding:
    if not (isinstance(pool_size, int) and 1 <= pool_size <= _MAX_POOL_SIZE):
        raise ConfigurationError(f"pool_size must be from 1 to {_MAX_POOL_SIZE:,}.")
    place = locate(location, schema)
    rest = _bound(specs, place.dialect, table, place.schema, timeout)
    return Binding(_source(place, location, timeout, pool_size, loop), *rest)


def _source(
    place: Place,
    pool: Any,
    timeout: float,
    pool_size: int,
    loop: asyncio.AbstractEventLoop | None,
) -> Source:
    if place.dialect == "sqlite":
        from .sqlite_file import SqliteSource

        return SqliteSource(place.address, timeout)
    require_psycopg()
    pools = for_postgresql("postgresql.pools")
    of_url: Callable[..., Source] = pools.UrlSource
    of_pool: Callable[..., Source] = pools.AppPoolSource
    if place.address:
        return of_url(place.address, pool_size)
    if inspect.iscoroutinefunction(pool.getconn) != (loop is not None):
        kind = "an AsyncConnectionPool" if loop else "a ConnectionPool"
        raise ConfigurationError(f"This store needs {kind}.")
    size = getattr(pool, "max_size", pool_size)
    if loop is None:
        return of_pool(lambda c: pool.getconn(c.time_left()), pool.putconn, size)
    return of_pool(
        lambda call: on_loop(loop, pool.getconn(call.time_left()), call),
        lambda lent: asyncio.run_coroutine_threadsafe(pool.putconn(lent), loop),
        size,
    )


def bind_to_borrowed(
    specs: Specs,
    connection: object,
    table: TableNames,
    schema: str | None,
    timeout: float,
    loop: asyncio.AbstractEventLoop | None = None,
) -> Binding:
    from .borrowing import borrowed

    source = borrowed(connection, loop)
    return Binding(source, *_bound(specs, source.dialect, table, schema, timeout))


def migrate(
    specs: Specs,
    location: Address,
    table: TableNames,
    schema: str | None,
    dry_run: bool,
    at: int | Mapping[str, int] | None,
) -> list[str]:
    try:
        run = generated("_migrations").migrate
    except ModuleNotFoundError:
        raise ConfigurationError(
            "This package was generated with `migrate = false`, so the app's own tool "
            "changes its tables."
        ) from None
    used = dict.fromkeys(name for s in specs.values() for name in s.tables_used)
    statements: list[str] = run(
        location,
        tables=list(used),
        names=_real_names(specs, table),
        schema=schema,
        dry_run=dry_run,
        at=at,
    )
    return statements
