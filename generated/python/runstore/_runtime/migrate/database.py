# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""What a migration asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .history import Column
from .sqltext import Rule, identifier

LEDGER = "runstore_migrations"


@dataclass(frozen=True)
class LiveColumn:
    type: str
    not_null: bool
    rule: Rule | None
    """Its generated check. A check of the app's own does not count."""


class Database(ABC):
    """One transaction, which holds the lock."""

    placeholder: str

    def __init__(self, check_names: Collection[str]) -> None:
        self.ran: list[str] = []
        self._check_names = check_names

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
