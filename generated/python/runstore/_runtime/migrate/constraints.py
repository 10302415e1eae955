# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Bring the types, NOT NULLs and checks of a live table to those of a migration."""

from collections.abc import Collection
from dataclasses import replace

from ...errors import MigrationError
from ..tables import quoted
from .database import Database, LiveColumn, as_live
from .history import Column, State

_EXAMPLES = 3


def constrain(
    database: Database,
    table: str,
    state: State,
    tightened: Collection[str],
    once_required: Collection[str],
) -> None:
    """Only the `tightened` columns are made stricter: newer code may own the rest.

    Only the `once_required` ones lose a NOT NULL: any other is not ours to drop.
    """
    live, changed = database.columns(table), []
    for column in state.columns.values():
        found = live[column.name]
        if found.not_null and column.name not in once_required:
            column = replace(column, not_null=True)
        if found.type != column.type:
            column = replace(column, type=database.type_for(table, column, found.type))
        if as_live(column) != found and (
            column.name in tightened or _only_widens(found, as_live(column))
        ):
            database.lock({table: "alter"})
            _check_rows(database, table, state.key, column, found)
            changed.append(column)
    if changed:
        database.redefine(table, changed)


def _only_widens(found: LiveColumn, wanted: LiveColumn) -> bool:
    keeps_rule = found.rule == wanted.rule
    widens_rule = found.rule is not None and found.rule.is_narrower_than(wanted.rule)
    return (keeps_rule or widens_rule) and found.not_null == wanted.not_null


def _check_rows(
    database: Database,
    table: str,
    key: tuple[str, ...],
    column: Column,
    found: LiveColumn,
) -> None:
    """The database would refuse too, but would not say which rows are at fault."""
    rules = [f"{quoted(column.name)} IS NOT NULL"] if column.not_null else []
    if column.check and as_live(column).rule != found.rule:
        rules.append(column.check)
    listed = ", ".join(map(quoted, key))
    for rule in rules:
        rows = database.query(
            f"SELECT count(*) OVER (), {listed} FROM {quoted(table)} "
            f"WHERE NOT ({rule}) ORDER BY {listed} LIMIT {_EXAMPLES}"
        )
        if rows:
            keys = ", ".join(repr(row[1:] if key[1:] else row[1]) for row in rows)
            raise MigrationError(
                f'The rule {rule} fails for {rows[0][0]:,} of the stored rows of "{table}", '
                f"such as {keys}. Correct them, or add a data step to the migration."
            )
