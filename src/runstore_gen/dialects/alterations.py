"""How a dialect changes a table and the values in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

from ..ir.tables import Column, Index, Table
from ..names import Namespace
from .quoting import identifier

if TYPE_CHECKING:
    from .base import Dialect


@dataclass(frozen=True)
class TableChange:
    old: Table
    new: Table
    kept: list[tuple[Column, Column]]
    """Columns that stay, perhaps under a new name or new rules."""
    converted: list[tuple[Column, Column]]
    """Plain columns whose values move into a new JSON column."""
    added: list[Column]
    removed: list[Column]

    @property
    def spare_names(self) -> dict[str, str]:
        """What each column that goes is called until then, its name being wanted or not."""
        wanted = {column.name for column in self.new.columns}
        names = Namespace([*wanted, *(c.name for c in self.old.columns)], "_")
        going = [*self.removed, *(old for old, _ in self.converted)]
        return {
            c.name: names.claim(f"old_{c.name[:12]}") if c.name in wanted else c.name
            for c in going
        }

    @property
    def kept_indexes(self) -> list[Index]:
        """In their old form. A table's new name changes its indexes' other names."""
        now = {old.name: new.name for old, new in self.kept}

        # A condition may name a column that is replaced by another of the same name.
        replaces = any(old != spare for old, spare in self.spare_names.items())
        return [
            index
            for index in (self.old.indexes if self.old.name == self.new.name else ())
            if index.with_names(now) in self.new.indexes
            and not (index.where and replaces)
        ]


@dataclass(frozen=True)
class RuleChange:
    """The statements that give columns their new types, NOT NULLs, defaults and checks."""

    guard: list[str] = field(default_factory=list)
    """Before anything has changed."""
    loosening: list[str] = field(default_factory=list)
    """Before columns are renamed or added, so that data steps may write new values."""
    after_steps: list[str] = field(default_factory=list)
    constraints: list[str] = field(default_factory=list)
    drops_indexes: bool = False
    succeeded: str = "TRUE"
    """A condition, for tools that carry on after an error."""


class Scratch(Protocol):
    """An empty database that needs no server."""

    def run(self, sql: str, is_ours: bool) -> str | None:
        """Why it is refused, if so. A user's statement is only compiled."""

    def holds(self, tables: Iterable[Table]) -> bool: ...

    def close(self) -> None: ...


class Alterations(ABC):
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect

    def alter(self, table: Table, action: str) -> str:
        return f"ALTER TABLE {identifier(table.name)} {action};"

    def update(
        self, table: Table, values: Mapping[str, str], where: str, alias: str = ""
    ) -> str:
        assignments = ", ".join(f"{identifier(k)} = {v}" for k, v in values.items())
        return f"UPDATE {identifier(table.name)}{alias} SET {assignments}\n  WHERE {where};"

    def changes_check(self, old: Column, new: Column) -> bool:
        """A new order of an enum's members is no change."""
        before, after = (
            self.dialect.check_condition(
                replace(c, name="", choices=(*sorted(c.choices),))
            )
            for c in (old, new)
        )
        return before != after

    def is_complete(self, sql: str) -> bool:
        """Whether the semicolon at its end ends the statement."""
        return True

    def scratch(self) -> Scratch | None:
        return None

    def tuning(self, table: Table, columns: Iterable[Column]) -> list[str]:
        """What makes new columns faster, on the servers that have it."""
        return []

    @abstractmethod
    def can_add_filled(self, column: Column, value: object) -> bool:
        """Whether a required column can be added with this value as its default."""

    @abstractmethod
    def rules(
        self, change: TableChange, pairs: Sequence[tuple[Column, Column]]
    ) -> RuleChange:
        """`pairs` has each column as it is after the data steps, and as it must become."""

    @abstractmethod
    def as_json(self, column: Column) -> str:
        """The value of a plain column, for a JSON one."""

    @abstractmethod
    def fill_key(
        self, table: Table, column: str, keys: Sequence[str], json: str
    ) -> str:
        """Give a key inside JSON a value, wherever its parent is present and it is not."""

    @abstractmethod
    def rename_key(
        self, table: Table, column: str, keys: Sequence[str], former: str
    ) -> str:
        """Rename the last of the keys inside JSON, wherever the new name is free."""
