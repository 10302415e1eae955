"""The form in which a package holds its migrations, and each table's way through them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

StepKind: TypeAlias = Literal[
    "data",
    "fill",
    "setting",
    "index",
    "create",
    "add",
    "rename",
    "rename_table",
    "drop",
    "drop_index",
    "alter",
    "constrain",
]


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    not_null: bool = False
    check: str | None = None
    default: str | None = None

    @property
    def check_name(self) -> str:
        return f"{self.name}_check".encode()[:63].decode(errors="ignore")


@dataclass(frozen=True)
class Step:
    """One statement, with `{table}`, `{prefix}` and `{others[NAME]}` open."""

    kind: StepKind
    sql: str = ""
    """`constrain` stands for a file's whole section of constraints, and has none."""
    names: tuple[str, ...] = ()
    """The column that is added, filled or dropped, the old and the new name of one, the
    index that is dropped, or the columns whose defaults `constrain` sets."""
    others: tuple[str, ...] = ()
    """The other tables that it names."""
    required_until: int = 0
    """For a fill, the last migration after which no row may lack the value."""


@dataclass(frozen=True)
class Change:
    """What one migration does to one table. Columns and indexes that stay are left out."""

    table: str
    steps: tuple[Step, ...] = ()
    former: str | None = None
    key: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    dropped: tuple[str, ...] = ()
    indexes: Mapping[str, str | None] = field(default_factory=dict)
    """The statement for each name, or None if it goes. Both have slots open."""
    at_risk: tuple[str, ...] = ()
    """The columns whose values may no longer be valid."""


@dataclass(frozen=True)
class Migration:
    name: str
    checksum: str
    changes: tuple[Change, ...]


@dataclass(frozen=True, eq=False)
class State:
    """A table after a migration that changes it. It has no columns once it is dropped."""

    migration: Migration
    change: Change
    key: tuple[str, ...]
    columns: Mapping[str, Column]
    indexes: Mapping[str, str]

    @property
    def name(self) -> str:
        return self.migration.name

    @property
    def number(self) -> int:
        return int(self.name[:4])

    @property
    def table(self) -> str:
        return self.change.table


def table_histories(migrations: Sequence[Migration]) -> dict[str, list[State]]:
    """The states of each table, under its last name."""
    histories: dict[str, list[State]] = {}
    for migration in migrations:
        for change in migration.changes:
            states = histories.pop(change.former or change.table, [])
            columns = dict(states[-1].columns if states else {})
            columns |= {column.name: column for column in change.columns}
            indexes = {**(states[-1].indexes if states else {}), **change.indexes}
            state = State(
                migration,
                change,
                change.key or states[-1].key,
                {n: column for n, column in columns.items() if n not in change.dropped},
                {name: sql for name, sql in indexes.items() if sql},
            )
            histories[change.table] = [*states, state]
    return histories
