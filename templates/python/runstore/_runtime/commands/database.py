"""Whole tables as streams of rows, in one transaction on one connection.

A store's calls each have a deadline and hold their rows in memory, so these go to the
driver themselves.
"""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ...errors import ConfigurationError
from .. import sqlite
from ..binding import TableNames, bind_to_borrowed
from ..driver import Call
from ..executor import run_plan
from ..location import Place, for_postgresql, require_psycopg
from ..reading import Row
from ..spec import Column, Spec

LOCK_SECONDS = 10.0


def columns_of(spec: Spec[Any]) -> list[Column]:
    return [column for field in spec.fields for column in field.columns]


def key_columns_of(spec: Spec[Any]) -> list[Column]:
    fields = {field.attribute: field for field in spec.fields}
    return [fields[attribute].columns[0] for attribute in spec.key]


class Database:
    dialect: str
    quote: str

    def __init__(
        self,
        connection: Any,
        specs: Mapping[str, Spec[Any]],
        table: TableNames,
        schema: str | None,
    ) -> None:
        self.connection = connection
        self._binding = bind_to_borrowed(specs, connection, table, schema, LOCK_SECONDS)

    def table(self, spec: Spec[Any]) -> str:
        return self._binding.tables.qualified[spec.table]

    def real_name(self, spec: Spec[Any]) -> str:
        return self._binding.tables.names[spec.table]

    def prepare(self, specs: Sequence[Spec[Any]], create: bool) -> None:
        plan = self._binding.tables.prepare([spec.table for spec in specs], create)
        run_plan(self._binding.source, plan, Call(LOCK_SECONDS))

    def listed(self, columns: Sequence[Column]) -> str:
        quote = self.quote
        return ", ".join(
            quote + c.name.replace(quote, quote * 2) + quote for c in columns
        )

    def select(self, spec: Spec[Any]) -> str:
        return f"SELECT {spec.columns[self.dialect]} FROM {self.table(spec)} AS stored"

    def count(self, spec: Spec[Any], at_most: int | None = None) -> int:
        limit = "" if at_most is None else f"LIMIT {at_most}"
        rows = f"(SELECT 1 FROM {self.table(spec)} {limit}) AS counted"
        ((count,),) = self.connection.execute(f"SELECT count(*) FROM {rows}").fetchall()
        return int(count)

    def column_names(self, spec: Spec[Any]) -> list[str]:
        """Empty if there is no such table."""
        raise NotImplementedError

    def rows(self, spec: Spec[Any], order: str = "") -> Iterator[Row]:
        raise NotImplementedError

    def rows_with(self, spec: Spec[Any], keys: list[tuple[Any, ...]]) -> Iterator[Row]:
        raise NotImplementedError

    def insert(self, spec: Spec[Any], rows: Sequence[Row]) -> None:
        """All of them, or none and a `StoreError`."""
        raise NotImplementedError


class _Sqlite(Database):
    dialect = "sqlite"
    quote = "`"

    def column_names(self, spec: Spec[Any]) -> list[str]:
        listing = "SELECT name FROM pragma_table_info(?)"
        return [n for (n,) in self.connection.execute(listing, [self.real_name(spec)])]

    def rows(self, spec: Spec[Any], order: str = "") -> Iterator[Row]:
        rows: Iterator[Row] = self.connection.execute(f"{self.select(spec)} {order}")
        return rows

    def rows_with(self, spec: Spec[Any], keys: list[tuple[Any, ...]]) -> Iterator[Row]:
        columns = key_columns_of(spec)
        slots = ", ".join("?" * len(columns))
        sql = f"{self.select(spec)} WHERE ({self.listed(columns)}) = ({slots})"
        for key in keys:
            yield from self.connection.execute(sql, key)

    def insert(self, spec: Spec[Any], rows: Sequence[Row]) -> None:
        columns = columns_of(spec)
        slots = ", ".join("?" * len(columns))
        # Named, since an adopted table may declare ON CONFLICT REPLACE.
        into = f"INSERT OR ABORT INTO {self.table(spec)} ({self.listed(columns)})"
        self.connection.execute("SAVEPOINT batch")
        try:
            self.connection.executemany(f"{into} VALUES ({slots})", rows)
        except sqlite3.IntegrityError as error:
            self.connection.execute("ROLLBACK TO batch")
            raise sqlite.translated(error) from None
        self.connection.execute("RELEASE batch")


@contextmanager
def _sqlite_transaction(path: str, writes: bool) -> Iterator[Any]:
    if not writes and not os.path.isfile(path):
        raise ConfigurationError(f"There is no file {path}.")
    try:
        if writes:
            connection = sqlite.connect(path, LOCK_SECONDS)
        else:
            # As it is: a reader must neither create the file nor switch it to WAL.
            uri = f"{Path(path).absolute().as_uri()}?mode=rw"
            connection = sqlite3.connect(
                uri, timeout=LOCK_SECONDS, isolation_level=None, uri=True
            )
        with closing(connection):
            connection.text_factory = sqlite.decode_leniently
            connection.execute("PRAGMA foreign_keys = ON")
            # 64 MiB, so that the indexes' upper pages stay in memory.
            connection.execute(f"PRAGMA cache_size = {-65536 if writes else -2000}")
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise sqlite.translated(error) from None


@contextmanager
def opened(
    place: Place, specs: Mapping[str, Spec[Any]], table: TableNames, writes: bool
) -> Iterator[Database]:
    """Reads see one snapshot, and writes commit together at the end."""
    if place.dialect == "sqlite":
        with _sqlite_transaction(place.address, writes) as connection:
            yield _Sqlite(connection, specs, table, None)
        return
    require_psycopg()
    postgresql = for_postgresql("commands.postgresql")
    with postgresql.transaction(place.address, writes) as connection:
        yield postgresql.Postgres(connection, specs, table, place.schema)
