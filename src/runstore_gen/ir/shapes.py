"""The types of a record. A shape admits every value that its schema admits.

A partial map and a conditional field say where they do not.
"""

from __future__ import annotations

from collections.abc import Iterator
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
class Tuple:
    """An array with exactly these items."""

    items: tuple[Shape, ...]


@dataclass(frozen=True)
class Map:
    values: Shape
    is_partial: bool = False
    """`values` is for the keys that match a pattern. Any other key may hold anything."""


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
    is_conditional: bool = False
    """`shape` holds where the branch that declares it applies. Elsewhere it is an unknown key."""


@dataclass(frozen=True)
class Object:
    """Always the shape of a definition; anywhere else it is behind a `Ref`."""

    fields: tuple[Field, ...]
    extra: Shape
    """What an unknown key may hold: `Anything` if open, `Nothing` if closed."""
    is_partial: bool = False
    """As in a `Map`, for `extra`."""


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
    | Tuple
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


def parts(shape: Shape) -> tuple[Shape, ...]:
    """The shapes directly inside one."""
    match shape:
        case Array(inner) | Map(inner):
            return (inner,)
        case Union(members) | Tuple(members):
            return members
        case Object(fields, extra):
            return (*(field.shape for field in fields), extra)
    return ()


def walk(shape: Shape) -> Iterator[Shape]:
    """A shape and all that are inside it, without following references."""
    yield shape
    for part in parts(shape):
        yield from walk(part)


def references(shape: Shape) -> list[str]:
    """The definitions that a shape names directly."""
    return [each.name for each in walk(shape) if isinstance(each, Ref)]
