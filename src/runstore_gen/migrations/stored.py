"""All that decides what one table holds, and its form in a snapshot."""

import copy
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ..contracts import assertions_only
from ..diff.compare import former_names
from ..ir import Record
from ..ir.expressions import Call, ColumnValue, Constant, Expression
from ..ir.shapes import Field
from ..ir.stores import Store
from ..ir.tables import Column, Index, Table
from ..jsondata import Json, value_at
from ..parse import load_record
from .renames import fields_of

Place = tuple[str, ...]
"""The names that lead from a record to a property."""


@dataclass(frozen=True)
class StoredTable:
    table: Table
    places: Mapping[str, Place]
    """For each column, the field that it holds, and the part if that is spread."""
    schema: Json
    """All that bears on stored values: the assertions, and the renames."""
    parsed: Record | None = None

    @cached_property
    def record(self) -> Record:
        data = json.dumps(self.schema).encode()
        return self.parsed or load_record(Path("snapshot.json"), lambda _: data)

    def fields(self, column: Column) -> list[Field]:
        """Those along its place."""
        found: list[Field] = []
        for name in self.places[column.name]:
            among = (
                fields_of(self.record, found[-1].shape) if found else self.record.fields
            )
            found.append(next(field for field in among if field.name == name))
        return found

    def columns_of(self, field: str) -> list[Column]:
        return [c for c in self.table.columns if self.places[c.name][0] == field]

    def column_at(self, path: Sequence[str]) -> tuple[Column | None, Sequence[str]]:
        """The one column that holds a property, and the keys that lead to it from there."""
        for column in self.table.columns:
            place = self.places[column.name]
            if tuple(path[: len(place)]) == place:
                return column, path[len(place) :]
        return None, ()

    def with_defaults(self, defaults: Mapping[str, Json]) -> "StoredTable":
        columns = (replace(c, default=defaults.get(c.name)) for c in self.table.columns)
        return replace(self, table=replace(self.table, columns=tuple(columns)))

    def json(self) -> Json:
        table = self.table
        return {
            "key": list(table.key),
            "columns": {
                c.name: _column_json(c, self.places[c.name]) for c in table.columns
            },
            "indexes": {index.name: _index_json(index) for index in table.indexes},
            "schema": self.schema,
        }


def stored_table(record: Record, store: Store) -> StoredTable:
    """As the schema declares it. Defaults come from the history."""
    schema = {"title": record.name, **copy.deepcopy(assertions_only(record.contract))}
    for path, name in former_names(record).items():
        if isinstance(node := value_at(schema, path), dict):
            node["x-renamed-from"] = name
    places = {
        column.name: (
            each.field.name,
            *(p.name for p in each.parts[number : number + 1]),
        )
        for each in store.fields
        for number, column in enumerate(each.columns)
    }
    return StoredTable(store.table, places, schema, record)


def parse_stored(name: str, value: Json) -> StoredTable:
    """Raises `ValueError`, `LookupError`, `TypeError` or `AttributeError` if damaged."""
    columns = tuple(_column(name, rest) for name, rest in value["columns"].items())
    indexes = tuple(_index(name, rest) for name, rest in value["indexes"].items())
    places = {
        name: tuple(rest[key] for key in ("property", "part") if key in rest)
        for name, rest in value["columns"].items()
    }
    table = Table(name, tuple(value["key"]), columns, indexes)
    return StoredTable(table, places, dict(value["schema"]))


def _given(values: Mapping[str, Json]) -> Json:
    return {key: value for key, value in values.items() if value is not None}


def _column_json(column: Column, place: Place) -> Json:
    return _given(
        {
            "property": place[0],
            "kind": column.kind,
            "part": place[1] if place[1:] else None,
            "notNull": column.not_null or None,
            "choices": list(column.choices) or None,
            "minimum": column.minimum,
            "maximum": column.maximum,
            "default": column.default,
        }
    )


def _column(name: str, value: Json) -> Column:
    return Column(
        name,
        value["kind"],
        value.get("notNull", False),
        tuple(value.get("choices", ())),
        value.get("minimum"),
        value.get("maximum"),
        value.get("default"),
    )


def _index_json(index: Index) -> Json:
    options = _given(
        {
            "descending": sorted(index.descending) or None,
            "bytewise": sorted(index.bytewise) or None,
            "unique": index.unique or None,
            "where": _expression_json(index.where) if index.where else None,
        }
    )
    return (
        {"columns": list(index.columns), **options} if options else list(index.columns)
    )


def _index(name: str, value: Json) -> Index:
    if isinstance(value, list):
        return Index(name, tuple(value))
    return Index(
        name,
        tuple(value["columns"]),
        frozenset(value.get("descending", ())),
        value.get("unique", False),
        _expression(value["where"]) if "where" in value else None,
        frozenset(value.get("bytewise", ())),
    )


def _expression_json(expression: Expression) -> Json:
    """As a tree and not as SQL, so that any dialect can write it."""
    match expression:
        case ColumnValue(column, kind, nullable):
            return ["column", kind, nullable, column]
        case Constant(value, kind):
            return ["constant", kind, value]
        case Call(operator, operands, kind, nullable):
            return [operator, kind, nullable, *map(_expression_json, operands)]
    raise AssertionError("An index has no parameter and no subquery.")


def _expression(value: Json) -> Expression:
    match value:
        case ["column", kind, nullable, column]:
            return ColumnValue(column, kind, nullable)
        case ["constant", kind, constant]:
            return Constant(constant, kind)
    operator, kind, nullable, *operands = value
    return Call(operator, tuple(map(_expression, operands)), kind, nullable)
