"""Fill in the slots of a statement's template, and bind its values."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from .driver import Mode, Request
from .spec import Spec

_SLOT = re.compile(r"\{\{|\}\}|\{([^}]*)\}")


class Requests:
    def __init__(
        self, spec: Spec[Any], dialect: str, tables: Mapping[str, str]
    ) -> None:
        self.table = tables[spec.table]
        self._numbers_placeholders = dialect == "postgresql"
        self._assignments = spec.assignments[dialect]
        self._texts = {**tables, "*": spec.columns[dialect]}
        # A patch has a statement for each choice of fields.
        self._filled = lru_cache(maxsize=512)(self._fill)

    def make(
        self,
        mode: Mode,
        template: str,
        values: Mapping[str, Any],
        condition: str = "",
        patch: tuple[str, ...] = (),
    ) -> Request:
        sql, binds = self._filled(template, condition, patch)
        return mode, sql, [*map(values.__getitem__, binds)]

    def _fill(
        self, template: str, condition: str, patch: tuple[str, ...]
    ) -> tuple[str, list[str]]:
        """The SQL, and the name of the value that each placeholder takes."""
        inner = {
            "+": condition,
            "=": ", ".join(self._assignments[name] for name in patch),
        }
        binds: list[str] = []

        def replacement(found: re.Match[str]) -> str:
            slot = found[1]
            if slot is None:
                return found[0][0]
            if slot in inner:
                return _SLOT.sub(replacement, inner[slot])
            if not slot.startswith(":"):
                return self._texts[slot]
            name = slot[1:].removesuffix(".0")
            if not (self._numbers_placeholders and name in binds):
                binds.append(name)
            return f"${binds.index(name) + 1}" if self._numbers_placeholders else "?"

        return _SLOT.sub(replacement, template), binds
