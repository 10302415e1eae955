"""Typed expression trees. Each has one meaning, which every dialect must render."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["text", "integer", "real", "boolean", "json"]


@dataclass(frozen=True)
class ColumnValue:
    column: str
    kind: Kind
    nullable: bool
    scope: int = 0
    """0 is the method's own row, and subqueries number their tables."""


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
class Source:
    """A table that a subquery reads. Each but the first is joined to those before it."""

    table: str
    scope: int
    on: Expression | None = None
    is_outer: bool = False


@dataclass(frozen=True)
class Subquery:
    sources: tuple[Source, ...]
    value: Expression
    where: Expression | None = None
    group: tuple[Expression, ...] = ()
    having: Expression | None = None
    order: tuple[Ordering, ...] = ()
    limit: Expression | None = None
    offset: Expression | None = None

    @property
    def parts(self) -> list[Expression]:
        """The expressions directly inside it."""
        parts = (
            *(self.value, *(source.on for source in self.sources), self.where),
            *(*self.group, self.having, *(term.expression for term in self.order)),
            *(self.limit, self.offset),
        )
        return [part for part in parts if part]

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
        for part in expression.parts:
            yield from walk(part)


def sources_in(nodes: Iterable[Expression]) -> list[Source]:
    return [s for node in nodes if isinstance(node, Subquery) for s in node.sources]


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
