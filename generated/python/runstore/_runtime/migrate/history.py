# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The form in which a package holds its migrations."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    not_null: bool
    check_name: str
    check: str | None


@dataclass(frozen=True)
class Step:
    """One statement, with `{table}` and `{prefix}` open."""

    sql: str
    kind: Literal["other", "add", "rename", "rename_table", "constrain"] = "other"
    """`constrain` stands for a file's whole section of constraints, and has no SQL."""
    columns: tuple[str, ...] = ()
    """The column that is added, or the old and the new name of one."""


@dataclass(frozen=True)
class Migration:
    """The steps of one file, and the table that they lead to."""

    name: str
    checksum: str
    steps: tuple[Step, ...]
    table: str
    key: str
    columns: tuple[Column, ...]
    indexes: dict[str, str]
    """The statement for each name. Both have `{table}` and `{prefix}` open."""

    @property
    def column_names(self) -> set[str]:
        return {column.name for column in self.columns}


@dataclass(frozen=True)
class Migrations:
    sqlite: tuple[Migration, ...] = ()
    postgresql: tuple[Migration, ...] = ()
    fence: str | None = None
    """The column of the store's fence."""
    problem: str | None = None
    """Why they cannot be applied, if so."""
