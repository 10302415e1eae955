# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Migrate in SQLite."""

import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ...errors import MigrationError, UnavailableError
from ..location import Place
from ..sqlite import connect, translated
from ..tables import MIGRATIONS_TABLE, quoted
from .database import Database, LiveColumn
from .history import Column
from .sqlite_table import TableText, folded

_SPARE = "runstore_new"
# The lock is the whole file's, and its holder may be migrating a large table.
_LOCK_WAIT_SECONDS = 600
_AFFINITIES = {
    "integer": ("int",),
    "text": ("char", "clob", "text"),
    "real": ("real", "floa", "doub"),
}
# A primary key that has no index is the rowid, which fills itself.
_WITHOUT_DEFAULT = """
SELECT name FROM pragma_table_info(?) WHERE "notnull" AND dflt_value IS NULL
  AND (NOT pk OR EXISTS (SELECT 1 FROM pragma_index_list(?) WHERE origin = 'pk'))
"""


@contextmanager
def transaction(
    place: Place,
    known: Collection[Column],
    timeout: float,
    dry_run: bool,
) -> Iterator[Database]:
    """A dry run works on a temporary copy."""
    try:
        connection = (_copy_of if dry_run else connect)(place.address, timeout)
        with closing(connection):
            # Or dropping the old table of a rebuild deletes the rows that refer to it.
            connection.execute("PRAGMA foreign_keys = OFF")
            connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000}")
            connection.execute("BEGIN IMMEDIATE")
            yield _Sqlite(connection, known)
            connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise translated(error) from None


def _copy_of(path: str, timeout: float) -> sqlite3.Connection:
    copy = sqlite3.connect("", isolation_level=None)
    if os.path.exists(path):
        # A read-only connection would leave WAL files behind.
        uri = f"{Path(path).resolve().as_uri()}?mode=rw"
        with closing(sqlite3.connect(uri, timeout=timeout, uri=True)) as source:
            source.backup(copy)
    return copy


def _affinity(declared: str) -> str:
    """One of our three types if it behaves as that one does, else what was declared."""
    declared = declared.lower()
    found = (t for t, marks in _AFFINITIES.items() if any(m in declared for m in marks))
    return next(found, declared)


class _Sqlite(Database):
    def __init__(
        self, connection: sqlite3.Connection, known: Collection[Column]
    ) -> None:
        super().__init__(known)
        self._names = {column.name for column in known}
        self._connection = connection
        connection.text_factory = lambda data: data.decode(errors="replace")

    def scan(self, sql: str) -> Iterator[Any]:
        return self._connection.execute(sql)

    def _execute(self, sql: str, values: Sequence[object]) -> tuple[list[Any], int]:
        try:
            cursor = self._connection.execute(sql, values)
            return cursor.fetchall(), cursor.rowcount
        except sqlite3.Error as error:
            if isinstance(unavailable := translated(error), UnavailableError):
                raise unavailable from None
            raise MigrationError(f"{error}.") from None

    def _objects(self, table: str, *types: str) -> dict[str, str]:
        rows = self.query(
            "SELECT type, name, sql FROM sqlite_master "
            "WHERE tbl_name = ? COLLATE NOCASE AND sql NOTNULL ORDER BY rowid",
            table,
        )
        return {name: sql for type_, name, sql in rows if type_ in types}

    def _text(self, table: str) -> TableText:
        (sql,) = self._objects(table, "table").values()
        return TableText(sql, self._is_generated)

    def folded(self, name: str) -> str:
        return folded(name)

    def _our_spelling(self, name: str) -> str:
        alike = (ours for ours in self._names if folded(ours) == folded(name))
        return name if name in self._names else min(alike, default=name)

    def migrations_table(self, table: str) -> tuple[str, bool]:
        return MIGRATIONS_TABLE, bool(self._objects(MIGRATIONS_TABLE, "table"))

    def columns(self, table: str) -> Mapping[str, LiveColumn]:
        if not self._objects(table, "table"):
            return {}
        text = self._text(table)
        sql = 'SELECT name, type, "notnull", dflt_value FROM pragma_table_xinfo(?)'
        return {
            self._our_spelling(name): self._live(
                _affinity(type_), bool(not_null), bool(default), text.checks_of(name)
            )
            for name, type_, not_null, default in self.query(sql, table)
        }

    def attachments(self, table: str) -> set[str]:
        return set(self._objects(table, "index", "trigger"))

    def columns_without_default(self, table: str) -> set[str]:
        rows = self.query(_WITHOUT_DEFAULT, table, table)
        return {self._our_spelling(name) for (name,) in rows}

    def can_hold(self, live_type: str, wanted_type: str) -> bool:
        widens = (live_type, wanted_type) == ("integer", "real")
        return live_type == wanted_type or widens or live_type not in _AFFINITIES

    def type_for(self, table: str, column: Column, live_type: str) -> str:
        return column.type

    def redefine(self, table: str, columns: Sequence[Column]) -> None:
        text = self._text(table)
        text.redefine(columns)
        self._rebuild(table, text)

    def set_defaults(self, table: str, columns: Sequence[Column]) -> None:
        text = self._text(table)
        text.set_defaults(columns)
        self._rebuild(table, text)

    def _rebuild(self, table: str, text: TableText) -> None:
        """From the table's own text, so that the app's parts stay."""
        name, spare = quoted(table), quoted(_SPARE)
        attached = self._objects(table, "index", "trigger")
        stored = self.query("SELECT name FROM pragma_table_info(?)", table)
        copied = [quoted(column) for (column,) in stored]
        # A full-text index refers to rows by their rowid.
        if "rowid" not in text.options.lower() and '"rowid"' not in map(folded, copied):
            copied.insert(0, "rowid")
        listed = ", ".join(copied)
        self.run("PRAGMA foreign_keys = OFF;")
        # A plain file that failed outside a transaction leaves this copy behind.
        self.run(f"DROP TABLE IF EXISTS {spare};")
        self.run(text.statement(_SPARE))
        if self._objects("sqlite_sequence", "table"):
            self.run(
                f"INSERT INTO sqlite_sequence SELECT '{_SPARE}', seq "
                f"FROM sqlite_sequence WHERE name = '{table}' COLLATE NOCASE;"
            )
        # OR ABORT overrides an ON CONFLICT clause that would leave rows out.
        self.run(
            f"INSERT OR ABORT INTO {spare} ({listed}) SELECT {listed} FROM {name};"
        )
        self.run(f"DROP TABLE {name};")
        # Views and triggers name a table that is absent just now.
        self.run("PRAGMA legacy_alter_table = ON;")
        self.run(f"ALTER TABLE {spare} RENAME TO {name};")
        self.run("PRAGMA legacy_alter_table = OFF;")
        for sql in attached.values():
            self.run(f"{sql};")

    def broken_references(self, table: str) -> int:
        related = self.query(
            "SELECT DISTINCT m.name FROM sqlite_master m, pragma_foreign_key_list(m.name) k "
            "WHERE m.type = 'table' AND ? COLLATE NOCASE IN (m.name, k.\"table\")",
            table,
        )
        sql = "SELECT count(*) FROM pragma_foreign_key_check(?)"
        return sum(self.query(sql, name)[0][0] for (name,) in related)
