"""Write SQL migrations, and check them against the schemas."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import Finding, SchemaError, UsageError
from ..ir.project import Project
from ..ir.tables import Table
from .branches import edited_migrations
from .declared import declared_tables, given_defaults
from .history import Migration, folder_of, read_history
from .snapshot import same
from .verify import file_faults

__all__ = [
    "check_migrations",
    "checked_history",
    "edited_migrations",
    "migrations_for_init",
]

_MAX_REASONS = 5


@dataclass(frozen=True)
class History:
    migrations: list[Migration]
    """Empty if there are findings."""
    findings: list[Finding]
    tables: Mapping[str, Table]
    """The project's, with the defaults that the migrations gave their columns."""


def check_migrations(project: Project) -> list[Finding]:
    """Needs no database server."""
    return checked_history(project).findings


def migrations_for_init(project: Project) -> dict[Path, str]:
    """The files that bring the history up to the stores that `init` has just added."""
    from .create import files_for_init

    return files_for_init(project)


def checked_history(project: Project) -> History:
    folder, tables = folder_of(project), {s.table.name: s.table for s in project.stores}
    if not tables:
        return History([], [], {})
    try:
        history = read_history(folder, project.dialects)
    except SchemaError as error:
        return History([], list(error.findings), tables)
    last = history[-1].snapshot.tables if history else {}
    for store in (store for store in project.stores if store.table.name in last):
        had = {
            c.name
            for c in last[store.table.name].table.columns
            if c.default is not None
        }
        given = given_defaults(store)
        columns = (
            replace(c, default=given.get(c.name)) if c.name in had else c
            for c in store.table.columns
        )
        tables[store.table.name] = replace(store.table, columns=tuple(columns))
    findings = file_faults(folder, history)
    if message := _missing(project, history, tables):
        findings.append(Finding(message, str(project.path), code="missing-migration"))
    return History([] if findings else history, findings, tables)


def _missing(
    project: Project, history: list[Migration], tables: Mapping[str, Table]
) -> str | None:
    if not history:
        return "The tables have no migration. Run `runstore-gen migration initial`."
    last = {name: table.json() for name, table in history[-1].snapshot.tables.items()}
    declared = {
        n: replace(t, table=tables[n]).json()
        for n, t in declared_tables(project).items()
    }
    if same(last, declared) and history[-1].statements.keys() == set(project.dialects):
        return None
    # Comparing is not the usual case, and has much to import.
    from .needs import needs_of

    try:
        reasons = list(needs_of(project, history).reasons())
    except UsageError as error:
        return f"A migration is missing. {error}"
    if len(reasons) > _MAX_REASONS:
        reasons[_MAX_REASONS - 1 :] = [f"{len(reasons) - _MAX_REASONS + 1} more"]
    advice = "Run `runstore-gen migration NAME`."
    return (
        f"A migration is missing for {', '.join(reasons)}. {advice}"
        if reasons
        else None
    )
