# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Apply the migrations that the tables have not had, all of them or none."""

import importlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...errors import ConfigurationError, MigrationError
from ..location import locate, require_psycopg
from ..spec import Spec
from ..tables import Catalog, Tables
from .database import Database
from .history import Migration, State, table_histories
from .records import Records
from .rows import check_rows
from .table_run import TableRun


def apply(
    histories: Mapping[str, Sequence[Migration]] | None,
    catalogs: Mapping[str, Catalog],
    specs: Iterable[Spec[Any]],
    location: Any,
    *,
    tables: Iterable[str] | None = None,
    names: Mapping[str, str] | None = None,
    schema: str | None = None,
    dry_run: bool = False,
    at: int | Mapping[str, int] | None = None,
    timeout: float = 10.0,
) -> list[str]:
    """Returns the SQL that ran, or that would run.

    `tables` limits it to some declared tables, and `names` has the app's names for them.
    `at` is the number of the last migration that they have had, where that cannot be told.
    """
    if histories is None:
        raise MigrationError(
            "This package was generated while its migrations did not match the schema. "
            "`runstore-gen check` says what to do; then run `runstore-gen generate` again."
        )
    place = locate(location, schema)
    if not place.address:
        raise ConfigurationError("A migration takes the database's URL, not a pool.")
    if place.dialect not in histories:
        raise ConfigurationError(f"The `dialects` setting leaves out {place.dialect}.")
    migrations = histories[place.dialect]
    naming = Tables(catalogs[place.dialect], names or {}, place.schema)
    chosen = _with_those_they_name(table_histories(migrations), tables)
    points = _points(at, chosen, naming, int(migrations[-1].name[:4]))
    known = [c for m in migrations for change in m.changes for c in change.columns]
    if place.dialect == "postgresql":
        require_psycopg()
    engine = importlib.import_module(f".{place.dialect}", __name__)
    try:
        with engine.transaction(place, known, timeout, dry_run) as database:
            runs = {
                table: TableRun(database, states, naming, Records(database, migrations))
                for table, states in chosen.items()
            }
            for table, run in runs.items():
                run.find_start(points.get(table), at if isinstance(at, int) else None)
            _run(database, migrations, list(runs.values()))
            for spec in specs:
                if spec.table in runs and runs[spec.table].at_risk:
                    run = runs[spec.table]
                    check_rows(database, run.table, spec, run.at_risk)
    except MigrationError as error:
        raise MigrationError(f"{error} Nothing was changed.") from None
    ran: list[str] = database.ran
    return ran


def _with_those_they_name(
    histories: Mapping[str, list[State]], tables: Iterable[str] | None
) -> dict[str, list[State]]:
    last_names = {s.table: last for last, states in histories.items() for s in states}
    chosen = list(histories if tables is None else tables)
    if all(
        table in chosen for table, states in histories.items() if states[-1].columns
    ):
        # With those that a migration drops.
        return dict(histories)
    for table in chosen:
        steps = (step for state in histories[table] for step in state.change.steps)
        chosen += {last_names[n] for step in steps for n in step.others} - set(chosen)
    return {table: states for table, states in histories.items() if table in chosen}


def _points(
    at: int | Mapping[str, int] | None, tables: Iterable[str], naming: Tables, last: int
) -> dict[str, int]:
    """What is said of single tables, by their declared names."""
    for number in at.values() if isinstance(at, Mapping) else [at]:
        if number is not None and not (isinstance(number, int) and 1 <= number <= last):
            raise ConfigurationError(f"--at must be a number from 1 to {last}.")
    declared = {naming.names.get(table, table): table for table in tables}
    if not isinstance(at, Mapping):
        return dict.fromkeys(tables, at) if at and len(declared) == 1 else {}
    for name in at.keys() - declared.keys():
        raise ConfigurationError(
            f"--at names {name}, not one of {', '.join(declared)}."
        )
    return {declared[name]: number for name, number in at.items()}


def _run(
    database: Database, migrations: Sequence[Migration], runs: list[TableRun]
) -> None:
    by_name = {state.table: run for run in runs for state in run.history}
    named = {
        n for run in runs for s in run.pending for t in s.change.steps for n in t.others
    }
    # A table that the history drops again is made only if a step needs it.
    needed = [by_name[name] for name in named]
    runs = [run for run in runs if run.is_wanted or run in needed]
    database.lock({run.table: lock for run in runs if (lock := run.lock)})
    for run in runs:
        run.begin(by_name)
    for migration in migrations:
        for change in migration.changes:
            if change.table in by_name and by_name[change.table] in runs:
                by_name[change.table].apply(migration, by_name)
    for run in runs:
        run.finish()
