"""The statements that move or fill stored values. Each is harmless if run twice."""

import json
from collections.abc import Callable, Sequence

from ..ir.store import Column, Table
from ..jsondata import Json
from ..sql.dialects import SQLITE, Dialect
from ..sql.quoting import identifier, literal
from .columns import column_at


def can_reach(keys: Sequence[str]) -> bool:
    """SQLite's JSON paths have no escapes."""
    return all(key and json.dumps(key, ensure_ascii=False)[1:-1] == key for key in keys)


def convert(
    table: Table, source: str, old: Column, new: Column, dialect: Dialect
) -> str:
    """Copy a plain column into a JSON one."""
    name = identifier(source)
    in_sqlite = {
        "text": f"json_quote({name})",
        "boolean": f"CASE WHEN {name} THEN 'true' ELSE 'false' END",
    }
    # Unlike a cast, quote() keeps every digit.
    value = (
        in_sqlite.get(old.kind, f"quote({name})")
        if dialect is SQLITE
        else f"to_json({name})"
    )
    return _update(table, {new.name: value}, f"{name} IS NOT NULL")


def fill(table: Table, path: Sequence[str], value: Json, dialect: Dialect) -> str:
    """Give a property a value wherever its parent is present and it is not."""
    column, keys = column_at(table, path)
    if column and keys:
        return _fill_key(table, column, keys, literal(_compact(value)), dialect)
    columns = [c for c in table.columns if c.field.name == path[0]]
    absent = " AND ".join(f"{identifier(c.name)} IS NULL" for c in columns)
    if column is None:
        parts = ((c, c.part.name) for c in columns if c.part and c.part.name in value)
        return _update(table, {c.name: _stored(c, value[n]) for c, n in parts}, absent)
    where = f"{identifier(column.name)} IS NULL"
    if column.part and not column.not_null:
        where += f" AND NOT ({absent})"
    return _update(table, {column.name: _stored(column, value)}, where)


def rename(table: Table, path: Sequence[str], former: str, dialect: Dialect) -> str:
    """Rename a key inside a JSON column."""
    column, keys = column_at(table, path)
    assert column
    name, old_keys = identifier(column.name), [*keys[:-1], former]
    if dialect is SQLITE:
        old, new = _sqlite_path(old_keys), _sqlite_path(keys)
        value = f"json_remove(json_set({name}, {new}, {name} -> {old}), {old})"
    else:
        key = f"CASE key WHEN {literal(former)} THEN {literal(keys[-1])} ELSE key END"
        value = _rewritten(
            name, keys[:-1], lambda o: _object(key, "value", f"json_each({o})")
        )
    has_old, has_new = (_type_at(name, k, dialect) for k in (old_keys, keys))
    where = f"{has_old} IS NOT NULL AND {has_new} IS NULL"
    return _update(table, {column.name: value}, where)


def _fill_key(
    table: Table, column: Column, keys: Sequence[str], text: str, dialect: Dialect
) -> str:
    def extended(object_: str) -> str:
        added = f"SELECT {literal(keys[-1])}, {text}::json"
        entries = f"(SELECT * FROM json_each({object_}) UNION ALL {added}) AS entries"
        return _object("key", "value", entries)

    name = identifier(column.name)
    if dialect is SQLITE:
        value = f"json_set({name}, {_sqlite_path(keys)}, json({text}))"
    else:
        value = _rewritten(name, keys[:-1], extended)
    parent, own = (_type_at(name, k, dialect) for k in (keys[:-1], keys))
    return _update(
        table, {column.name: value}, f"{parent} = 'object' AND {own} IS NULL"
    )


def _rewritten(column: str, keys: Sequence[str], change: Callable[[str], str]) -> str:
    """Change a nested object in PostgreSQL without jsonb, which rewrites large numbers."""
    sql = change(_postgresql_path(column, keys))
    for depth in reversed(range(len(keys))):
        value = f"CASE key WHEN {literal(keys[depth])} THEN {sql} ELSE value END"
        sql = _object(
            "key", value, f"json_each({_postgresql_path(column, keys[:depth])})"
        )
    return sql


def _object(key: str, value: str, entries: str) -> str:
    return f"(SELECT json_object_agg({key}, {value}) FROM {entries})"


def _type_at(column: str, keys: Sequence[str], dialect: Dialect) -> str:
    if dialect is SQLITE:
        return f"json_type({column}, {_sqlite_path(keys)})"
    return f"json_typeof({_postgresql_path(column, keys)})"


def _sqlite_path(keys: Sequence[str]) -> str:
    return literal("$" + "".join(f'."{key}"' for key in keys))


def _postgresql_path(column: str, keys: Sequence[str]) -> str:
    # Qualified, since json_each has columns named key and value.
    return " -> ".join([f"stored.{column}::json", *map(literal, keys)])


def _compact(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _stored(column: Column, value: Json) -> str:
    if column.kind == "json":
        return literal(_compact(value))
    return literal(value) if column.kind == "text" else _compact(value).upper()


def _update(table: Table, values: dict[str, str], where: str) -> str:
    assignments = ", ".join(f"{identifier(k)} = {v}" for k, v in values.items())
    alias = " AS stored" if "stored." in where else ""
    return f"UPDATE {identifier(table.name)}{alias} SET {assignments}\n  WHERE {where};"
