"""The subqueries of a clause, each of which reads one table of the project."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlglot import exp

from ...errors import did_you_mean, quoted
from ...ir.expressions import Call, ColumnValue, Constant, Expression, Subquery, walk
from ...ir.tables import Table
from . import functions
from .numbers import LARGEST, ONE, ZERO
from .operators import Refusal, alike, as_kind, call, case, compare
from .scopes import Scope

if TYPE_CHECKING:
    from .translate import Translator

_PARTS = {"expressions", "from_", "where", "order", "limit", "offset"}
_NO_LIMIT = Constant(LARGEST, "integer")


class Subqueries:
    def __init__(
        self, translator: Translator, tables: Mapping[str, Table], scopes: list[Scope]
    ) -> None:
        """`scopes` is the translator's stack, which gains one while a subquery is read."""
        self._translator = translator
        self._tables = tables
        self._scopes = scopes
        self._count = 0

    def exists(self, node: exp.Expr) -> Expression:
        return call("exists", "boolean", self._read(node, 0), nullable=False)

    def scalar(self, node: exp.Expr) -> Expression:
        query = self._read(node, 1)
        scope = Scope("", self._tables[query.table.lower()], query.scope)
        if not (
            query.limit == ONE
            or functions.aggregates(query.value)
            or scope.has_one_row(query.where)
        ):
            raise Refusal(
                "takes one value from a subquery that may give several. "
                "Select by the key, use an aggregate, or add ORDER BY and LIMIT 1."
            )
        return query

    def membership(self, row: Sequence[Expression], node: exp.Expr) -> Expression:
        query = self._read(node, len(row))
        selected: Sequence[Expression] = [query.value]
        if isinstance(query.value, Call) and query.value.operator == "row":
            selected = query.value.operands
        pairs = [alike(pair, "IN") for pair in zip(row, selected, strict=True)]
        sought, found = map(_row, zip(*pairs, strict=True))
        return call("in_subquery", "boolean", sought, replace(query, value=found))

    def _read(self, node: exp.Expr, width: int) -> Subquery:
        """`width` is how many values it must select, or 0 if they do not matter."""
        translator, scope = self._translator, self._enter(node)
        where, order_by = node.args.get("where"), node.args.get("order")
        test = where and translator.condition(where.this)
        chosen = [each.unalias() for each in node.expressions]
        if width and len(chosen) != width:
            wanted = "one value" if width == 1 else f"{width} values"
            raise Refusal(f"has a subquery that does not select exactly {wanted}.")
        value: Expression = ONE
        if width or any(each.find(exp.AggFunc) for each in chosen):
            value = _row([translator.value(each) for each in chosen])
        order = translator.ordering(order_by.expressions) if order_by else []
        for each in (test, *(term.expression for term in order)):
            functions.refuse_aggregates(each)
        offset = self._number_of_rows(node, "offset", ZERO)
        limit = self._number_of_rows(node, "limit", _NO_LIMIT)
        # SQLite has no OFFSET without a LIMIT.
        limit = limit or (offset and _NO_LIMIT)
        self._scopes.pop()
        query = Subquery(scope.table.name, scope.number, value, test, (), limit, offset)
        if functions.aggregates(value):
            functions.check_aggregation(value, scope)
            return query
        # Without a total order, each database would keep other rows.
        return replace(query, order=scope.total_order(order, test)) if limit else query

    def _number_of_rows(
        self, select: exp.Expr, part: str, if_negative: Expression
    ) -> Expression | None:
        """A negative or absent one has no effect. PostgreSQL would refuse the first."""
        if not (clause := select.args.get(part)):
            return None
        count = as_kind(
            self._translator.value(clause.expression), "integer", part.upper()
        )
        if (
            not clause.expression
            or clause.args.get("limit_options")
            or functions.aggregates(count)
            or any(isinstance(each, ColumnValue | Subquery) for each in walk(count))
        ):
            raise Refusal(f"needs a constant or a parameter after {part.upper()}.")
        if isinstance(count, Constant) and isinstance(count.value, int):
            return count if count.value >= 0 else if_negative
        return case([(compare(">=", count, ZERO), count)], if_negative)

    def _enter(self, node: exp.Expr) -> Scope:
        source = node.args.get("from_")
        parts = {name for name, part in node.args.items() if part}
        if not parts & {"limit", "offset"}:
            parts.discard("distinct")
        if not (source and isinstance(source.this, exp.Table) and parts <= _PARTS):
            raise Refusal(
                "has a subquery that is not SELECT ... FROM one table, with WHERE, ORDER BY, "
                "LIMIT and OFFSET at most. For a join, nest an EXISTS. "
                "For GROUP BY, aggregate in a subquery that refers to the outer row."
            )
        table = self._tables.get(source.this.name.lower())
        if table is None or source.this.db:
            name = ".".join(part.name for part in source.this.parts)
            hint = did_you_mean(name, (each.name for each in self._tables.values()))
            raise Refusal(
                f"reads {quoted(name)}, which is not a table of this project.{hint}"
            )
        self._count += 1
        self._scopes.append(Scope(source.this.alias_or_name, table, self._count))
        return self._scopes[-1]


def _row(values: Sequence[Expression]) -> Expression:
    """A row's kind says nothing: only IN takes one, and it looks at the parts."""
    return values[0] if len(values) == 1 else call("row", "boolean", *values)
