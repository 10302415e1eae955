"""All the schemas that one value must satisfy, with `$ref` and `allOf` opened."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..jsondata import Json, JsonPath, json_type, value_at
from . import keywords
from .bundle import ref_target

TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")

_COMBINATORS = frozenset({"$ref", "allOf", "anyOf", "oneOf"})


def expand(document: Json, paths: Iterable[JsonPath]) -> dict[JsonPath, Json]:
    """The schemas at `paths`, each followed by those it takes in."""
    found: dict[JsonPath, Json] = {}
    stack = list(paths)[::-1]
    while stack:
        path = stack.pop()
        if path not in found:
            schema = found[path] = value_at(document, path)
            if isinstance(schema, dict):
                count = len(schema.get("allOf", ()))
                stack += [(*path, "allOf", index) for index in reversed(range(count))]
                if "$ref" in schema:
                    stack.append(ref_target(schema["$ref"]))
    return found


def _assertions(schema: Json) -> set[str]:
    if isinstance(schema, bool):
        return set() if schema else {"not"}
    return {k for k in schema if not keywords.is_annotation(k)} - _COMBINATORS


def _types_of(schema: Json) -> set[str]:
    if schema is False or schema.get("not") in (True, {}):
        return set()
    declared = schema.get("type", TYPES)
    types = {declared} if isinstance(declared, str) else set(declared)
    if "number" in types:
        types.add("integer")
    for members in _member_lists(schema):
        types &= {json_type(member) for member in members}
    return types


def _member_lists(schema: Json) -> Iterator[list[Json]]:
    if "const" in schema:
        yield [schema["const"]]
    if "enum" in schema:
        yield schema["enum"]


@dataclass(frozen=True)
class Conjunction:
    """Two are equal when they gather the same places, so they can share one type."""

    paths: tuple[JsonPath, ...]
    choices: tuple[JsonPath, ...]
    """The `anyOf` and `oneOf` lists from which no branch is chosen yet."""
    document: Json = field(compare=False, repr=False)

    @classmethod
    def of(cls, document: Json, paths: Iterable[JsonPath]) -> Conjunction:
        return cls((), (), document).including(paths)

    def including(self, paths: Iterable[JsonPath]) -> Conjunction:
        added = expand(self.document, paths)
        schemas = dict(self.schemas) | {
            p: s for p, s in added.items() if _assertions(s)
        }
        choices = [
            (*path, keyword)
            for path, schema in added.items()
            for keyword in ("anyOf", "oneOf")
            if isinstance(schema, dict) and keyword in schema
        ]
        # `{"type": "object", "$ref": X}` says no more than X, and should be named X.
        bodies = [s for s in schemas.values() if _assertions(s) != {"type"}]
        implied = set(TYPES).intersection(*map(_types_of, bodies))
        kept = tuple(
            path
            for path, schema in schemas.items()
            if _assertions(schema) != {"type"} or not implied <= _types_of(schema)
        )
        all_choices = tuple(dict.fromkeys([*self.choices, *choices]))
        return Conjunction(kept, all_choices, self.document)

    def without_first_choice(self) -> Conjunction:
        return Conjunction(self.paths, self.choices[1:], self.document)

    def branches(self) -> list[JsonPath]:
        """The places of the first choice's alternatives."""
        count = len(value_at(self.document, self.choices[0]))
        return [(*self.choices[0], index) for index in range(count)]

    @property
    def combinations(self) -> int:
        return math.prod(len(value_at(self.document, c)) for c in self.choices)

    @property
    def schemas(self) -> list[tuple[JsonPath, Json]]:
        return [(path, value_at(self.document, path)) for path in self.paths]

    @property
    def assertions(self) -> set[str]:
        return {keyword for _, s in self.schemas for keyword in _assertions(s)}

    @property
    def types(self) -> set[str]:
        return set(TYPES).intersection(*(_types_of(s) for _, s in self.schemas))

    @property
    def members(self) -> list[Json] | None:
        """The first list of allowed values, if there is one."""
        lists = (found for _, s in self.schemas for found in _member_lists(s))
        return next(lists, None)

    def values(self, keyword: str) -> list[Json]:
        return [schema[keyword] for _, schema in self.schemas if keyword in schema]
