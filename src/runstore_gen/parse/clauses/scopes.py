"""The tables in reach of a clause, and what their rows are known to be like."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...ir.expressions import (
    Call,
    ColumnValue,
    Expression,
    Ordering,
    conjuncts,
    walk,
)
from ...ir.tables import Table

_REJECT_NULL = frozenset(
    {"=", "<>", "<", "<=", ">", ">=", "like", "like_any", "is_not_null"}
)


@dataclass(frozen=True)
class Scope:
    name: str
    table: Table
    number: int = 0
    is_outer: bool = False
    """A LEFT JOIN reads it, so any of its columns may be NULL."""

    def find(self, column: str) -> ColumnValue | None:
        names = (c.name for c in self.table.columns if c.name.lower() == column.lower())
        return next(map(self._value, names), None)

    def _value(self, column: str) -> ColumnValue:
        value = self.table.value(column, self.number)
        return replace(value, nullable=value.nullable or self.is_outer)

    @property
    def by_key(self) -> list[Ordering]:
        return [Ordering(self._value(name)) for name in self.table.key]

    def is_read_by(self, expression: Expression) -> bool:
        return any(
            isinstance(e, ColumnValue) and e.scope == self.number
            for e in walk(expression)
        )

    def fixed_columns(self, where: Expression | None) -> set[str]:
        """The columns that have one value in all the rows that `where` selects."""
        return {
            column.column
            for test in conjuncts(where)
            if isinstance(test, Call) and test.operator == "="
            for column, other in (test.operands, test.operands[::-1])
            if isinstance(column, ColumnValue) and column.scope == self.number
            if not self.is_read_by(other)
        }

    def has_one_row(self, where: Expression | None) -> bool:
        unique = [i.columns for i in self.table.indexes if i.unique and not i.where]
        fixed = self.fixed_columns(where)
        return any(fixed.issuperset(columns) for columns in (self.table.key, *unique))

    def total_order(
        self, order: Sequence[Ordering], where: Expression | None
    ) -> tuple[Ordering, ...]:
        """The declared terms, and then the key, less what `where` makes needless."""
        present = {
            operand
            for test in conjuncts(where)
            if isinstance(test, Call) and test.operator in _REJECT_NULL
            for operand in test.operands
            if isinstance(operand, ColumnValue)
        }
        decided, terms = self.fixed_columns(where), []
        for term in (*order, *self.by_key):
            value = term.expression
            if decided.issuperset(self.table.key):
                break
            if isinstance(value, ColumnValue) and value.scope == self.number:
                if value.column in decided:
                    continue
                decided.add(value.column)
                if value in present:
                    value = replace(value, nullable=False)
            terms.append(
                Ordering(value, term.descending, term.nulls_first and value.nullable)
            )
        return tuple(terms)
