# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""The form in which the generator describes a store. Fields go by their attributes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel

R = TypeVar("R", bound=BaseModel)
Kind = Literal["text", "integer", "real", "boolean", "json"]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    part: str | None = None
    """For an object spread over columns, the key that this one holds."""
    indexed: bool = False


@dataclass(frozen=True, eq=False)
class StoredField:
    name: str
    attribute: str
    columns: tuple[Column, ...]
    holds_models: bool = False
    holds_any_json: bool = False
    max_bytes: int = 16 * 1024 * 1024
    check: Callable[[Any], None] | None = None


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind = "json"
    field: str | tuple[type[BaseModel], StoredField] | None = None
    """The field, or the model and part of one, whose rules apply to it."""
    presence: Literal["required", "optional", "defaulted", "patch"] = "required"
    default: Any = None
    takes_null: bool = False
    minimum: int | None = None
    is_text_operand: bool = False
    holds_keys: bool = False


@dataclass(frozen=True)
class Sql:
    """One dialect's templates for a method. `statements.py` fills them in."""

    statements: tuple[str, ...]
    existing: str = ""
    after: str = ""
    anchor: str = ""
    fence_rises: str = ""
    fence_clears: str = ""
    fence_state: str = ""


@dataclass(frozen=True)
class Method:
    action: Literal["select", "insert", "update", "patch", "delete"]
    result: Literal["one", "many", "count", "changed", "nothing"]
    parameters: tuple[Parameter, ...]
    sql: Mapping[str, Sql]
    field: str | None = None
    """The one field that it gives, in place of the record."""
    default: Any = None
    guarantees: tuple[str, ...] = ()
    skips_invalid_rows: bool = False
    anchor_columns: tuple[str, ...] = ()
    fence: str | None = None
    verifies: tuple[str, ...] = ()
    """The columns that it sets, if the row must be read back before the commit."""
    in_batches: bool = False


@dataclass(frozen=True)
class Spec(Generic[R]):
    model: type[R]
    table: str
    tables_used: tuple[str, ...]
    fields: tuple[StoredField, ...]
    key: tuple[str, ...]
    columns: Mapping[str, str]
    """Each dialect's select list."""
    assignments: Mapping[str, Mapping[str, str]]
    """Each dialect's assignment for each field of a patch."""
    methods: Mapping[str, Method]
