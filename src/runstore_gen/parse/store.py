"""Read `x-store` into the former IR, for the modules that still use it."""

from contextlib import suppress

from ..ir import Record
from ..ir.store import Store
from ..names import Namespace
from ..validator import Judge
from .bundle import Bundle
from .declaration import Declaration
from .operations import parse_operations
from .table import parse_table


def parse_store(bundle: Bundle, record: Record, judge: Judge) -> Store | None:
    declaration = Declaration(bundle, record.fields)
    value = declaration.value
    with suppress(LookupError, TypeError, AttributeError, ValueError):
        if table := parse_table(declaration, record):
            fence = value["update"].get("fence")
            return Store(
                value["name"],
                table,
                declaration.fields((), value["create"]["fields"]),
                value["create"].get("defaults", {}),
                declaration.fields((), value["update"]["fields"]),
                next((c for c in table.columns if c.field.name == fence), None),
                value["update"].get("fenceWhere"),
                tuple(parse_operations(declaration, table, Namespace())),
            )
    return None
