"""A record, its table, the binding of its fields to columns, and its methods."""

from dataclasses import dataclass

from .expressions import sources_in
from .methods import Delete, Dependent, Method, StoredField
from .tables import Table


@dataclass(frozen=True)
class Store:
    name: str
    attribute: str
    """Its name on `Stores` in TypeScript."""
    python_attribute: str
    record: str
    table: Table
    fields: tuple[StoredField, ...]
    """In the order of the table's columns."""
    key: tuple[StoredField, ...]
    methods: tuple[Method, ...]
    fence: StoredField | None = None
    dependents: tuple[Dependent, ...] = ()

    def method(self, name: str) -> Method | None:
        return next((m for m in self.methods if m.name == name), None)

    def stored(self, field_name: str) -> StoredField:
        return next(each for each in self.fields if each.field.name == field_name)

    @property
    def tables_used(self) -> tuple[str, ...]:
        """Its own table, then those that its methods also read or delete from."""
        names = [self.table.name]
        for method in self.methods:
            names += [source.table for source in sources_in(method.expressions())]
            if isinstance(method.action, Delete):
                names += [dependent.table for dependent in method.action.dependents]
        return tuple(dict.fromkeys(names))
