"""Match the columns of two versions of a table."""

from ..dialects.alterations import TableChange
from ..errors import UsageError
from ..ir.tables import Column
from .renames import fields_of, formers
from .stored import StoredTable


def match_columns(old: StoredTable, new: StoredTable) -> TableChange:
    by_place = {old.places[column.name]: column for column in old.table.columns}
    was = formers(old.record.fields, new.record.fields)

    def former_of(column: Column) -> Column | None:
        field, *parts = new.fields(column)
        if (former := was.get(field.name)) is None or not parts:
            return by_place.get((former.name,)) if former else None
        among = fields_of(old.record, former.shape), fields_of(new.record, field.shape)
        part = formers(*among).get(parts[0].name)
        return by_place.get((former.name, part.name)) if part else None

    change = TableChange(old.table, new.table, [], [], [], [])
    for column in new.table.columns:
        former = former_of(column)
        kinds = (former and former.kind, column.kind)
        if former and (former.kind == column.kind or kinds == ("integer", "real")):
            change.kept.append((former, column))
        elif former and column.kind == "json":
            change.converted.append((former, column))
        else:
            change.added.append(column)
    used = {former.name for former, _ in [*change.kept, *change.converted]}
    change.removed.extend(c for c in old.table.columns if c.name not in used)
    _check(change)
    return change


def _check(change: TableChange) -> None:
    now = {old.name: new.name for old, new in change.kept}
    if tuple(now.get(name) for name in change.old.key) != change.new.key:
        key = ", ".join(f'"{name}"' for name in change.old.key)
        raise UsageError(
            f"The key cannot move from {key} to another property or type. If it was only "
            'renamed, say so with "x-renamed-from". If no database has this table yet, '
            "delete its migrations and write them again."
        )
    for old, new in now.items():
        if new != old and new in now:
            raise UsageError(
                f'The column "{old}" cannot be renamed to "{new}", which is '
                "in use. Free that name in a migration of its own first."
            )
