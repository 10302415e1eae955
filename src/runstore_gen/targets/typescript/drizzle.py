"""The DDL again, as a Drizzle table."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...ir.store import Column, ColumnKind, Store, Table
from ...names import Namespace, pascal_case
from ...sql import ddl
from ...sql.dialects import Dialect
from ..job import Job
from .syntax import lower_first, scalar, variable


@dataclass(frozen=True)
class _Flavour:
    module: str
    builder: str
    columns: Mapping[ColumnKind, str]
    """Calls, with `%s` for the column's name."""


_FLAVOURS = {
    "sqlite": _Flavour(
        "sqlite-core",
        "sqliteTable",
        {
            "text": "text(%s)",
            "integer": "integer(%s)",
            "real": "real(%s)",
            "boolean": 'integer(%s, { mode: "boolean" })',
            "json": 'text(%s, { mode: "json" })',
        },
    ),
    "postgresql": _Flavour(
        "pg-core",
        "pgTable",
        {
            "text": "text(%s)",
            "integer": 'bigint(%s, { mode: "number" })',
            "real": "doublePrecision(%s)",
            "boolean": "boolean(%s)",
            "json": "json(%s)",
        },
    ),
}
# Columns become properties of the table, beside these.
_TABLE_MEMBERS = ("constructor", "enableRLS", "getSQL", "then", "toString", "valueOf")


def render_drizzle_table(job: Job, store: Store, dialect: Dialect) -> str:
    table, flavour = store.table, _FLAVOURS[dialect.name]
    names = Namespace(_TABLE_MEMBERS)
    keys = {column.name: names.claim(_key(column)) for column in table.columns}
    checks = [
        f"core.check({scalar(ddl.check_name(column))}, sql.raw({scalar(condition)}))"
        for column in table.columns
        if (condition := ddl.check_condition(column, dialect))
    ]
    indexes = [
        f"core.index({scalar(index.name)})"
        f".on({', '.join(f'table.{keys[name]}' for name in index.columns)})"
        for index in table.indexes
    ]
    imports = {
        'import { sql } from "drizzle-orm";': bool(checks),
        f'import * as core from "drizzle-orm/{flavour.module}";': True,
        'import type * as types from "../types.js";': any(
            map(_has_own_type, table.columns)
        ),
    }
    return job.render(
        "typescript/drizzle.ts.j2",
        imports=[line for line, is_used in imports.items() if is_used],
        store=store.name,
        variable=variable(
            lower_first(pascal_case(table.name) or "table"), "core", "sql", "types"
        ),
        builder=flavour.builder,
        name=scalar(table.name),
        columns=[
            f"{keys[c.name]}: core.{_column(job.record.name, table, c, flavour)}"
            for c in table.columns
        ],
        parameter="table" if indexes else "",
        extras=checks + indexes,
    )


def _key(column: Column) -> str:
    words = pascal_case(" ".join(f.name for f in (column.field, column.part) if f))
    return lower_first(words if words[:1].isalpha() else f"Field{words}")


def _has_own_type(column: Column) -> bool:
    return column.kind == "json" or bool(column.choices)


def _column(record: str, table: Table, column: Column, flavour: _Flavour) -> str:
    built = flavour.columns[column.kind] % scalar(column.name)
    if _has_own_type(column):
        held = f"types.{record}"
        for field in filter(None, (column.field, column.part)):
            held = f"Required<{held}>[{scalar(field.name)}]"
        built += f".$type<{held}>()"
    if column.name == table.key.name:
        return f"{built}.primaryKey()"
    return f"{built}.notNull()" if column.not_null else built
