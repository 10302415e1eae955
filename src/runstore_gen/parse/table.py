"""Lower a record to a table."""

from collections.abc import Iterator
from dataclasses import replace

from ..errors import did_you_mean, quoted
from ..ir import Record
from ..ir import shapes as ir
from ..ir.store import Column, ColumnKind, Index, Table
from ..jsondata import MAX_SAFE_INTEGER, JsonPath
from ..names import Namespace, snake_case
from .declaration import Declaration

MAX_NAME_BYTES = 63
MAX_COLUMNS = 1_500
# Two texts of the largest size fit in one entry of a PostgreSQL index; three do not.
MAX_TEXTS_IN_INDEX = 2
_SYSTEM_COLUMNS = ("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid")


def parse_table(declaration: Declaration, record: Record) -> Table | None:
    columns = tuple(_ColumnBuilder(declaration, record).columns())
    if len(columns) > MAX_COLUMNS:
        declaration.report((), f"may have {MAX_COLUMNS:,} columns at most.")
    whole = {column.field.name: column for column in columns if not column.part}
    indexes = tuple(_indexes(declaration, whole))
    field = declaration.field(("key",), declaration.value["key"])
    if field is None:
        return None
    key = whole.get(field.name)
    if not (key and key.not_null and key.kind in ("text", "integer")):
        declaration.report(("key",), "must name a required string or integer.")
        return None
    return Table(declaration.value["table"], key, columns, indexes)


def _indexes(declaration: Declaration, columns: dict[str, Column]) -> Iterator[Index]:
    taken = {declaration.value["table"].lower()}
    for name, names in declaration.value.get("indexes", {}).items():
        path = ("indexes", name)
        if name.lower() in taken:
            declaration.report(path, "has the name of the table or of another index.")
        taken.add(name.lower())
        indexed = []
        for field in declaration.fields(path, names):
            column = columns.get(field.name)
            if column and column.kind != "json":
                indexed.append(column)
            else:
                reason = "which is not a plain string, number or boolean."
                declaration.report(path, f"names {quoted(field.name)}, {reason}")
        if (
            sum(c.kind == "text" and not c.choices for c in indexed)
            > MAX_TEXTS_IN_INDEX
        ):
            declaration.report(
                path, f"may have {MAX_TEXTS_IN_INDEX} free texts at most."
            )
        yield Index(name, tuple(column.name for column in indexed))


class _ColumnBuilder:
    def __init__(self, declaration: Declaration, record: Record) -> None:
        self._declaration = declaration
        self._record = record
        self._given = declaration.value.get("columns", {})
        self._names = Namespace(_SYSTEM_COLUMNS, separator="_")

    def columns(self) -> Iterator[Column]:
        for name, given in self._given.items():
            self._declaration.field(("columns", name), name)
            for column_name in given.values() if isinstance(given, dict) else [given]:
                self._reserve(("columns", name), column_name)
        for field in self._record.fields:
            given = self._given.get(field.name)
            if isinstance(given, dict):
                yield from self._spread(field, given)
            else:
                yield self._column(field, None, given)

    def _reserve(self, path: JsonPath, name: str) -> None:
        if len(name.encode()) > MAX_NAME_BYTES or not name.isprintable():
            limit = f"printable and {MAX_NAME_BYTES} bytes at most"
            self._declaration.report(path, f"must be {limit}.")
        elif self._names.claim(name.lower()) != name.lower():
            self._declaration.report(path, f"names {quoted(name)}, which is taken.")

    def _spread(self, field: ir.Field, given: dict[str, str]) -> Iterator[Column]:
        path = ("columns", field.name)
        shape = self._record.resolve(field.shape)
        # A required part is how a row tells an absent object from an empty one.
        if not (isinstance(shape, ir.Object) and any(f.required for f in shape.fields)):
            reason = "can be spread only if it is an object with a required property."
            self._declaration.report(path, reason)
            return
        parts = [part.name for part in shape.fields]
        for name in given:
            if name not in parts:
                hint = did_you_mean(name, parts)
                self._declaration.report((*path, name), f"is not a property.{hint}")
        for part in shape.fields:
            yield self._column(field, part, given.get(part.name))

    def _column(
        self, field: ir.Field, part: ir.Field | None, name: str | None
    ) -> Column:
        held = part or field
        shape = self._record.resolve(held.shape)
        kind = self._kind(shape)
        if name is None:
            stem = "_".join(snake_case(f.name) for f in (field, part) if f)
            # Leave room for a suffix and a number.
            stem = stem.encode()[: MAX_NAME_BYTES - 10].decode(errors="ignore")
            name = self._names.claim(f"{stem}_json" if kind == "json" else stem)
        column = Column(name, kind, field, part, field.required and held.required)
        if isinstance(shape, ir.Choice) and kind != "boolean":
            return replace(column, choices=shape.values)
        if isinstance(shape, ir.Number) and shape.integer:
            low = -MAX_SAFE_INTEGER if shape.minimum is None else int(shape.minimum)
            high = MAX_SAFE_INTEGER if shape.maximum is None else int(shape.maximum)
            low, high = max(low, -MAX_SAFE_INTEGER), min(high, MAX_SAFE_INTEGER)
            return replace(column, minimum=low, maximum=high)
        return column

    def _kind(self, shape: ir.Shape) -> ColumnKind:
        match self._record.resolve(shape):
            case ir.String() | ir.Choice("string"):
                return "text"
            case ir.Number(integer=True) | ir.Choice("integer"):
                return "integer"
            case ir.Number():
                return "real"
            case ir.Boolean() | ir.Choice("boolean"):
                return "boolean"
            case ir.Union(members):
                kinds = {self._kind(member) for member in members}
                return kinds.pop() if len(kinds) == 1 else "json"
        return "json"
