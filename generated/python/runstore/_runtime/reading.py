# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""Turn rows into validated records."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from ..errors import InvalidRowError
from .limits import MAX_INTEGER
from .spec import Column, Kind, R, Spec, StoredField
from .text import MARK, map_strings, mended, unescaped
from .values import MISSING, Parsed
from .writing import FieldWriter

Row = Sequence[Any]


def _read_json(text: str) -> Any:
    try:
        value = from_json(text)
    except ValueError:
        # Another program may have written half a surrogate pair, which this parser takes.
        value = map_strings(json.loads(text), mended)
    return map_strings(value, unescaped) if "\\u001b" in text else value


def _read_any_json(text: str) -> Parsed:
    return Parsed(_read_json(text))


def _read_real(value: Any) -> Any:
    is_whole = type(value) is float and value.is_integer() and abs(value) <= MAX_INTEGER
    return int(value) if is_whole else value


def _read_boolean(value: Any) -> Any:
    return bool(value) if value in (0, 1) else value


_READERS: dict[Kind, Callable[[Any], Any]] = {
    "json": _read_json,
    "real": _read_real,
    "boolean": _read_boolean,
}


class _Layout:
    """The fields whose columns make up a row, in order."""

    def __init__(self, fields: Sequence[StoredField], key: Sequence[str]) -> None:
        stored = [(field, column) for field in fields for column in field.columns]
        self._fields = {field.name: field for field in fields}
        self._columns = [column for _, column in stored]
        self._steps = [
            (
                f.name,
                c.part,
                _read_any_json if f.holds_any_json else _READERS.get(c.kind),
            )
            for f, c in stored
        ]
        attributes = [field.attribute for field, _ in stored]
        self._key_indexes = [attributes.index(part) for part in key]

    def data(self, row: Row) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for index, value in enumerate(row):
            if value is None:
                continue
            name, part, read = self._steps[index]
            if read is not None:
                try:
                    value = read(value)
                except (ValueError, TypeError, RecursionError):
                    raise self.invalid(row, self._columns[index], "not JSON") from None
            elif type(value) is str and MARK in value:
                value = unescaped(value)
            if part is None:
                data[name] = value
            else:
                data.setdefault(name, {})[part] = value
        return data

    def invalid(self, row: Row, column: Column, reason: str) -> InvalidRowError:
        key = tuple(row[index] for index in self._key_indexes)
        return InvalidRowError(key if len(key) > 1 else key[0], column.name, reason)

    def refused(
        self, row: Row, error: ValidationError, *within: str
    ) -> InvalidRowError:
        fault = error.errors(include_url=False, include_input=False)[0]
        path = (*within, *map(str, fault["loc"]))
        columns = self._fields[path[0]].columns
        column = next((c for c in columns if (c.part,) == path[1:2]), columns[0])
        return self.invalid(row, column, f"{'.'.join(path)}: {fault['msg']}")


class RowReader(Generic[R]):
    def __init__(self, spec: Spec[R]) -> None:
        self._model = spec.model
        self._validate = spec.model.__pydantic_validator__.validate_python
        self._fields = {field.attribute: field for field in spec.fields}
        self._key = (spec.key,) if isinstance(spec.key, str) else spec.key
        self._layout = _Layout(spec.fields, self._key)
        self._one_field = cache(self._prepare_field)

    def record(self, row: Row) -> R:
        try:
            record: R = self._validate(self._layout.data(row))
        except ValidationError as error:
            raise self._layout.refused(row, error) from None
        return record

    def field(self, attribute: str, row: Row) -> Any:
        """One required field, from a row of the key's columns and then its own."""
        layout, adapter = self._one_field(attribute)
        name = self._fields[attribute].name
        try:
            return adapter.validate_python(layout.data(row).get(name, MISSING))
        except ValidationError as error:
            raise layout.refused(row, error, name) from None

    def invalid(self, row: Row, column: Column, reason: str) -> InvalidRowError:
        return self._layout.invalid(row, column, reason)

    def _prepare_field(self, attribute: str) -> tuple[_Layout, TypeAdapter[Any]]:
        fields = [self._fields[name] for name in (*self._key, attribute)]
        adapter = FieldWriter(self._model, fields[-1])._adapter
        return _Layout(fields, self._key), adapter
