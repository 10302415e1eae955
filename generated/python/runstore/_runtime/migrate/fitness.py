# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Tell the app's rules from ours, and refuse a table that the store could not use."""

from collections.abc import Mapping, Sequence

from ...errors import MigrationError
from .database import Database, LiveColumn
from .history import Migration
from .recognise import as_live
from .sqltext import identifier, rule_of


def is_the_apps(live: Mapping[str, LiveColumn], state: Migration) -> bool:
    """Whether a table lacks checks that it would have if we had made it."""
    for column in state.columns:
        found, wanted = live.get(column.name), rule_of(column.check)
        if not found or not wanted or found.rule:
            continue
        # Newer code may have made a wider one.
        if not (found.namesake and wanted.is_narrower_than(found.namesake)):
            return True
    return not any(found.rule or found.namesake for found in live.values())


def outdated(live: Mapping[str, LiveColumn], states: Sequence[Migration]) -> set[str]:
    """The columns that are just as one of these earlier migrations left them."""
    columns = (column for state in states for column in state.columns)
    return {c.name for c in columns if live.get(c.name) == as_live(c)}


def once_required(states: Sequence[Migration]) -> set[str]:
    """The columns whose NOT NULL may be ours, under each name that they take."""
    names = set[str]()
    for state in states:
        renames = [step.columns for step in state.steps if step.kind == "rename"]
        names |= {new for old, new in renames if old in names}
        names |= {column.name for column in state.columns if column.not_null}
    return names


def refuse_namesakes(
    live: Mapping[str, LiveColumn], states: Sequence[Migration]
) -> None:
    for column in (column for state in states for column in state.columns):
        if column.check and column.name in live and live[column.name].namesake:
            raise MigrationError(
                f'The check "{column.check_name}" has the name of a generated one, but '
                "no migration made it. Rename it to keep it, or else drop it."
            )


def refuse_demands(database: Database, table: str, state: Migration) -> None:
    """The store writes NULL for an absent value, and nothing to the app's columns."""
    live = database.columns(table)
    for column in state.columns:
        if live[column.name].not_null and not column.not_null:
            raise MigrationError(
                f'The column "{column.name}" is NOT NULL, but the store writes NULL '
                "there for an absent value. Drop that NOT NULL, or make the field "
                "required in the schema."
            )
    if demanded := database.demanded_columns(table) - state.column_names:
        raise MigrationError(
            f'Your column "{min(demanded)}" is NOT NULL with no default, so the store '
            "could not add a row. Give it a default, or add its field to the schema."
        )


def refuse_unusable(
    database: Database, table: str, state: Migration, fence: str | None
) -> None:
    if not database.is_unique(table, state.key):
        index, key = identifier(f"{table}_key"), identifier(state.key)
        raise MigrationError(
            f"The store needs a unique key on {key} alone, neither partial nor "
            f"deferrable: CREATE UNIQUE INDEX {index} ON {identifier(table)} ({key})."
        )
    live = database.columns(table)
    for column in state.columns:
        type_ = live[column.name].type
        if database.is_too_narrow(type_, column, column.name == fence):
            raise MigrationError(
                f'The column "{column.name}" is {type_}, too narrow for its values, and '
                "cannot be widened while a view, trigger, policy or generated column "
                "uses it. Drop that first, and make it anew afterwards."
            )
