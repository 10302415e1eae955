"""Name, create and check the one table of a project."""

from typing import Any

from ..errors import TableError
from .driver import Plan
from .location import table_slots

_LIST_COLUMNS = {
    "sqlite": "SELECT name FROM pragma_table_info(?)",
    "postgresql": "SELECT attname::text FROM pg_attribute WHERE attnum > 0 "
    "AND NOT attisdropped AND attrelid = to_regclass(quote_ident($1::text))",
}


class Tables:
    def __init__(self, data: Any, names: dict[str, str], schema: str | None) -> None:
        self._dialect, table, indexes, self._create, self._columns = data
        self._name = names.get(table, table)
        self._slots = table_slots(table, self._name, indexes)
        self.names = {table: self._name}
        self.qualified = {table: f'"{self._name}"'}

    def prepare(self, declared: list[str], create: bool) -> Plan[None]:
        listing = _LIST_COLUMNS[self._dialect]
        rows, _ = yield "read", listing, [self._name]
        if not rows and create:
            yield "script", self._create.format(**self._slots), []
            rows, _ = yield "read", listing, [self._name]
        present = {name.lower() for (name,) in rows}
        if missing := [n for n in self._columns if n.lower() not in present]:
            statements = "".join(
                f'\n  ALTER TABLE "{self._name}" ADD COLUMN {self._columns[name]};'
                for name in missing
            )
            raise TableError(
                f"The table {self._name} lacks the columns {', '.join(missing)}. "
                f"Run `migrate`, or add them with your own tool:{statements}"
            )
