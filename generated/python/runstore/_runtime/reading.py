# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""Turn rows into validated records."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain
from typing import Any, Generic

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import from_json

from ..errors import InvalidRowError
from .documents import is_sliceable, parsed_slices
from .faults import faults
from .limits import MAX_BYTES, MAX_INTEGER
from .spec import Column, Kind, R, Spec, StoredField
from .text import MARK, map_strings, replace_lone_surrogates, unescaped
from .values import MISSING, Parsed, finite
from .writing import field_adapter

Row = Sequence[Any]

_MARK_IN_JSON = json.dumps(MARK)[1:-1]
_NUMBER_FORM = bytes.maketrans(b"123456789E+", b"000000000e0")
_LONG_TEXT, _SLICED_FROM = 2000, 200_000


def _has_mark(text: str) -> bool:
    # For the needles of this file, `rfind` is several times as fast as `in`.
    return text.rfind(_MARK_IN_JSON) >= 0


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


def _read_json(text: str) -> Any:
    if len(text) <= MAX_BYTES:
        try:
            value = from_json(text, allow_inf_nan=False, cache_strings="keys")
        except ValueError:
            pass
        else:
            is_plain = "\\" not in text or not _has_mark(text)
            return value if is_plain else map_strings(value, unescaped)
    # This parser takes half a surrogate pair, which another program may have written.
    # Its hook is Python code, so other threads get the GIL while it reads a huge text.
    value = json.loads(text, object_hook=lambda each: each, parse_constant=_refuse)
    return map_strings(value, lambda each: unescaped(replace_lone_surrogates(each)))


def _read_any_json(text: str) -> Parsed:
    value = _read_json(text)
    # Only a long exponent or a long row of digits can overflow to infinity.
    form = text.encode().translate(_NUMBER_FORM)
    may_overflow = form.rfind(b"e000") >= 0 or form.rfind(b"0" * 200) >= 0
    return Parsed(finite(value) if may_overflow else value)


class _ModelsReader:
    """Reads a long column straight into models, which the record's validation passes by."""

    def __init__(self, model: type[BaseModel], attribute: str) -> None:
        self._field = model, attribute

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return field_adapter(*self._field)

    def read(self, text: str) -> Any:
        """What is invalid comes back as data, for the record's validation to name."""
        if len(text) <= _LONG_TEXT:
            return _read_json(text)
        validator = self._adapter.validator
        if len(text) <= MAX_BYTES and not _has_mark(text):
            with suppress(ValidationError):
                if len(text) < _SLICED_FROM or not is_sliceable(self._adapter):
                    return validator.validate_json(text)
                return [*chain(*parsed_slices(text, validator.validate_json))]
        data = _read_json(text)
        if len(text) > MAX_BYTES and type(data) is list and is_sliceable(self._adapter):
            # One at a time, so that other threads get the GIL.
            with suppress(ValidationError):
                return [validator.validate_python([item])[0] for item in data]
        return data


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


def _reader(
    model: type[BaseModel], field: StoredField, column: Column
) -> Callable[[Any], Any] | None:
    if field.holds_any_json:
        return _read_any_json
    if field.holds_models and column.part is None and not field.check:
        return _ModelsReader(model, field.attribute).read
    return _READERS.get(column.kind)


class _Layout:
    """The fields whose columns make up a row, in order."""

    def __init__(
        self, model: type[BaseModel], fields: Sequence[StoredField], key: Sequence[str]
    ) -> None:
        stored = [(field, column) for field in fields for column in field.columns]
        self._fields = {field.name: field for field in fields}
        self._columns = [column for _, column in stored]
        self._steps = [(f.name, c.part, _reader(model, f, c)) for f, c in stored]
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
        parts = (row[index] for index in self._key_indexes)
        key = [unescaped(p) if type(p) is str else p for p in parts]
        return InvalidRowError(
            tuple(key) if len(key) > 1 else key[0], column.name, reason
        )

    def refused(
        self, row: Row, error: ValidationError, data: Any, *within: str
    ) -> InvalidRowError:
        inner, reason = faults(error, data)[0]
        path = (*within, *inner)
        # A rule of the whole record names no field.
        field = self._fields.get(path[0]) if path else None
        columns = field.columns if field else self._columns
        column = next((c for c in columns if (c.part,) == path[1:2]), columns[0])
        return self.invalid(row, column, f"{'.'.join(path)}: {reason}")


class RowReader(Generic[R]):
    def __init__(self, spec: Spec[R]) -> None:
        self._model = spec.model
        self._validate = spec.model.__pydantic_validator__.validate_python
        self._fields = {field.attribute: field for field in spec.fields}
        self._key = spec.key
        self._layout = _Layout(spec.model, spec.fields, self._key)
        self._one_field = cache(self._prepare_field)

    def record(self, row: Row) -> R:
        data = self._layout.data(row)
        try:
            record: R = self._validate(data)
        except ValidationError as error:
            raise self._layout.refused(row, error, data) from None
        return record

    def field(self, attribute: str, row: Row) -> Any:
        """One required field, from a row of the key's columns and then its own."""
        layout, adapter = self._one_field(attribute)
        field = self._fields[attribute]
        data = layout.data(row).get(field.name, MISSING)
        try:
            value = adapter.validator.validate_python(data)
            if field.check:
                field.check(data.value if type(data) is Parsed else data)
        except ValidationError as error:
            raise layout.refused(row, error, data, field.name) from None
        return value

    def invalid(self, row: Row, column: Column, reason: str) -> InvalidRowError:
        return self._layout.invalid(row, column, reason)

    def _prepare_field(self, attribute: str) -> tuple[_Layout, TypeAdapter[Any]]:
        fields = [self._fields[name] for name in (*self._key, attribute)]
        layout = _Layout(self._model, fields, self._key)
        return layout, field_adapter(self._model, attribute)
