"""SQLite, which is also libSQL and Cloudflare D1."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...ir.expressions import Call, Constant, Kind
from ...ir.methods import Dependent
from ...ir.tables import Column
from ..base import OPERATORS, Dialect
from ..quoting import identifier
from .alterations import SqliteAlterations
from .catalog import SqliteCatalog

# SQLite's LIKE ignores case, so a pattern is restated for GLOB, in this order.
_AS_GLOB = {"[": "[[]", "*": "[*]", "?": "[?]", "%": "*", "_": "?"}


def _like_any() -> str:
    pattern = "{1}"
    for old, new in _AS_GLOB.items():
        pattern = f"replace({pattern}, '{old}', '{new}')"
    return f"{{0}} GLOB {pattern}"


class Sqlite(Dialect):
    name = "sqlite"
    types: ClassVar[Mapping[Kind, str]] = {
        "text": "text",
        "integer": "integer",
        "real": "real",
        "boolean": "integer",
        "json": "text",
    }
    operators: ClassVar[Mapping[str, str]] = OPERATORS | {
        "same": "{0} IS {1}",
        "like": "{0} GLOB {1}",
        "like_any": _like_any(),
        "to_real": "CAST({0} AS real)",
        "truncate": "CAST({0} AS integer)",
        "now": "CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)",
        "random_id": "lower(hex(randomblob(16)))",
    }
    alterations_type = SqliteAlterations
    catalog_type = SqliteCatalog

    def literal(self, value: str | int) -> str:
        sql = super().literal(value)
        return (
            "(" + sql.replace("\r", "' || char(13) || '") + ")" if "\r" in sql else sql
        )

    def column_name(self, name: str) -> str:
        # In double quotes, the name of a column that is gone would be taken for a string.
        return "`" + name.replace("`", "``") + "`"

    def constant(self, constant: Constant) -> str:
        # TRUE could name a column.
        if isinstance(constant.value, bool):
            return str(int(constant.value))
        return super().constant(constant)

    def placeholder(self, slot: str, kind: Kind) -> str:
        # Some JavaScript drivers choose a number's type by its value, or make all of them real.
        return f"CAST({slot} AS {kind})" if kind in ("integer", "real") else slot

    def call(self, call: Call, operands: Sequence[str]) -> str:
        if call.operator == "like":
            glob = re.sub(
                r"\\([\\%_])|[][*?%_]",
                lambda found: found[1] or _AS_GLOB.get(found[0], found[0]),
                operands[1],
            )
            operands = [operands[0], glob]
        return super().call(call, operands)

    def keys_from_json(self, array: str, kinds: Sequence[Kind]) -> str:
        parts = [f"json_extract(value, '$[{n}]')" for n in range(len(kinds))]
        selected = ", ".join(parts) if len(parts) > 1 else "value"
        return f"SELECT {selected} FROM json_each({array})"

    def delete_selected(
        self,
        table: str,
        key: Sequence[str],
        select: str,
        dependents: Sequence[Dependent],
    ) -> list[str]:
        # With one writer at a time, each statement selects the same keys.
        return [
            *(self.delete_in(each.table, each.columns, select) for each in dependents),
            self.delete_in(table, key, select),
        ]

    def check_condition(self, column: Column) -> str | None:
        if column.kind == "boolean":
            return f"{identifier(column.name)} IN (0, 1)"
        return super().check_condition(column)
