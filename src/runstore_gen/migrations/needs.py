"""What stands between the last migration and the schemas."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..dialects.alterations import TableChange
from ..diff.wording import spelled
from ..errors import UsageError
from ..ir.project import Project
from ..jsondata import Json
from .columns import match_columns
from .declared import declared_tables, given_defaults
from .history import Migration
from .renames import Rename, nested_renames
from .snapshot import Tables, same
from .stored import StoredTable
from .values import ValueChanges, compare_values


@dataclass(frozen=True)
class TableNeeds:
    """For a table that stays."""

    old: StoredTable
    new: StoredTable
    change: TableChange
    renames: list[Rename]
    """Inside JSON columns."""
    values: ValueChanges

    def reasons(self) -> list[str]:
        """Empty if it needs no migration."""
        old, new = self.old.json(), self.new.json()
        for column in [*old["columns"].values(), *new["columns"].values()]:
            column["choices"] = set(column.get("choices", ()))
        found = (
            ["the table's name"] if self.old.table.name != self.new.table.name else []
        )
        for group, noun in (("columns", "column"), ("indexes", "index")):
            found += [
                f'{noun} "{name}"'
                for name in new[group] | old[group]
                if old[group].get(name) != new[group].get(name)
            ]
        paths = [r.path for r in self.renames] + [r.path for r in self.values.risks]
        paths = list(dict.fromkeys(paths or self.values.reshaped))
        return found or [f"stored values of {spelled(path)}" for path in paths]


@dataclass(frozen=True)
class Needs:
    created: list[StoredTable]
    kept: list[TableNeeds]
    dropped: list[StoredTable]
    joining: list[str]
    """The dialects that have no history yet."""

    def reasons(self) -> Iterator[str]:
        yield from (f'the new table "{each.table.name}"' for each in self.created)
        for each in self.kept:
            where = f' of "{each.new.table.name}"' if self.kept[1:] else ""
            yield from (reason + where for reason in each.reasons())
        yield from (
            f'the table "{each.table.name}", which has no record'
            for each in self.dropped
        )
        yield from (f"the dialect {dialect}" for dialect in self.joining)


def needs_of(project: Project, history: Sequence[Migration]) -> Needs:
    """Raises `UsageError` for a change that no migration can make."""
    before = history[-1].snapshot.tables if history else {}
    declared = declared_tables(project)
    formers = _match_tables(before, declared)
    _check_names(history, formers, declared)
    defaults = {store.table.name: given_defaults(store) for store in project.stores}
    # One file of a folder is only a part of what the history covers.
    is_whole = project.path == project.folder
    return Needs(
        [table for name, table in declared.items() if name not in formers],
        [
            _table_needs(before[old], declared[new], defaults[new])
            for new, old in formers.items()
        ],
        [
            table
            for name, table in before.items()
            if is_whole and name not in formers.values()
        ],
        [d for d in project.dialects if history and d not in history[-1].statements],
    )


def _match_tables(before: Tables, declared: Tables) -> dict[str, str]:
    """A table keeps its rows if it keeps its record's title or its own name."""
    if len(before) == len(declared) == 1:
        return dict(zip(declared, before, strict=True))
    titles = {table.schema["title"]: name for name, table in before.items()}
    found = {
        name: titles[table.schema["title"]]
        for name, table in declared.items()
        if table.schema["title"] in titles
    }
    same_name = declared.keys() & before.keys() - {*found, *found.values()}
    return {n: found.get(n, n) for n in declared if n in found or n in same_name}


def _check_names(
    history: Sequence[Migration], formers: Mapping[str, str], declared: Tables
) -> None:
    """Older code would write to whatever has the name that it knows."""
    holders: dict[str, str] = {}
    for migration in history:
        for name, former in migration.snapshot.changed.items():
            holders = {
                old: name if now == former else now for old, now in holders.items()
            }
            holders[name.lower()] = name
    for name in declared:
        holder = holders.get(name.lower())
        is_back = (
            holder == name and name not in formers and name not in formers.values()
        )
        if holder and holder != formers.get(name) and not is_back:
            raise UsageError(
                f'The name "{name}" has been that of another table, which older code may '
                "still write to. Choose another."
            )
        if name != formers.get(name, name) and name.lower() == formers[name].lower():
            raise UsageError(
                f'A table cannot be renamed to "{name}" by its case alone.'
            )


def _table_needs(
    old: StoredTable, new: StoredTable, defaults: Mapping[str, Json]
) -> TableNeeds:
    # Older code inserts rows without a column that has just become required.
    change = match_columns(old, new)
    settled = {
        column.name
        for former, column in [*change.kept, *change.converted]
        if former.not_null and former.default is None
    }
    new = new.with_defaults(
        {n: value for n, value in defaults.items() if n not in settled}
    )
    change = match_columns(old, new)
    if same(old.schema, new.schema) and old.places == new.places:
        return TableNeeds(old, new, change, [], ValueChanges())
    renames = []
    for rename in nested_renames(old.record, new.record):
        column, keys = new.column_at(rename.path)
        if keys and column not in change.added:
            renames.append(rename)
    return TableNeeds(old, new, change, renames, compare_values(old, new, change))
