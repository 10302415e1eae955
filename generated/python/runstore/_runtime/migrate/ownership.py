# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Tell the app's rules from ours, and refuse those that the store could not meet."""

from collections.abc import Mapping, Sequence

from ...errors import MigrationError
from .database import Database, LiveColumn, as_live
from .history import State
from .sqltext import rule_of


def is_user_defined(live: Mapping[str, LiveColumn], state: State) -> bool:
    """Whether a table lacks checks that it would have if we had made it."""
    for column in state.columns.values():
        found, wanted = live.get(column.name), rule_of(column.check)
        if not found or not wanted or found.rule:
            continue
        # Newer code may have made a wider one.
        if not (found.rival and wanted.is_narrower_than(found.rival)):
            return True
    return not any(found.rule or found.rival for found in live.values())


def outdated(live: Mapping[str, LiveColumn], states: Sequence[State]) -> set[str]:
    """The columns that are just as one of these earlier migrations left them."""
    columns = (column for state in states for column in state.columns.values())
    return {c.name for c in columns if live.get(c.name) == as_live(c)}


def once_required(states: Sequence[State]) -> set[str]:
    """The columns whose NOT NULL may be ours, under each name that they take."""
    names = set[str]()
    for state in states:
        renames = [step.names for step in state.change.steps if step.kind == "rename"]
        names |= {new for old, new in renames if old in names}
        names |= {name for name, column in state.columns.items() if column.not_null}
    return names


def check_constraint_names(
    live: Mapping[str, LiveColumn], states: Sequence[State]
) -> None:
    for column in (column for state in states for column in state.columns.values()):
        if column.check and column.name in live and live[column.name].rival:
            raise MigrationError(
                f'The check "{column.check_name}" has the name of a generated one, but '
                "no migration made it. Rename it to keep it, or else drop it."
            )


def check_inserts_are_possible(database: Database, table: str, state: State) -> None:
    """The store writes NULL for an absent value, and nothing to the app's columns."""
    live = database.columns(table)
    for name, column in state.columns.items():
        if live[name].not_null and not column.not_null:
            raise MigrationError(
                f'In "{table}", the column "{name}" is NOT NULL, but the store writes '
                "NULL there for an absent value. Drop that NOT NULL, or make the field "
                "required in the schema."
            )
    if others := database.columns_without_default(table) - state.columns.keys():
        raise MigrationError(
            f'In "{table}", your column "{min(others)}" is NOT NULL with no default, so the '
            "store could not add a row. Give it a default, or add its field to the schema."
        )
