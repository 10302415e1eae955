"""All the schemas that one value must satisfy, with `$ref` and `allOf` opened."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ..jsondata import Json, JsonPath, json_type, value_at
from . import keywords
from .keywords import TYPES, ref_target

_OWN_RULES = keywords.RULES - {"$ref", "allOf", "anyOf", "oneOf"}
# zod writes the first on every record.
_EMPTY_RULES = (("propertyNames", {"type": "string"}), ("uniqueItems", False))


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


def annotation(document: Json, paths: Iterable[JsonPath], keyword: str) -> Json:
    """The first value that these schemas, or those they take in, give to a keyword."""
    schemas = expand(document, paths).values()
    found = (s[keyword] for s in schemas if isinstance(s, dict) and keyword in s)
    return next(found, None)


def _assertions(schema: Json) -> set[str]:
    if isinstance(schema, bool):
        return set() if schema else {"not"}
    return {keyword for keyword in schema if keyword in _OWN_RULES}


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
    if schema is False:
        return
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

    def options(self) -> list[Conjunction]:
        """What each of those alternatives leaves."""
        rest = self.without_first_choice()
        return [rest.including([branch]) for branch in self.branches()]

    def all_branches(self) -> list[JsonPath]:
        return [
            (*choice, index)
            for choice in self.choices
            for index in range(len(value_at(self.document, choice)))
        ]

    @property
    def combinations(self) -> int:
        return math.prod(len(value_at(self.document, c)) for c in self.choices)

    @cached_property
    def schemas(self) -> list[tuple[JsonPath, Json]]:
        return [(path, value_at(self.document, path)) for path in self.paths]

    @property
    def assertions(self) -> set[str]:
        return {keyword for _, s in self.schemas for keyword in _assertions(s)}

    @property
    def needs_validator(self) -> bool:
        """Whether it has a rule that no type carries. A tuple is the builder's to judge."""
        return any(
            keyword in keywords.VALIDATED
            and keyword not in ("oneOf", "prefixItems")
            and (keyword, value) not in _EMPTY_RULES
            for _, schema in self.schemas
            for keyword, value in schema.items()
        )

    @cached_property
    def types(self) -> set[str]:
        return set(TYPES).intersection(*(_types_of(s) for _, s in self.schemas))

    @property
    def members(self) -> list[Json] | None:
        """The first list of allowed values, if there is one."""
        lists = (found for _, s in self.schemas for found in _member_lists(s))
        return next(lists, None)

    def values(self, keyword: str) -> list[Json]:
        return [s[keyword] for _, s in self.schemas if s and keyword in s]
