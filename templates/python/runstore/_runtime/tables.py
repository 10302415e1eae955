"""Name the tables, create those that are absent and check the rest. None is altered."""

import importlib.util
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from ..errors import ConfigurationError, TableError
from .driver import Plan

MIGRATIONS_TABLE = "runstore_migrations"
GONE = "was "
"""How the checksum starts in the row that a renamed or dropped table leaves behind."""

_MAX_NAME_BYTES = 63
_PACKAGE = __name__.partition("._runtime")[0]
_MIGRATE = (
    f"Run `python -m {_PACKAGE} migrate URL`"
    if importlib.util.find_spec(f"{_PACKAGE}._migrations")
    else "Apply the migrations"
)


class TableSpec(TypedDict):
    """Its SQL and the names of its indexes have `{schema}`, `{table}` and `{prefix}` open."""

    key: list[str]
    columns: dict[str, str]
    """What each must be able to hold."""
    indexes: list[str]
    create: list[str]
    sources: list[str]
    """The tables from which a migration would take its rows."""
    migrations: list[str]
    requires: str
    """The last migration that changes its values."""


class Catalog(TypedDict):
    has_schemas: int
    faults: str
    """From a JSON list of wanted tables to rows of table, fault, column and type."""
    types: dict[str, str]
    before_creating: list[str]
    tables: dict[str, TableSpec]


def table_slots(
    declared: str, name: str, index_names: Iterable[str], schema: str | None = None
) -> dict[str, str]:
    """What fills the slots for a table that is given this name."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ConfigurationError(
            f"The table name {name!r} may have only letters, digits and _."
        )
    slots = {
        "schema": f'"{schema}".' if schema else "",
        "table": name,
        "prefix": "" if name == declared else f"{name}_",
    }
    for template in ("{table}", *index_names):
        if len(made := template.format(**slots)) > _MAX_NAME_BYTES:
            raise ConfigurationError(
                f"The table name is too long: {made} is over {_MAX_NAME_BYTES} bytes."
            )
    return slots


class Tables:
    def __init__(
        self, catalog: Catalog, names: Mapping[str, str], schema: str | None = None
    ) -> None:
        """`names` has the tables that are not called what their schemas declare."""
        if schema is not None and not catalog["has_schemas"]:
            raise ConfigurationError("Only PostgreSQL has schemas. Leave `schema` out.")
        if schema is not None and not (
            isinstance(schema, str) and re.fullmatch(r"[\w-]{1,63}", schema, re.ASCII)
        ):
            raise ConfigurationError(
                f"The schema name {schema!r} may have only letters, digits, _ and -, "
                f"and {_MAX_NAME_BYTES} of them at most."
            )
        self.catalog = catalog
        self._specs = catalog["tables"]
        self._schema = f'"{schema}".' if schema else ""
        self.names = {table: names.get(table, table) for table in self._specs}
        self._slots = {
            table: table_slots(table, name, self._specs[table]["indexes"], schema)
            for table, name in self.names.items()
        }
        folded = [name.lower() for name in (*self.names.values(), MIGRATIONS_TABLE)]
        for name in self.names.values():
            if folded.count(name.lower()) > 1:
                raise ConfigurationError(f"Two tables cannot both be named {name}.")
        self.qualified = {t: self._qualified(name) for t, name in self.names.items()}

    def _qualified(self, name: str) -> str:
        return f'{self._schema}"{name}"'

    def wanted(self, tables: Iterable[str], others: Iterable[str] = ()) -> str:
        """The parameter of `faults`. Of the `others` it asks only whether they exist."""
        specs = [
            (self.names[t], self._specs[t]["key"], self._specs[t]["columns"])
            for t in tables
        ]
        specs += [(name, [], {}) for name in others]
        return json.dumps(
            [
                {
                    "name": name,
                    "path": self._qualified(name),
                    "key": key,
                    "columns": columns,
                }
                for name, key, columns in specs
            ]
        )

    def _faults(self, tables: Iterable[str], others: Iterable[str]) -> Plan[list[Any]]:
        rows, _ = yield "read", self.catalog["faults"], [self.wanted(tables, others)]
        return rows

    def prepare(self, tables: Iterable[str], create: bool = True) -> Plan[None]:
        """With `create` false the app's own tool owns the database, and nothing is written."""
        tables = sorted(tables)
        faults = yield from self._faults(tables, [MIGRATIONS_TABLE])
        missing = {name for name, fault, *_ in faults if fault == "absent"}
        absent = [table for table in tables if self.names[table] in missing]
        present = [table for table in tables if table not in absent]
        self.check(present, faults)
        if absent and not create:
            raise TableError(
                f"The table {self.names[absent[0]]} does not exist. {_MIGRATE}, or "
                "create it with your own tool."
            )
        recorded: list[Any] = []
        matters = absent or any(self._specs[table]["requires"] for table in tables)
        if create and matters and MIGRATIONS_TABLE not in missing:
            source = self._qualified(MIGRATIONS_TABLE)
            sql = f"SELECT table_name, name, checksum FROM {source}"
            recorded, _ = yield "read", sql, []
        for table in tables:
            self._check_history(table, recorded, table in absent)
        if absent:
            yield from self._check_not_renamed(absent)
            for sql in self.catalog["before_creating"]:
                yield "tentative", sql.format(schema=self._schema), []
            for table in absent:
                for sql in self._specs[table]["create"]:
                    yield "tentative", sql.format(**self._slots[table]), []
            # Other code may have created them first.
            self.check(absent, (yield from self._faults(absent, [])))

    def check(self, tables: Iterable[str], faults: Sequence[Any]) -> None:
        for table in tables:
            name, spec = self.names[table], self._specs[table]
            found = [row[1:] for row in faults if row[0] == name]
            types = {
                c: self.catalog["types"][need] for c, need in spec["columns"].items()
            }
            if lacking := [column for fault, column, _ in found if fault == "column"]:
                statements = "".join(
                    f"\n  ALTER TABLE {self.qualified[table]} ADD COLUMN {quoted(c)} {types[c]};"
                    for c in lacking
                )
                raise TableError(
                    f"The table {name} lacks the columns {', '.join(lacking)}. {_MIGRATE}, "
                    f"which also fills and moves stored values, or add them with your own tool:{statements}"
                )
            for fault, column, type_ in found:
                if fault == "type":
                    raise TableError(
                        f"The column {quoted(column)} of {name} is {type_}, which would change "
                        f"or refuse its values. {_MIGRATE}, or make it {types[column]}."
                    )
            if any(fault == "key" for fault, *_ in found):
                key = ", ".join(map(quoted, spec["key"]))
                raise TableError(
                    f"The table {name} needs a unique key on exactly {key}, neither partial nor "
                    f'deferrable: CREATE UNIQUE INDEX "{name}_key" ON {self.qualified[table]} ({key});'
                )

    def _check_history(self, table: str, recorded: list[Any], is_absent: bool) -> None:
        name, spec = self.names[table], self._specs[table]
        had = {migration: note for of, migration, note in recorded if of == name}
        for migration, note in had.items():
            if (
                is_absent
                and note.startswith(GONE)
                and migration not in spec["migrations"]
            ):
                raise TableError(
                    f"The table {name} {note} by the migration {migration}, which is "
                    "newer than this code."
                )
        if not is_absent and had and max(had) < spec["requires"]:
            raise TableError(
                f"The table {name} has not had the migration {spec['requires']}, which changes "
                f"stored values. {_MIGRATE}. If your own tool migrates it, turn `create` off."
            )

    def _check_not_renamed(self, absent: list[str]) -> Plan[None]:
        """A second, empty table would split the records."""
        owners: dict[str, str] = {}
        for table in absent:
            spec, slots = self._specs[table], self._slots[table]
            names = [] if slots["prefix"] else [*spec["sources"]]
            names += [index.format(**slots) for index in spec["indexes"]]
            owners |= dict.fromkeys(names, self.names[table])
        # Asked again in the same query, since another process may be creating them.
        faults = yield from self._faults(
            [], [*owners, *(self.names[t] for t in absent)]
        )
        missing = {name for name, *_ in faults}
        for leftover, name in owners.items():
            if name in missing and leftover not in missing:
                raise TableError(
                    f"The table {name} does not exist, but {leftover} does, so its rows may be "
                    f"under another name. {_MIGRATE}, or drop {leftover} if it is left over."
                )


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
