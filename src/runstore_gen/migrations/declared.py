"""The tables as the schemas declare them."""

from ..ir.methods import Insert
from ..ir.project import Project
from ..ir.stores import Store
from ..jsondata import Json
from . import data
from .stored import StoredTable, stored_table


def declared_tables(project: Project) -> dict[str, StoredTable]:
    return {
        s.table.name: stored_table(project.record(s.record), s) for s in project.stores
    }


def given_defaults(store: Store) -> dict[str, Json]:
    """What `create.defaults` would store in each required column."""
    found = {}
    for method in (m for m in store.methods if isinstance(m.action, Insert)):
        for parameter in method.parameters:
            held, value = parameter.stored, parameter.default
            if (
                parameter.presence != "defaulted"
                or not held
                or data.needs_escapes(value)
            ):
                continue
            values = [value.get(part.name) for part in held.parts] or [value]
            for column, each in zip(held.columns, values, strict=True):
                # SQLite cannot add a column whose default is an expression, as a CR is.
                if column.not_null and not (column.kind == "text" and "\r" in each):
                    found[column.name] = data.stored_value(column, each)
    return found
