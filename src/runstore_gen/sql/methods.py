"""The statements of a method, which the stores of every language run.

Each is a template. Doubled braces stand for themselves, and a store fills in these slots:

- `{name}`: the table that the project declares by that name;
- `{*}`: the select list of the store's table;
- `{:name}` and `{:name.1}`: a placeholder for the parameter of that Python name, or for
  one of its further columns. `$limit` and `$after` come from the store;
- `{=}`: the assignments of a patch;
- `{+}`: nothing, or one more condition.
"""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..dialects import Dialect
from ..dialects.expressions import ExpressionWriter
from ..ir.expressions import (
    Argument,
    ColumnValue,
    Constant,
    Expression,
    condition,
)
from ..ir.methods import Assignment, Delete, Fence, Insert, Method, Select, Update
from ..ir.stores import Store
from ..ir.tables import Column, Table
from . import paging

LIMIT = " LIMIT {:$limit}"


@dataclass(frozen=True)
class MethodSql:
    statements: tuple[str, ...]
    """They run in order and atomically. The last gives the result."""
    assignments: Mapping[str, str] = field(default_factory=dict)
    """For each parameter of a patch, its part of `{=}`. That of `""` changes nothing."""
    existing: str = ""
    """Reads the row that kept an insert from happening."""
    preview: str = ""
    """Reads the row as the update would leave it, for a driver that cannot roll back."""
    after: str = ""
    """The `{+}` of a later page. It binds the `anchor_columns` of the last row seen."""
    anchor_columns: tuple[str, ...] = ()
    anchor: str = ""
    """Reads the `anchor_columns` by key. Empty if the key holds them all."""
    fence_rises: str = ""
    """The `{+}` of a patch that sets the fence."""
    fence_clears: str = ""
    """The `{+}` of a patch that clears it."""
    fence_state: str = ""
    """Reads the fence, and 1 or 0 for whether that `{+}` holds."""


def select_list(table: Table, dialect: Dialect) -> str:
    """What fills `{*}`. It is no template."""
    return ", ".join(
        _read(c, dialect.column_name(c.name), dialect) for c in table.columns
    )


def method_sql(store: Store, method: Method, dialect: Dialect) -> MethodSql:
    builder = _Builder(store, method, dialect)
    match action := method.action:
        case Select():
            return builder.select(action)
        case Insert():
            return builder.insert(action)
        case Update():
            return builder.update(action)
    return builder.delete(action)


def _read(column: Column, sql: str, dialect: Dialect) -> str:
    return dialect.json_text(sql) if column.kind == "json" else sql


def _previewed(column: Column, sql: str, dialect: Dialect) -> str:
    if column.kind != "real":
        return _read(column, sql, dialect)
    # D1 sends rows as JSON, where an overflow would become null and pass for absent.
    return f"CASE WHEN abs({sql}) > {sys.float_info.max} THEN 'Infinity' ELSE {sql} END"


class _Builder:
    def __init__(self, store: Store, method: Method, dialect: Dialect) -> None:
        self._store = store
        self._table = store.table
        self._method = method
        self._dialect = dialect
        self._sql = ExpressionWriter(dialect, store.table.name)
        self._name = f"{{{store.table.name}}}"
        self._key = self._sql.names(store.table.key)

    def _from(self, where: Expression | None) -> str:
        return f"FROM {self._name}{self._sql.where(where)}"

    def _further(self, extra: Expression) -> str:
        return f" AND {self._sql.operand(extra, 'and')}"

    def _selected(self, columns: tuple[str, ...]) -> str:
        return ", ".join(
            _read(self._table.column(name), self._sql.name(name), self._dialect)
            for name in columns
        )

    def _result(self) -> str:
        if stored := self._method.result.field:
            return self._selected((*self._table.key, *(c.name for c in stored.columns)))
        return "{*}"

    def _value(self, value: Expression) -> str:
        is_null = isinstance(value, Constant) and value.value is None
        return "NULL" if is_null else self._sql.write(value)

    def _assigned(self, assignments: tuple[Assignment, ...]) -> str:
        return ", ".join(
            f"{self._sql.name(a.column)} = {self._value(a.value)}" for a in assignments
        )

    def select(self, action: Select) -> MethodSql:
        if self._method.result.form == "count":
            return MethodSql((f"SELECT count(*) {self._from(action.where)}",))
        head = f"SELECT {self._result()}"
        if keys := next((p for p in self._method.parameters if p.holds_keys), None):
            array = self._sql.write(Argument(keys.python_name, "json"))
            kinds = [self._table.column(name).kind for name in self._table.key]
            asked = self._dialect.keys_from_json(array, kinds)
            among = self._dialect.is_among(
                [*map(self._sql.name, self._table.key)], asked
            )
            return MethodSql((f"{head} FROM {self._name} WHERE {among}",))
        order = self._sql.order_by(action.order)
        if action.page is None:
            limit = " LIMIT 1" if order else ""
            return MethodSql((f"{head} {self._from(action.where)}{order}{limit}",))
        source = self._from(action.where or Constant(True, "boolean"))
        columns = paging.anchor_columns(action.order)
        anchor = ""
        if not set(columns) <= set(self._table.key):
            where = paging.anchor_condition(self._store, action, columns)
            anchor = f"SELECT {self._selected(columns)} {self._from(where)}"
        return MethodSql(
            (f"{head} {source}{{+}}{order}",),
            after=self._further(paging.after_condition(action.order, columns)),
            anchor_columns=columns,
            anchor=anchor,
        )

    def insert(self, action: Insert) -> MethodSql:
        result = self._method.result
        names = self._sql.names(each.column for each in action.values)
        values = ", ".join(self._value(each.value) for each in action.values)
        source = f"VALUES ({values})"
        if action.where:
            where = replace(self._sql, locks=True).where(action.where)
            source = f"SELECT {values}{where}"
        sql = (
            f"INSERT INTO {self._name} ({names}) {source} ON CONFLICT ({self._key}) DO "
        )
        sql += self._replacement(action) if action.replaces else "NOTHING"
        if result.form == "one":
            sql += f" RETURNING {self._result()}"
        if not result.is_certain:
            return MethodSql((sql,))
        given = {each.column: each.value for each in action.values}
        by_key = self._table.has_key([given[name] for name in self._table.key])
        return MethodSql((sql,), existing=f"SELECT {{*}} {self._from(by_key)}")

    def _replacement(self, action: Insert) -> str:
        table = self._table
        others = [c.name for c in table.columns if c.name not in table.key]
        names = map(self._sql.name, others or table.key)
        where = replace(self._sql, qualifies=True).where(action.replace_where)
        return f"UPDATE SET {', '.join(f'{n} = excluded.{n}' for n in names)}{where}"

    def update(self, action: Update) -> MethodSql:
        where = self._sql.where(action.where)
        if self._method.input_type:
            return self._patch(action, where)
        sql = f"UPDATE {self._name} SET {self._assigned(action.assignments)}{where}"
        if not action.verifies:
            return MethodSql((sql,))
        new = {
            each.column: self._sql.operand(each.value) for each in action.assignments
        }
        row = (
            _previewed(c, new[c.name], self._dialect)
            if c.name in new
            else _read(c, self._sql.name(c.name), self._dialect)
            for c in self._table.columns
        )
        preview = f"SELECT {', '.join(row)} FROM {self._name}{where}"
        return MethodSql((f"{sql} RETURNING {{*}}",), preview=preview)

    def _patch(self, action: Update, where: str) -> MethodSql:
        parts: dict[str, tuple[Assignment, ...]] = {}
        names = {p.python_name: p.name for p in self._method.parameters}
        for each in action.assignments:
            name = (
                names[each.value.parameter] if isinstance(each.value, Argument) else ""
            )
            parts[name] = (*parts.get(name, ()), each)
        sql = MethodSql(
            (f"UPDATE {self._name} SET {{=}}{where}{{+}}",),
            {name: self._assigned(part) for name, part in parts.items()},
        )
        if fence := action.fence:
            return self._fenced(sql, fence, parts[fence.parameter][0].value, where)
        return sql

    def _fenced(
        self, sql: MethodSql, fence: Fence, new: Expression, where: str
    ) -> MethodSql:
        current = ColumnValue(fence.column, "integer", True)
        absent = condition("is_null", current)
        clears = fence.clear_where and condition("or", absent, fence.clear_where)
        return replace(
            sql,
            fence_rises=self._further(
                condition("or", absent, condition("<", current, new))
            ),
            fence_clears=self._further(clears) if clears else "",
            fence_state=f"SELECT {self._sql.write(current)}, "
            f"CASE WHEN 1 = 1{{+}} THEN 1 ELSE 0 END FROM {self._name}{where}",
        )

    def delete(self, action: Delete) -> MethodSql:
        source = self._from(action.where)
        if not (action.in_batches or action.dependents):
            return MethodSql((f"DELETE {source}",))
        select = f"SELECT {self._key} {source}{LIMIT if action.in_batches else ''}"
        statements = self._dialect.delete_selected(
            self._table.name, self._table.key, select, action.dependents
        )
        return MethodSql(tuple(statements))
