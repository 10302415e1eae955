"""Find the place that a `$ref` names, in its own file or in one beside it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import jsonschema_rs

from ..errors import SchemaError, did_you_mean
from ..jsondata import Json, JsonPath, pretty, value_at
from . import drafts, keywords
from .source import YAML_SUFFIXES, Reader, Source

Place = tuple[Source, JsonPath]

_ANCHORS = ("$anchor", "$dynamicAnchor")
_ENDINGS = [a + b for a in ("", ".schema") for b in (".json", *YAML_SUFFIXES)]


class Files:
    """The files of a project, each read once, so that places in them can be compared."""

    def __init__(self, read: Reader) -> None:
        self._read = read
        self._sources: dict[str, Source] = {}
        self._labels: dict[Source, _Labels] = {}

    def load(self, path: Path) -> Source:
        name = os.path.normpath(path)
        if name not in self._sources:
            self._sources[name] = Source(Path(name), self._read)
        return self._sources[name]

    def labels(self, source: Source) -> "_Labels":
        if source not in self._labels:
            self._labels[source] = _Labels(source)
        return self._labels[source]

    def resolve(self, source: Source, place: JsonPath, ref: str) -> Place:
        """Raises `ValueError` with the rest of a sentence about the `$ref`."""
        address, _, fragment = ref.partition("#")
        target = urljoin(self.labels(source).base_at(place), address)
        start = self.labels(source).find(target)
        if start is None:
            source, start = self._beside(source, address, target), ()
            target = self.labels(source).base_at(())
        if fragment and not fragment.startswith("/"):
            anchored = self.labels(source).find(f"{target}#{fragment}")
            if anchored is None:
                raise ValueError("names an anchor that does not exist.")
            return source, anchored
        return source, follow(source.value, start, fragment)

    def _beside(self, source: Source, address: str, target: str) -> Source:
        parts = urlsplit(address)
        is_remote = bool(parts.scheme or parts.netloc)
        name = parts.path.rpartition("/")[2] if is_remote else address
        path, problem = source.path.parent / unquote(name), ""
        try:
            if os.path.normpath(path) not in self._sources:
                self._read(path)
        except OSError as error:
            problem = f"cannot be read: {error.strerror}."
        else:
            beside = self.load(path)
            if not is_remote:
                return beside
        # An `$id` seldom has its file's ending.
        for ending in _ENDINGS:
            with suppress(SchemaError):
                self.load(path.parent / (path.name + ending))
        for known in self._sources.values():
            if self.labels(known).base_at(()) == target:
                return known
        if (draft := drafts.named(target)) and draft.ref_stands_alone:
            return self._meta_schema(target)
        if is_remote:
            problem = (
                "is remote, and nothing is ever fetched. "
                "Save that file beside the schema and refer to it by name."
            )
        raise ValueError(problem)

    def _meta_schema(self, address: str) -> Source:
        """The validator carries these. The later drafts' are several documents."""
        address = "http://" + address.partition("://")[2]
        if address not in self._sources:
            with suppress(jsonschema_rs.ReferencingError):
                seed = [("urn:seed", {"$ref": address})]
                found = jsonschema_rs.Registry(seed).resolver(address).lookup(address)
                text = pretty(found.contents).encode()
                self._sources[address] = Source(Path("JsonSchema"), lambda _: text)
        return self._sources[address]


def follow(document: Json, start: JsonPath, fragment: str) -> JsonPath:
    """The place that a JSON Pointer leads to."""
    value, path = value_at(document, start), list(start)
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
    if not isinstance(value, dict | bool):
        raise ValueError("does not lead to a schema.")  # noqa: TRY004
    return tuple(path)


class _Labels:
    """The addresses and anchors that one file gives to its parts."""

    def __init__(self, source: Source) -> None:
        self._document = source.value
        self._draft = drafts.of_file(source.value) or drafts.UNDECLARED
        self._file = Path(os.path.abspath(source.path)).as_uri()
        self._schemas = dict(_possible_schemas(source.value, ()))
        self._is_labelled = any(
            self._anchors(schema) or (path and self._address(schema))
            for path, schema in self._schemas.items()
        )

    @cached_property
    def pointers(self) -> set[str]:
        """The JSON Pointers of its `$ref`s."""
        refs = (schema.get("$ref") for schema in self._schemas.values())
        return {unquote(r.partition("#")[2]) for r in refs if isinstance(r, str)}

    def count(self, keyword: str, value: Json) -> int:
        return sum(s.get(keyword) == value for s in self._schemas.values())

    def base_at(self, path: JsonPath) -> str:
        base = self._file
        for length in range(len(path) + 1 if self._is_labelled else 1):
            if address := self._address(self._schemas.get(path[:length])):
                base = urljoin(base, address)
        return base

    def find(self, address: str) -> JsonPath | None:
        if address in (self._file, self.base_at(())):
            return ()
        if not self._is_labelled:
            return None
        from referencing.exceptions import Unresolvable

        try:
            found = self._registry.resolver().lookup(address).contents
        except Unresolvable:
            return None
        return self._paths.get(id(found))

    @cached_property
    def _paths(self) -> dict[int, JsonPath]:
        return {id(schema): path for path, schema in self._schemas.items()}

    @cached_property
    def _registry(self) -> Any:
        # Few schemas need it, and importing it would slow all the others.
        import referencing

        # The library's own drafts pass over grouped definitions and OpenAPI's components.
        def parts(schema: Json) -> list[Json]:
            found = (part for _, part in _parts(schema))
            return [p for p in found if isinstance(p.get("$schema", ""), str)]

        # mypy does not see that the library's classes are attrs'.
        library: Any = referencing
        layout = library.Specification(
            name="any draft",
            id_of=self._address,
            subresources_of=parts,
            maybe_in_subresource=lambda segments, resolver, subresource: resolver,
            anchors_in=lambda own, schema: [
                library.Anchor(name, own.create_resource(schema))
                for name in self._anchors(schema)
            ],
        )
        resource = layout.create_resource(self._document)
        return library.Registry().with_resource(self._file, resource).crawl()

    def _id(self, schema: Json) -> str:
        if not isinstance(schema, dict):
            return ""
        found = schema.get(self._draft.id_keyword)
        if schema is self._document:
            found = found or schema.get("$id")
        elif self._draft.ref_stands_alone and "$ref" in schema:
            return ""
        return found if isinstance(found, str) else ""

    def _address(self, schema: Json) -> str | None:
        try:
            return urldefrag(self._id(schema)).url or None
        except ValueError:
            return None

    def _anchors(self, schema: Json) -> list[str]:
        names = [self._id(schema).partition("#")[2], *map(schema.get, _ANCHORS)]
        return [n for n in names if isinstance(n, str) and n and n[0] != "/"]


def _parts(schema: Json) -> Iterator[tuple[JsonPath, Json]]:
    """The objects directly inside a schema that a `$ref` may take for schemas."""
    yield from (
        each for each in keywords.subschemas(schema) if isinstance(each[1], dict)
    )
    for key, value in schema.items():
        is_known = key in keywords.KNOWN or key in keywords.RULES
        if isinstance(value, dict) and not is_known and key != "definitions":
            yield (key,), value


def _possible_schemas(schema: Json, path: JsonPath) -> Iterator[tuple[JsonPath, Json]]:
    if isinstance(schema, dict):
        yield path, schema
        for step, part in _parts(schema):
            yield from _possible_schemas(part, path + step)
