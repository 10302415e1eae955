# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Tell from a table itself which migrations it has had.

`open`, the DDL file and an app's own tool all leave no ledger.
"""

from collections.abc import Callable, Mapping, Sequence

from ...errors import MigrationError
from .database import Database, LiveColumn
from .history import Column, Migration
from .sqltext import rule_of

_ADVICE = "If you know the last migration that it has had, name that with --at."


def as_live(column: Column) -> LiveColumn:
    return LiveColumn(column.type, column.not_null, rule_of(column.check))


def recognise(
    database: Database,
    table: str,
    history: Sequence[Migration],
    recorded: int,
    index_names: Callable[[Migration], set[str]],
) -> int:
    """The number of the migration that the table is closest to, `recorded` or later."""
    live = database.columns(table)
    first = max(recorded, 1)
    states = dict(enumerate(history[first - 1 :], first))
    ours = {name for state in states.values() for name in state.column_names}
    indexes = {name for state in states.values() for name in index_names(state)}
    indexes &= database.attachments(table)
    distances, objections, seen = {}, [], set[str]()
    for number, state in states.items():
        seen |= state.column_names
        if objection := _objection(database, live, state, seen):
            objections.append(objection)
            continue
        distances[number] = (
            sum(live.get(column.name) != as_live(column) for column in state.columns)
            + len(ours.intersection(live) - state.column_names)
            + len(indexes ^ index_names(state))
        )
    if not distances:
        raise MigrationError(f'"{table}" cannot be migrated: {objections[0]}.')
    # Among equals the earliest is taken, so that no data step is passed over.
    equals = [n for n in distances if distances[n] == min(distances.values())]
    start, last = equals[0], equals[-1]
    if start != recorded and _would_lose_values(database, table, history, start, last):
        raise MigrationError(
            f'"{table}" looks the same after {states[start].name} as after '
            f"{states[last].name}, and a wrong guess would lose data. {_ADVICE}"
        )
    return start


def _objection(
    database: Database, live: Mapping[str, LiveColumn], state: Migration, seen: set[str]
) -> str | None:
    for column in state.columns:
        found = live.get(column.name)
        if found is None and column.not_null:
            return f'it lacks the required column "{column.name}". Add it, with values'
        if found and not database.can_hold(found.type, column.type):
            return (
                f'its column "{column.name}" is {found.type}, not {column.type}. '
                "Change its type, or rename it if it is your own"
            )
    if retired := seen.intersection(live) - state.column_names:
        return f'it still has the column "{min(retired)}"'
    return None


def _would_lose_values(
    database: Database, table: str, history: Sequence[Migration], start: int, last: int
) -> bool:
    """Whether a column with values goes away and comes back between two look-alikes."""
    held = history[start - 1].column_names.intersection(database.columns(table))
    between = history[start:last]
    gone = {name for state in between for name in held - state.column_names}
    gone |= {
        s.columns[0] for m in between for s in m.steps if s.kind == "rename"
    } & held
    return any(database.has_values(table, name) for name in gone)
