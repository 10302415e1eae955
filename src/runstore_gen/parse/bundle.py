"""Gather a schema and the files that it refers to into one 2020-12 document."""

import re
import sys
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ..errors import Finding, SchemaError, quoted
from ..jsondata import Json, JsonPath, pointer, value_at
from ..names import Namespace
from . import drafts, keywords, patterns, spelling
from .effort import endless
from .keywords import ref_target
from .references import Files, Place, follow
from .source import Reader, split_place

__all__ = ["Bundle", "ref_target"]

MAX_FILES = 200
MAX_SUBSCHEMAS = 20_000

_HOLDERS = ("$defs", "definitions")
_DYNAMIC = {"$dynamicRef": "$dynamicAnchor", "$recursiveRef": "$recursiveAnchor"}
_LABELS = {"$schema", "$id", "$anchor", "$vocabulary", *_DYNAMIC.values(), *_HOLDERS}


class Bundle:
    """A document in which every `$ref` is `#` or `#/$defs/Name`.

    Mistakes gather in `findings`. `is_sound` says whether types can still be derived.
    """

    def __init__(self, path: Path, read: Reader, files: Files | None = None) -> None:
        self.findings: list[Finding] = []
        self.is_sound = True
        self.since = sys.maxsize
        """The first migration that has the record's table."""
        self.is_narrowed = False
        """The record admits only objects, though its schema does not say so."""
        self._files = files or Files(read)
        self._places: dict[str, Place] = {}
        self._keys: dict[Place, str] = {}
        self._key_names = Namespace()
        self._pending: list[str] = []
        self._dynamic: list[tuple[Place, Place]] = []
        self._subschemas = 0
        file, fragment = split_place(path)
        self.source = self._files.load(file)
        self.sources = {self.source}
        self.start = self._start(fragment)
        """Where the record is in its file."""
        self.document: Json = self._assemble()
        self._check_dynamic_refs()
        if self.is_sound and (fault := endless(self.document)):
            self._break(self.finding(*fault))

    @cached_property
    def contract(self) -> Json:
        """The document with none but JSON Schema's own keywords."""
        return keywords.without(self.document, lambda k: k not in keywords.KNOWN)

    def origin(self, path: JsonPath) -> Place:
        """The file and place that something in `document` came from."""
        if path[:1] == ("$defs",) and len(path) > 1:
            source, start = self._places[str(path[1])]
            return source, start + path[2:]
        return self.source, self.start + path

    def finding(self, path: JsonPath, message: str) -> Finding:
        source, place = self.origin(path)
        return source.finding(drafts.as_written(source.value, place), message)

    def report(self, path: JsonPath, message: str) -> None:
        self.findings.append(self.finding(path, message))

    def notice(self, path: JsonPath, message: str) -> None:
        self.findings.append(replace(self.finding(path, message), level="notice"))

    def narrow_to_objects(self) -> None:
        """A `$ref` to the root goes on meaning the schema as it is written."""
        self.is_narrowed = True
        if any(s.get("$ref") == "#" for _, s in keywords.walk(self.document)):
            key = self._key_for((self.source, self.start), "Nested")
            unshared = ("$schema", "$defs", "title", "x-store")
            body = {k: v for k, v in self.document.items() if k not in unshared}
            definitions = self.document.get("$defs", {}) | {key: body}
            self.document = keywords.rewrite(
                self.document | {"$defs": definitions},
                lambda s, _: (
                    s | {"$ref": f"#/$defs/{key}"} if s.get("$ref") == "#" else s
                ),
            )
        self.document["type"] = "object"

    def _break(self, *findings: Finding) -> None:
        self.findings += findings
        self.is_sound = self.is_sound and not findings

    def _start(self, fragment: str) -> JsonPath:
        try:
            if fragment or not drafts.is_openapi(self.source.value):
                return follow(self.source.value, (), fragment) if fragment else ()
            example = f"{self.source.path.name}#/components/schemas/Name"
            message = f"This is an OpenAPI file. Name one of its schemas: {example}"
        except ValueError as error:
            message = f"{quoted('#' + fragment)} {error}"
        raise SchemaError([self.source.finding((), message)])

    def _assemble(self) -> Json:
        root = value_at(self.source.value, self.start)
        if not isinstance(root, dict):
            self._break(self.source.finding(self.start, "A schema is a JSON object."))
            return {}
        for holder in _HOLDERS:
            for name in root[holder] if isinstance(root.get(holder), dict) else ():
                if not self._is_group(
                    place := (self.source, (*self.start, holder, name))
                ):
                    self._key_for(place)
        body = self._restate((self.source, self.start))
        document = {"$schema": keywords.DRAFT_2020_12, **body}
        # Restating a definition may add more to the list.
        definitions = {key: self._restate(self._places[key]) for key in self._pending}
        return document | ({"$defs": definitions} if definitions else {})

    def _is_group(self, place: Place) -> bool:
        """Whether an object only holds schemas, under names of the author's."""
        source, path = place
        value = value_at(source.value, path)
        if not isinstance(value, dict) or not value:
            return False
        own = [k for k in value if k not in keywords.RULES and k not in _HOLDERS]
        if all(isinstance(value[key], dict) for key in own) and len(own) == len(value):
            return not any(map(keywords.is_annotation, own))
        pointers = self._files.labels(source).pointers
        return pointer(path) not in pointers and any(
            pointer((*path, key)) in pointers for key in own
        )

    def _key_for(self, place: Place, label: str = "") -> str:
        if place not in self._keys:
            source, path = place
            if not label:
                label = str(path[-1]) if path else source.path.name.partition(".")[0]
            if len(path) == 3 and path[0] in _HOLDERS and label not in keywords.RULES:
                label = f"{path[1]}_{label}"
            key = self._key_names.claim(re.sub(r"[^A-Za-z0-9_-]", "_", label) or "_")
            self._keys[place] = key
            self._places[key] = place
            self._pending.append(key)
        return self._keys[place]

    def _restate(self, place: Place) -> Json:
        source, path = place
        draft = drafts.of_file(source.value)
        if draft is None:
            message = '"$schema" must name draft 4, 6, 7, 2019-09 or 2020-12, as in '
            example = quoted(keywords.DRAFT_2020_12)
            self._break(source.finding(("$schema",), f"{message}{example}."))
        draft = draft or drafts.UNDECLARED
        for length in range(1, len(path)):
            draft = drafts.within(value_at(source.value, path[:length]), draft)
        copy = self._copy(place, value_at(source.value, path), draft)
        for inner, message in drafts.malformed(copy):
            written = drafts.as_written(source.value, path + inner)
            self._break(source.finding(written, message))
        return copy

    def _copy(self, place: Place, schema: Json, draft: drafts.Draft) -> Json:
        if not isinstance(schema, dict):
            return schema
        source, path = place
        self._subschemas += 1
        if len(self.sources) > MAX_FILES or self._subschemas > MAX_SUBSCHEMAS:
            limits = f"{MAX_FILES} files and {MAX_SUBSCHEMAS:,} subschemas"
            raise SchemaError(
                [source.finding((), f"A schema may have {limits} at most.")]
            )
        draft = drafts.within(schema, draft)
        copy = self._keywords_that_count(place, schema, draft)
        for step, child in list(keywords.subschemas(copy)):
            holder = copy if len(step) == 1 else copy[step[0]]
            holder[step[-1]] = self._copy((source, path + step), child, draft)
        if isinstance(copy.get("$ref"), str):
            copy["$ref"] = self._relink(place, "$ref", copy["$ref"])
        for keyword in [k for k in _DYNAMIC if k in copy]:
            link = {"$ref": self._relink(place, keyword, str(copy.pop(keyword)))}
            copy = drafts.also(copy, link) if "$ref" in copy else copy | link
        for step, message in patterns.mistakes(copy):
            self._break(source.finding(path + step, message))
        return patterns.with_portable_patterns(drafts.to_2020_12(copy, draft))

    def _keywords_that_count(
        self, place: Place, schema: Json, draft: drafts.Draft
    ) -> Json:
        source, path = place
        notices = dict(drafts.ignored(schema, draft))
        is_top = not path or (len(path) == 3 and path[:2] == ("components", "schemas"))
        is_top = is_top or place == (self.source, self.start)
        copy = {}
        for keyword, value in schema.items():
            if keyword in notices or keyword in _LABELS:
                continue
            is_known = keyword in keywords.KNOWN or keyword in keywords.RULES
            is_known = is_known or (keyword == "nullable" and draft.has_nullable)
            if not is_known and not self._holds_targets((source, (*path, keyword))):
                if message := spelling.keyword_mistake(schema, keyword, path, is_top):
                    self.findings.append(source.finding((*path, keyword), message))
                elif spelling.looks_like_a_property(keyword, value):
                    notices[keyword] = (
                        f"{quoted(keyword)} is not a keyword, and is ignored. "
                        'If it is a property, move it under "properties".'
                    )
            if (is_known and drafts.is_usable(keyword, value)) or keywords.is_extension(
                keyword
            ):
                copy[keyword] = (
                    value.copy() if isinstance(value, dict | list) else value
                )
        for keyword, message in notices.items():
            finding = source.finding((*path, keyword), message)
            self.findings.append(replace(finding, level="notice"))
        return copy

    def _holds_targets(self, place: Place) -> bool:
        source, path = place
        value = value_at(source.value, path)
        if not isinstance(value, dict) or keywords.is_extension(str(path[-1])):
            return False
        pointers = self._files.labels(source).pointers
        return any(pointer(p) in pointers for p in [path, *((*path, k) for k in value)])

    def _relink(self, place: Place, keyword: str, ref: str) -> str:
        source, path = place
        try:
            target = self._files.resolve(source, path, ref)
            self.sources.add(target[0])
            if keyword in _DYNAMIC:
                self._dynamic.append(((source, (*path, keyword)), target))
        except SchemaError as error:
            self._break(*error.findings)
        except ValueError as error:
            message = f"{keyword} {quoted(ref)} {error}"
            self._break(source.finding((*path, keyword), message))
        else:
            if target != (self.source, self.start):
                return f"#/$defs/{self._key_for(target)}"
        return "#"

    def _check_dynamic_refs(self) -> None:
        """Such a reference is a plain one unless several places have its anchor."""
        for (source, path), (file, target) in self._dynamic:
            schema, anchor = value_at(file.value, target), _DYNAMIC[str(path[-1])]
            name = schema.get(anchor) if isinstance(schema, dict) else None
            found = (self._files.labels(s).count(anchor, name) for s in self.sources)
            if name and sum(found) > 1:
                message = (
                    f'{path[-1]} may lead to several places. Use "$ref" to name one.'
                )
                self._break(source.finding(path, message))
