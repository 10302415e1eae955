"""Read `x-store` into the IR."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from ..errors import did_you_mean, quoted
from ..ir import Record
from ..ir.shapes import Anything, Field
from ..ir.store import Column, Parameter, Store, Table
from ..jsondata import Json, JsonPath
from ..names import RESERVED_TYPE_NAMES, Namespace
from ..sql import ddl, statements
from ..sql.dialects import SQLITE
from ..validator import Judge
from . import keywords
from .bundle import Bundle
from .conjunction import expand
from .declaration import Declaration
from .operations import SECTIONS, check_clause, parse_operations
from .table import parse_table

_TAKEN_IN_STORES = (
    "Address",
    "Mapping",
    "Promise",
    "SPEC",
    "Sequence",
    "UNCHANGED",
    "Unchanged",
)
_PER_FIELD = {"$ref", "allOf", "type", "properties", "required", "additionalProperties"}


def store_type_names(record_name: str, declaration: Json) -> list[str]:
    """The names that a store adds to the generated packages."""
    if not isinstance(declaration, dict):
        return []
    name = str(declaration.get("name"))
    return [name, f"Async{name}", f"{record_name}Create", f"{record_name}Patch"]


def parse_store(
    bundle: Bundle, record: Record, judge: Judge, type_names: Namespace
) -> Store | None:
    declaration = Declaration(bundle, record.fields)
    _check_rules_are_per_field(bundle)
    if not declaration.check_form():
        return None
    value = declaration.value
    if value["name"] in (
        record.name,
        *_TAKEN_IN_STORES,
    ) or RESERVED_TYPE_NAMES.fullmatch(value["name"]):
        declaration.report(("name",), "is the name of another generated type.")
    create_fields = declaration.fields(("create", "fields"), value["create"]["fields"])
    update_fields = declaration.fields(("update", "fields"), value["update"]["fields"])
    _check_create(declaration, record, judge)
    if value["key"] in value["update"]["fields"]:
        declaration.report(("update", "fields"), "must not hold the key.")
    table = parse_table(declaration, record)
    if table is None:
        return None
    store = Store(
        value["name"],
        table,
        create_fields,
        value["create"].get("defaults", {}),
        update_fields,
        _fence(declaration, table),
        value["update"].get("fenceWhere"),
        tuple(parse_operations(declaration, table, type_names)),
    )
    _check_sql(declaration, store)
    return store


def check_store_without_types(bundle: Bundle) -> None:
    """The mistakes in `x-store` that show even when the rest of the schema is broken."""
    root = bundle.document
    names = root.get("properties")
    if (
        "x-store" not in root
        or not isinstance(names, dict)
        or {"$ref", "allOf"} & {*root}
    ):
        return
    declaration = Declaration(
        bundle, [Field(n, n, Anything(), False, False, "", ()) for n in names]
    )
    if declaration.check_form():
        value = declaration.value
        declaration.field(("key",), value["key"])
        for section in ("create", "update"):
            declaration.fields((section, "fields"), value[section]["fields"])
        for name, indexed in value.get("indexes", {}).items():
            declaration.fields(("indexes", name), indexed)


def _check_rules_are_per_field(bundle: Bundle) -> None:
    for path, schema in expand(bundle.document, [()]).items():
        for keyword in schema if isinstance(schema, dict) else ():
            if keyword in keywords.KNOWN - keywords.ANNOTATIONS - _PER_FIELD:
                message = (
                    f"A store cannot keep {quoted(keyword)} on the record itself: a patch "
                    "sees only its own fields. Move the rule into one property."
                )
                bundle.report((*path, keyword), message)


def _check_create(declaration: Declaration, record: Record, judge: Judge) -> None:
    create = declaration.value["create"]
    for field in record.fields:
        if field.required and field.name not in create["fields"]:
            message = f"must hold {quoted(field.name)}, which is required."
            declaration.report(("create", "fields"), message)
    for name, default in create.get("defaults", {}).items():
        path = ("create", "defaults", name)
        defaulted = declaration.field(path, name)
        if defaulted is None:
            continue
        if name not in create["fields"] or name == declaration.value["key"]:
            declaration.report(path, 'must be in "fields", and must not be the key.')
        elif not judge.admits(defaulted.schemas, default):
            declaration.report(path, f"is {quoted(default)}, which its schema refuses.")


def _fence(declaration: Declaration, table: Table) -> Column | None:
    update = declaration.value["update"]
    if "fenceWhere" in update:
        check_clause(declaration, ("update", "fenceWhere"), update["fenceWhere"], [])
    if "fence" not in update:
        return None
    field = declaration.field(("update", "fence"), update["fence"])
    column = next(iter(table.columns_of(field)), None) if field else None
    if column and (column.kind != "integer" or column.part or column is table.key):
        declaration.report(
            ("update", "fence"), "must name an integer other than the key."
        )
    return column


def _check_sql(declaration: Declaration, store: Store) -> None:
    """Have SQLite prepare each declared clause against the table."""
    table = store.table
    # Indexes may be at fault, and have been reported then.
    create = ddl.create_table(replace(table, indexes=()), SQLITE)
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(create)
        except sqlite3.Error as error:
            if not declaration.is_at_fault(()):
                declaration.report(("table",), f"is refused by SQLite: {error}.")
            return
        for path, sql, parameters in _clauses(store):
            if declaration.is_at_fault(path):
                continue
            probe = statements.probe(table, str(path[-1]), sql, parameters)
            try:
                database.execute(f"EXPLAIN {probe.sql}", [None] * len(probe.binds))
            except sqlite3.Error as error:
                unknown = str(error).partition("no such column: ")[2]
                hint = did_you_mean(unknown, (c.name for c in table.columns))
                declaration.report(path, f"is refused by SQLite: {error}.{hint}")


def _clauses(store: Store) -> list[tuple[JsonPath, str, tuple[Parameter, ...]]]:
    found: list[tuple[JsonPath, str | None, tuple[Parameter, ...]]] = [
        (("update", "fenceWhere"), store.fence_where, ())
    ]
    for operation in store.operations:
        path = (SECTIONS[operation.kind], operation.name)
        found += [
            ((*path, "set"), operation.set, operation.parameters),
            ((*path, "where"), operation.where, operation.parameters),
            ((*path, "orderBy"), operation.order_by, operation.parameters),
        ]
    return [(path, sql, parameters) for path, sql, parameters in found if sql]
