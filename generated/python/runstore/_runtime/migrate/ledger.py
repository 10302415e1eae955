# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The record of the migrations that a table has had."""

from collections.abc import Sequence

from ...errors import MigrationError
from .database import LEDGER, Database
from .history import Migration

_COLUMNS = (
    "table_name text NOT NULL, name text NOT NULL, checksum text NOT NULL, "
    "PRIMARY KEY (table_name, name)"
)
_START_AGAIN = f"To forget what was applied, delete the table's rows from {LEDGER}."


class Ledger:
    def __init__(self, database: Database, table: str) -> None:
        self._database = database
        self._table = table
        self._name, self._exists = database.ledger(table)
        self._rows = f"FROM {self._name} WHERE table_name = {database.placeholder}"

    def count(self, history: Sequence[Migration]) -> int:
        """How many were applied. Raises if one has changed since."""
        if not self._exists:
            return 0
        sql = f"SELECT name, checksum {self._rows}"
        applied = sorted(self._database.query(sql, self._table))
        for (name, checksum), migration in zip(applied, history):
            if name != migration.name:
                raise MigrationError(
                    f"The database has had {name}, where this package has "
                    f"{migration.name}. {_START_AGAIN}"
                )
            if checksum != migration.checksum:
                raise MigrationError(
                    f"{name} was edited after it was applied. Restore the file, "
                    f"and make the change in a new migration. {_START_AGAIN}"
                )
        return len(applied)

    def write(self, table: str, history: Sequence[Migration]) -> None:
        """Replace the table's entries. It may have a new name by now."""
        if not self._exists:
            self._database.query(f"CREATE TABLE {self._name} ({_COLUMNS})")
        for name in {self._table, table}:
            self._database.query(f"DELETE {self._rows}", name)
        values = ", ".join([self._database.placeholder] * 3)
        for migration in history:
            self._database.query(
                f"INSERT INTO {self._name} VALUES ({values})",
                table,
                migration.name,
                migration.checksum,
            )
