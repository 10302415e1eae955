# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Turn a caller's values into those of columns and parameters."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, StrictBool, StrictStr, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, from_json, to_json

from ..errors import InvalidValueError
from . import limits
from .record import CONFIG
from .spec import Column, Kind, StoredField
from .text import escaped, map_strings, mended
from .values import MISSING, Integer, Number

_SCALARS: dict[Kind, TypeAdapter[Any]] = {
    "text": TypeAdapter(StrictStr),
    "integer": TypeAdapter(Integer),
    "real": TypeAdapter(Number),
    "boolean": TypeAdapter(StrictBool),
}


class NoSuchText(Exception):
    """No row can hold this text, so a lookup by it finds nothing."""


def explain(error: ValidationError, label: str) -> str:
    faults = error.errors(include_url=False, include_input=False)[:3]
    return "; ".join(
        f"{'.'.join(map(str, [label, *fault['loc']]))}: {fault['msg']}"
        for fault in faults
    )


def lookup_value(value: Any, kind: Kind, label: str) -> Any:
    """A parameter that is compared with what is stored."""
    if kind == "text" and isinstance(value, str):
        if mended(value) != value:
            raise NoSuchText
        limits.check_size(len(value), label)
        return escaped(value)
    try:
        value = _SCALARS[kind].validator.validate_python(value)
    except ValidationError as error:
        raise InvalidValueError(explain(error, label)) from None
    limits.check_number(value, label)
    # Or SQLite would divide by a whole number as by an integer.
    return float(value) if kind == "real" else value


def operand_value(value: Any, label: str) -> Any:
    """Text that a command computes a stored value from."""
    if isinstance(value, str) and escaped(value := mended(value)) != value:
        raise InvalidValueError(
            f"{label} is used in an SQL expression, so cannot hold NUL"
        )
    return lookup_value(value, "text", label)


class FieldWriter:
    def __init__(self, model: type[BaseModel], field: StoredField) -> None:
        self.field = field
        self._info = model.model_fields[field.attribute]
        self._label = field.attribute
        self._column = field.columns[0]

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        annotation: Any = self._info.annotation
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return TypeAdapter(annotation)
        for constraint in self._info.metadata:
            annotation = Annotated[annotation, constraint]
        return TypeAdapter(annotation, config=CONFIG)

    def column_values(self, value: Any) -> list[Any]:
        """One value for each of the field's columns."""
        if value is MISSING or (value is None and self._info.default is None):
            if self._info.is_required():
                raise InvalidValueError(
                    f"{self._label} is required, so cannot be cleared"
                )
            return [None] * len(self.field.columns)
        try:
            if self._column.part is not None:
                return self._spread(value)
            if self._column.kind == "json":
                return [self._document(value)]
            return [self._scalar(value)]
        except ValidationError as error:
            raise InvalidValueError(explain(error, self._label)) from None

    def _validated(self, value: Any) -> Any:
        return self._adapter.validator.validate_python(value)

    def _check(self, value: Any) -> None:
        if self.field.check:
            self.field.check(value)

    def _scalar(self, value: Any) -> Any:
        if isinstance(value, str):
            value = limits.checked_text(value, self._label, self._column.indexed)
        value = self._validated(value)
        self._check(value)
        return _stored_scalar(value, self._label)

    def _document(self, value: Any) -> str:
        try:
            data = to_json(self._validated(value), inf_nan_mode="constants")
            limits.check_size(len(data), self._label)
            # A model is not validated again as an input, and may have been mutated.
            if self.field.holds_models:
                self._adapter.validator.validate_json(data)
        except (ValidationError, PydanticSerializationError):
            value = _plain(value, self._label)
            self._validated(value)
            data = to_json(value)
        stored = _stored_json(data, self._label)
        if self.field.check:
            self.field.check(from_json(data))
        return stored

    def _spread(self, value: Any) -> list[Any]:
        parts = _plain(value, self._label)
        self._validated(parts)
        self._check(parts)
        values = [self._part(parts, column) for column in self.field.columns]
        if parts:
            keys = ", ".join(map(repr, parts))
            raise InvalidValueError(
                f"{self._label}: the table has no column for {keys}"
            )
        return values

    def _part(self, parts: dict[Any, Any], column: Column) -> Any:
        if column.part not in parts:
            return None
        value, label = parts.pop(column.part), f"{self._label}.{column.part}"
        if column.kind == "json":
            return _stored_json(to_json(value), label)
        if isinstance(value, str):
            value = limits.checked_text(value, label, indexed=False)
        return _stored_scalar(int(value) if column.kind == "integer" else value, label)


def _stored_scalar(value: Any, label: str) -> Any:
    if isinstance(value, str):
        return escaped(value)
    limits.check_number(value, label)
    return value


def _stored_json(data: bytes, label: str) -> str:
    limits.check_size(len(data), label)
    limits.check_depth(data, label)
    limits.check_integers(data, label)
    if b"\\u0000" in data or b"\\u001b" in data:
        data = to_json(map_strings(from_json(data), escaped))
    return data.decode()


def _plain(value: Any, label: str, depth: int = 0) -> Any:
    """Dicts, lists and mended text. What is not JSON is left for validation to refuse."""
    if isinstance(value, str):
        return mended(value)
    if isinstance(value, BaseModel):
        value = _present_values(value)
    if not isinstance(value, (Mapping, list, tuple)):
        return value
    if depth >= limits.MAX_DEPTH:
        raise limits.too_deep(label)
    if not isinstance(value, Mapping):
        return [_plain(item, label, depth + 1) for item in value]
    return {
        mended(key) if isinstance(key, str) else key: _plain(item, label, depth + 1)
        for key, item in value.items()
    }


def _present_values(model: BaseModel) -> dict[str, Any]:
    """One level of a dump, which unlike a dump cannot fail."""
    present = {
        info.alias or name: value
        for name, info in type(model).model_fields.items()
        if (value := getattr(model, name)) is not info.default
    }
    return present | (model.model_extra or {})
