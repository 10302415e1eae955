# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""Turn a call's arguments into the values that its statements bind."""

import enum
import json
from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeAlias

from ..errors import InvalidValueError
from .spec import Parameter, Spec
from .values import MISSING
from .writing import FieldWriter, lookup_value, operand_value

Values: TypeAlias = dict[str, Any]


class Unchanged(enum.Enum):
    """The default of a patch's keywords."""

    UNCHANGED = "UNCHANGED"


UNCHANGED: Final = Unchanged.UNCHANGED


def numbered(name: str, parts: Iterable[Any]) -> Values:
    return {f"{name}.{n}" if n else name: part for n, part in enumerate(parts)}


class Arguments:
    def __init__(self, spec: Spec[Any]) -> None:
        self._spec = spec
        self.writers = {f.attribute: FieldWriter(spec.model, f) for f in spec.fields}
        self._part_writers: dict[Any, FieldWriter] = {}
        self.key_columns = [self.writers[name].field.columns[0] for name in spec.key]

    def bind(self, parameters: Sequence[Parameter], given: Sequence[Any]) -> Values:
        """The fields that a patch leaves alone are left out."""
        values: Values = {}
        for parameter, value in zip(parameters, given):
            if value is UNCHANGED and parameter.presence != "required":
                if parameter.presence == "patch":
                    continue
                value = parameter.default
            name = parameter.name
            if parameter.field is not None:
                parts = self._stored(parameter, parameter.field, value)
                values[name] = parts[0]
                if len(parts) > 1:
                    values |= numbered(name, parts)
            elif value is None and parameter.presence == "optional":
                values[name] = None
            elif parameter.is_text_operand:
                values[name] = operand_value(value, name)
            else:
                values[name] = lookup_value(value, parameter.kind, name)
            least = parameter.minimum
            if least is not None and values[name] is not None and values[name] < least:
                raise InvalidValueError(f"{name} must be at least {least}")
        return values

    def _stored(self, parameter: Parameter, field: Any, value: Any) -> list[Any]:
        writer = self.writers.get(field) or self._part_writers.get(field)
        if writer is None:
            writer = self._part_writers[field] = FieldWriter(*field)
        if value is MISSING or (value is None and not parameter.takes_null):
            if parameter.presence == "optional":
                return [None] * len(writer.field.columns)
            if parameter.presence == "required":
                raise InvalidValueError(
                    f"{parameter.name} is required, so needs a value"
                )
        return writer.column_values(value)

    def key(self, key: Any, label: str) -> tuple[Any, ...]:
        """A key as it is stored."""
        columns = self.key_columns
        parts = key if len(columns) > 1 else [key]
        if not isinstance(parts, (tuple, list)) or len(parts) != len(columns):
            raise InvalidValueError(
                f"{label}: a key is a tuple of {', '.join(self._spec.key)}"
            )
        return tuple(lookup_value(p, c.kind, label) for p, c in zip(parts, columns))

    def keys(self, given: Any) -> tuple[list[tuple[Any, ...]], str]:
        """The keys as they are stored, and the same as JSON."""
        if isinstance(given, (str, bytes)) or not isinstance(given, Iterable):
            raise InvalidValueError("keys must be a list of keys")
        keys = [self.key(key, "keys") for key in given]
        listed = keys if len(self.key_columns) > 1 else [key[0] for key in keys]
        return keys, json.dumps(listed, ensure_ascii=False)

    def columns_of(self, record: Any, names: Sequence[str]) -> list[Any]:
        """The values that a record has in these columns."""
        values: Values = {}
        for attribute, writer in self.writers.items():
            own = [column.name for column in writer.field.columns]
            if any(name in names for name in own):
                values.update(
                    zip(own, writer.column_values(getattr(record, attribute)))
                )
        return [values[name] for name in names]
