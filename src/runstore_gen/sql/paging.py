"""Keyset paging: the rows that sort after the last one seen, which is the anchor."""

from collections.abc import Sequence
from dataclasses import replace

from ..ir.expressions import (
    Argument,
    Call,
    ColumnValue,
    Constant,
    Expression,
    Ordering,
    Subquery,
    all_of,
    condition,
    walk,
)
from ..ir.methods import Insert, Select, Update
from ..ir.stores import Store


def anchor_columns(order: Sequence[Ordering]) -> tuple[str, ...]:
    nodes = (node for term in order for node in walk(term.expression))
    own = (n.column for n in nodes if isinstance(n, ColumnValue) and not n.scope)
    return tuple(dict.fromkeys(own))


def anchor_condition(
    store: Store, action: Select, columns: Sequence[str]
) -> Expression | None:
    """Finds the anchor by its key. One that left the list may have moved, so is not found."""
    table = store.table
    by_key = table.has_key(
        [
            Argument(f"$after.{n}", table.column(name).kind)
            for n, name in enumerate(table.key)
        ]
    )
    may_move = any(
        _changes(m.action, set(columns) - set(table.key)) for m in store.methods
    )
    return all_of(by_key, action.where if may_move else None)


def _changes(action: object, columns: set[str]) -> bool:
    if isinstance(action, Update):
        return any(each.column in columns for each in action.assignments)
    return isinstance(action, Insert) and action.replaces


def after_condition(order: Sequence[Ordering], columns: Sequence[str]) -> Expression:
    if not order:
        return Constant(False, "boolean")
    term, *rest = order
    value, anchor = term.expression, _of_anchor(term.expression, columns)
    sign = "<" if term.descending else ">"
    later = condition(sign, value, anchor)
    if value.nullable:
        first, last = (anchor, value) if term.nulls_first else (value, anchor)
        across = condition(
            "and", condition("is_null", first), condition("is_not_null", last)
        )
        later = condition("or", later, across)
    if not rest:
        return later
    tie_break = after_condition(rest, columns)
    if value.nullable:
        tied = condition("and", condition("same", value, anchor), tie_break)
        return condition("or", later, tied)
    # The plain bound in front is what lets an index start at the anchor.
    bound = condition(f"{sign}=", value, anchor)
    return condition("and", bound, condition("or", later, tie_break))


def _of_anchor(expression: Expression, columns: Sequence[str]) -> Expression:
    """The same expression, on the anchor's values."""

    def moved(part: Expression) -> Expression:
        return _of_anchor(part, columns)

    match expression:
        case ColumnValue(column, kind, nullable, 0):
            return Argument(f"$after.{columns.index(column)}", kind, nullable)
        case Call(operands=operands):
            return replace(expression, operands=tuple(map(moved, operands)))
        case Subquery(sources, value, where, having=having, order=order):
            return replace(
                expression,
                sources=tuple(replace(s, on=s.on and moved(s.on)) for s in sources),
                value=moved(value),
                where=where and moved(where),
                having=having and moved(having),
                order=tuple(replace(t, expression=moved(t.expression)) for t in order),
            )
    return expression
