"""The form in which the generator describes a store."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel

R = TypeVar("R", bound=BaseModel)
Kind = Literal["text", "integer", "real", "boolean", "json"]

KEY = ":key"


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
    check: Callable[[Any], None] | None = None


@dataclass(frozen=True)
class Parameter:
    name: str
    keyword: str
    kind: Kind
    stored_in: tuple[type[BaseModel], StoredField] | None = None
    """The model and field in which a command stores it, whose rules then apply."""
    is_text_operand: bool = False


@dataclass(frozen=True)
class Operation:
    parameters: tuple[Parameter, ...] = ()
    binds: tuple[str, ...] = ()
    """What each placeholder takes: a parameter's name, or `KEY`."""
    skips_invalid_rows: bool = False
    guarantees: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sql:
    """One dialect's statements, as `str.format` templates."""

    columns: str
    create_table: str
    add_columns: Mapping[str, str]
    get: str
    insert: str
    update: str
    assignments: Mapping[str, str]
    fence_keep: str
    fence_matches: str
    fence_rises: str
    get_fence: str
    operations: Mapping[str, str]


@dataclass(frozen=True)
class Spec(Generic[R]):
    """Fields are named by their attributes."""

    model: type[R]
    table: str
    index_names: tuple[str, ...]
    fields: tuple[StoredField, ...]
    key: str
    create: tuple[str, ...]
    defaults: Mapping[str, Any]
    update: tuple[str, ...]
    fence: str | None
    operations: Mapping[str, Operation]
    sql: Mapping[str, Sql]
