"""A schema's files while they are being changed in memory."""

import copy
import json
import os
from pathlib import Path
from urllib.parse import quote

from ..diff.view import Document
from ..jsondata import Json, JsonPath, pointer, value_at
from ..names import Namespace
from ..parse import keywords
from ..parse.bundle import Bundle, ref_target
from ..parse.source import Source, read_limited
from .jsontext import edited


class ByHand(Exception):
    """A change needs a person. The message says what to do."""


class Draft:
    """Paths are those of `document`, and hold until the next `refresh`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._texts: dict[Path, str] = {}
        self.values: dict[Path, Json] = {}
        self.refresh()

    def refresh(self) -> None:
        self.bundle = Bundle(self.path, self._read)
        self.document = Document(self.bundle.document)

    def _read(self, path: Path) -> bytes:
        path = Path(os.path.normpath(path))
        if path not in self.values:
            self._texts[path] = read_limited(path).decode()
            self.values[path] = Source(path).value
        return json.dumps(self.values[path], ensure_ascii=False).encode()

    def changed_texts(self) -> dict[Path, str]:
        texts = {p: edited(text, self.values[p]) for p, text in self._texts.items()}
        return {path: text for path, text in texts.items() if text != self._texts[path]}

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
