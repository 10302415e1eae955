"""Lower a record to a table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...errors import did_you_mean, quoted
from ...ir import Record
from ...ir import shapes as ir
from ...ir.expressions import Call, Expression, Kind, Subquery, walk
from ...ir.methods import DEFAULT_MAX_BYTES, StoredField
from ...ir.tables import Column, Index, Table
from ...jsondata import MAX_SAFE_INTEGER, JsonPath
from ...names import Namespace, snake_case
from ..clauses import Refusal, Translator, syntax
from .declaration import Declaration

MAX_NAME_BYTES = 63
MAX_COLUMNS = 1_500
# Two texts of the largest size fit in one entry of a PostgreSQL index; three do not.
MAX_TEXTS_IN_INDEX = 2
_SYSTEM_COLUMNS = ("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid")


@dataclass(frozen=True)
class Layout:
    """A record's table, and the columns of each field by its name."""

    record: Record
    table: Table
    fields: dict[str, StoredField]
    key: tuple[StoredField, ...]

    def held_in(self, column: str) -> tuple[StoredField, StoredField]:
        """The field that uses a column, and the field or part that is that column alone."""
        stored = next(
            s for s in self.fields.values() for c in s.columns if c.name == column
        )
        for part, own in zip(stored.parts, stored.columns, strict=False):
            if own.name == column:
                owner = _definition_of(self.record, stored.field.shape)
                return stored, StoredField(part, owner, (own,), (), stored.max_bytes)
        return stored, stored


def _definition_of(record: Record, shape: ir.Shape) -> str:
    assert isinstance(shape, ir.Ref)
    named = record.definitions[shape.name].shape
    return _definition_of(record, named) if isinstance(named, ir.Ref) else shape.name


def parse_layout(declaration: Declaration, record: Record) -> Layout | None:
    fields = {
        s.field.name: s for s in _ColumnBuilder(declaration, record).stored_fields()
    }
    columns = tuple(column for stored in fields.values() for column in stored.columns)
    if len(columns) > MAX_COLUMNS:
        declaration.report((), f"may have {MAX_COLUMNS:,} columns at most.")
    whole = {
        name: s.columns[0] for name, s in fields.items() if s.columns and not s.parts
    }
    key = []
    for path, name in declaration.key.items():
        column = whole.get(name)
        if column and column.not_null and column.kind in ("text", "integer"):
            key.append(column)
        elif declaration.field(path, name):
            declaration.report(path, "must name a required string or integer.")
    _check_texts(declaration, ("key",), key)
    table = Table(declaration.value["table"], tuple(c.name for c in key), columns)
    if table.name.lower().startswith("sqlite_"):
        declaration.report(
            ("table",), 'cannot start with "sqlite_", which SQLite reserves.'
        )
    table = replace(table, indexes=tuple(_indexes(declaration, table, whole)))
    if len(key) < len(declaration.key):
        return None
    return Layout(
        record, table, fields, tuple(fields[n] for n in declaration.key.values())
    )


def _check_texts(
    declaration: Declaration, path: JsonPath, columns: list[Column]
) -> None:
    if sum(c.kind == "text" and not c.choices for c in columns) > MAX_TEXTS_IN_INDEX:
        declaration.report(path, f"may have {MAX_TEXTS_IN_INDEX} free texts at most.")


def _indexes(
    declaration: Declaration, table: Table, columns: dict[str, Column]
) -> Iterator[Index]:
    for path, name, index in declaration.indexes():
        indexed = {}
        for field in declaration.fields(path, index["fields"]):
            column = columns.get(field.name)
            if column and column.kind != "json":
                indexed[field.name] = column
            else:
                reason = "which is not a plain string, number or boolean."
                declaration.report(path, f"names {quoted(field.name)}, {reason}")
        _check_texts(declaration, path, [*indexed.values()])
        descending = index.get("descending", ())
        if not set(descending) <= set(index["fields"]):
            declaration.report(
                ("indexes", name, "descending"), 'must be among the "fields".'
            )
        bytewise = index.get("bytewise", ())
        texts = {f for f, column in indexed.items() if column.kind == "text"}
        if not set(bytewise) <= texts - set(descending):
            declaration.report(
                ("indexes", name, "bytewise"),
                'must be texts among the "fields", and not "descending".',
            )
        where = None
        if "where" in index:
            with declaration.clause(("indexes", name, "where")):
                where = _index_condition(table, index["where"])
        yield Index(
            name,
            tuple(column.name for column in indexed.values()),
            frozenset(column.name for f, column in indexed.items() if f in descending),
            index.get("unique", False),
            where,
            frozenset(column.name for f, column in indexed.items() if f in bytewise),
        )


def _index_condition(table: Table, text: str) -> Expression:
    translator = Translator(table, [table], {})
    where = translator.condition(syntax.condition(text, translator.column_names))
    if any(
        isinstance(e, Subquery) or (isinstance(e, Call) and not e.operands)
        for e in walk(where)
    ):
        raise Refusal("may depend on nothing but its own row.")
    return where


class _ColumnBuilder:
    def __init__(self, declaration: Declaration, record: Record) -> None:
        self._declaration = declaration
        self._record = record
        self._given = declaration.value.get("columns", {})
        self._names = Namespace(_SYSTEM_COLUMNS, separator="_")

    def stored_fields(self) -> Iterator[StoredField]:
        for name, given in self._given.items():
            self._declaration.field(("columns", name), name)
            for column_name in given.values() if isinstance(given, dict) else [given]:
                self._reserve(("columns", name), column_name)
        limits = self._declaration.value.get("maxBytes", {})
        for name in limits:
            self._declaration.field(("maxBytes", name), name)
        for field in self._record.fields:
            given = self._given.get(field.name)
            if isinstance(given, dict):
                parts = self._parts(field, given)
                columns = tuple(
                    self._column(field, p, given.get(p.name)) for p in parts
                )
            else:
                parts, columns = (), (self._column(field, None, given),)
            limit = int(limits.get(field.name, DEFAULT_MAX_BYTES))
            yield StoredField(field, self._record.name, columns, parts, limit)

    def _reserve(self, path: JsonPath, name: str) -> None:
        if len(name.encode()) > MAX_NAME_BYTES or not name.isprintable():
            limit = f"printable and {MAX_NAME_BYTES} bytes at most"
            self._declaration.report(path, f"must be {limit}.")
        elif self._names.claim(name.lower()) != name.lower():
            self._declaration.report(path, f"names {quoted(name)}, which is taken.")

    def _parts(self, field: ir.Field, given: dict[str, str]) -> tuple[ir.Field, ...]:
        path = ("columns", field.name)
        shape = self._record.resolve(field.shape)
        # A required part is how a row tells an absent object from an empty one.
        if not (isinstance(shape, ir.Object) and any(f.required for f in shape.fields)):
            reason = "can be spread only if it is an object with a required property."
            self._declaration.report(path, reason)
            return ()
        parts = [part.name for part in shape.fields]
        for name in given:
            if name not in parts:
                hint = did_you_mean(name, parts)
                self._declaration.report((*path, name), f"is not a property.{hint}")
        return shape.fields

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
        column = Column(name, kind, field.required and held.required)
        if isinstance(shape, ir.Choice) and kind != "boolean":
            return replace(column, choices=shape.values)
        if isinstance(shape, ir.Number) and shape.integer:
            low = -MAX_SAFE_INTEGER if shape.minimum is None else int(shape.minimum)
            high = MAX_SAFE_INTEGER if shape.maximum is None else int(shape.maximum)
            low, high = max(low, -MAX_SAFE_INTEGER), min(high, MAX_SAFE_INTEGER)
            return replace(column, minimum=low, maximum=high)
        return column

    def _kind(self, shape: ir.Shape) -> Kind:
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
