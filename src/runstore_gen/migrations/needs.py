"""What stands between the last migration and the schema."""

from dataclasses import dataclass

from ..diff.wording import spelled
from ..ir import Record
from ..ir.store import Table
from .columns import TableChange, match_columns
from .renames import Rename, nested_renames
from .snapshot import Snapshot, table_json
from .values import Risk, risks


@dataclass(frozen=True)
class Needs:
    table: TableChange
    renames: list[Rename]
    """Inside JSON columns."""
    risks: list[Risk]

    def reasons(self) -> list[str]:
        """Empty if no migration is needed."""
        old, new = table_json(self.table.old), table_json(self.table.new)
        for column in [*old["columns"].values(), *new["columns"].values()]:
            column["choices"] = set(column.get("choices", ()))
        found = ["the table's name"] if old["name"] != new["name"] else []
        for group, noun in (("columns", "column"), ("indexes", "index")):
            names = new[group] | old[group]
            found += [
                f'{noun} "{name}"'
                for name in names
                if old[group].get(name) != new[group].get(name)
            ]
        paths = [r.path for r in self.renames] + [r.path for r in self.risks]
        return found or [f"stored values of {spelled(p)}" for p in dict.fromkeys(paths)]


def needs_of(last: Snapshot, record: Record, table: Table) -> Needs:
    """Raises `UsageError` for a change that no migration can make."""
    old = last.record()
    change = match_columns(old, last.table, record, table)
    return Needs(
        change,
        [r for r in nested_renames(old, record) if change.is_inside_json(r.path)],
        risks(old, record, change),
    )
