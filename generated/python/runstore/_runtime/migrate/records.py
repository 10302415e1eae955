# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The migrations table, which has a row for each migration that each table has had."""

from collections.abc import Sequence

from ...errors import MigrationError
from ..tables import GONE, MIGRATIONS_TABLE
from .database import Database
from .history import Migration, State
from .sqltext import literal

_COLUMNS = (
    "table_name text NOT NULL, name text NOT NULL, checksum text NOT NULL, "
    "PRIMARY KEY (table_name, name)"
)
_START_AGAIN = (
    f"To forget what was applied, delete the table's rows from {MIGRATIONS_TABLE}."
)


class Records:
    def __init__(self, database: Database, migrations: Sequence[Migration]) -> None:
        self._database = database
        self._last = migrations[-1].name

    def _rows(self, table: str) -> dict[str, str]:
        source, exists = self._database.migrations_table(table)
        sql = f"SELECT name, checksum FROM {source} WHERE table_name = {literal(table)}"
        return dict(sorted(self._database.query(sql))) if exists else {}

    def gone_since(self, table: str) -> str | None:
        """The migration that renamed or dropped a table of this name."""
        rows = self._rows(table).items()
        return next(
            (name for name, checksum in rows if checksum.startswith(GONE)), None
        )

    def is_newer(self, name: str) -> bool:
        return name[:4] > self._last[:4]

    def count(self, table: str, history: Sequence[State]) -> int:
        """How many of its states the table has reached: more if newer code has been here."""
        names, count = [state.name for state in history], 0
        for name, checksum in self._rows(table).items():
            if checksum.startswith(GONE):
                continue
            if self.is_newer(name):
                return len(history) + 1
            if name in names:
                count = names.index(name) + 1
                # A file that another tool ran leaves no checksum.
                if checksum not in ("", history[count - 1].migration.checksum):
                    raise MigrationError(
                        f"{name} was edited after it was applied. Restore the file, "
                        f"and make the change in a new migration. {_START_AGAIN}"
                    )
            elif not any(_was_renumbered(name, checksum, s) for s in history):
                raise MigrationError(
                    f'"{table}" has had {name}, which this package lacks. {_START_AGAIN}'
                )
        return count

    def write(self, table: str, history: Sequence[State], follows_names: bool) -> None:
        """Record all of a history, and leave a note under each name that it gave up."""
        source, exists = self._database.migrations_table(table)
        if not exists:
            self._database.query(f"CREATE TABLE {source} ({_COLUMNS})")
        rows = [(table, state.name, state.migration.checksum) for state in history]
        if not history[-1].columns:
            rows = [(table, history[-1].name, f"{GONE}dropped")]
        for state in history if follows_names else ():
            if state.change.former not in (None, table):
                note = f"{GONE}renamed to {state.table}"
                rows.append((str(state.change.former), state.name, note))
        names = ", ".join({literal(row[0]) for row in rows})
        values = ", ".join(f"({', '.join(map(literal, row))})" for row in rows)
        self._database.query(f"DELETE FROM {source} WHERE table_name IN ({names})")
        self._database.query(f"INSERT INTO {source} VALUES {values}")


def _was_renumbered(name: str, checksum: str, state: State) -> bool:
    """And can be taken for not yet applied, as it only adds what the table then has."""
    is_same = name[4:] == state.name[4:] and checksum in ("", state.migration.checksum)
    return is_same and all(
        s.kind in ("add", "index", "create") for s in state.change.steps
    )
