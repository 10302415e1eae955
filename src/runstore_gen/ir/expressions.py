"""Typed expression trees. Each has one meaning, which every dialect must render."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["text", "integer", "real", "boolean", "json"]


@dataclass(frozen=True)
class ColumnValue:
    column: str
    kind: Kind
    nullable: bool
    scope: int = 0
    """0 is the method's own row, and each subquery numbers its table."""


@dataclass(frozen=True)
class Argument:
    parameter: str
    """Its Python name."""
    kind: Kind
    nullable: bool = False
    part: int = 0
    """Which column's value, for a parameter that is spread over several."""


@dataclass(frozen=True)
class Constant:
    value: str | int | float | bool | None
    kind: Kind

    @property
    def nullable(self) -> bool:
        return self.value is None


@dataclass(frozen=True)
class Call:
    """An operator or a function. `dialects/base.py` lists them."""

    operator: str
    operands: tuple[Expression, ...]
    kind: Kind
    nullable: bool


@dataclass(frozen=True)
class Ordering:
    expression: Expression
    descending: bool = False
    nulls_first: bool = False


@dataclass(frozen=True)
class Subquery:
    table: str
    scope: int
    value: Expression
    where: Expression | None = None
    order: tuple[Ordering, ...] = ()
    limit: Expression | None = None
    offset: Expression | None = None

    @property
    def kind(self) -> Kind:
        return self.value.kind

    @property
    def nullable(self) -> bool:
        return True


Expression: TypeAlias = ColumnValue | Argument | Constant | Call | Subquery


def walk(expression: Expression | None) -> Iterator[Expression]:
    """The expression and all that is inside it."""
    if expression is None:
        return
    yield expression
    if isinstance(expression, Call):
        for operand in expression.operands:
            yield from walk(operand)
    elif isinstance(expression, Subquery):
        terms = (term.expression for term in expression.order)
        counts = (expression.limit, expression.offset)
        for inner in (expression.value, expression.where, *terms, *counts):
            yield from walk(inner)


def condition(operator: str, *operands: Expression) -> Call:
    return Call(operator, operands, "boolean", any(o.nullable for o in operands))


def all_of(*conditions: Expression | None) -> Expression | None:
    given = [part for each in conditions for part in conjuncts(each)]
    return condition("and", *given) if len(given) > 1 else next(iter(given), None)


def conjuncts(expression: Expression | None) -> tuple[Expression, ...]:
    """The conditions that must all hold for this one to."""
    if isinstance(expression, Call) and expression.operator == "and":
        return tuple(part for each in expression.operands for part in conjuncts(each))
    return () if expression is None else (expression,)
