"""The `x-store` block as written, and the reporting of mistakes in it."""

from collections.abc import Iterable

from ..errors import did_you_mean, quoted
from ..ir.shapes import Field
from ..jsondata import Json, JsonPath
from .bundle import Bundle


class Declaration:
    def __init__(self, bundle: Bundle, fields: Iterable[Field]) -> None:
        self.bundle = bundle
        self.value: Json = bundle.document["x-store"]
        self._reported: list[JsonPath] = []
        self._fields = {field.name: field for field in fields}

    def report(self, path: JsonPath, message: str) -> None:
        """Report a sentence whose subject is the thing at `path`."""
        self._reported.append(path)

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
