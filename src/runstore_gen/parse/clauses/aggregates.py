"""The aggregates that a subquery may use, and where they may stand."""

from collections.abc import Callable, Collection, Iterator

from sqlglot import exp

from ...ir.expressions import Call, ColumnValue, Constant, Expression, walk
from . import numbers
from . import operators as ops
from .operators import Refusal, as_kind, call

_NAMES = frozenset({"count", "count_rows", "count_distinct", "min", "max", "sum"})


def translate(
    node: exp.Expr, value: Callable[[exp.Expr], Expression]
) -> Expression | None:
    test = None
    if isinstance(node, exp.Filter):
        node, test = node.this, value(node.expression.this)

    def kept(operand: Expression) -> Expression:
        """Aggregates pass over NULL, so the rows that fail the filter give that."""
        nothing = Constant(None, operand.kind)
        return ops.case([(test, operand)], nothing) if test else operand

    inner = node.this
    match node:
        case exp.Count() if inner is None or isinstance(inner, exp.Star):
            return _count(kept(numbers.ONE)) if test else call("count_rows", "integer")
        case exp.Count() if (
            isinstance(inner, exp.Distinct) and len(inner.expressions) == 1
        ):
            (counted,) = ops.alike([value(inner.expressions[0])], "count")
            return call("count_distinct", "integer", kept(counted), nullable=False)
        case exp.Count() if not node.expressions:
            return _count(kept(value(inner)))
        case exp.Sum() | exp.Avg():
            # A sum of fractions depends on the order of the rows.
            added = kept(as_kind(value(inner), "integer", node.key))
            total = call("sum", "integer", added, nullable=True)
            if isinstance(node, exp.Sum):
                return total
            return numbers.arithmetic("/", as_kind(total, "real", "avg"), _count(added))
        case exp.Min() | exp.Max():
            given = value(inner)
            given = given if given.kind == "text" else ops.number(given, node.key)
            return call(node.key, given.kind, kept(given), nullable=True)
    return None


def _count(operand: Expression) -> Expression:
    return call("count", "integer", operand, nullable=False)


def has_aggregate(value: Expression | None) -> bool:
    """Of this query, and not of a subquery in it."""
    return any(isinstance(part, Call) for part in _outermost(value))


def _outermost(value: Expression | None) -> Iterator[Expression]:
    if isinstance(value, Call) and value.operator not in _NAMES:
        for operand in value.operands:
            yield from _outermost(operand)
    elif value:
        yield value


def refuse_aggregates(value: Expression | None) -> None:
    if has_aggregate(value):
        raise Refusal("has an aggregate outside the value of a subquery or its HAVING.")


def check_aggregation(
    value: Expression | None, scopes: Collection[int], group: Collection[Expression]
) -> None:
    """It must have one value for each group of the rows of these `scopes`."""
    for part in _outermost(value):
        columns = [each for each in walk(part) if isinstance(each, ColumnValue)]
        own = [column for column in columns if column.scope in scopes]
        if isinstance(part, Call):
            for operand in part.operands:
                refuse_aggregates(operand)
            if columns and not own:
                raise Refusal(
                    "aggregates a column that is not of the subquery's table."
                )
        elif loose := [column for column in own if column not in group]:
            raise Refusal(
                f"uses {loose[0].column} beside an aggregate or a GROUP BY that lacks it."
            )
