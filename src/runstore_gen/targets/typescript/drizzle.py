"""The DDL again, as Drizzle tables."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...dialects import DIALECTS, Dialect
from ...dialects.catalog import MIGRATIONS_TABLE
from ...ir.expressions import Kind
from ...ir.stores import Store
from ...ir.tables import Column, Index, Table
from ...names import Namespace, pascal_case
from ..job import Job
from ..tables import history_of
from .syntax import lower_first, scalar, variable


@dataclass(frozen=True)
class _Flavour:
    module: str
    builder: str
    columns: Mapping[Kind, str]
    """Calls, with `%s` for the column's name."""
    descending: str
    """An index term, from the column's `property` or its quoted SQL `name`."""
    key_name: str = ""
    """What the database calls a table's primary key."""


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
        "sql`${sql.identifier(%(name)s)} DESC`",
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
        # Drizzle's default for a descending term is not PostgreSQL's.
        "%(property)s.desc().nullsFirst()",
        "%s_pkey",
    ),
}
_Paths = Mapping[str, tuple[str, ...]]
"""For each column, its record's name and then where in the record its value is."""
# Columns become properties of the table, beside these.
_TABLE_MEMBERS = ("constructor", "enableRLS", "getSQL", "then", "toString", "valueOf")


@dataclass(frozen=True)
class _DrizzleTable:
    about: str
    variable: str
    name: str
    columns: list[str]
    extras: list[str]
    parameter: str


def render_drizzle(job: Job) -> dict[str, str]:
    """A module for each dialect that Drizzle has."""
    names = [name for name in job.project.dialects if name in _FLAVOURS]
    return {f"drizzle/{n}.ts": _module(job, n) for n in names if job.project.stores}


def _module(job: Job, dialect: str) -> str:
    flavour, variables = _FLAVOURS[dialect], Namespace()
    # The history knows the SQL defaults, which drizzle-kit would otherwise drop.
    current = history_of(job).tables
    sources = [
        (current[s.table.name], dict(_field_paths(s)), f"The table of `{s.name}`")
        for s in job.project.stores
    ]
    own = {c.name: ("", c.name) for c in MIGRATIONS_TABLE.columns}
    sources.append((MIGRATIONS_TABLE, dict(own), "The migrations that were applied"))
    tables = [_table(*each, DIALECTS[dialect], variables) for each in sources]
    lines = [line for table in tables for line in (*table.columns, *table.extras)]
    return job.render(
        "typescript/drizzle.ts.j2",
        flavour=flavour,
        tables=tables,
        uses_sql=any("sql." in line for line in lines),
        uses_types=any(".$type<" in line for line in lines),
    )


def _table(
    table: Table, paths: _Paths, about: str, dialect: Dialect, variables: Namespace
) -> _DrizzleTable:
    flavour, names = _FLAVOURS[dialect.name], Namespace(_TABLE_MEMBERS)
    keys, columns = {}, []
    for column_name, (record, *path) in paths.items():
        column, words = table.column(column_name), pascal_case(" ".join(path))
        key = lower_first(words if words[:1].isalpha() else f"Field{words}")
        keys[column.name] = key = names.claim(key)
        held = f"types.{record}"
        for name in path:
            held = f"Required<{held}>[{scalar(name)}]"
        columns.append(f"{key}: core.{_column(table, column, held, flavour)}")
    extras = [
        f"core.check({scalar(dialect.check_name(column))}, sql.raw({scalar(check)}))"
        for column in table.columns
        if (check := dialect.check_condition(column))
    ]
    if len(table.key) > 1:
        listed = ", ".join(f"table.{keys[name]}" for name in table.key)
        name = flavour.key_name and f"name: {scalar(flavour.key_name % table.name)}, "
        extras.append(f"core.primaryKey({{ {name}columns: [{listed}] }})")
    extras += [_index(index, keys, dialect, flavour) for index in table.indexes]
    wanted = lower_first(pascal_case(table.name) or "table")
    return _DrizzleTable(
        about,
        variables.claim(variable(wanted, "core", "sql", "types")),
        scalar(table.name),
        columns,
        extras,
        "table" if any("table." in extra for extra in extras) else "",
    )


def _field_paths(store: Store) -> Iterator[tuple[str, tuple[str, ...]]]:
    for stored in store.fields:
        parts = [[part.name] for part in stored.parts] or [[]]
        for column, part in zip(stored.columns, parts, strict=True):
            yield column.name, (store.record, stored.field.name, *part)


def _column(table: Table, column: Column, held: str, flavour: _Flavour) -> str:
    built = flavour.columns[column.kind] % scalar(column.name)
    if column.kind == "json" or column.choices:
        built += f".$type<{held}>()"
    if column.default is not None:
        is_json = column.kind == "json"
        value = scalar(column.default)
        built += f".default(JSON.parse({value}))" if is_json else f".default({value})"
    if table.key == (column.name,):
        return f"{built}.primaryKey()"
    return f"{built}.notNull()" if column.not_null else built


def _index(
    index: Index, keys: Mapping[str, str], dialect: Dialect, flavour: _Flavour
) -> str:
    def term(name: str) -> str:
        form = flavour.descending if name in index.descending else "%(property)s"
        if name in index.bytewise and dialect.bytewise:
            form = f"sql`${{sql.identifier(%(name)s)}}{dialect.bytewise}`"
        return form % {"property": f"table.{keys[name]}", "name": scalar(name)}

    terms = map(term, index.columns)
    builder = "uniqueIndex" if index.unique else "index"
    built = f"core.{builder}({scalar(index.name)}).on({', '.join(terms)})"
    condition = dialect.index_condition(index)
    return f"{built}.where(sql.raw({scalar(condition)}))" if condition else built
