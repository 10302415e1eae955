"""A table as the database sees it. It knows nothing of fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from .expressions import ColumnValue, Expression, Kind, all_of, condition


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    not_null: bool
    choices: tuple[str | int, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    default: str | int | float | bool | None = None
    """The stored value that a migration gave to the rows of older code."""


@dataclass(frozen=True)
class Index:
    name: str
    columns: tuple[str, ...]
    descending: frozenset[str] = frozenset()
    unique: bool = False
    where: Expression | None = None
    bytewise: frozenset[str] = frozenset()
    """The text columns that it keeps in the order of their bytes, as clauses sort them."""

    def with_names(self, names: Mapping[str, str]) -> "Index":
        """The same index on renamed columns. One that `names` lacks becomes ""."""
        return replace(
            self,
            columns=tuple(names.get(name, "") for name in self.columns),
            descending=frozenset(names.get(name, "") for name in self.descending),
            bytewise=frozenset(names.get(name, "") for name in self.bytewise),
        )


@dataclass(frozen=True)
class Table:
    name: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]
    indexes: tuple[Index, ...] = ()

    def column(self, name: str) -> Column:
        return next(column for column in self.columns if column.name == name)

    def value(self, name: str, scope: int = 0) -> ColumnValue:
        column = self.column(name)
        return ColumnValue(name, column.kind, not column.not_null, scope)

    def has_key(self, parts: Sequence[Expression]) -> Expression | None:
        """The condition that a row's key is this one."""
        pairs = zip(map(self.value, self.key), parts, strict=True)
        return all_of(*(condition("=", *pair) for pair in pairs))

    def is_indexed(self, name: str) -> bool:
        return name in self.key or any(name in index.columns for index in self.indexes)
