"""From sqlglot's tree to a typed one. What is not listed here is refused."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sqlglot import exp

from ...errors import did_you_mean, quoted
from ...ir.expressions import (
    Argument,
    Call,
    ColumnValue,
    Constant,
    Expression,
    Ordering,
    Subquery,
)
from ...ir.tables import Table
from . import functions
from . import operators as ops
from .operators import Refusal, as_kind, call
from .scopes import Scope
from .syntax import as_written

_COMPARISONS: dict[type, str] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.NullSafeEQ: "same",
}
_ARITHMETIC: dict[type, str] = {
    exp.Add: "+",
    exp.Sub: "-",
    exp.Mul: "*",
    exp.Div: "/",
    exp.Mod: "%",
}
_SUBQUERY_PARTS = {"expressions", "from_", "where", "order", "limit"}


class Translator:
    """For the clauses of one method. `used` gathers the names of their parameters."""

    def __init__(
        self, table: Table, tables: Iterable[Table], parameters: Mapping[str, Argument]
    ) -> None:
        self.used: set[str] = set()
        self.own = Scope(table.name, table)
        self._scopes = [self.own]
        self._tables = {each.name.lower(): each for each in tables}
        self._parameters = parameters
        self._subqueries = 0

    @property
    def column_names(self) -> set[str]:
        tables = (self.own.table, *self._tables.values())
        return {column.name.lower() for table in tables for column in table.columns}

    def condition(self, node: exp.Expr, user: str = "the condition") -> Expression:
        return as_kind(self.value(node), "boolean", user)

    def ordering(self, nodes: Iterable[exp.Expr]) -> list[Ordering]:
        terms = []
        for node in nodes:
            (value,) = ops.alike([self.value(node.this)], "the order")
            if not self._scopes[-1].is_read_by(value):
                raise Refusal(
                    f"sorts by {as_written(node.this)}, which names no column."
                )
            terms.append(
                Ordering(value, bool(node.args.get("desc")), node.args["nulls_first"])
            )
        return terms

    def column(self, node: exp.Column) -> ColumnValue:
        scopes = [s for s in self._scopes if node.table.lower() in ("", s.name.lower())]
        if not scopes or node.db:
            raise Refusal(f"names {as_written(node)}, whose table is not in reach.")
        for scope in reversed(scopes):
            if found := scope.find(node.name):
                return found
        hint = did_you_mean(
            node.name, (c.name for s in scopes for c in s.table.columns)
        )
        raise Refusal(f"names {quoted(node.name)}, which is not a column.{hint}")

    def value(self, node: exp.Expr | None) -> Expression:
        if node is None:
            return Constant(None, "text")
        if sign := _COMPARISONS.get(type(node)):
            return ops.compare_rows(
                sign, self._row(node.this), self._row(node.expression)
            )
        if sign := _ARITHMETIC.get(type(node)):
            return ops.arithmetic(
                sign, self.value(node.this), self.value(node.expression)
            )
        if node.args.get("negate"):
            node.set("negate", None)
            return _negated(self.value(node))
        match node:
            case exp.Paren():
                return self.value(node.this)
            case exp.Column() if not node.is_star:
                return self.column(node)
            case exp.Placeholder():
                return self._argument(node.name)
            case exp.Literal() | exp.Null() | exp.Boolean():
                return _constant(node)
            case exp.Neg() | exp.Pos():
                return _signed(ops.number(self.value(node.this), "a sign"), node)
            case exp.And() | exp.Or():
                parts = (
                    self.condition(each, node.key.upper())
                    for each in node.flatten(unnest=False)
                )
                return call(node.key, "boolean", *parts)
            case exp.Not():
                return _negated(self.condition(node.this, "NOT"))
            case exp.Subquery():
                return self._scalar_subquery(node)
        return self._predicate(node) or functions.translate(node, self.value)

    def _predicate(self, node: exp.Expr) -> Expression | None:
        match node:
            case exp.Is() if isinstance(node.expression, exp.Null):
                return call("is_null", "boolean", self.value(node.this), nullable=False)
            case exp.Is() | exp.NullSafeNEQ():
                same = ops.compare_rows(
                    "same", self._row(node.this), self._row(node.expression)
                )
                return same if isinstance(node, exp.Is) else _negated(same)
            case exp.Between() if not node.args.get("symmetric"):
                row = self._row(node.this)
                low = ops.compare_rows(">=", row, self._row(node.args["low"]))
                high = ops.compare_rows("<=", row, self._row(node.args["high"]))
                return call("and", "boolean", low, high)
            case exp.In():
                return self._membership(node)
            case exp.Exists():
                query = self._subquery(node.this, selects=False)
                return call("exists", "boolean", query, nullable=False)
            case exp.Escape() if isinstance(node.this, exp.Like):
                if not node.expression.is_string or len(node.expression.name) != 1:
                    raise Refusal("needs one constant character after ESCAPE.")
                like = self._like(node.this, node.expression.name)
                return _negated(like) if node.this.args.get("negate") else like
            case exp.Like():
                return self._like(node, None)
            case exp.Glob():
                return ops.glob(self.value(node.this), self.value(node.expression))
        return None

    def _like(self, node: exp.Like, escape: str | None) -> Expression:
        return ops.like(self.value(node.this), self.value(node.expression), escape)

    def _row(self, node: exp.Expr) -> list[Expression]:
        parts = node.expressions if isinstance(node, exp.Tuple) else [node]
        return [self.value(part) for part in parts]

    def _argument(self, name: str) -> Argument:
        if name not in self._parameters:
            hint = did_you_mean(name, self._parameters)
            raise Refusal(f'uses :{name}, which is not in "params".{hint}')
        self.used.add(name)
        return self._parameters[name]

    def _membership(self, node: exp.In) -> Expression:
        row = self._row(node.this)
        if query := node.args.get("query"):
            if len(row) > 1:
                raise Refusal("looks for a row in a subquery. Write it with EXISTS.")
            found = self._subquery(query.unnest())
            value, inner = ops.alike([row[0], found.value], "IN")
            found = replace(found, value=inner)
            return call("in_subquery", "boolean", value, found)
        if not node.expressions:
            raise Refusal("needs a list or a subquery after IN.")
        if len(row) > 1:
            rows = (
                ops.compare_rows("=", row, self._row(each)) for each in node.expressions
            )
            return call("or", "boolean", *rows)
        return call(
            "in",
            "boolean",
            *ops.alike([*row, *map(self.value, node.expressions)], "IN"),
        )

    def _scalar_subquery(self, node: exp.Subquery) -> Expression:
        query = self._subquery(node.unnest())
        scope = Scope("", self._tables[query.table.lower()], query.scope)
        if not (
            query.limit == 1
            or functions.aggregates(query.value)
            or scope.has_one_row(query.where)
        ):
            raise Refusal(
                "takes one value from a subquery that may give several. "
                "Select by the key, use an aggregate, or add ORDER BY and LIMIT 1."
            )
        return query

    def _subquery(self, node: exp.Expr, selects: bool = True) -> Subquery:
        scope = self._enter(node)
        where = node.args.get("where")
        test = where and self.condition(where.this)
        chosen = [each.unalias() for each in node.expressions]
        if selects and len(chosen) != 1:
            raise Refusal("has a subquery that does not select exactly one value.")
        value: Expression = Constant(1, "integer")
        if selects or any(each.find(exp.AggFunc) for each in chosen):
            value = self.value(chosen[0])
        order = (
            self.ordering(node.args["order"].expressions)
            if node.args.get("order")
            else []
        )
        for each in (test, *(term.expression for term in order)):
            functions.refuse_aggregates(each)
        limit = _limit(node)
        self._scopes.pop()
        if functions.aggregates(value):
            functions.check_aggregation(value, scope)
            return Subquery(scope.table.name, scope.number, value, test, (), limit)
        # Without a total order, each database would keep other rows.
        total = scope.total_order(order, test) if limit is not None else ()
        return Subquery(scope.table.name, scope.number, value, test, total, limit)

    def _enter(self, node: exp.Expr) -> Scope:
        source = node.args.get("from_")
        parts = {name for name, part in node.args.items() if part}
        if not node.args.get("limit"):
            parts.discard("distinct")
        if not (
            source and isinstance(source.this, exp.Table) and parts <= _SUBQUERY_PARTS
        ):
            raise Refusal(
                "has a subquery that is not SELECT ... FROM one table, with WHERE, ORDER BY "
                "and LIMIT at most. For a join, nest an EXISTS."
            )
        table = self._tables.get(source.this.name.lower())
        if table is None or source.this.db:
            name = ".".join(part.name for part in source.this.parts)
            hint = did_you_mean(name, (each.name for each in self._tables.values()))
            raise Refusal(
                f"reads {quoted(name)}, which is not a table of this project.{hint}"
            )
        self._subqueries += 1
        self._scopes.append(Scope(source.this.alias_or_name, table, self._subqueries))
        return self._scopes[-1]


def _limit(select: exp.Expr) -> int | None:
    if not (limit := select.args.get("limit")):
        return None
    count = limit.args.get("expression")
    if not (
        isinstance(count, exp.Literal) and count.is_int and 0 < int(count.name) < 2**31
    ):
        raise Refusal("needs a positive constant after LIMIT.")
    return int(count.name)


def _negated(test: Expression) -> Expression:
    if isinstance(test, Call) and test.operator == "is_null":
        return call("is_not_null", "boolean", *test.operands, nullable=False)
    return call("not", "boolean", test)


def _signed(value: Expression, sign: exp.Expr) -> Expression:
    if isinstance(sign, exp.Pos):
        return value
    if isinstance(value, Constant) and isinstance(value.value, int | float):
        return Constant(-value.value, value.kind)
    return call("negate", value.kind, value)


def _constant(node: exp.Expr) -> Constant:
    if not isinstance(node, exp.Literal):
        return (
            Constant(node.this, "boolean")
            if isinstance(node, exp.Boolean)
            else Constant(None, "text")
        )
    if node.is_string:
        return Constant(node.name, "text")
    try:
        number = float(node.name)
    except ValueError:
        number = math.nan
    is_integer = node.name.isdigit()
    if not math.isfinite(number) or (is_integer and number > ops.LARGEST):
        raise Refusal(
            f"holds {node.name[:40]}, which is not a number that fits in 64 bits."
        )
    return (
        Constant(int(node.name), "integer") if is_integer else Constant(number, "real")
    )
