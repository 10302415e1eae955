# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""What a migration asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .history import Column
from .sqltext import Rule, has_generated_form, identifier, rule_of

LEDGER = "runstore_migrations"


@dataclass(frozen=True)
class LiveColumn:
    type: str
    not_null: bool
    rule: Rule | None
    """Its generated check. A check of the app's own does not count."""
    namesake: Rule | None = field(default=None, compare=False)
    """A check that has a generated name, but that no migration made."""


class Database(ABC):
    """One transaction, which holds the lock."""

    placeholder: str

    def __init__(self, known: Collection[Column]) -> None:
        """`known` has the columns of every migration."""
        self.ran: list[str] = []
        self._checks = {(column.check_name, rule_of(column.check)) for column in known}
        self._check_names = {name for name, _ in self._checks}

    def _is_generated(self, name: str, check: str) -> bool:
        return (name, rule_of(check)) in self._checks and has_generated_form(check)

    def _live(
        self, type_: str, not_null: bool, checks: Mapping[str, str]
    ) -> LiveColumn:
        rules = {
            self._is_generated(name, check): rule_of(check)
            for name, check in checks.items()
            if name in self._check_names
        }
        return LiveColumn(type_, not_null, rules.get(True), rules.get(False))

    def folded(self, name: str) -> str:
        """The same for two names that the database takes for one."""
        return name

    def run(self, sql: str) -> None:
        """Run a statement, and list it in the result."""
        self.ran.append(sql)
        self.query(sql)

    def has_values(self, table: str, column: str) -> bool:
        where = f"{identifier(column)} IS NOT NULL"
        return bool(
            self.query(f"SELECT 1 FROM {identifier(table)} WHERE {where} LIMIT 1")
        )

    @abstractmethod
    def query(self, sql: str, *values: object) -> list[Any]: ...

    @abstractmethod
    def ledger(self, table: str) -> tuple[str, bool]:
        """The quoted name of the ledger beside a table, and whether it exists."""

    @abstractmethod
    def columns(self, table: str) -> Mapping[str, LiveColumn]:
        """Nothing if there is no such table."""

    @abstractmethod
    def attachments(self, table: str) -> set[str]:
        """The names of its indexes, triggers and other parts that go with it."""

    @abstractmethod
    def is_unique(self, table: str, column: str) -> bool:
        """Whether `ON CONFLICT` can name the column."""

    @abstractmethod
    def demanded_columns(self, table: str) -> set[str]:
        """Those for which every INSERT must give a value."""

    @abstractmethod
    def is_too_narrow(self, live_type: str, column: Column, is_fence: bool) -> bool:
        """Whether the type would refuse or change values that the store writes."""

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
    def broken_references(self, table: str) -> int:
        """How many rows refer, to or from the table, to a row that is not there."""
