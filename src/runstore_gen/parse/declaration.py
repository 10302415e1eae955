"""The `x-store` block as written, and the reporting of mistakes in it."""

import json
from collections.abc import Iterable
from pathlib import Path

import jsonschema_rs

from ..errors import did_you_mean, quoted
from ..ir.shapes import Field
from ..jsondata import Json, JsonPath, value_at
from ..validator import compile_validator
from .bundle import Bundle


class Declaration:
    def __init__(self, bundle: Bundle, fields: Iterable[Field]) -> None:
        self.bundle = bundle
        self.value: Json = bundle.document["x-store"]
        self._reported: list[JsonPath] = []
        self._fields = {field.name: field for field in fields}

    def report(self, path: JsonPath, message: str) -> None:
        """Report a sentence whose subject is the thing at `path`."""
        subject = ".".join(["x-store", *(s for s in path if isinstance(s, str))])
        self._reported.append(path)
        self.bundle.report(("x-store", *path), f"{quoted(subject)[1:-1]} {message}")

    def is_at_fault(self, path: JsonPath) -> bool:
        return any(reported[: len(path)] == path for reported in self._reported)

    def field(self, path: JsonPath, name: str) -> Field | None:
        if name not in self._fields:
            hint = did_you_mean(name, self._fields)
            self.report(path, f"names {quoted(name)}, which is not a property.{hint}")
        return self._fields.get(name)

    def fields(self, path: JsonPath, names: Iterable[str]) -> tuple[Field, ...]:
        found = (self.field((*path, i), name) for i, name in enumerate(names))
        return tuple(field for field in found if field)

    def check_form(self) -> bool:
        """Report what the meta-schema refuses, and say if the block can be read on."""
        meta = json.loads(Path(__file__).with_name("x-store.schema.json").read_bytes())
        is_readable = True
        for error in compile_validator(meta).iter_errors(self.value):
            path = tuple(error.instance_path)
            kind = error.kind
            if isinstance(kind, jsonschema_rs.ValidationErrorKind.AdditionalProperties):
                known = value_at(meta, error.schema_path[:-1])["properties"]
                for key in kind.unexpected:
                    hint = did_you_mean(key, known)
                    self.report((*path, key), f"is not a known key.{hint}")
            else:
                is_readable = False
                self.report(path, f"is malformed: {error.message[:200]}.")
        return is_readable
