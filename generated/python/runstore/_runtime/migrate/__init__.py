# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Apply the migrations that a table has not had, all of them or none."""

import os

from ...errors import ConfigurationError, MigrationError
from ..location import Address, is_postgresql, require_psycopg, table_slots
from .history import Migrations
from .run import Run


def migrate(
    migrations: Migrations,
    location: Address,
    *,
    table: str | None = None,
    dry_run: bool = False,
    at: int | None = None,
    timeout: float = 10.0,
) -> list[str]:
    """Returns the SQL that ran, or that would run.

    `at` is the number of the last migration that the table has had, if it cannot tell.
    """
    if migrations.problem:
        raise MigrationError(migrations.problem)
    if hasattr(location, "getconn"):
        raise ConfigurationError("A migration takes the database's URL, not a pool.")
    if is_postgresql(location):
        require_psycopg()
        from .postgresql import transaction

        history = migrations.postgresql
    else:
        from .sqlite import transaction

        history = migrations.sqlite
    if at is not None and not 1 <= at <= len(history):
        raise ConfigurationError(f"--at must be a number from 1 to {len(history)}.")
    last = history[-1]
    name = last.table if table is None else table
    table_slots(last.table, name, list(last.indexes))
    known = [column for state in history for column in state.columns]
    try:
        with transaction(
            os.fspath(location), name, known, timeout, dry_run
        ) as database:
            Run(database, history, name, migrations.fence).apply(at)
    except MigrationError as error:
        raise MigrationError(f"{error} Nothing was changed.") from None
    return database.ran
