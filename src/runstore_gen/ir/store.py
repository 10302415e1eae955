"""The table that holds a record, and the operations declared on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..jsondata import Json
from .shapes import Field

ScalarKind: TypeAlias = Literal["text", "integer", "real", "boolean"]
ColumnKind: TypeAlias = ScalarKind | Literal["json"]


@dataclass(frozen=True)
class Column:
    name: str
    kind: ColumnKind
    field: Field
    part: Field | None
    """For an object spread over columns, the property that this column holds."""
    not_null: bool
    choices: tuple[str | int, ...] = ()
    minimum: int | None = None
    maximum: int | None = None


@dataclass(frozen=True)
class Index:
    name: str
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    name: str
    key: Column
    columns: tuple[Column, ...]
    indexes: tuple[Index, ...]

    def columns_of(self, field: Field) -> tuple[Column, ...]:
        return tuple(c for c in self.columns if c.field.name == field.name)

    def is_indexed(self, column: Column) -> bool:
        return column.name == self.key.name or any(
            column.name in index.columns for index in self.indexes
        )


@dataclass(frozen=True)
class Parameter:
    name: str
    python_name: str
    kind: ScalarKind
    assigned_to: Column | None = None
    """Set when a command stores it as it is, so that column's rules apply to it."""
    is_text_operand: bool = False
    """Set for a string from which a command computes what it stores."""


@dataclass(frozen=True)
class Operation:
    """A declared query (`one` or `many`), command or delete."""

    name: str
    python_name: str
    kind: Literal["one", "many", "command", "delete"]
    description: str
    parameters: tuple[Parameter, ...]
    where: str | None = None
    order_by: str | None = None
    set: str | None = None
    skips_invalid_rows: bool = False
    guarantees: tuple[Field, ...] = ()
    result_type: str | None = None
    """The name of the record type in which the guaranteed fields are present."""

    @property
    def positional(self) -> bool:
        """Whether callers pass its one parameter by position."""
        return self.kind in ("one", "many") and len(self.parameters) == 1


@dataclass(frozen=True)
class Store:
    name: str
    table: Table
    create_fields: tuple[Field, ...]
    create_defaults: Mapping[str, Json]
    update_fields: tuple[Field, ...]
    fence: Column | None
    fence_where: str | None
    operations: tuple[Operation, ...]

    def is_needed_to_create(self, field: Field) -> bool:
        return field.required and field.name not in self.create_defaults
