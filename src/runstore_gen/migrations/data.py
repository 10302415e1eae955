"""The statements that move or fill stored values."""

import json
from collections.abc import Sequence
from dataclasses import replace

from ..dialects import Dialect
from ..dialects.quoting import ESCAPE_MARK, identifier
from ..ir.expressions import Constant
from ..ir.tables import Column, Table
from ..jsondata import Json, compact
from .stored import StoredTable


def can_reach(keys: Sequence[str]) -> bool:
    """SQLite's JSON paths have no escapes."""
    return all(key and json.dumps(key, ensure_ascii=False)[1:-1] == key for key in keys)


def needs_escapes(value: Json) -> bool:
    """Whether it holds text that a store would not write as it is."""
    text = compact(value)
    return any(json.dumps(special)[1:-1] in text for special in ("\0", ESCAPE_MARK))


def stored_value(column: Column, value: Json) -> Json:
    if column.kind == "json":
        return compact(value)
    return int(value) if column.kind == "integer" else value


def convert(
    table: Table, source: str, old: Column, new: Column, dialect: Dialect
) -> str:
    """Copy a plain column into a JSON one."""
    value = dialect.alterations.as_json(replace(old, name=source))
    where = f"{identifier(source)} IS NOT NULL"
    return dialect.alterations.update(table, {new.name: value}, where)


def fill(
    stored: StoredTable, path: Sequence[str], value: Json, dialect: Dialect
) -> str:
    """Give a property a value wherever its parent is present and it is not."""
    table, alterations = stored.table, dialect.alterations
    column, keys = stored.column_at(path)
    if column and keys:
        return alterations.fill_key(table, column.name, keys, compact(value))
    columns = stored.columns_of(path[0])
    where = " AND ".join(f"{identifier(c.name)} IS NULL" for c in columns)
    if column is None:
        parts = {c: stored.places[c.name][1] for c in columns}
        values = {c: value[part] for c, part in parts.items() if part in value}
    else:
        parent = f" AND NOT ({where})" if path[1:] and not column.not_null else ""
        values, where = {column: value}, f"{identifier(column.name)} IS NULL{parent}"
    constants = {
        c.name: dialect.constant(Constant(stored_value(c, v), c.kind))
        for c, v in values.items()
    }
    return alterations.update(table, constants, where)
