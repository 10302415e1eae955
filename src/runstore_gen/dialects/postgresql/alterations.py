"""How PostgreSQL changes a table and the values in it."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ...ir.tables import Column, Table
from ..alterations import Alterations, RuleChange, TableChange
from ..quoting import identifier
from .blocks import dollar_quoted, only_if

_HAS_LZ4 = "EXISTS (SELECT FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals))"


class PostgresqlAlterations(Alterations):
    def tuning(self, table: Table, columns: Iterable[Column]) -> list[str]:
        # The default compression takes most of the time of a large write.
        names = [identifier(column.name) for column in columns if column.kind == "json"]
        actions = ", ".join(f"ALTER {name} SET COMPRESSION lz4" for name in names)
        # As text, since PostgreSQL 13 could not parse it.
        sql = dollar_quoted(f"ALTER TABLE {identifier(table.name)} {actions}")
        return [f"{only_if(_HAS_LZ4, [f'EXECUTE {sql}'])};"] if names else []

    def can_add_filled(self, column: Column, value: object) -> bool:
        # The rows that exist keep the value when the default is changed afterwards.
        return True

    def changes_check(self, old: Column, new: Column) -> bool:
        is_renamed = old.name != new.name and bool(self.dialect.check_condition(old))
        return is_renamed or super().changes_check(old, new)

    def rules(
        self, change: TableChange, pairs: Sequence[tuple[Column, Column]]
    ) -> RuleChange:
        spare, dialect = change.spare_names, self.dialect
        freed = [old for old, new in change.kept if self.changes_check(old, new)]
        freed += [c for c in change.old.columns if spare.get(c.name, c.name) != c.name]
        checks = [dialect.check_name(c) for c in freed if dialect.check_condition(c)]
        actions = [action for old, new in pairs for action in self._actions(old, new)]
        return RuleChange(
            loosening=[
                self.alter(change.new, f"DROP CONSTRAINT IF EXISTS {identifier(name)}")
                for name in checks
            ],
            constraints=[self.alter(change.new, action) for action in actions],
        )

    def _actions(self, old: Column, new: Column) -> Iterator[str]:
        dialect, column = self.dialect, f"ALTER COLUMN {identifier(new.name)}"
        if old.kind != new.kind:
            yield f"{column} TYPE {dialect.types[new.kind]}"
        if old.not_null != new.not_null:
            yield f"{column} {'SET' if new.not_null else 'DROP'} NOT NULL"
        if dialect.default(old) != (default := dialect.default(new)):
            yield f"{column} {f'SET DEFAULT {default}' if default else 'DROP DEFAULT'}"
        if self.changes_check(old, new) and (condition := dialect.check_condition(new)):
            name = identifier(dialect.check_name(new))
            yield f"ADD CONSTRAINT {name} CHECK ({condition})"

    def as_json(self, column: Column) -> str:
        return f"to_json({identifier(column.name)})"

    def fill_key(
        self, table: Table, column: str, keys: Sequence[str], json: str
    ) -> str:
        literal = self.dialect.literal

        def extended(object_: str) -> str:
            added = f"SELECT {literal(keys[-1])}, {literal(json)}::json"
            entries = (
                f"(SELECT * FROM json_each({object_}) UNION ALL {added}) AS entries"
            )
            return _object("key", "value", entries)

        parent, own = (
            f"json_typeof({self._path(column, k)})" for k in (keys[:-1], keys)
        )
        value = self._rewritten(column, keys[:-1], extended)
        where = f"{parent} = 'object' AND {own} IS NULL"
        return self.update(table, {column: value}, where, " AS stored")

    def rename_key(
        self, table: Table, column: str, keys: Sequence[str], former: str
    ) -> str:
        literal = self.dialect.literal
        key = f"CASE key WHEN {literal(former)} THEN {literal(keys[-1])} ELSE key END"
        value = self._rewritten(
            column, keys[:-1], lambda o: _object(key, "value", f"json_each({o})")
        )
        old, new = (self._path(column, k) for k in ([*keys[:-1], former], keys))
        where = f"json_typeof({old}) IS NOT NULL AND json_typeof({new}) IS NULL"
        return self.update(table, {column: value}, where, " AS stored")

    def _rewritten(
        self, column: str, keys: Sequence[str], change: Callable[[str], str]
    ) -> str:
        """Change a nested object without jsonb, which rewrites large numbers."""
        sql = change(self._path(column, keys))
        for depth in reversed(range(len(keys))):
            key = self.dialect.literal(keys[depth])
            entries = f"json_each({self._path(column, keys[:depth])})"
            sql = _object(
                "key", f"CASE key WHEN {key} THEN {sql} ELSE value END", entries
            )
        return sql

    def _path(self, column: str, keys: Sequence[str]) -> str:
        # Qualified, since json_each has columns named key and value.
        start = f"stored.{identifier(column)}::json"
        return " -> ".join([start, *map(self.dialect.literal, keys)])


def _object(key: str, value: str, entries: str) -> str:
    return f"(SELECT json_object_agg({key}, {value}) FROM {entries})"
