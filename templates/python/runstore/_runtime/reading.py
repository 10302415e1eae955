"""Turn rows into validated records."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Generic

from pydantic import ValidationError
from pydantic_core import from_json

from ..errors import InvalidRowError
from .limits import MAX_INTEGER
from .spec import Column, Kind, R, Spec
from .text import MARK, map_strings, mended, unescaped
from .values import Parsed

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


class RowReader(Generic[R]):
    def __init__(self, spec: Spec[R]) -> None:
        self._validate = spec.model.__pydantic_validator__.validate_python
        self._fields = {field.name: field for field in spec.fields}
        stored = [(field, column) for field in spec.fields for column in field.columns]
        self._columns = [column for _, column in stored]
        self._steps = [
            (
                f.name,
                c.part,
                _read_any_json if f.holds_any_json else _READERS.get(c.kind),
            )
            for f, c in stored
        ]
        self._key_index = [field.attribute for field, _ in stored].index(spec.key)

    def record(self, row: Row) -> R:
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
        try:
            record: R = self._validate(data)
        except ValidationError as error:
            raise self._refused(row, error) from None
        return record

    def invalid(self, row: Row, column: Column, reason: str) -> InvalidRowError:
        return InvalidRowError(row[self._key_index], column.name, reason)

    def _refused(self, row: Row, error: ValidationError) -> InvalidRowError:
        fault = error.errors(include_url=False, include_input=False)[0]
        path = tuple(map(str, fault["loc"]))
        columns = self._fields[path[0]].columns
        column = next((c for c in columns if (c.part,) == path[1:2]), columns[0])
        return self.invalid(row, column, f"{'.'.join(path)}: {fault['msg']}")
