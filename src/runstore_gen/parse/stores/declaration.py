"""One `x-store` block as written, and the reporting of mistakes in it."""

import copy
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jsonschema_rs

from ...errors import did_you_mean, quoted
from ...ir import Record
from ...ir.shapes import Field
from ...jsondata import Json, JsonPath, value_at
from ...validator import Judge, compile_validator
from ..clauses import Refusal

Report = Callable[[JsonPath, str], None]


@dataclass(frozen=True)
class StoreSource:
    record: Record
    declaration: Json
    judge: Judge
    report: Report
    """Takes a place in the record's schema."""


@cache
def _meta_schema() -> tuple[Json, jsonschema_rs.Validator]:
    meta = json.loads(Path(__file__).with_name("x-store.schema.json").read_bytes())
    return meta, compile_validator(meta)


class Declaration:
    def __init__(self, value: Json, fields: Iterable[Field], report: Report) -> None:
        self.value = copy.deepcopy(value)
        self.mistakes = 0
        self._report = report
        self._fields = {field.name: field for field in fields}

    @property
    def key(self) -> dict[JsonPath, str]:
        """The key's fields, by their places."""
        key = self.value["key"]
        if isinstance(key, str):
            return {("key",): key}
        return {("key", number): name for number, name in enumerate(key)}

    def indexes(self) -> Iterator[tuple[JsonPath, str, Json]]:
        """The place of each index's fields, its name, and its long form."""
        for name, index in self.value.get("indexes", {}).items():
            if isinstance(index, list):
                yield ("indexes", name), name, {"fields": index}
            else:
                yield ("indexes", name, "fields"), name, index

    def report(self, path: JsonPath, message: str) -> None:
        """Report a sentence whose subject is the thing at `path`."""
        subject = ".".join(["x-store", *(s for s in path if isinstance(s, str))])
        self.mistakes += 1
        self._report(("x-store", *path), f"{quoted(subject)[1:-1]} {message}")

    @contextmanager
    def clause(self, path: JsonPath) -> Iterator[None]:
        """Report what is refused inside, at a clause's place."""
        try:
            yield
        except Refusal as refusal:
            self.report(path, str(refusal))
        except RecursionError:
            self.report(path, "nests too deeply.")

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
        meta, validator = _meta_schema()
        is_readable = True
        for error in validator.iter_errors(self.value):
            path = tuple(error.instance_path)
            kind = error.kind
            if isinstance(kind, jsonschema_rs.ValidationErrorKind.AdditionalProperties):
                known = value_at(meta, error.schema_path[:-1])["properties"]
                for key in kind.unexpected:
                    hint = did_you_mean(key, known)
                    self.report((*path, key), f"is not a known key.{hint}")
                    # Read on, it could be taken for the key of another kind of method.
                    value_at(self.value, path).pop(key)
            else:
                is_readable = False
                self.report(path, f"is malformed: {error.message[:200]}.")
        return is_readable

    def check_field_names(self) -> None:
        for path, name in self.key.items():
            self.field(path, name)
        for section in ("create", "update"):
            self.fields(
                (section, "fields"), self.value.get(section, {}).get("fields", ())
            )
        for path, _, index in self.indexes():
            self.fields(path, index["fields"])
