# Generated from the schemas by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""Whole PostgreSQL tables, through COPY."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import psycopg
import psycopg.sql

from ...errors import StoreError
from ..postgresql.connection import connect
from ..postgresql.errors import connection_lost, refusal
from ..reading import Row
from ..spec import Spec
from .database import LOCK_SECONDS, Database, columns_of, key_columns_of

_TYPES = {"integer": "int8", "real": "float8", "boolean": "bool"}
# A role's limits are meant for an app's short statements.
_SETTINGS = (
    "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;"
    f"SET LOCAL lock_timeout = '{LOCK_SECONDS:.0f}s'; SET LOCAL extra_float_digits = 3"
)


def _translated(error: psycopg.Error, commits: bool = False) -> StoreError:
    if error.sqlstate and error.diag.severity_nonlocalized == "ERROR":
        return refusal(error.sqlstate, error.diag.message_primary or "")
    return connection_lost(error, commits)


@contextmanager
def transaction(url: str, writes: bool) -> Iterator[Any]:
    level = "READ COMMITTED" if writes else "REPEATABLE READ READ ONLY"
    commits = False
    connection: Any = connect(url, LOCK_SECONDS)
    try:
        with closing(connection):
            connection.execute(f"BEGIN ISOLATION LEVEL {level}; {_SETTINGS}")
            if writes:
                # The planner knows nothing of the rows that this transaction adds.
                connection.execute("SET LOCAL enable_seqscan = off")
            yield connection
            commits = writes
            connection.execute("COMMIT")
    except psycopg.Error as error:
        raise _translated(error, commits) from None


class Postgres(Database):
    dialect = "postgresql"
    quote = '"'

    def column_names(self, spec: Spec[Any]) -> list[str]:
        listing = (
            "SELECT attname::text FROM pg_attribute WHERE attnum > 0 "
            "AND NOT attisdropped AND attrelid = to_regclass(%s) ORDER BY attnum"
        )
        return [n for (n,) in self.connection.execute(listing, [self.table(spec)])]

    def _streamed(self, spec: Spec[Any], select: str) -> Iterator[Row]:
        with self.connection.cursor().copy(f"COPY ({select}) TO STDOUT") as copy:
            copy.set_types([_TYPES.get(c.kind, "text") for c in columns_of(spec)])
            yield from copy.rows()

    def rows(self, spec: Spec[Any], order: str = "") -> Iterator[Row]:
        return self._streamed(spec, f"{self.select(spec)} {order}")

    def rows_with(self, spec: Spec[Any], keys: list[tuple[Any, ...]]) -> Iterator[Row]:
        columns = key_columns_of(spec)
        arrays = ", ".join(
            f"{psycopg.sql.quote(list(values), self.connection)}::"
            f"{_TYPES.get(column.kind, 'text')}[]"
            for column, values in zip(columns, zip(*keys))
        )
        wanted = f"({self.listed(columns)}) IN (SELECT * FROM unnest({arrays}))"
        return self._streamed(spec, f"{self.select(spec)} WHERE {wanted}")

    def insert(self, spec: Spec[Any], rows: Sequence[Row]) -> None:
        statement = (
            f"COPY {self.table(spec)} ({self.listed(columns_of(spec))}) FROM STDIN"
        )
        try:
            with (
                self.connection.transaction(),
                self.connection.cursor().copy(statement) as copy,
            ):
                for row in rows:
                    copy.write_row(row)
        except psycopg.Error as error:
            raise _translated(error) from None
