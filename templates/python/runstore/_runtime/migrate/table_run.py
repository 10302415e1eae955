"""Take one table through its pending migrations."""

from collections.abc import Collection, Mapping, Sequence

from ...errors import MigrationError, TableError
from ..tables import Tables, quoted, table_slots
from . import ownership
from .constraints import constrain
from .database import Database, Lock
from .history import Migration, State, Step
from .position import Position
from .records import Records
from .sqltext import unquoted, words

_WITHOUT_ALTERING = ("data", "fill", "index", "setting")


class TableRun:
    def __init__(
        self,
        database: Database,
        history: Sequence[State],
        naming: Tables,
        records: Records,
    ) -> None:
        self.history = history
        self.at_risk: set[str] = set()
        """The columns whose values must be read before it can report success."""
        self._database = database
        self._naming = naming
        self._records = records
        self._last = history[-1]
        name = naming.names.get(self._last.table, self._last.table)
        self._own_name = None if name == self._last.table else name
        """A name that the app chose. Otherwise the name follows the migrations."""
        self._position = Position(
            database, history, records, self._own_name, self._indexes
        )
        self.table = self._position.table
        self._tightened: set[str] = set()
        self._is_reshaped = False

    def find_start(self, at: int | None, if_unknown: int | None) -> None:
        self._position.find(at, if_unknown)

    @property
    def pending(self) -> Sequence[State]:
        return self.history[self._position.start :]

    @property
    def is_wanted(self) -> bool:
        position = self._position
        return not position.is_ahead and bool(position.live or self._last.columns)

    @property
    def lock(self) -> Lock | None:
        """The strongest that it will need. Raising one later can deadlock with a writer."""
        position = self._position
        kinds = {step.kind for state in self.pending for step in state.change.steps}
        lacking = position.live and position.state.columns.keys() - position.live.keys()
        if position.is_adopted or lacking or kinds.difference(_WITHOUT_ALTERING):
            return "alter" if position.live else None
        return "write" if position.live and (kinds or position.has_doubts) else None

    def begin(self, runs: Mapping[str, "TableRun"]) -> None:
        database, position = self._database, self._position
        later = self.history[max(position.recorded - 1, 0) :]
        if position.is_adopted or self.pending:
            ownership.check_constraint_names(position.live, later)
        self._once_required = ownership.once_required(later)
        self._attachments = database.attachments(self.table)
        self._attachments -= {n for c in position.live.values() for n in c.checks}
        # Only a pending migration can remove a row or change a key.
        self._broken = database.broken_references(self.table) if self.pending else 0
        if not position.live:
            return
        # Columns that were added by hand make a table look further on than the rest is.
        self._tightened = ownership.outdated(position.live, later[:-1])
        for state in position.passed:
            self._note_risks(state, runs)
            if position.recorded:
                self._tightened.update(column.name for column in state.change.columns)
        if position.is_adopted:
            self._tightened.update(*(state.columns for state in self.history))
            self.at_risk.update(self._last.columns)
        self._add_columns(position.state)
        for fill in position.settle_doubts(
            lambda s: self._sql(s, position.state, runs)
        ):
            database.run(self._sql(fill, position.state, runs))
            self._tightened.update(fill.names)

    def apply(self, migration: Migration, runs: Mapping[str, "TableRun"]) -> None:
        state = next((s for s in self.pending if s.migration is migration), None)
        if state is None:
            return
        current = self.history[max(self.history.index(state) - 1, 0)]
        changed = {column.name for column in state.change.columns}
        self._tightened |= changed
        self._note_risks(state, runs)
        try:
            for step in state.change.steps:
                self._is_reshaped |= step.kind in ("create", "add")
                if step.kind == "constrain":
                    # The app's rows need only meet the last migration's rules.
                    self._constrain(state, () if self._position.is_adopted else changed)
                    self._set_defaults(state, step.names)
                elif self._is_to_do(step, current, state):
                    self._database.run(self._sql(step, current, runs))
                if step.kind in ("create", "rename_table"):
                    current, self.table = state, self._own_name or state.table
        except MigrationError as error:
            raise MigrationError(f"{state.name} failed: {error}") from None

    def finish(self) -> None:
        database, position, last = self._database, self._position, self._last
        if last.columns:
            self._constrain(last, self._tightened)
            live = database.columns(self.table)
            ours = self._tightened & last.columns.keys()
            bare = [
                n for n in ours if last.columns[n].default and not live[n].has_default
            ]
            self._set_defaults(last, sorted(bare))
            self._add_indexes()
            if self._is_reshaped or position.is_adopted:
                database.tune(self.table, last.columns.values())
            self._check_nothing_was_lost()
            self._check_as_open_does()
            if position.is_adopted:
                ownership.check_inserts_are_possible(database, self.table, last)
        elif self.pending and database.broken_references(self.table) > self._broken:
            raise MigrationError(f'Dropping "{self.table}" would break a foreign key.')
        if position.recorded < len(self.history):
            self._records.write(self.table, self.history, self._own_name is None)

    def _note_risks(self, state: State, runs: Mapping[str, "TableRun"]) -> None:
        self.at_risk.update(state.change.at_risk)
        for step in state.change.steps:
            if step.kind == "data":
                for run in (self, *(runs[name] for name in step.others)):
                    run.at_risk.update(run._last.columns)

    def _slots(self, state: State) -> Mapping[str, str]:
        return table_slots(state.table, self._own_name or state.table, state.indexes)

    def _sql(self, step: Step, state: State, runs: Mapping[str, "TableRun"]) -> str:
        others = {name: runs[name].table for name in step.others}
        return step.sql.format(**self._slots(state), others=others)

    def _indexes(self, state: State) -> dict[str, str]:
        slots = self._slots(state)
        return {n.format(**slots): s.format(**slots) for n, s in state.indexes.items()}

    def _has_index(self, name: str) -> bool:
        folded = self._database.folded
        return folded(name) in map(folded, self._database.attachments(self.table))

    def _alter(self, action: str) -> None:
        self._database.run(f"ALTER TABLE {quoted(self.table)} {action};")

    def _constrain(self, state: State, tightened: Collection[str]) -> None:
        constrain(self._database, self.table, state, tightened, self._once_required)

    def _set_defaults(self, state: State, names: Sequence[str]) -> None:
        if names:
            self._database.set_defaults(self.table, [state.columns[n] for n in names])

    def _add_columns(self, state: State) -> None:
        for name, column in state.columns.items():
            if name not in self._position.live:
                check = (
                    f" CONSTRAINT {quoted(column.check_name)} CHECK ({column.check})"
                )
                definition = f"{quoted(name)} {column.type}"
                self._alter(f"ADD COLUMN {definition}{check if column.check else ''}")

    def _add_indexes(self) -> None:
        for name, sql in self._indexes(self._last).items():
            if not self._has_index(name):
                self._database.lock({self.table: "write"})
                self._database.run(sql)
                if not self._has_index(name):
                    raise MigrationError(
                        f'The index "{name}" is invalid, or is on another table than '
                        f'"{self.table}". Drop it.'
                    )

    def _is_to_do(self, step: Step, before: State, state: State) -> bool:
        """A table that another tool has altered may be ahead in places."""
        if step.kind == "rename_table":
            return self._own_name is None
        if step.kind == "drop_index":
            return self._has_index(step.names[0].format(**self._slots(before)))
        if step.kind == "drop" or not step.names:
            return True
        found = self._database.columns(self.table).get(step.names[-1])
        if found is None:
            return True
        if step.kind == "fill":
            return not found.not_null
        if step.kind == "rename":
            return self._drop_the_empty_one(*step.names)
        name = step.names[0]
        if not self._database.can_hold(found.type, state.columns[name].type):
            raise MigrationError(
                f'The table has a column "{name}" already, of type {found.type}. '
                "Rename it, or name another in x-store.columns."
            )
        self.at_risk.add(name)
        return False

    def _drop_the_empty_one(self, old: str, new: str) -> bool:
        """Of two columns that a rename makes one. Returns whether `old` is left."""
        for name in (new, old):
            if not self._database.has_values(self.table, name):
                self._alter(f"DROP COLUMN {quoted(name)}")
                return name == new
        raise MigrationError(
            f'It renames "{old}" to "{new}", and both columns hold values. '
            "Move them all into one."
        )

    def _check_nothing_was_lost(self) -> None:
        """Refuse if something went that no statement asked to remove."""
        database = self._database
        lost = self._attachments - database.attachments(self.table)
        if lost and all(state.columns for state in self.pending):
            lost -= {
                unquoted(word.group()) for sql in database.ran for word in words(sql)
            }
            for name in sorted(lost):
                raise MigrationError(
                    f'"{name}" would be lost with a column that it uses. '
                    "Drop it first, and make it anew afterwards."
                )
        if self.pending and database.broken_references(self.table) > self._broken:
            raise MigrationError("A data step would break a foreign key.")

    def _check_as_open_does(self) -> None:
        naming, tables = self._naming, self._naming.names.keys() & {self._last.table}
        faults = self._database.query(naming.catalog["faults"], naming.wanted(tables))
        for _, fault, column, type_ in faults:
            if fault == "type":
                raise MigrationError(
                    f'The column "{column}" is {type_}, too narrow for its values, and '
                    "cannot be widened while a view, trigger, policy or generated column "
                    "uses it. Drop that first, and make it anew afterwards."
                )
        try:
            naming.check(tables, faults)
        except TableError as error:
            raise MigrationError(str(error)) from None
