"""The subqueries of a clause, which read the tables of the project."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlglot import exp

from ...errors import did_you_mean, quoted
from ...ir.expressions import (
    Call,
    ColumnValue,
    Constant,
    Expression,
    Ordering,
    Source,
    Subquery,
    all_of,
    conjuncts,
    walk,
)
from ...ir.tables import Table
from .aggregates import check_aggregation, has_aggregate, refuse_aggregates
from .numbers import LARGEST, ONE, ZERO
from .operators import Refusal, alike, as_kind, call, case, compare
from .scopes import Scope
from .syntax import as_written

if TYPE_CHECKING:
    from .translate import Translator

_PARTS = {"expressions", "from_", "joins", "where", "order", "limit", "offset"}
_NO_LIMIT = Constant(LARGEST, "integer")


class Subqueries:
    def __init__(
        self,
        translator: Translator,
        tables: Mapping[str, Table],
        levels: list[list[Scope]],
    ) -> None:
        """`levels` is the translator's stack, which gains one while a subquery is read."""
        self._translator = translator
        self._tables = tables
        self._levels = levels
        self._scopes: dict[int, Scope] = {}

    def exists(self, node: exp.Expr) -> Expression:
        return call("exists", "boolean", self._read(node, 0), nullable=False)

    def scalar(self, node: exp.Expr) -> Expression:
        query = self._read(node, 1)
        is_summary = has_aggregate(query.value) and not query.group
        if not (query.limit == ONE or is_summary or self._has_one_row(query)):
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

    def _has_one_row(self, query: Subquery) -> bool:
        """Whether each table's key is fixed, by nothing but the tables fixed before it."""
        tests = all_of(query.where, *(s.on for s in query.sources if not s.is_outer))
        unfixed = {self._scopes[source.scope]: source for source in query.sources}

        def is_fixed(scope: Scope) -> bool:
            usable = (
                test
                for test in conjuncts(all_of(tests, unfixed[scope].on))
                if not any(other.is_read_by(test) for other in unfixed.keys() - {scope})
            )
            return scope.has_one_row(all_of(*usable))

        while fixed := next(filter(is_fixed, unfixed), None):
            del unfixed[fixed]
        return not unfixed

    def _read(self, node: exp.Expr, width: int) -> Subquery:
        """`width` is how many values it must select, or 0 if they do not matter."""
        _check_form(node)
        self._levels.append([])
        joins = node.args.get("joins") or ()
        query = Subquery(
            tuple(map(self._source, (node.args["from_"], *joins))),
            self._selected(node, width),
            self._condition(node, "where"),
            self._group(node),
            self._condition(node, "having"),
            self._order(node),
            self._number_of_rows(node, "limit", _NO_LIMIT),
            self._number_of_rows(node, "offset", ZERO),
        )
        return _in_a_fixed_order(query, self._levels.pop())

    def _source(self, part: exp.From | exp.Join) -> Source:
        if not isinstance(named := part.this, exp.Table):
            raise Refusal(f"reads {as_written(named)}, where it needs a table's name.")
        table = self._tables.get(named.name.lower())
        if table is None or named.db:
            name = ".".join(each.name for each in named.parts)
            hint = did_you_mean(name, (each.name for each in self._tables.values()))
            raise Refusal(
                f"reads {quoted(name)}, which is not a table of this project.{hint}"
            )
        is_outer = isinstance(part, exp.Join) and part.side == "LEFT"
        scope = Scope(named.alias_or_name, table, len(self._scopes) + 1, is_outer)
        self._scopes[scope.number] = scope
        self._levels[-1].append(scope)
        if not isinstance(part, exp.Join):
            return Source(table.name, scope.number)
        is_inner = not part.side and part.kind in ("", "INNER", "CROSS")
        if not (is_inner or is_outer) or part.method or part.args.get("using"):
            raise Refusal("has a join other than JOIN ... ON or LEFT JOIN ... ON.")
        on = self._translator.condition(part.args.get("on") or exp.true(), "ON")
        return Source(table.name, scope.number, on, is_outer)

    def _selected(self, select: exp.Expr, width: int) -> Expression:
        chosen = [each.unalias() for each in select.expressions]
        if width and len(chosen) != width:
            wanted = "one value" if width == 1 else f"{width} values"
            raise Refusal(f"has a subquery that does not select exactly {wanted}.")
        if width or any(each.find(exp.AggFunc) for each in chosen):
            return _row([self._translator.value(each) for each in chosen])
        return ONE

    def _condition(self, select: exp.Expr, part: str) -> Expression | None:
        clause = select.args.get(part)
        return self._translator.condition(clause.this) if clause else None

    def _group(self, select: exp.Expr) -> tuple[Expression, ...]:
        if not (group := select.args.get("group")):
            return ()
        values = [self._translator.value(each) for each in group.expressions]
        own = [scope.number for scope in self._levels[-1]]
        if _given(group) != {"expressions"} or not all(
            isinstance(each, ColumnValue) and each.scope in own for each in values
        ):
            raise Refusal("needs columns of the subquery's tables after GROUP BY.")
        return tuple(alike([each], "GROUP BY")[0] for each in values)

    def _order(self, select: exp.Expr) -> tuple[Ordering, ...]:
        terms = select.args["order"].expressions if select.args.get("order") else []
        aliases = {e.alias.lower(): e.this for e in select.expressions if e.alias}
        for term in terms:
            # Here alone, a selected value's alias comes before a column of that name.
            if isinstance(named := term.this, exp.Column) and not named.table:
                term.set("this", aliases.get(named.name.lower(), named).copy())
        return tuple(self._translator.ordering(terms))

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
            or has_aggregate(count)
            or any(isinstance(each, ColumnValue | Subquery) for each in walk(count))
        ):
            raise Refusal(f"needs a constant or a parameter after {part.upper()}.")
        if isinstance(count, Constant) and isinstance(count.value, int):
            return count if count.value >= 0 else if_negative
        return case([(compare(">=", count, ZERO), count)], if_negative)


def _given(node: exp.Expr) -> set[str]:
    return {name for name, part in node.args.items() if part}


def _check_form(select: exp.Expr) -> None:
    parts = _given(select)
    if not parts & {"limit", "offset"}:
        parts.discard("distinct")
    if "group" in parts:
        parts -= {"group", "having"}
    if "from_" not in parts or parts - _PARTS:
        raise Refusal(
            "has a subquery that is not SELECT ... FROM tables, with WHERE, GROUP BY and "
            "its HAVING, ORDER BY, LIMIT and OFFSET at most. For a UNION, join two tests "
            "with OR."
        )


def _in_a_fixed_order(query: Subquery, scopes: Sequence[Scope]) -> Subquery:
    """Checks its aggregates, and breaks ties, since each database would keep other rows."""
    sorted_by = [term.expression for term in query.order]
    for test in (query.where, *(source.on for source in query.sources)):
        refuse_aggregates(test)
    own = [scope.number for scope in scopes]
    if query.group:
        for each in (query.value, query.having, *sorted_by):
            check_aggregation(each, own, query.group)
        order = (*query.order, *map(Ordering, query.group))
    elif has_aggregate(query.value):
        check_aggregation(query.value, own, ())
        order = ()
    else:
        for each in sorted_by:
            refuse_aggregates(each)
        order = (*query.order, *(term for scope in scopes for term in scope.by_key))
        if len(scopes) == 1:
            order = scopes[0].total_order(query.order, query.where)
    # SQLite has no OFFSET without a LIMIT.
    limit = query.limit or (query.offset and _NO_LIMIT)
    return replace(query, order=order if limit else (), limit=limit)


def _row(values: Sequence[Expression]) -> Expression:
    """A row's kind says nothing: only IN takes one, and it looks at the parts."""
    return values[0] if len(values) == 1 else call("row", "boolean", *values)
