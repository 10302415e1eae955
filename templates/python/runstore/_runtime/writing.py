"""Turn a caller's values into those of columns and parameters."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, StrictBool, StrictStr, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, SchemaValidator

from ..errors import InvalidValueError
from . import limits
from .documents import encoded, is_sliceable
from .faults import explain
from .plain import plain, refuse_python_names
from .record import CONFIG
from .shortcut import Unusual, shortcut
from .spec import Column, Kind, StoredField
from .text import escaped, never_stored, replace_lone_surrogates
from .values import MISSING, Integer, Number

_SCALARS: dict[Kind, TypeAdapter[Any]] = {
    "text": TypeAdapter(StrictStr),
    "integer": TypeAdapter(Integer),
    "real": TypeAdapter(Number),
    "boolean": TypeAdapter(StrictBool),
}


def lookup_value(value: Any, kind: Kind, label: str) -> Any:
    """A parameter that is compared with what is stored."""
    if kind == "text" and isinstance(value, str):
        # NUL, the mark and surrogates are not printable.
        if type(value) is str and len(value) < 1024 and value.isprintable():
            return value
        limits.check_size(len(value), label)
        is_whole = replace_lone_surrogates(value) == value
        return escaped(value) if is_whole else never_stored(value)
    try:
        value = _SCALARS[kind].validator.validate_python(value)
    except ValidationError as error:
        raise InvalidValueError(explain(error, label)) from None
    limits.check_number(value, label)
    # Or SQLite would divide by a whole number as by an integer.
    return float(value) if kind == "real" else value


def operand_value(value: Any, label: str) -> Any:
    """Text that a command computes a stored value from."""
    if (
        isinstance(value, str)
        and escaped(value := replace_lone_surrogates(value)) != value
    ):
        raise InvalidValueError(
            f"{label} is used in an SQL expression, so cannot hold NUL"
        )
    return lookup_value(value, "text", label)


def field_adapter(model: type[BaseModel], attribute: str) -> TypeAdapter[Any]:
    """Validates one field of a model."""
    info = model.model_fields[attribute]
    annotation: Any = info.annotation
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return TypeAdapter(annotation)
    for constraint in info.metadata:
        annotation = Annotated[annotation, constraint]
    return TypeAdapter(annotation, config=CONFIG)


class FieldWriter:
    def __init__(self, model: type[BaseModel], field: StoredField) -> None:
        self.field = field
        self._model = model
        self._info = model.model_fields[field.attribute]
        self._label = field.attribute
        self._column = field.columns[0]

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return field_adapter(self._model, self.field.attribute)

    @cached_property
    def _shortcut(self) -> SchemaValidator:
        is_checked = self.field.check is not None
        return shortcut(self._adapter.core_schema, is_checked=is_checked)

    @cached_property
    def _is_sliceable(self) -> bool:
        return self.field.check is None and is_sliceable(self._adapter)

    def column_values(self, value: Any) -> list[Any]:
        """One value for each of the field's columns."""
        if value is MISSING or (value is None and self._info.default is None):
            if self._info.is_required():
                raise InvalidValueError(
                    f"{self._label} is required, so cannot be cleared"
                )
            return [None] * len(self.field.columns)
        if self._column.part is not None:
            return self._spread(value)
        if self._column.kind == "json":
            return [self._document(value)]
        return [self._scalar(value)]

    def _check(self, data: Any) -> None:
        if self.field.check:
            try:
                self.field.check(data)
            except ValidationError as error:
                raise InvalidValueError(explain(error, self._label, data)) from None

    def _scalar(self, value: Any) -> Any:
        if isinstance(value, str):
            value = limits.checked_text(
                value, self._label, self._column.indexed, self.field.max_bytes
            )
        try:
            value = self._adapter.validator.validate_python(value)
        except ValidationError as error:
            raise InvalidValueError(explain(error, self._label)) from None
        self._check(value)
        return _stored_scalar(value, self._label)

    def _document(self, value: Any) -> str:
        to_data, max_bytes = self._shortcut.validate_python, self.field.max_bytes
        try:
            if self._is_sliceable:
                return encoded(value, self._label, max_bytes, to_data)
            text = encoded(data := to_data(value), self._label, max_bytes)
        except (ValidationError, Unusual, KeyError, PydanticSerializationError):
            text = encoded(data := self._validated_data(value), self._label, max_bytes)
        self._check(data)
        return text

    def _validated_data(self, value: Any) -> Any:
        """Models are validated too, as they may have been changed since they were made."""
        data = plain(value, self._label)
        try:
            validated = self._adapter.validator.validate_python(data)
        except ValidationError as error:
            reason = explain(error, self._label, data) + self._misnamed_key(data)
            raise InvalidValueError(reason) from None
        if self.field.holds_models or self._column.part is not None:
            refuse_python_names(validated, data, self._label)
        return data

    def _misnamed_key(self, data: Any) -> str:
        """A Python name in a dict is a likely reason for a field to be missing."""
        try:
            self._shortcut.validate_python(data)
        except (ValidationError, Unusual) as error:
            if isinstance(error, Unusual):
                return f"; {error}"
        return ""

    def _spread(self, value: Any) -> list[Any]:
        parts = dict(self._validated_data(value))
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
            return encoded(value, label, self.field.max_bytes)
        if isinstance(value, str):
            value = limits.checked_text(
                value, label, column.indexed, self.field.max_bytes
            )
        return _stored_scalar(int(value) if column.kind == "integer" else value, label)


def _stored_scalar(value: Any, label: str) -> Any:
    if isinstance(value, str):
        return escaped(value)
    limits.check_number(value, label)
    return value
