"""What a migration leads to. The next one is worked out from it."""

import copy
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..contracts import assertions_only
from ..diff.compare import former_names
from ..ir import Record
from ..ir.shapes import Anything, Field
from ..ir.store import Column, Index, Table
from ..jsondata import Json, pretty, value_at
from ..parse import load_record

_COMMENT = "Written by `runstore-gen migration`. Do not edit."


@dataclass(frozen=True)
class Snapshot:
    table: Table
    """Its fields have their names and nothing more."""
    schema: Json
    definitions: Mapping[str, list[str]]
    """For each dialect, the digests of the statements that define the table."""

    def record(self) -> Record:
        """It has no store."""
        data = json.dumps(self.schema).encode()
        return load_record(Path("snapshot.json"), lambda _: data)

    def describes(self, record: Record, table: Table) -> bool:
        same_table: bool = table_json(self.table) == table_json(table)
        return same_table and self.schema == schema_json(record)

    def text(self) -> str:
        return pretty(
            {
                "$comment": _COMMENT,
                "table": table_json(self.table),
                "definitions": self.definitions,
                "schema": self.schema,
            }
        )


def schema_json(record: Record) -> Json:
    """All that bears on stored values: the assertions, and the renames."""
    schema = {"title": record.name, **copy.deepcopy(assertions_only(record.contract))}
    for path, name in former_names(record).items():
        if isinstance(node := value_at(schema, path), dict):
            node["x-renamed-from"] = name
    return schema


def table_json(table: Table) -> Json:
    return {
        "name": table.name,
        "key": table.key.name,
        "columns": {column.name: _column_json(column) for column in table.columns},
        "indexes": {index.name: list(index.columns) for index in table.indexes},
    }


def _column_json(column: Column) -> Json:
    optional = {
        "part": column.part and column.part.name,
        "notNull": column.not_null or None,
        "choices": list(column.choices) or None,
        "minimum": column.minimum,
        "maximum": column.maximum,
    }
    given = {key: value for key, value in optional.items() if value is not None}
    return {"property": column.field.name, "kind": column.kind, **given}


def parse_snapshot(text: str) -> Snapshot:
    """Raises `ValueError`, `LookupError`, `TypeError` or `AttributeError` if damaged."""
    value = json.loads(text)
    table = value["table"]
    columns = {name: _column(name, rest) for name, rest in table["columns"].items()}
    indexes = (Index(name, tuple(names)) for name, names in table["indexes"].items())
    return Snapshot(
        Table(table["name"], columns[table["key"]], (*columns.values(),), (*indexes,)),
        dict(value["schema"]),
        {name: list(digests) for name, digests in value["definitions"].items()},
    )


def _column(name: str, value: Json) -> Column:
    return Column(
        name,
        value["kind"],
        _named(value["property"]),
        _named(value["part"]) if "part" in value else None,
        value.get("notNull", False),
        tuple(value.get("choices", ())),
        value.get("minimum"),
        value.get("maximum"),
    )


def _named(name: str) -> Field:
    return Field(name, name, Anything(), False, False, "", ())
