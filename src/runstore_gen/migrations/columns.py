"""Match the columns and indexes of two tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import UsageError
from ..ir import Record
from ..ir.store import Column, Index, Table
from ..names import Namespace
from .renames import fields_of, formers


def place_of(column: Column) -> tuple[str, ...]:
    return tuple(field.name for field in (column.field, column.part) if field)


def column_at(table: Table, path: Sequence[str]) -> tuple[Column | None, Sequence[str]]:
    """The one column that holds a property, and the keys that lead to it from there."""
    for column in table.columns:
        place = place_of(column)
        if tuple(path[: len(place)]) == place:
            return column, path[len(place) :]
    return None, ()


@dataclass(frozen=True)
class TableChange:
    old: Table
    new: Table
    kept: list[tuple[Column, Column]]
    """Columns that stay, perhaps under a new name or new rules."""
    converted: list[tuple[Column, Column]]
    """Plain columns whose values move into a new JSON column."""
    added: list[Column]
    removed: list[Column]

    def is_inside_json(self, path: Sequence[str]) -> bool:
        """Whether a property lies within the values of a column that stays."""
        column, keys = column_at(self.new, path)
        return bool(keys) and column not in self.added

    @property
    def spare_names(self) -> dict[str, str]:
        """What each column that goes is called until then, its name being wanted or not."""
        wanted = {column.name for column in self.new.columns}
        names = Namespace([*wanted, *(c.name for c in self.old.columns)], "_")
        going = [*self.removed, *(old for old, _ in self.converted)]
        return {
            c.name: names.claim(f"old_{c.name[:12]}") if c.name in wanted else c.name
            for c in going
        }

    @property
    def kept_indexes(self) -> list[Index]:
        """In their old form. A table's new name changes its indexes' other names."""
        now = {old.name: new.name for old, new in self.kept}
        return [
            index
            for index in (self.old.indexes if self.old.name == self.new.name else ())
            if replace(index, columns=tuple(now.get(c, "") for c in index.columns))
            in self.new.indexes
        ]


def match_columns(
    old: Record, old_table: Table, new: Record, new_table: Table
) -> TableChange:
    by_place = {place_of(column): column for column in old_table.columns}
    was = formers(old.fields, new.fields)
    change = TableChange(old_table, new_table, [], [], [], [])
    for column in new_table.columns:
        field, part, former = was.get(column.field.name), None, None
        if field and column.part:
            parts = fields_of(old, field.shape), fields_of(new, column.field.shape)
            part = formers(*parts).get(column.part.name)
        if field and (part or not column.part):
            former = by_place.get((field.name, part.name) if part else (field.name,))
            # A snapshot's columns have only the names of their fields.
            former = former and replace(former, field=field, part=part)
        kinds = (former and former.kind, column.kind)
        if former and (former.kind == column.kind or kinds == ("integer", "real")):
            change.kept.append((former, column))
        elif former and column.kind == "json":
            change.converted.append((former, column))
        else:
            change.added.append(column)
    used = {former.name for former, _ in [*change.kept, *change.converted]}
    change.removed.extend(c for c in old_table.columns if c.name not in used)
    _check(change)
    return change


def _check(change: TableChange) -> None:
    keys = (change.old.key.name, change.new.key.name)
    if keys not in [(old.name, new.name) for old, new in change.kept]:
        raise UsageError(
            f'The key cannot move from "{change.old.key.name}" to another property or '
            'type. If it was only renamed, say so with "x-renamed-from". If no database '
            "has this table yet, delete the migrations folder and start again."
        )
    staying = {old.name for old, _ in change.kept}
    for old, new in change.kept:
        if new.name != old.name and new.name in staying:
            raise UsageError(
                f'The column "{old.name}" cannot be renamed to "{new.name}", which is '
                "in use. Free that name in a migration of its own first."
            )
