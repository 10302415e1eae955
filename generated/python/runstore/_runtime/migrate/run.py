# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Take one table through its pending migrations."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from ...errors import MigrationError
from ..location import table_slots
from . import fitness
from .constraints import constrain
from .database import Database
from .history import Migration, Step
from .ledger import Ledger
from .recognise import recognise
from .sqltext import identifier, unquoted, words


class Run:
    def __init__(
        self,
        database: Database,
        history: Sequence[Migration],
        table: str,
        fence: str | None,
    ) -> None:
        self._database = database
        self._history = history
        self._fence = fence
        self._own_name = None if table == history[-1].table else table
        """A name that the app chose. Otherwise the name follows the migrations."""
        self._table = self._own_name or self._current_name()
        self._tightened: set[str] = set()
        self._once_required: set[str] = set()

    def apply(self, at: int | None) -> None:
        database, history = self._database, self._history
        ledger = Ledger(database, self._table)
        live = database.columns(self._table)
        recorded = ledger.count(history) if live else 0
        if recorded > len(history):
            # Newer code has been here.
            return
        # A table that was restored from a backup is behind its ledger.
        later = history[max(recorded - 1, 0) :]
        if not any(state.column_names <= live.keys() for state in later):
            recorded, later = 0, history
        start = self._start(recorded, at) if live else 0
        is_adopted = (
            bool(live)
            and not recorded
            and fitness.is_the_apps(live, history[start - 1])
        )
        if is_adopted or start < len(history):
            fitness.refuse_namesakes(live, later)
        self._once_required = fitness.once_required(later)
        # Columns that were added by hand make a table look further on than the rest is.
        self._tightened = fitness.outdated(live, later[:-1])
        if is_adopted:
            self._tightened.update(*(state.column_names for state in history))
        with self._keeping_the_apps_parts(start):
            if start:
                self._add_columns(history[start - 1])
            for number in range(start, len(history)):
                self._migrate(history[max(number - 1, 0)], history[number], is_adopted)
            self._constrain(history[-1], self._tightened)
            self._add_indexes(history[-1])
        fitness.refuse_unusable(database, self._table, history[-1], self._fence)
        if is_adopted:
            fitness.refuse_demands(database, self._table, history[-1])
        if recorded < len(history):
            ledger.write(self._table, history)

    def _current_name(self) -> str:
        """The newest of the table's names that is in use."""
        names = list(dict.fromkeys(state.table for state in reversed(self._history)))
        found = [name for name in names if self._database.columns(name)]
        if len(found) > 1 and not Ledger(self._database, found[0]).count(self._history):
            raise MigrationError(
                f'A migration renames "{found[1]}" to "{found[0]}", and both exist. '
                "Drop or rename the one that is not wanted."
            )
        return found[0] if found else self._history[0].table

    def _start(self, recorded: int, at: int | None) -> int:
        if at is not None:
            return max(at, recorded)
        names = [self._own_name or state.table for state in self._history]
        # Under a former name, it cannot have had the migration that renames it.
        end = len(names) - names[::-1].index(self._table)
        return recognise(
            self._database,
            self._table,
            self._history[:end],
            recorded,
            lambda state: set(self._indexes(state)),
        )

    def _slots(self, state: Migration) -> Mapping[str, str]:
        name = self._own_name or state.table
        return table_slots(state.table, name, list(state.indexes))

    def _indexes(self, state: Migration) -> dict[str, str]:
        slots = self._slots(state)
        return {n.format(**slots): s.format(**slots) for n, s in state.indexes.items()}

    def _alter(self, action: str) -> None:
        self._database.run(f"ALTER TABLE {identifier(self._table)} {action};")

    def _constrain(self, state: Migration, tightened: Collection[str]) -> None:
        constrain(self._database, self._table, state, tightened, self._once_required)

    def _add_columns(self, state: Migration) -> None:
        live = self._database.columns(self._table)
        for column in state.columns:
            if column.name not in live:
                check = f" CONSTRAINT {identifier(column.check_name)} CHECK ({column.check})"
                definition = f"{identifier(column.name)} {column.type}"
                self._alter(f"ADD COLUMN {definition}{check if column.check else ''}")

    def _add_indexes(self, state: Migration) -> None:
        folded = self._database.folded
        present = {folded(name) for name in self._database.attachments(self._table)}
        for name, sql in self._indexes(state).items():
            if folded(name) not in present:
                self._database.run(sql)

    def _migrate(
        self, before: Migration, migration: Migration, is_adopted: bool
    ) -> None:
        changed = set(migration.columns) - set(before.columns)
        self._tightened.update(column.name for column in changed)
        slots = self._slots(before)
        try:
            for step in migration.steps:
                if step.kind == "constrain":
                    # The app's rows need only meet the last migration's rules.
                    names = () if is_adopted else {column.name for column in changed}
                    self._constrain(migration, names)
                elif self._prepare(step, migration):
                    self._database.run(step.sql.format(**slots))
                if step.kind == "rename_table":
                    slots = self._slots(migration)
                    self._table = slots["table"]
        except MigrationError as error:
            raise MigrationError(f"{migration.name} failed: {error}") from None

    def _prepare(self, step: Step, migration: Migration) -> bool:
        """Whether the step is still to do. An adopted table may be ahead in places."""
        if step.kind == "other":
            return True
        if step.kind == "rename_table":
            return self._own_name is None
        found = self._database.columns(self._table).get(step.columns[-1])
        if found is None:
            return True
        if step.kind == "rename":
            return self._drop_the_empty_one(*step.columns)
        for column in migration.columns:
            fits = self._database.can_hold(found.type, column.type)
            if column.name == step.columns[0] and not fits:
                raise MigrationError(
                    f'The table has a column "{column.name}" already, of type '
                    f"{found.type}. Rename it, or name another in x-store.columns."
                )
        return False

    def _drop_the_empty_one(self, old: str, new: str) -> bool:
        """Of two columns that a rename makes one. Returns whether `old` is left."""
        for name in (new, old):
            if not self._database.has_values(self._table, name):
                self._alter(f"DROP COLUMN {identifier(name)}")
                return name == new
        raise MigrationError(
            f'It renames "{old}" to "{new}", and both columns hold values. '
            "Move them all into one."
        )

    @contextmanager
    def _keeping_the_apps_parts(self, start: int) -> Iterator[None]:
        """Refuse if something went that no statement asked to remove."""
        database = self._database
        before = database.attachments(self._table)
        # Only a pending migration can remove a row or change a key.
        runs_steps = start < len(self._history)
        broken = database.broken_references(self._table) if runs_steps else 0
        yield
        named = {unquoted(word.group()) for sql in database.ran for word in words(sql)}
        named.update(c.check_name for state in self._history for c in state.columns)
        if lost := before - database.attachments(self._table) - named:
            raise MigrationError(
                f'"{min(lost)}" would be lost with a column that it uses. '
                "Drop it first, and make it anew afterwards."
            )
        if runs_steps and database.broken_references(self._table) > broken:
            raise MigrationError("A data step would break a foreign key.")
