"""Where one table stands in its history."""

from collections.abc import Callable, Mapping, Sequence

from ...errors import MigrationError
from . import ownership, recognise
from .database import Database
from .history import State, Step
from .records import Records


class Position:
    """`recorded` and `start` count the states that it has reached, by record and in fact."""

    def __init__(
        self,
        database: Database,
        history: Sequence[State],
        records: Records,
        own_name: str | None,
        indexes: Callable[[State], Mapping[str, str]],
    ) -> None:
        self._database = database
        self._history = history
        self._records = records
        self._own_name = own_name
        self._indexes = indexes
        self.table = own_name or self._current_name()
        self.live = database.columns(self.table)
        self.recorded = records.count(self.table, history) if self.live else 0
        self.is_ahead = self.recorded > len(history) or self._is_gone()
        """Whether there is nothing that this code could do for it."""
        # A table that was restored from a backup is behind its record.
        later = history[max(self.recorded - 1, 0) :]
        if not any(s.columns and s.columns.keys() <= self.live.keys() for s in later):
            self.recorded = 0
        self.start = len(history) if self.is_ahead else 0
        self.is_adopted = False
        self._doubtful: Sequence[State] = ()

    def _current_name(self) -> str:
        """The newest of the table's names that is in use."""
        history = self._history
        names = list(dict.fromkeys(state.table for state in reversed(history)))
        found = [name for name in names if self._database.columns(name)]
        if len(found) > 1 and not self._records.count(found[0], history):
            raise MigrationError(
                f'A migration renames "{found[1]}" to "{found[0]}", and both exist. '
                "Drop or rename the one that is not wanted."
            )
        return found[0] if found else history[0].table

    def _is_gone(self) -> bool:
        last = self._history[-1]
        since = self._records.gone_since(self._own_name or last.table)
        if self.live:
            # The app has used the name again since we dropped our table.
            return since == last.name and not last.columns
        return since is not None and self._records.is_newer(since)

    @property
    def state(self) -> State:
        return self._history[self.start - 1]

    @property
    def passed(self) -> Sequence[State]:
        """The states that it has reached without a record of them."""
        return self._history[max(self.recorded, 1) : self.start]

    def find(self, at: int | None, if_unknown: int | None) -> None:
        """`at` is what the user says of this table, and `if_unknown` of any."""
        if self.is_ahead or not self.live:
            return
        history, first = self._history, max(self.recorded, 1)
        if at is None and not self.recorded:
            at = if_unknown
        if at is None:
            alike = self._alike()
            if not alike:
                self.is_ahead, self.start = True, len(history)
                return
            # Among equals the earliest is taken, so that no step is passed over.
            self.start = history.index(alike[0]) + 1
            if self.start != self.recorded:
                at = if_unknown
                self._doubtful = history[first : history.index(alike[-1]) + 1]
        if at is not None:
            self.start = max(first, sum(state.number <= at for state in history))
            self._doubtful = ()
        if not self.recorded and self.state.columns:
            self.is_adopted = ownership.is_user_defined(self.live, self.state)

    def _alike(self) -> list[State]:
        """None if the history drops its table, and this is plainly another of that name."""
        database, last = self._database, self._history[-1]
        states = [s for s in self._history[max(self.recorded - 1, 0) :] if s.columns]
        # Its name shows which of the migrations that rename it it has had.
        states = [
            s for s in states if self._own_name or s.table == self.table
        ] or states
        may_be_the_apps = not last.columns and not self.recorded
        try:
            alike = recognise.closest(
                database, self.table, states, lambda s: set(self._indexes(s))
            )
        except MigrationError:
            if may_be_the_apps:
                return []
            raise
        if may_be_the_apps and database.has_values(self.table, alike[0].key[0]):
            raise recognise.question(self.table, alike[-1], last)
        return alike

    @property
    def has_doubts(self) -> bool:
        return any(recognise.steps_in_doubt(self._doubtful, self.state, self.live))

    def settle_doubts(self, sql_of: Callable[[Step], str]) -> list[Step]:
        """Raises if it matters whether a step has run. Returns the fills that were missed."""
        database, start, missed = self._database, self.state, []
        if not self._doubtful or not database.has_values(self.table, start.key[0]):
            return []
        ahead = [state for state in self._doubtful if state.number > start.number]
        if recognise.loses_values(database, self.table, start, ahead):
            raise recognise.question(self.table, start, ahead[-1])
        for state, step in recognise.steps_in_doubt(self._doubtful, start, self.live):
            # A row that lacks a required value is wrong whether or not the fill has run.
            is_safe = step.required_until >= self._doubtful[-1].number
            if (is_safe and state in ahead) or not database.would_change_rows(
                sql_of(step)
            ):
                continue
            if not is_safe:
                before = self._history[self._history.index(state) - 1]
                raise recognise.question(self.table, before, state)
            missed.append(step)
        return missed
