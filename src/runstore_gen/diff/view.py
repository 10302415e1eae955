"""What a schema says about one value of a record, however it is spelled.

Shapes leave keywords out and forget where they were written. Comparing needs both.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import TypeAlias

from ..errors import quoted
from ..jsondata import Json, JsonPath, json_type
from ..parse import keywords
from ..parse.conjunction import Conjunction, expand
from ..validator import Judge
from .fingerprints import Fingerprints

TYPES = ("object", "array", "string", "number", "boolean", "null")
MAX_VARIANTS = 1_000

_FINITE: dict[str, list[Json]] = {"boolean": [False, True], "null": [None]}


class Each(Enum):
    ITEM = "[]"
    OTHER_KEY = ".*"


Location: TypeAlias = tuple[str | int | Each, ...]
"""The way from a record to values in it."""


class TooManyVariants(Exception):
    pass


class Document:
    """A schema in which every `$ref` is `#` or `#/$defs/Name`."""

    def __init__(self, value: Json) -> None:
        self.value = value
        self.fingerprints = Fingerprints(value)
        self._views: dict[tuple[JsonPath, ...], View] = {}

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.value)

    def at(self, *paths: JsonPath) -> View:
        if paths not in self._views:
            self._views[paths] = View(self, paths, Conjunction.of(self.value, paths))
        return self._views[paths]


@dataclass(frozen=True)
class View:
    document: Document
    paths: tuple[JsonPath, ...]
    """The value must satisfy all of these. With none, it may be anything."""
    gathered: Conjunction

    @cached_property
    def fingerprint(self) -> str:
        return self.document.fingerprints.of_places(self.paths)

    @cached_property
    def branch_fingerprint(self) -> str:
        """For a variant, that of its own branch and not of the whole union."""
        return self.document.fingerprints.of_places(self.paths[-1:])

    @cached_property
    def nodes(self) -> dict[JsonPath, Json]:
        """The object schemas that apply, through `$ref` and `allOf`."""
        found = expand(self.document.value, self.paths)
        return {path: node for path, node in found.items() if isinstance(node, dict)}

    @property
    def is_unconstrained(self) -> bool:
        keys = (key for node in self.nodes.values() for key in node)
        return bool(self.gathered.types) and all(map(keywords.is_annotation, keys))

    def values(self, keyword: str) -> list[Json]:
        return [node[keyword] for node in self.nodes.values() if keyword in node]

    def admits(self, value: Json) -> bool:
        return self.document.judge.admits(self.paths, value)

    @cached_property
    def variants(self) -> list[View]:
        """One view for each way to choose among `anyOf` and `oneOf` branches."""
        found: list[View] = []
        pending, steps = [self], 0
        while pending:
            view, steps = pending.pop(), steps + 1
            if steps > MAX_VARIANTS:
                raise TooManyVariants
            if view.gathered.types and view.gathered.choices:
                rest = view.gathered.without_first_choice()
                pending += [
                    View(self.document, (*view.paths, branch), rest.including([branch]))
                    for branch in reversed(view.gathered.branches())
                ]
            elif view.gathered.types:
                found.append(view)
        return found

    @cached_property
    def types(self) -> list[str]:
        """An integer counts as a number."""
        return [t for t in TYPES if self.members(t) or self.unlisted(t)]

    @property
    def is_integer(self) -> bool:
        """For a variant that is a number."""
        return "number" not in self.gathered.types

    def members(self, type_: str) -> list[Json]:
        """The values of a type that are allowed one by one."""
        found = {
            quoted(member): member
            for variant in self._of_type(type_)
            for member in _FINITE.get(type_) or variant.gathered.members or ()
            if _broad(json_type(member)) == type_ and variant.admits(member)
        }
        return list(found.values())

    def unlisted(self, type_: str) -> list[View]:
        """The variants that allow values of a type without listing them."""
        variants = () if type_ in _FINITE else self._of_type(type_)
        return [variant for variant in variants if variant.gathered.members is None]

    def _of_type(self, type_: str) -> Iterator[View]:
        return (v for v in self.variants if type_ in map(_broad, v.gathered.types))

    @cached_property
    def required(self) -> list[str]:
        return _merged(self.values("required"))

    @cached_property
    def names(self) -> list[str]:
        return _merged([*self.values("properties"), self.required])

    @cached_property
    def tags(self) -> dict[str, set[str]]:
        """The required properties that hold one of a few texts, with those texts."""
        fields = {name: self.child(name) for name in self.required}
        return {
            name: set(field.members("string"))
            for name, field in fields.items()
            if field.types == ["string"] and not field.unlisted("string")
        }

    def child(self, step: str | int | Each) -> View:
        is_item = isinstance(step, int) or step is Each.ITEM
        found = (
            (path, _item(node, step) if is_item else _property(node, step))
            for path, node in self.nodes.items()
        )
        return self.document.at(*(path + inner for path, inner in found if inner))

    @property
    def positions(self) -> int:
        """How many leading items of an array have a schema of their own."""
        return max(map(len, self.values("prefixItems")), default=0)


def _property(node: Json, step: str | int | Each) -> JsonPath:
    if isinstance(step, str) and step in node.get("properties", ()):
        return ("properties", step)
    # Beside `patternProperties`, only a validator knows which keys are additional.
    applies = "additionalProperties" in node and "patternProperties" not in node
    return ("additionalProperties",) if applies else ()


def _item(node: Json, step: str | int | Each) -> JsonPath:
    if isinstance(step, int) and step < len(node.get("prefixItems", ())):
        return ("prefixItems", step)
    return ("items",) if "items" in node else ()


def _broad(type_: str) -> str:
    return "number" if type_ == "integer" else type_


def _merged(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in lists for name in names))
