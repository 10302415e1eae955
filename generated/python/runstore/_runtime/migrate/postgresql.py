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

_COLUMNS = """
SELECT a.attname, format_type(a.atttypid, NULL), a.attnotnull, pg_get_constraintdef(c.oid)
FROM pg_attribute a LEFT JOIN pg_constraint c ON c.conrelid = a.attrelid
  AND c.contype = 'c' AND c.conkey = ARRAY[a.attnum] AND c.conname::text = ANY(%s)
WHERE a.attrelid = to_regclass(%s) AND a.attnum > 0 AND NOT a.attisdropped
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
    check_names: Collection[str],
    timeout: float,
    dry_run: bool,
) -> Iterator[Database]:
    """All of it is one transaction with local settings, as PgBouncer needs."""
    with closing(connect(location, timeout)) as connection:
        database = _PostgreSql(connection, check_names)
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
        self, connection: psycopg.Connection[Any], check_names: Collection[str]
    ) -> None:
        super().__init__(check_names)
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
        rows = self.query(_COLUMNS, list(self._check_names), identifier(table))
        return {
            name: LiveColumn(type_, not_null, rule_of(check))
            for name, type_, not_null, check in rows
        }

    def attachments(self, table: str) -> set[str]:
        return {name for (name,) in self.query(_ATTACHMENTS, identifier(table))}

    def can_hold(self, live_type: str, wanted_type: str) -> bool:
        others = (_SERVES_AS_IT_IS | _WIDENS_TO).get(wanted_type, ())
        return live_type == wanted_type or live_type in others

    def type_for(self, table: str, column: Column, live_type: str) -> str:
        if live_type in _SERVES_AS_IT_IS.get(column.type, ()):
            return live_type
        # A narrower integer serves until a value outgrows it, and then fails aloud.
        pinned = self.query(_PINNED, identifier(table), column.name)
        return live_type if pinned and column.type == "bigint" else column.type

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
