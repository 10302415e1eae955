"""The types of a record. A shape admits every value that its schema admits."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..jsondata import JsonPath


@dataclass(frozen=True)
class Anything:
    pass


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class Null:
    pass


@dataclass(frozen=True)
class Boolean:
    pass


@dataclass(frozen=True)
class Number:
    """For an integer, exclusive bounds are folded into the inclusive ones."""

    integer: bool
    minimum: float | None = None
    maximum: float | None = None
    exclusive_minimum: float | None = None
    exclusive_maximum: float | None = None


@dataclass(frozen=True)
class String:
    min_length: int = 0
    max_length: int | None = None


@dataclass(frozen=True)
class Choice:
    """An enum or a constant whose members have one JSON type."""

    type: Literal["string", "integer", "boolean"]
    values: tuple[str | int | bool, ...]


@dataclass(frozen=True)
class Array:
    items: Shape
    min_items: int = 0
    max_items: int | None = None


@dataclass(frozen=True)
class Map:
    values: Shape


@dataclass(frozen=True)
class Field:
    name: str
    python_name: str
    shape: Shape
    required: bool
    nullable: bool
    description: str
    schemas: tuple[JsonPath, ...]
    """Places in the contract; a value must satisfy them all."""
    renamed_from: str | None = None


@dataclass(frozen=True)
class Object:
    """Always the shape of a definition; anywhere else it is behind a `Ref`."""

    fields: tuple[Field, ...]
    extra: Shape
    """What an unknown key may hold: `Anything` if open, `Nothing` if closed."""


@dataclass(frozen=True)
class Union:
    members: tuple[Shape, ...]


@dataclass(frozen=True)
class Ref:
    name: str


Shape: TypeAlias = (
    Anything
    | Nothing
    | Null
    | Boolean
    | Number
    | String
    | Choice
    | Array
    | Map
    | Object
    | Union
    | Ref
)

ANY_BUT_NULL = Union(
    (Map(Anything()), Array(Anything()), String(), Number(integer=False), Boolean())
)


@dataclass(frozen=True)
class Definition:
    name: str
    shape: Shape
    description: str
    schemas: tuple[JsonPath, ...]
    """Places in the contract; a value must satisfy them all."""
    record: str
    """The record whose contract that is."""


def references(shape: Shape) -> list[str]:
    """The definitions that a shape names directly."""
    match shape:
        case Ref(name):
            return [name]
        case Array(inner) | Map(inner):
            return references(inner)
        case Union(members):
            return [name for member in members for name in references(member)]
        case Object(fields, extra):
            return references(Union((*(field.shape for field in fields), extra)))
    return []
