"""Write an expression tree as a dialect's SQL."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..ir.expressions import (
    Argument,
    Call,
    ColumnValue,
    Constant,
    Expression,
    Ordering,
    Source,
    Subquery,
    walk,
)
from .quoting import identifier, verbatim

if TYPE_CHECKING:
    from .base import Dialect

INFIX_SIGNS = ("+", "-", "*", "/", "%", "||", "&", "|", ">>")
_SORTING = frozenset({"<", "<=", ">", ">=", "min", "max"})
_COMPARISONS = frozenset(
    {"=", "<>", "<", "<=", ">", ">=", "same", "is_null", "is_not_null"}
    | {"in", "in_subquery", "like", "like_any", "not", "exists"}
)
_INFIX = _COMPARISONS | {*INFIX_SIGNS, "and", "or", "negate", "row"}


@dataclass(frozen=True)
class ExpressionWriter:
    dialect: Dialect
    table: str | None
    """The table of a store's statement, which is a template. None writes plain DDL."""
    qualifies: bool = False
    """Whether the table's own columns need its name."""
    locks: bool = False
    """Whether the rows that a subquery reads in other tables must stay as they are."""

    def _text(self, sql: str) -> str:
        return verbatim(sql) if self.table else sql

    def name(self, column: str) -> str:
        quote = self.dialect.column_name if self.table else identifier
        return self._text(quote(column))

    def names(self, columns: Iterable[str]) -> str:
        return ", ".join(map(self.name, columns))

    def write(self, expression: Expression) -> str:
        match expression:
            case ColumnValue(kind="json"):
                return self.dialect.json_value(self._column(expression))
            case ColumnValue():
                return self._column(expression)
            case Argument(parameter, kind, _, part):
                slot = f"{{:{parameter}{f'.{part}' if part else ''}}}"
                return self.dialect.placeholder(slot, kind)
            case Constant():
                return self._text(self.dialect.constant(expression))
            case Subquery():
                return self._subquery(expression)
        return self._call(expression)

    def where(self, condition: Expression | None) -> str:
        return f" WHERE {self.operand(condition, 'and')}" if condition else ""

    def order_by(self, order: Iterable[Ordering]) -> str:
        terms = ", ".join(map(self._term, order))
        return f" ORDER BY {terms}" if terms else ""

    def operand(self, expression: Expression, of: str = "") -> str:
        """In parentheses wherever databases could differ on precedence."""
        sql = self.write(expression)
        if not isinstance(expression, Call) or expression.operator not in _INFIX:
            return f"({sql})" if sql.startswith("-") else sql
        binds_tighter = _COMPARISONS | {of} if of in ("and", "or") else ()
        return sql if expression.operator in binds_tighter else f"({sql})"

    def _column(self, value: ColumnValue) -> str:
        name = self.name(value.column)
        if value.scope:
            return f"sub{value.scope}.{name}"
        return f"{{{self.table}}}.{name}" if self.qualifies else name

    def _sortable(self, expression: Expression) -> str:
        bytewise = self.dialect.bytewise if expression.kind == "text" else ""
        return self.operand(expression) + bytewise

    def _term(self, term: Ordering) -> str:
        sql = self._sortable(term.expression) + (" DESC" if term.descending else "")
        if term.expression.nullable:
            sql += " NULLS FIRST" if term.nulls_first else " NULLS LAST"
        return sql

    def _subquery(self, query: Subquery) -> str:
        inner = replace(self, qualifies=True)
        sql = f"SELECT {inner.write(query.value)} FROM "
        sql += "".join(map(inner._source, query.sources)) + inner.where(query.where)
        if query.group:
            sql += f" GROUP BY {', '.join(map(inner.write, query.group))}"
        if query.having:
            sql += f" HAVING {inner.write(query.having)}"
        sql += inner.order_by(query.order)
        counts = {"LIMIT": query.limit, "OFFSET": query.offset}
        sql += "".join(f" {word} {self.operand(n)}" for word, n in counts.items() if n)
        if self.locks and self._can_lock(query):
            sql += self.dialect.share_lock
        return f"({sql})"

    def _source(self, source: Source) -> str:
        table = f"{{{source.table}}} AS sub{source.scope}"
        if source.on is None:
            return table
        join = "LEFT JOIN" if source.is_outer else "JOIN"
        return f" {join} {table} ON {self.write(source.on)}"

    def _can_lock(self, query: Subquery) -> bool:
        """Whether each row that it gives is a stored one, of other tables."""
        return not (
            query.group
            or any(isinstance(each, Call) for each in walk(query.value))
            or any(s.is_outer or s.table == self.table for s in query.sources)
        )

    def _call(self, call: Call) -> str:
        operator = call.operator
        written = [
            self.operand(each, operator) if operator in _INFIX else self.write(each)
            for each in call.operands
        ]
        if operator in ("and", "or"):
            return f" {operator.upper()} ".join(written)
        if operator == "in":
            return f"{written[0]} IN ({', '.join(written[1:])})"
        if operator == "case":
            *pairs, otherwise = written
            arms = (f"WHEN {a} THEN {b} " for a, b in zip(pairs[::2], pairs[1::2]))
            return f"CASE {''.join(arms)}ELSE {otherwise} END"
        first = next(iter(call.operands), None)
        if first and operator in _SORTING and first.kind == "text":
            enclosed = written[0] if operator in _INFIX else f"({written[0]})"
            written[0] = enclosed + self.dialect.bytewise
        elif isinstance(first, ColumnValue) and operator in ("is_null", "is_not_null"):
            written[0] = self._column(first)
        return self.dialect.call(call, written)
