"""From sqlglot's tree to a typed one. What is not listed here is refused."""

import math
from collections.abc import Iterable, Mapping

from sqlglot import exp

from ...errors import did_you_mean, quoted
from ...ir.expressions import (
    Argument,
    Call,
    ColumnValue,
    Constant,
    Expression,
    Ordering,
)
from ...ir.tables import Table
from . import functions, numbers
from . import operators as ops
from .aggregates import has_aggregate
from .operators import Refusal, as_kind, call
from .scopes import Scope
from .subqueries import Subqueries
from .syntax import as_written, row_parts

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
_BITWISE: dict[type, str] = {
    exp.BitwiseAnd: "&",
    exp.BitwiseOr: "|",
    exp.BitwiseLeftShift: "<<",
    exp.BitwiseRightShift: ">>",
}


class Translator:
    """For the clauses of one method. `used` gathers the names of their parameters."""

    def __init__(
        self, table: Table, tables: Iterable[Table], parameters: Mapping[str, Argument]
    ) -> None:
        self.used: set[str] = set()
        self.own = Scope(table.name, table)
        self._levels = [[self.own]]
        """The tables of the method, and then of each subquery that is being read."""
        self._tables = {each.name.lower(): each for each in tables}
        self._parameters = parameters
        self._subqueries = Subqueries(self, self._tables, self._levels)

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
            is_read = any(scope.is_read_by(value) for scope in self._levels[-1])
            if not (is_read or has_aggregate(value)):
                raise Refusal(
                    f"sorts by {as_written(node.this)}, which names no column."
                )
            terms.append(
                Ordering(value, bool(node.args.get("desc")), node.args["nulls_first"])
            )
        return terms

    def column(self, node: exp.Column) -> ColumnValue:
        levels = [
            [s for s in level if node.table.lower() in ("", s.name.lower())]
            for level in self._levels
        ]
        scopes = [scope for level in levels for scope in level]
        if not scopes or node.db:
            raise Refusal(f"names {as_written(node)}, whose table is not in reach.")
        for level in reversed(levels):
            found = [column for scope in level if (column := scope.find(node.name))]
            if len(found) > 1:
                raise Refusal(
                    f"names {as_written(node)}, which two joined tables have. "
                    "Give each an alias, and put that before the column."
                )
            if found:
                return found[0]
        hint = did_you_mean(
            node.name, (c.name for s in scopes for c in s.table.columns)
        )
        raise Refusal(f"names {quoted(node.name)}, which is not a column.{hint}")

    def value(self, node: exp.Expr | None) -> Expression:
        if node is None:
            return Constant(None, "text")
        if binary := self._binary(node):
            return binary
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
            case exp.BitwiseNot():
                bits = as_kind(self.value(node.this), "integer", "~")
                return numbers.arithmetic("-", numbers.MINUS_ONE, bits)
            case exp.And() | exp.Or():
                parts = (
                    self.condition(each, node.key.upper())
                    for each in node.flatten(unnest=False)
                )
                return call(node.key, "boolean", *parts)
            case exp.Not():
                return _negated(self.condition(node.this, "NOT"))
            case exp.Subquery():
                return self._subqueries.scalar(node.unnest())
        return self._predicate(node) or functions.translate(node, self.value)

    def _binary(self, node: exp.Expr) -> Expression | None:
        left, right = node.this, node.expression
        if sign := _COMPARISONS.get(type(node)):
            return ops.compare_rows(sign, self._row(left), self._row(right))
        if sign := _ARITHMETIC.get(type(node)):
            return numbers.arithmetic(sign, self.value(left), self.value(right))
        if sign := _BITWISE.get(type(node)):
            return numbers.bitwise(sign, self.value(left), self.value(right))
        return None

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
                return self._subqueries.exists(node.this)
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
        return [self.value(part) for part in row_parts(node)]

    def _argument(self, name: str) -> Argument:
        if name not in self._parameters:
            hint = did_you_mean(name, self._parameters)
            raise Refusal(f'uses :{name}, which is not in "params".{hint}')
        self.used.add(name)
        return self._parameters[name]

    def _membership(self, node: exp.In) -> Expression:
        row = self._row(node.this)
        if query := node.args.get("query"):
            return self._subqueries.membership(row, query.unnest())
        listed = node.expressions
        if len(listed) == 1 and isinstance(listed[0], exp.Values):
            listed = listed[0].expressions
        if not listed:
            raise Refusal("needs a list or a subquery after IN.")
        rows = [self._row(each) for each in listed]
        if any(len(each) != 1 for each in (row, *rows)):
            tests = (ops.compare_rows("=", row, each) for each in rows)
            return call("or", "boolean", *tests)
        return call("in", "boolean", *ops.alike([v for (v,) in (row, *rows)], "IN"))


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
    if isinstance(node, exp.Boolean):
        return Constant(node.this, "boolean")
    if isinstance(node, exp.Null):
        return Constant(None, "text")
    if node.is_string:
        return Constant(node.name, "text")
    try:
        number = float(node.name)
    except ValueError:
        number = math.nan
    is_integer = node.name.isdigit()
    if not math.isfinite(number) or (is_integer and number > numbers.LARGEST):
        raise Refusal(
            f"holds {node.name[:40]}, which is not a number that fits in 64 bits."
        )
    return (
        Constant(int(node.name), "integer") if is_integer else Constant(number, "real")
    )
