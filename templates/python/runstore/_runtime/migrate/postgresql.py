# mypy: disable-error-code="import-not-found"
"""Migrate in PostgreSQL."""

import random
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any

import psycopg

from ...errors import MigrationError, UnavailableError
from ..location import Place
from ..postgresql.connection import connect
from ..tables import MIGRATIONS_TABLE, quoted
from .database import Database, LiveColumn, Lock
from .history import Column
from .sqltext import rule_of

_TEXTS = ("text", "character varying")
_SERVES_AS_IT_IS = {"text": _TEXTS, "json": ("jsonb", *_TEXTS)}
_WIDENS_TO = {
    "bigint": ("smallint", "integer"),
    "double precision": ("smallint", "integer", "bigint", "real"),
}
_LOCK_MODES = {"alter": "ACCESS EXCLUSIVE", "write": "EXCLUSIVE"}
# Traffic queues behind each try for a lock. The longest is below `deadlock_timeout`.
_FIRST_TRY_SECONDS, _LONGEST_TRY_SECONDS = 0.05, 0.4

_COLUMNS = """
SELECT attname, format_type(atttypid, atttypmod), attnotnull, atthasdef,
  (SELECT json_object_agg(conname, pg_get_constraintdef(oid)) FROM pg_constraint
   WHERE conrelid = attrelid AND contype = 'c' AND conkey = ARRAY[attnum])
FROM pg_attribute WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped
"""
# The bits 1, 2 and 4 mark a row trigger before INSERT, which may fill any column.
_WITHOUT_DEFAULT = """
SELECT attname FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped
  AND attnotnull AND NOT atthasdef AND attidentity = '' AND typdefault IS NULL
  AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = attrelid AND tgtype & 7 = 7)
"""
_ATTACHMENTS = """
SELECT relname FROM pg_class c JOIN pg_index ON indexrelid = c.oid
  WHERE indrelid = to_regclass($1) AND indisvalid
UNION SELECT conname FROM pg_constraint WHERE conrelid = to_regclass($1) AND contype <> 'n'
UNION SELECT tgname FROM pg_trigger WHERE tgrelid = to_regclass($1) AND NOT tgisinternal
"""
# A view, trigger, policy or generated column keeps a column from changing its type.
_PINNED = """
SELECT 1 FROM pg_depend JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
WHERE refobjid = to_regclass($1) AND attname = $2 AND deptype = 'n'
  AND classid <> 'pg_constraint'::regclass
"""
_SCHEMA = """
SELECT COALESCE(
  (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass($1)),
  quote_ident(current_schema()), 'public')
"""
_HAS_LZ4 = "SELECT 1 FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)"
_UNCOMPRESSED = "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass($1) AND attcompression = ''"


class _LockTimeout(UnavailableError):
    pass


@contextmanager
def transaction(
    place: Place, known: Collection[Column], timeout: float, dry_run: bool
) -> Iterator[Database]:
    """All of it is one transaction with local settings, as PgBouncer needs."""
    with closing(connect(place.address, timeout)) as connection:
        database = _PostgreSql(connection, known, place.schema, timeout)
        database.query("BEGIN ISOLATION LEVEL READ COMMITTED")
        database.query("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0")
        database.query("SELECT pg_advisory_xact_lock(hashtext($1))", MIGRATIONS_TABLE)
        database.wait_for_locks(timeout)
        # A deferred trigger left pending by a data step would block ALTER TABLE.
        database.query("SET CONSTRAINTS ALL IMMEDIATE")
        try:
            if place.schema:
                database.enter(place.schema)
            yield database
            database.query("ROLLBACK" if dry_run else "COMMIT")
        except MigrationError:
            database.query("ROLLBACK")
            raise


class _PostgreSql(Database):
    def __init__(
        self,
        connection: psycopg.Connection[Any],
        known: Collection[Column],
        schema: str | None,
        timeout: float,
    ) -> None:
        super().__init__(known)
        self._connection = connection
        self._schema = f"{quoted(schema)}." if schema else ""
        self._timeout = timeout

    def _execute(self, sql: str, values: Sequence[object]) -> tuple[list[Any], int]:
        try:
            cursor = psycopg.RawCursor(self._connection)
            cursor.execute(sql.encode(), values or None)
            return cursor.fetchall() if cursor.description else [], cursor.rowcount
        except (psycopg.errors.LockNotAvailable, psycopg.errors.DeadlockDetected):
            message = "Another transaction holds the table. Nothing was changed."
            raise _LockTimeout(message) from None
        except psycopg.Error as error:
            reason = error.diag.message_primary or str(error)
            if self._connection.closed:
                raise UnavailableError(f"The connection was lost: {reason}") from None
            detail = error.diag.message_detail
            raise MigrationError(
                f"{reason} ({detail})." if detail else f"{reason}."
            ) from None

    def scan(self, sql: str) -> Iterator[Any]:
        self.query(f"DECLARE stored NO SCROLL CURSOR FOR {sql}")
        while rows := self.query("FETCH 200 FROM stored"):
            yield from rows
        self.query("CLOSE stored")

    def enter(self, schema: str) -> None:
        """The rest of the path stays, for the functions that steps and triggers call."""
        if not self.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", schema):
            self.run(f"CREATE SCHEMA {quoted(schema)};")
        path = "concat_ws(', ', $1::text, nullif(current_setting('search_path'), ''))"
        self.query(f"SELECT set_config('search_path', {path}, true)", quoted(schema))

    def _path(self, table: str) -> str:
        return self._schema + quoted(table)

    def wait_for_locks(self, seconds: float) -> None:
        self.query(f"SET LOCAL lock_timeout = {max(round(seconds * 1000), 1)}")

    def lock(self, tables: Mapping[str, Lock]) -> None:
        deadline, wait = time.monotonic() + self._timeout, _FIRST_TRY_SECONDS
        while tables:
            self.query("SAVEPOINT locking")
            try:
                self.wait_for_locks(wait / len(tables))
                for table, lock in tables.items():
                    self.query(f"LOCK {self._path(table)} IN {_LOCK_MODES[lock]} MODE")
                self.wait_for_locks(self._timeout)
                self.query("RELEASE locking")
                return
            except _LockTimeout:
                if time.monotonic() > deadline:
                    raise
            self.query("ROLLBACK TO locking; RELEASE locking")
            time.sleep(wait * random.uniform(0.5, 1.5))
            wait = min(wait * 1.5, _LONGEST_TRY_SECONDS)

    def migrations_table(self, table: str) -> tuple[str, bool]:
        # Unqualified, the name could find that of another schema's table.
        name = f"{self.query(_SCHEMA, self._path(table))[0][0]}.{MIGRATIONS_TABLE}"
        return name, self.query("SELECT to_regclass($1)", name) != [(None,)]

    def columns(self, table: str) -> Mapping[str, LiveColumn]:
        rows = self.query(_COLUMNS, self._path(table))
        return {
            name: self._live(type_, not_null, has_default, checks or {})
            for name, type_, not_null, has_default, checks in rows
        }

    def attachments(self, table: str) -> set[str]:
        return {name for (name,) in self.query(_ATTACHMENTS, self._path(table))}

    def columns_without_default(self, table: str) -> set[str]:
        return {name for (name,) in self.query(_WITHOUT_DEFAULT, self._path(table))}

    def can_hold(self, live_type: str, wanted_type: str) -> bool:
        others = (_SERVES_AS_IT_IS | _WIDENS_TO).get(wanted_type, ())
        return live_type == wanted_type or live_type.partition("(")[0] in others

    def type_for(self, table: str, column: Column, live_type: str) -> str:
        serves = live_type in _SERVES_AS_IT_IS.get(column.type, ())
        if serves or self.query(_PINNED, self._path(table), column.name):
            return live_type
        return "text" if live_type.startswith("character varying(") else column.type

    def _alter(self, table: str, actions: Sequence[str]) -> None:
        if actions:
            self.lock({table: "alter"})
            self.run(f"ALTER TABLE {quoted(table)}\n  " + ",\n  ".join(actions) + ";")

    def redefine(self, table: str, columns: Sequence[Column]) -> None:
        live, actions = self.columns(table), []
        for column in columns:
            name, was = quoted(column.name), live[column.name]
            if was.type != column.type:
                actions.append(f"ALTER COLUMN {name} TYPE {column.type}")
            if was.not_null != column.not_null:
                verb = "SET" if column.not_null else "DROP"
                actions.append(f"ALTER COLUMN {name} {verb} NOT NULL")
            if was.rule != rule_of(column.check):
                actions += [f"DROP CONSTRAINT {quoted(check)}" for check in was.checks]
                if column.check:
                    check = quoted(column.check_name)
                    actions.append(f"ADD CONSTRAINT {check} CHECK ({column.check})")
        self._alter(table, actions)

    def set_defaults(self, table: str, columns: Sequence[Column]) -> None:
        verbs = {
            c.name: f"SET DEFAULT {c.default}" if c.default else "DROP DEFAULT"
            for c in columns
        }
        self._alter(
            table, [f"ALTER COLUMN {quoted(n)} {verb}" for n, verb in verbs.items()]
        )

    def tune(self, table: str, columns: Collection[Column]) -> None:
        """The default compression takes most of the time of a large write."""
        if self.query(_HAS_LZ4):
            unset = {name for (name,) in self.query(_UNCOMPRESSED, self._path(table))}
            names = [
                quoted(c.name) for c in columns if c.type == "json" and c.name in unset
            ]
            self._alter(table, [f"ALTER COLUMN {n} SET COMPRESSION lz4" for n in names])
