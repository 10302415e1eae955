"""Gather a schema and the files that it refers to into one 2020-12 document."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from urllib.parse import unquote, urlsplit

from ..errors import Finding, SchemaError, did_you_mean, quoted
from ..jsondata import Json, JsonPath, value_at
from ..names import Namespace
from . import dialects, keywords, patterns
from .source import Reader, Source

MAX_FILES = 200
MAX_SUBSCHEMAS = 20_000

_Place = tuple[Source, JsonPath]


def ref_target(ref: str) -> JsonPath:
    """The place that a bundled `$ref` names."""
    return tuple(ref.split("/")[1:])


class Bundle:
    """A document in which every `$ref` is `#` or `#/$defs/Name`.

    Mistakes gather in `findings`. `is_sound` says whether types can still be derived.
    """

    def __init__(
        self, path: Path, read: Reader, cache: dict[str, Source] | None = None
    ) -> None:
        self.since = sys.maxsize
        """The first migration that has the record's table."""
        self._cache = {} if cache is None else cache
        self.findings: list[Finding] = []
        self.is_sound = True
        self._read = read
        self._sources: dict[str, Source] = {}
        self._places: dict[str, _Place] = {}
        self._keys: dict[_Place, str] = {}
        self._key_names = Namespace()
        self._pending: list[str] = []
        self._subschemas = 0
        self.source = self._load(path)
        self.document: Json = self._assemble()
        if self.is_sound:
            self._check_cycles()

    @property
    def sources(self) -> list[Source]:
        return list(self._sources.values())

    @cached_property
    def contract(self) -> Json:
        """The document with none but JSON Schema's own keywords."""
        return keywords.without(self.document, lambda k: k not in keywords.KNOWN)

    def origin(self, path: JsonPath) -> tuple[Source, JsonPath]:
        """The file and place that something in `document` came from."""
        if path[:1] == ("$defs",) and len(path) > 1:
            source, start = self._places[str(path[1])]
            return source, start + path[2:]
        return self.source, path

    def finding(self, path: JsonPath, message: str) -> Finding:
        source, place = self.origin(path)
        return source.finding(place, message)

    def report(self, path: JsonPath, message: str) -> None:
        self.findings.append(self.finding(path, message))

    def notice(self, path: JsonPath, message: str) -> None:
        self.findings.append(replace(self.finding(path, message), level="notice"))

    def _break(self, *findings: Finding) -> None:
        self.findings += findings
        self.is_sound = self.is_sound and not findings

    def _load(self, path: Path) -> Source:
        name = os.path.normpath(path)
        if name not in self._sources:
            source = self._sources[name] = Source.cached(path, self._read, self._cache)
            self._subschemas += sum(1 for _ in keywords.walk(source.value))
            if len(self._sources) > MAX_FILES or self._subschemas > MAX_SUBSCHEMAS:
                limits = f"{MAX_FILES} files and {MAX_SUBSCHEMAS:,} subschemas"
                message = f"A schema may have {limits} at most."
                raise SchemaError([source.finding((), message)])
            self._break(*dialects.check_against_meta_schema(source))
            self._break(*patterns.check_patterns(source))
            self.findings += dialects.check_keywords(source)
        return self._sources[name]

    def _assemble(self) -> Json:
        root = self.source.value
        if not isinstance(root, dict):
            self._break(self.source.finding((), "A schema is a JSON object."))
            return {}
        for holder in ("$defs", "definitions"):
            if isinstance(root.get(holder), dict):
                for name in root[holder]:
                    self._key_for(self.source, (holder, name))
        document = {"$schema": keywords.DRAFT_2020_12, **self._copy(self.source, ())}
        # Copying a definition may add more to the list.
        definitions = {key: self._copy(*self._places[key]) for key in self._pending}
        return document | ({"$defs": definitions} if definitions else {})

    def _key_for(self, source: Source, path: JsonPath) -> str:
        if (source, path) not in self._keys:
            label = str(path[-1]) if path else source.path.name.partition(".")[0]
            key = self._key_names.claim(re.sub(r"[^A-Za-z0-9_-]", "_", label) or "_")
            self._keys[source, path] = key
            self._places[key] = (source, path)
            self._pending.append(key)
        return self._keys[source, path]

    def _copy(self, source: Source, origin: JsonPath) -> Json:
        def relink(schema: Json, path: JsonPath) -> Json:
            for keyword in ("$schema", "$id", "$defs", "definitions"):
                schema.pop(keyword, None)
            if isinstance(schema.get("$ref"), str):
                place = (*origin, *path, "$ref")
                schema["$ref"] = self._relink(source, place, schema["$ref"])
            if not self.is_sound:
                return schema
            return patterns.with_plain_boundaries(dialects.to_2020_12(schema))

        return keywords.rewrite(value_at(source.value, origin), relink)

    def _relink(self, source: Source, place: JsonPath, ref: str) -> str:
        try:
            target, path = self._resolve(source, ref)
        except SchemaError as error:
            self._break(*error.findings)
        except ValueError as error:
            self._break(source.finding(place, f"$ref {quoted(ref)} {error}"))
        else:
            if (target, path) != (self.source, ()):
                return f"#/$defs/{self._key_for(target, path)}"
        return "#"

    def _resolve(self, source: Source, ref: str) -> _Place:
        address, _, fragment = ref.partition("#")
        own_id = source.value.get("$id") if isinstance(source.value, dict) else None
        if address and address != str(own_id).removesuffix("#"):
            source = self._load_beside(source, address)
        if fragment and not fragment.startswith("/"):
            raise ValueError('names an anchor. Refer to a place, as in "#/$defs/Name".')
        value, path = source.value, list[str | int]()
        for token in unquote(fragment).split("/")[1:]:
            name = token.replace("~1", "/").replace("~0", "~")
            steps: dict[str, str | int] = {}
            if isinstance(value, list):
                steps = {str(index): index for index in range(len(value))}
            elif isinstance(value, dict):
                steps = {name: name} if name in value else {key: key for key in value}
            if name not in steps:
                raise ValueError(f"leads nowhere.{did_you_mean(name, steps)}")
            path.append(steps[name])
            value = value[steps[name]]
        if not _is_subschema(source.value, tuple(path)):
            raise ValueError('does not lead to a schema. Move it under "$defs".')
        return source, tuple(path)

    def _load_beside(self, source: Source, address: str) -> Source:
        parts = urlsplit(address)
        if parts.scheme or parts.netloc:
            raise ValueError(
                "is remote, and nothing is ever fetched. "
                "Save that file beside the schema and refer to it by name."
            )
        path = source.path.parent / unquote(address)
        if os.path.normpath(path) not in self._sources:
            try:
                self._read(path)
            except OSError as error:
                raise ValueError(f"cannot be read: {error.strerror}.") from None
        return self._load(path)

    def _check_cycles(self) -> None:
        """Refuse references that come back to the same value: validators never end."""
        roots: list[JsonPath] = [(), *(("$defs", key) for key in self._places)]
        graph = {
            root: list(_in_place_targets(value_at(self.document, root)))
            for root in roots
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            names = " -> ".join(path[-1] if path else "#" for path in cycle)
            message = f"These $refs form a cycle with no body: {names}."
            self._break(self.finding((*cycle[0], "$ref"), message))


def _is_subschema(schema: Json, path: JsonPath) -> bool:
    if not path:
        return isinstance(schema, dict | bool)
    if not isinstance(schema, dict):
        return False
    keyword, value = path[0], schema[path[0]]
    if (
        len(path) > 1
        and isinstance(value, dict)
        and keyword in ("$defs", "definitions")
    ):
        return _is_subschema(value[path[1]], path[2:])
    return any(
        path[: len(step)] == step and _is_subschema(child, path[len(step) :])
        for step, child in keywords.subschemas({keyword: value})
    )


def _in_place_targets(schema: Json) -> Iterator[JsonPath]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield ref_target(schema["$ref"])
    for step, child in keywords.subschemas(schema):
        if step[0] in keywords.IN_PLACE:
            yield from _in_place_targets(child)
