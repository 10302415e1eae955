"""Digests that are equal only for schemas that assert the same, through `$ref` too."""

import hashlib
import json
from collections.abc import Callable, Iterable

from ..jsondata import Json, JsonPath, value_at
from ..parse import keywords
from ..parse.bundle import ref_target


def digest(value: Json) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


class Fingerprints:
    """Annotations, the order of keys and the names of definitions do not count."""

    def __init__(self, document: Json) -> None:
        self._document = document
        self._bodies: dict[str, tuple[str, list[str]]] = {}
        self._closures: dict[str, str] = {}

    def of(self, schema: Json) -> str:
        return digest(_canonical(schema, self._closure))

    def of_places(self, paths: Iterable[JsonPath]) -> str:
        return digest([self.of(value_at(self._document, path)) for path in paths])

    def _closure(self, start: str) -> str:
        """Number the definitions as they are reached, so that cycles end."""
        if start not in self._closures:
            numbers, order, parts = {start: 0}, [start], []
            for ref in order:
                body, targets = self._body(ref)
                for target in targets:
                    if target not in numbers:
                        numbers[target] = len(order)
                        order.append(target)
                parts.append((body, [numbers[target] for target in targets]))
            self._closures[start] = digest(parts)
        return self._closures[start]

    def _body(self, ref: str) -> tuple[str, list[str]]:
        if ref not in self._bodies:
            targets: list[str] = []
            schema = value_at(self._document, ref_target(ref))
            self._bodies[ref] = digest(_canonical(schema, targets.append)), targets
        return self._bodies[ref]


def _canonical(schema: Json, link: Callable[[str], Json]) -> Json:
    if not isinstance(schema, dict):
        return schema or "false"
    asserted = {k: v for k, v in schema.items() if not keywords.is_annotation(k)}
    children = sorted(keywords.subschemas(asserted), key=lambda child: child[0])
    holders = {step[0] for step, _ in children}
    plain = {k: v for k, v in asserted.items() if k not in holders}
    if "$ref" in plain:
        plain["$ref"] = link(plain["$ref"])
    for unordered in ("enum", "required", "type"):
        if isinstance(plain.get(unordered), list):
            plain[unordered] = sorted(plain[unordered], key=json.dumps)
    inner = [(step, _canonical(child, link)) for step, child in children]
    return [plain, inner] if asserted else True
