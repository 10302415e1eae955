# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""What a migration asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ...errors import MigrationError
from ..tables import quoted
from .history import Column
from .sqltext import Rule, has_generated_form, rule_of

Lock: TypeAlias = Literal["write", "alter"]
"""The first keeps writers out, and the second readers too."""


@dataclass(frozen=True)
class LiveColumn:
    type: str
    not_null: bool
    rule: Rule | None
    """Its generated check. A check of the app's own does not count."""
    checks: tuple[str, ...] = field(default=(), compare=False)
    """The names of its generated checks."""
    rival: Rule | None = field(default=None, compare=False)
    """A check that has a generated name, but that no migration made."""
    has_default: bool = field(default=False, compare=False)


def as_live(column: Column) -> LiveColumn:
    return LiveColumn(column.type, column.not_null, rule_of(column.check))


class Database(ABC):
    """One transaction, during which no other migration runs."""

    def __init__(self, known: Collection[Column]) -> None:
        """`known` has the columns of every migration."""
        self.ran: list[str] = []
        self._checks = {(column.check_name, rule_of(column.check)) for column in known}
        self._check_names = {name for name, _ in self._checks}

    def _is_generated(self, name: str, check: str) -> bool:
        """An ORM's naming convention may have put more around our name."""
        rule = rule_of(check)
        return has_generated_form(check) and any(
            rule == known and f"_{ours}_" in f"_{name}_" for ours, known in self._checks
        )

    def _live(
        self, type_: str, not_null: bool, has_default: bool, checks: Mapping[str, str]
    ) -> LiveColumn:
        ours = {n: rule_of(c) for n, c in checks.items() if self._is_generated(n, c)}
        rule = None
        for other in filter(None, ours.values()):
            rule = other if other.is_narrower_than(rule) else rule
        rivals = self._check_names & checks.keys() - ours.keys()
        rival = rule_of(checks[min(rivals)]) if rivals else None
        return LiveColumn(type_, not_null, rule, tuple(ours), rival, has_default)

    def folded(self, name: str) -> str:
        """The same for two names that the database takes for one."""
        return name

    def lock(self, tables: Mapping[str, Lock]) -> None:
        """Nothing is needed where the transaction holds the whole database."""

    def run(self, sql: str) -> None:
        """Run a statement, and list it in the result."""
        self.ran.append(sql)
        self.query(sql)

    def query(self, sql: str, *values: object) -> list[Any]:
        return self._execute(sql, values)[0]

    def would_change_rows(self, sql: str) -> bool:
        """Found by running it and rolling that back. True if it cannot be told."""
        self.query("SAVEPOINT trial")
        try:
            count = self._execute(sql, ())[1]
        except MigrationError:
            count = -1
        self.query("ROLLBACK TO trial")
        self.query("RELEASE trial")
        return count != 0

    def has_values(self, table: str, column: str) -> bool:
        where = f"{quoted(column)} IS NOT NULL"
        return bool(self.query(f"SELECT 1 FROM {quoted(table)} WHERE {where} LIMIT 1"))

    @abstractmethod
    def _execute(self, sql: str, values: Sequence[object]) -> tuple[list[Any], int]:
        """The rows, and how many changed."""

    @abstractmethod
    def scan(self, sql: str) -> Iterator[Any]:
        """The rows of a query, a few at a time."""

    @abstractmethod
    def migrations_table(self, table: str) -> tuple[str, bool]:
        """The quoted name of the one beside a table, and whether it exists."""

    @abstractmethod
    def columns(self, table: str) -> Mapping[str, LiveColumn]:
        """Nothing if there is no such table."""

    @abstractmethod
    def attachments(self, table: str) -> set[str]:
        """The names of its indexes, triggers and other parts that go with it."""

    @abstractmethod
    def columns_without_default(self, table: str) -> set[str]:
        """Those for which every INSERT must give a value."""

    @abstractmethod
    def can_hold(self, live_type: str, wanted_type: str) -> bool:
        """Whether a column of one type can serve as, or become, one of the other."""

    @abstractmethod
    def type_for(self, table: str, column: Column, live_type: str) -> str:
        """The type to give a column that has another than the schema's."""

    @abstractmethod
    def redefine(self, table: str, columns: Sequence[Column]) -> None:
        """Give these columns their type, NOT NULL and check, and keep all else."""

    @abstractmethod
    def set_defaults(self, table: str, columns: Sequence[Column]) -> None: ...

    def tune(self, table: str, columns: Collection[Column]) -> None:
        """Make a table that was just created or altered faster, if there is a way."""

    def broken_references(self, table: str) -> int:
        """How many rows refer to one that is not there, if foreign keys are off."""
        return 0
