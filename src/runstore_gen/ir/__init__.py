"""The frozen description of a record that every target reads."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..jsondata import Json
from .shapes import Definition, Field, Object, Ref, Shape


class Types:
    """Named types that refer to each other."""

    definitions: Mapping[str, Definition]

    def resolve(self, shape: Shape) -> Shape:
        """Follow references until the shape is not one."""
        while isinstance(shape, Ref):
            shape = self.definitions[shape.name].shape
        return shape


@dataclass(frozen=True)
class Record(Types):
    name: str
    """The root definition."""
    definitions: Mapping[str, Definition]
    """Named types, each after those it refers to, except in a cycle."""
    contract: Mapping[str, Json]
    """The schema as one draft 2020-12 document with no `x-` keys.

    Every `$ref` in it is `#` or `#/$defs/Name`.
    """
    exact: bool
    """Whether the shapes say all that the contract says."""
    path: Path

    @property
    def root(self) -> Definition:
        return self.definitions[self.name]

    @property
    def fields(self) -> tuple[Field, ...]:
        shape = self.root.shape
        return shape.fields if isinstance(shape, Object) else ()
