"""A schema's files while they are being changed in memory."""

import copy
import json
import os
from pathlib import Path
from urllib.parse import quote

from ..diff.view import Document
from ..errors import UsageError
from ..ir import Record
from ..ir.project import Project
from ..jsondata import Json, JsonPath, pointer, value_at
from ..names import Namespace
from ..parse import keywords, load_project
from ..parse.bundle import Bundle, ref_target
from ..parse.source import Source, read_limited
from .jsontext import edited


class ByHand(Exception):
    """A change needs a person. The message says what to do."""


class Draft:
    """It is open at one record. Paths are those of that record's `document`.

    They hold until the next `refresh`.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._originals: dict[Path, Json] = {}
        self.values: dict[Path, Json] = {}
        self.open(project.records[0])

    def open(self, record: Record) -> None:
        is_alone = len(self._project.records) == 1 and not self._project.path.is_dir()
        self._path = self._project.path if is_alone else record.path
        self.refresh()

    def project(self) -> Project:
        """Raises `SchemaError` if it does not load as it stands."""

        def read(path: Path) -> bytes:
            is_drafted = Path(os.path.normpath(path)) in self.values
            return self._read(path) if is_drafted else read_limited(path)

        return load_project(self._project.path, read)

    def refresh(self) -> None:
        self.bundle = Bundle(self._path, self._read)
        self.document = Document(self.bundle.document)

    def _read(self, path: Path) -> bytes:
        path = Path(os.path.normpath(path))
        if path not in self.values:
            self._originals[path] = Source(path).value
            self.values[path] = copy.deepcopy(self._originals[path])
        return json.dumps(self.values[path], ensure_ascii=False).encode()

    def changed_texts(self) -> dict[Path, str]:
        texts = {}
        for path, value in self.values.items():
            if json.dumps(value) == json.dumps(self._originals[path]):
                continue
            if Source(path).is_yaml:
                raise UsageError(
                    f"{path}: --write edits only JSON. Change this by hand."
                )
            texts[path] = edited(read_limited(path).decode(), value)
        return texts

    def origin(self, path: JsonPath) -> tuple[Path, JsonPath]:
        source, inner = self.bundle.origin(path)
        return source.path, inner

    def node(self, path: JsonPath) -> Json:
        """The object at a place, to change. It is made if it is absent or `true`."""
        file, inner = self.origin(path)
        node = self.values[file]
        for step in inner:
            if step == "prefixItems" and isinstance(node.get("items"), list):
                step = "items"
            absent = isinstance(node, dict) and step not in node
            if absent or isinstance(node[step], bool):
                node[step] = {}
            node = node[step]
        return node

    def remove(self, path: JsonPath) -> None:
        file, inner = self.origin(path)
        del value_at(self.values[file], inner[:-1])[inner[-1]]

    def link(self, place: JsonPath, target: JsonPath) -> str:
        """The `$ref` that leads from a place to another."""
        here, (file, inner) = self.origin(place)[0], self.origin(target)
        address = Path(os.path.relpath(file, here.parent)).as_posix()
        return (
            quote("" if file == here else address) + "#" + quote(pointer(inner), "/$~")
        )

    def define(self, beside: JsonPath, wanted: str, schema: Json) -> str:
        """Add a definition to the file that holds a place. Returns its `$ref` there."""
        root = self.values[self.origin(beside)[0]]
        is_07 = "definitions" in root or "draft-07" in root.get("$schema", "")
        holder = "definitions" if is_07 and "$defs" not in root else "$defs"
        name = Namespace(root.setdefault(holder, {})).claim(wanted)
        root[holder][name] = schema
        return f"#/{holder}/{name}"

    def unshare(self, route: tuple[JsonPath, ...]) -> bool:
        """Give the first `$ref` of a route that shares its target a copy of its own."""
        document = self.document.value
        refs = [node["$ref"] for _, node in keywords.walk(document) if "$ref" in node]
        for place in route:
            ref = value_at(document, place)["$ref"]
            target = ref_target(ref)
            if ref == "#" or refs.count(ref) > 1:
                inner = {node.get("$ref") for _, node in reachable(document, target)}
                # Each copy of a recursive type would call for one more.
                if ref == "#" or ref in inner:
                    raise ByHand(
                        "It shares a recursive type with a field that upstream "
                        "treats otherwise. Give it a definition of its own."
                    )
                twin = copy.deepcopy(self.node(target))
                address = self.link(place, target).partition("#")[0]
                local = self.define(target, str(target[-1]), twin)
                self.node(place)["$ref"] = address + local
                return True
        return False

    def used_definitions(self, start: JsonPath = ()) -> set[tuple[Path, JsonPath]]:
        """The origins of those that a place leads to."""
        return {
            self.origin(path)
            for path, _ in reachable(self.document.value, start)
            if len(path) == 2 and path[0] == "$defs"
        }


def reachable(document: Json, start: JsonPath) -> list[tuple[JsonPath, Json]]:
    """The object schemas at and below a place, and in the definitions that they use."""
    found: dict[JsonPath, Json] = {}
    pending = [start]
    while pending:
        path = pending.pop()
        node = value_at(document, path)
        if isinstance(node, dict) and path not in found:
            found[path] = node
            inner = keywords.subschemas(node)
            pending += [path + step for step, _ in inner if step[0] != "$defs"]
            if node.get("$ref", "#") != "#":
                pending.append(ref_target(node["$ref"]))
    return list(found.items())
