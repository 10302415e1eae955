# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""Migrate in PostgreSQL."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any

import psycopg

from ...errors import MigrationError, UnavailableError
from ..postgresql.connection import connect
from .database import LEDGER, Database, LiveColumn
from .history import Column
from .sqltext import identifier, rule_of

_TEXTS = ("text", "character varying")
_SERVES_AS_IT_IS = {"text": _TEXTS, "json": ("jsonb", *_TEXTS)}
_WIDENS_TO = {
    "bigint": ("smallint", "integer"),
    "double precision": ("smallint", "integer", "bigint", "real"),
}
_LIMITED_TEXT = "character varying("
_INTEGER_LIMITS = {"smallint": 2**15, "integer": 2**31}

_COLUMNS = """
SELECT attname, format_type(atttypid, atttypmod), attnotnull,
  (SELECT json_object_agg(conname, pg_get_constraintdef(oid)) FROM pg_constraint
   WHERE conrelid = attrelid AND contype = 'c' AND conkey = ARRAY[attnum])
FROM pg_attribute WHERE attrelid = to_regclass(%s) AND attnum > 0 AND NOT attisdropped
"""
_IS_UNIQUE = """
SELECT bool_and(indimmediate)
FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
WHERE indrelid = to_regclass(%s) AND attname = %s
  AND indisunique AND indisvalid AND indnkeyatts = 1 AND indpred IS NULL
"""
# The bits 1, 2 and 4 mark a row trigger before INSERT, which may fill any column.
_DEMANDED = """
SELECT attname FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
WHERE attrelid = to_regclass(%s) AND attnum > 0 AND NOT attisdropped
  AND attnotnull AND NOT atthasdef AND attidentity = '' AND typdefault IS NULL
  AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = attrelid AND tgtype & 7 = 7)
"""
_ATTACHMENTS = """
WITH target AS (SELECT to_regclass(%s) AS oid)
SELECT relname FROM pg_class c JOIN pg_index ON indexrelid = c.oid
  JOIN target ON target.oid = indrelid
UNION SELECT conname FROM pg_constraint JOIN target ON target.oid = conrelid
  WHERE contype <> 'n'
UNION SELECT tgname FROM pg_trigger JOIN target ON target.oid = tgrelid
  WHERE NOT tgisinternal
"""
# A view, trigger, policy or generated column keeps a column from changing its type.
_PINNED = """
SELECT 1 FROM pg_depend JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
WHERE refobjid = to_regclass(%s) AND attname = %s AND deptype = 'n'
  AND classid <> 'pg_constraint'::regclass
"""
_SCHEMA = """
SELECT COALESCE(
  (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass(%s)),
  quote_ident(current_schema()), 'public')
"""


@contextmanager
def transaction(
    location: str,
    table: str,
    known: Collection[Column],
    timeout: float,
    dry_run: bool,
) -> Iterator[Database]:
    """All of it is one transaction with local settings, as PgBouncer needs."""
    with closing(connect(location, timeout)) as connection:
        database = _PostgreSql(connection, known)
        database.query("BEGIN ISOLATION LEVEL READ COMMITTED")
        database.query("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0")
        lock = f"runstore:{table}"
        database.query("SELECT pg_advisory_xact_lock(hashtext(%s))", lock)
        # While it waits for the table, every other user of the table waits too.
        database.query(f"SET LOCAL lock_timeout = {round(timeout * 1000)}")
        # A deferred trigger left pending by a data step would block ALTER TABLE.
        database.query("SET CONSTRAINTS ALL IMMEDIATE")
        try:
            yield database
            database.query("ROLLBACK" if dry_run else "COMMIT")
        except MigrationError:
            database.query("ROLLBACK")
            raise


class _PostgreSql(Database):
    placeholder = "%s"

    def __init__(
        self, connection: psycopg.Connection[Any], known: Collection[Column]
    ) -> None:
        super().__init__(known)
        self._connection = connection

    def query(self, sql: str, *values: object) -> list[Any]:
        try:
            cursor = self._connection.execute(sql.encode(), values or None)
            return cursor.fetchall() if cursor.description else []
        except psycopg.errors.LockNotAvailable:
            message = "Another transaction holds the table. Nothing was changed."
            raise UnavailableError(message) from None
        except psycopg.Error as error:
            reason = error.diag.message_primary or str(error)
            if self._connection.closed:
                raise UnavailableError(f"The connection was lost: {reason}") from None
            detail = error.diag.message_detail
            raise MigrationError(
                f"{reason} ({detail})." if detail else f"{reason}."
            ) from None

    def ledger(self, table: str) -> tuple[str, bool]:
        # Unqualified, the name could find the ledger of another schema's table.
        name = f"{self.query(_SCHEMA, identifier(table))[0][0]}.{LEDGER}"
        if not self._exists(name):
            # The migration of another table may be creating it.
            self.query("SELECT pg_advisory_xact_lock(hashtext(%s))", LEDGER)
        return name, self._exists(name)

    def _exists(self, name: str) -> bool:
        sql = "SELECT 1 FROM pg_class WHERE relnamespace::regnamespace::text || '.' || relname = %s"
        return bool(self.query(sql, name))

    def columns(self, table: str) -> Mapping[str, LiveColumn]:
        rows = self.query(_COLUMNS, identifier(table))
        return {
            name: self._live(type_, not_null, checks or {})
            for name, type_, not_null, checks in rows
        }

    def attachments(self, table: str) -> set[str]:
        return {name for (name,) in self.query(_ATTACHMENTS, identifier(table))}

    def is_unique(self, table: str, column: str) -> bool:
        return bool(self.query(_IS_UNIQUE, identifier(table), column)[0][0])

    def demanded_columns(self, table: str) -> set[str]:
        return {name for (name,) in self.query(_DEMANDED, identifier(table))}

    def is_too_narrow(self, live_type: str, column: Column, is_fence: bool) -> bool:
        if column.type == "bigint" and live_type in _INTEGER_LIMITS:
            limit, rule = _INTEGER_LIMITS[live_type], rule_of(column.check)
            fits = rule and all(-limit <= int(value) < limit for value in rule.values)
            # A fence counts claims, so 32 bits last.
            return not (fits or (is_fence and live_type == "integer"))
        is_limited = live_type.startswith(_LIMITED_TEXT)
        return is_limited or live_type in _WIDENS_TO.get(column.type, ())

    def can_hold(self, live_type: str, wanted_type: str) -> bool:
        others = (_SERVES_AS_IT_IS | _WIDENS_TO).get(wanted_type, ())
        return live_type == wanted_type or live_type.partition("(")[0] in others

    def type_for(self, table: str, column: Column, live_type: str) -> str:
        serves = live_type in _SERVES_AS_IT_IS.get(column.type, ())
        if serves or self.query(_PINNED, identifier(table), column.name):
            return live_type
        return "text" if live_type.startswith(_LIMITED_TEXT) else column.type

    def redefine(self, table: str, columns: Sequence[Column]) -> None:
        live, actions = self.columns(table), []
        for column in columns:
            name, was = identifier(column.name), live[column.name]
            if was.type != column.type:
                actions.append(f"ALTER COLUMN {name} TYPE {column.type}")
            if was.not_null != column.not_null:
                verb = "SET" if column.not_null else "DROP"
                actions.append(f"ALTER COLUMN {name} {verb} NOT NULL")
            if was.rule != rule_of(column.check):
                check = f"CONSTRAINT {identifier(column.check_name)}"
                if was.rule:
                    actions.append(f"DROP {check}")
                if column.check:
                    actions.append(f"ADD {check} CHECK ({column.check})")
        self.run(f"ALTER TABLE {identifier(table)}\n  " + ",\n  ".join(actions) + ";")

    def broken_references(self, table: str) -> int:
        # Foreign keys stay in force throughout.
        return 0
