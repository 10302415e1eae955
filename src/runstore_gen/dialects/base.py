"""What a dialect must say, and the standard SQL that it inherits."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ..ir.expressions import Call, Constant, Expression, Kind
from ..ir.methods import Dependent
from ..ir.tables import Column, Index, Table
from .alterations import Alterations
from .catalog import Catalog
from .expressions import INFIX_SIGNS, ExpressionWriter
from .quoting import identifier, literal

# An operator's SQL, from its operands by position, or from `{all}` of them.
OPERATORS = {
    **{
        sign: f"{{0}} {sign} {{1}}"
        for sign in ["=", "<>", "<", "<=", ">", ">=", *INFIX_SIGNS]
    },
    "row": "{all}",
    "not": "NOT {0}",
    "same": "{0} IS NOT DISTINCT FROM {1}",
    "is_null": "{0} IS NULL",
    "is_not_null": "{0} IS NOT NULL",
    "in_subquery": "{0} IN {1}",
    "exists": "EXISTS {0}",
    "negate": "-{0}",
    "nonzero": "NULLIF({0}, 0)",
    "to_text": "CAST({0} AS text)",
    "count_rows": "count(*)",
    "count_distinct": "count(DISTINCT {0})",
    **{
        name: f"{name}({{all}})"
        for name in ("abs", "coalesce", "nullif", "count", "min", "max", "sum")
        + ("length", "substr", "replace", "trim", "ltrim", "rtrim")
    },
}


class Dialect(ABC):
    name: ClassVar[str]
    types: ClassVar[Mapping[Kind, str]]
    operators: ClassVar[Mapping[str, str]]
    """`OPERATORS`, and `to_real`, `truncate`, `like`, `like_any`, `now` and `random_id`."""
    bytewise: ClassVar[str] = ""
    """What makes the text before it sort by its bytes."""
    share_lock: ClassVar[str] = ""
    """What keeps others from changing the rows of a SELECT until the commit."""
    alterations_type: ClassVar[type[Alterations]]
    catalog_type: ClassVar[type[Catalog]]

    def __init__(self) -> None:
        self.alterations = self.alterations_type(self)
        self.catalog = self.catalog_type(self)

    def literal(self, value: str | int) -> str:
        """A value as it is stored. It has no bare CR, which git and editors rewrite."""
        return literal(value)

    def column_name(self, name: str) -> str:
        """A column as a store's statements name it."""
        return identifier(name)

    def constant(self, constant: Constant) -> str:
        value = constant.value
        if value is None or isinstance(value, bool):
            return "NULL" if value is None else str(value).upper()
        return repr(value) if isinstance(value, float) else self.literal(value)

    def placeholder(self, slot: str, kind: Kind) -> str:
        return slot

    def json_text(self, column: str) -> str:
        """A JSON column as text, whatever type an app gave it."""
        return column

    def json_value(self, column: str) -> str:
        """A JSON column, as the type that JSON parameters have."""
        return column

    def call(self, call: Call, operands: Sequence[str]) -> str:
        return self.operators[call.operator].format(*operands, all=", ".join(operands))

    @abstractmethod
    def keys_from_json(self, array: str, kinds: Sequence[Kind]) -> str:
        """A SELECT of the keys in a JSON array. A key of several parts is an array."""

    @abstractmethod
    def delete_selected(
        self,
        table: str,
        key: Sequence[str],
        select: str,
        dependents: Sequence[Dependent],
    ) -> list[str]:
        """Statements that delete the rows whose keys `select` gives, and their dependents."""

    def is_among(self, columns: Sequence[str], select: str) -> str:
        """The condition that these columns, already quoted, are a row that `select` gives."""
        return f"({', '.join(columns)}) IN ({select})"

    def delete_in(self, table: str, columns: Sequence[str], select: str) -> str:
        names = [*map(ExpressionWriter(self, table).name, columns)]
        return f"DELETE FROM {{{table}}} WHERE {self.is_among(names, select)}"

    def expression(self, expression: Expression) -> str:
        """As plain SQL, for DDL. It has no parameter and no subquery."""
        return ExpressionWriter(self, None).write(expression)

    def check_condition(self, column: Column) -> str | None:
        name = identifier(column.name)
        if column.choices:
            return f"{name} IN ({', '.join(map(self.literal, column.choices))})"
        if column.minimum is not None:
            return f"{name} BETWEEN {column.minimum} AND {column.maximum}"
        return None

    def check_name(self, column: Column) -> str:
        """It omits the table's name, so it is the same in a table of any name."""
        return f"{column.name}_check".encode()[:63].decode(errors="ignore")

    def default(self, column: Column) -> str | None:
        if column.default is None:
            return None
        return self.constant(Constant(column.default, column.kind))

    def column_definition(self, table: Table, column: Column) -> str:
        words = [identifier(column.name), self.types[column.kind]]
        if column.not_null:
            words.append("NOT NULL")
        if default := self.default(column):
            words.append(f"DEFAULT {default}")
        if table.key == (column.name,):
            words.append("PRIMARY KEY")
        if condition := self.check_condition(column):
            name = identifier(self.check_name(column))
            words.append(f"CONSTRAINT {name} CHECK ({condition})")
        return " ".join(words)

    def table_body(self, table: Table) -> str:
        lines = [self.column_definition(table, column) for column in table.columns]
        if len(table.key) > 1:
            lines.append(f"PRIMARY KEY ({', '.join(map(identifier, table.key))})")
        return "(\n  " + ",\n  ".join(lines) + "\n)"

    def index_condition(self, index: Index) -> str | None:
        return self.expression(index.where) if index.where else None

    def index_body(self, index: Index) -> str:
        terms = (
            identifier(name)
            + (self.bytewise if name in index.bytewise else "")
            + (" DESC" if name in index.descending else "")
            for name in index.columns
        )
        condition = self.index_condition(index)
        return f"({', '.join(terms)})" + (f" WHERE {condition}" if condition else "")

    def create_table(self, table: Table) -> str:
        name = identifier(table.name)
        return f"CREATE TABLE IF NOT EXISTS {name} {self.table_body(table)};"

    def create_index(self, table: Table, index: Index) -> str:
        kind = "UNIQUE INDEX" if index.unique else "INDEX"
        target = f"{identifier(table.name)} {self.index_body(index)}"
        return f"CREATE {kind} IF NOT EXISTS {identifier(index.name)} ON {target};"

    def create_all(self, table: Table) -> list[str]:
        indexes = (self.create_index(table, index) for index in table.indexes)
        return [self.create_table(table), *indexes]
