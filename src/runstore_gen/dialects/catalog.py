"""How `open` finds, checks and creates tables in a dialect."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ..ir.tables import Column, Table

if TYPE_CHECKING:
    from .base import Dialect

MIGRATIONS_TABLE = Table(
    "runstore_migrations",
    ("table_name", "name"),
    tuple(Column(name, "text", True) for name in ("table_name", "name", "checksum")),
)
GONE = "was "
"""How the checksum starts in the row that a renamed or dropped table leaves behind."""


class Catalog(ABC):
    """Its statements are templates, with `{schema}`, `{table}` and `{prefix}` open."""

    has_schemas: ClassVar[bool]
    faults: ClassVar[str]
    """Not a template. It takes a JSON list of `{name, path, key, columns}`, and gives rows
    of a name, a fault (`absent`, `column`, `type` or `key`), a column and its type.

    `columns` maps each name to a kind, to `int16` or `int32` for an integer that fits one,
    or to `document` for JSON that is never a bare number. With no key, only `absent` applies.
    """

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect

    def before_creating(self) -> list[str]:
        body = self.dialect.table_body(MIGRATIONS_TABLE)
        return [f"CREATE TABLE IF NOT EXISTS {{schema}}{MIGRATIONS_TABLE.name} {body}"]

    @abstractmethod
    def unless_it_exists(
        self, recording: Sequence[str], creating: Sequence[str]
    ) -> list[str]:
        """Statements that do nothing if another process has just created the table.

        Each of `recording` ends in a WHERE clause, and `creating` has IF NOT EXISTS.
        """
