"""How SQLite changes a table and the values in it."""

import sqlite3
from collections.abc import Sequence

from ...ir.tables import Column, Table
from ..alterations import Alterations, RuleChange, Scratch, TableChange
from ..quoting import identifier, literal
from . import rebuild


class SqliteAlterations(Alterations):
    def is_complete(self, sql: str) -> bool:
        # The body of a trigger has semicolons of its own.
        return sqlite3.complete_statement(sql)

    def scratch(self) -> Scratch:
        from .scratch import SqliteScratch

        return SqliteScratch(self.dialect)

    def can_add_filled(self, column: Column, value: object) -> bool:
        # Rows that exist read the default of the day, so it could never be taken away.
        return value == column.default

    def rules(
        self, change: TableChange, pairs: Sequence[tuple[Column, Column]]
    ) -> RuleChange:
        # A check that keeps its old name after a rename is not worth a rebuild.
        if not any(
            (old.kind, old.not_null, old.default)
            != (new.kind, new.not_null, new.default)
            or self.changes_check(old, new)
            for old, new in pairs
        ):
            return RuleChange()
        # A step may write what only the new checks allow. The copy checks every row.
        return RuleChange(
            guard=rebuild.guard(change.old, change.new),
            loosening=["PRAGMA ignore_check_constraints = ON;"],
            after_steps=["PRAGMA ignore_check_constraints = OFF;"],
            constraints=rebuild.statements(change.new, self.dialect),
            drops_indexes=True,
            succeeded=rebuild.SUCCEEDED,
        )

    def as_json(self, column: Column) -> str:
        name = identifier(column.name)
        if column.kind == "boolean":
            return f"CASE WHEN {name} THEN 'true' ELSE 'false' END"
        # Unlike a cast, quote() keeps every digit.
        return f"json_quote({name})" if column.kind == "text" else f"quote({name})"

    def fill_key(
        self, table: Table, column: str, keys: Sequence[str], json: str
    ) -> str:
        name, parent, own = identifier(column), _path(keys[:-1]), _path(keys)
        value = f"json_set({name}, {own}, json({literal(json)}))"
        where = f"json_type({name}, {parent}) = 'object' AND json_type({name}, {own}) IS NULL"
        return self.update(table, {column: value}, where)

    def rename_key(
        self, table: Table, column: str, keys: Sequence[str], former: str
    ) -> str:
        name, old, new = identifier(column), _path([*keys[:-1], former]), _path(keys)
        value = f"json_remove(json_set({name}, {new}, {name} -> {old}), {old})"
        where = (
            f"json_type({name}, {old}) IS NOT NULL AND json_type({name}, {new}) IS NULL"
        )
        return self.update(table, {column: value}, where)


def _path(keys: Sequence[str]) -> str:
    return literal("$" + "".join(f'."{key}"' for key in keys))
