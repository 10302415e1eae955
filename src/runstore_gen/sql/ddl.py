"""The statements that create a table."""

from ..ir.store import Column, Index, Table
from .dialects import Dialect
from .quoting import identifier, literal, verbatim


def check_condition(column: Column, dialect: Dialect) -> str | None:
    name = identifier(column.name)
    if column.choices:
        return f"{name} IN ({', '.join(map(literal, column.choices))})"
    if column.minimum is not None:
        return f"{name} BETWEEN {column.minimum} AND {column.maximum}"
    if column.kind == "boolean" and dialect.checks_booleans:
        return f"{name} IN (0, 1)"
    return None


def check_name(column: Column) -> str:
    """It omits the table's name, so it is the same in a table of any name."""
    return f"{column.name}_check".encode()[:63].decode(errors="ignore")


def column_definition(table: Table, column: Column, dialect: Dialect) -> str:
    words = [identifier(column.name), dialect.types[column.kind]]
    if column.not_null:
        words.append("NOT NULL")
    if column.name == table.key.name:
        words.append("PRIMARY KEY")
    if condition := check_condition(column, dialect):
        words.append(f"CONSTRAINT {identifier(check_name(column))} CHECK ({condition})")
    return " ".join(words)


def _body(table: Table, dialect: Dialect) -> str:
    lines = (f"  {column_definition(table, c, dialect)}" for c in table.columns)
    return "(\n" + ",\n".join(lines) + "\n)"


def _create_table(name: str, body: str) -> str:
    return f"CREATE TABLE IF NOT EXISTS {identifier(name)} {body};"


def _create_index(name: str, table_name: str, columns: str) -> str:
    target = f"{identifier(table_name)} ({columns})"
    return f"CREATE INDEX IF NOT EXISTS {identifier(name)} ON {target};"


def _index_columns(index: Index) -> str:
    return ", ".join(map(identifier, index.columns))


def create_table(table: Table, dialect: Dialect) -> str:
    return _create_table(table.name, _body(table, dialect))


def create_index(table: Table, index: Index) -> str:
    return _create_index(index.name, table.name, _index_columns(index))


def create_all(table: Table, dialect: Dialect) -> list[str]:
    return [
        create_table(table, dialect),
        *(create_index(table, i) for i in table.indexes),
    ]


def index_name_template(table: Table, index: Index) -> str:
    """Indexes share one namespace, so their names follow the table's."""
    if index.name.startswith(f"{table.name}_"):
        return "{table}" + index.name.removeprefix(table.name)
    return "{prefix}" + index.name


def create_script_template(table: Table, dialect: Dialect) -> str:
    """What a store runs when its table is absent. See `statements` for the slots."""
    script = [_create_table("{table}", verbatim(_body(table, dialect)))]
    for index in table.indexes:
        name = index_name_template(table, index)
        script.append(_create_index(name, "{table}", verbatim(_index_columns(index))))
    return dialect.create_script("\n".join(script))
