"""Write SQL migrations, and check them against the schema."""

from ..errors import Finding, SchemaError, UsageError
from ..ir import Record
from ..ir.store import Table
from .history import Migration, folder_of, read_history
from .verify import file_faults

_MAX_REASONS = 5


def check_migrations(record: Record) -> list[Finding]:
    """Needs no database server."""
    return checked_history(record)[1]


def checked_history(record: Record) -> tuple[list[Migration], list[Finding]]:
    if record.store is None:
        return [], []
    folder = folder_of(record)
    try:
        history = read_history(folder)
    except SchemaError as error:
        return [], list(error.findings)
    findings = file_faults(folder, history)
    if message := _missing(record, record.store.table, history):
        findings.append(Finding(message, str(record.path), code="missing-migration"))
    return history, findings


def _missing(record: Record, table: Table, history: list[Migration]) -> str | None:
    if not history:
        return "The table has no migration. Run `runstore-gen migration initial`."
    last = history[-1].snapshot
    if last.describes(record, table):
        return None
    # Comparing is not the usual case, and has much to import.
    from .needs import needs_of

    try:
        reasons = needs_of(last, record, table).reasons()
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
