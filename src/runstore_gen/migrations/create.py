"""The files of the next migration."""

import re
from pathlib import Path

from ..errors import SchemaError, UsageError, quoted
from ..ir import Record
from ..sql.dialects import DIALECTS
from . import script, writer
from .answers import Answers, DataSteps
from .history import NAME, folder_of, path_of, read_history
from .needs import needs_of
from .snapshot import Snapshot, schema_json
from .verify import definitions, file_faults


def next_migration(record: Record, name: str, answers: Answers) -> dict[Path, str]:
    """Nothing if the schema needs none. Writes no file."""
    if record.store is None:
        raise UsageError(
            f'{record.path}: With no "x-store" there is no table to migrate.'
        )
    if not re.fullmatch(NAME, name):
        raise UsageError(
            f"{quoted(name)} cannot name a migration. "
            "Use up to 80 letters, digits, _ and -, as in add_tenant."
        )
    table, folder = record.store.table, folder_of(record)
    history = read_history(folder)
    if faults := file_faults(folder, history):
        raise SchemaError(faults)
    if history:
        needs = needs_of(history[-1].snapshot, record, table)
        steps = DataSteps(record, needs, answers)
        if not needs.reasons() and not answers.by_hand:
            return {}
        texts = [
            writer.following(needs.table, steps.statements(d), d) for d in DIALECTS
        ]
    elif answers.drop or answers.fill or answers.by_hand:
        raise UsageError(
            "The first migration has no stored rows to drop, fill or mend."
        )
    else:
        texts = [writer.initial(table, dialect) for dialect in DIALECTS]
    name = f"{len(history) + 1:04}_{name}"
    names = [table.name, *(last.snapshot.table.name for last in history[-1:])]
    files, digests = {}, {}
    for dialect, text in zip(DIALECTS, texts, strict=True):
        files[path_of(folder, name, dialect)] = text
        found = definitions(script.statements(text, dialect), names)
        digests[dialect.name] = [digest for digest, _ in found]
    snapshot = Snapshot(table, schema_json(record), digests)
    return files | {path_of(folder, name, None): snapshot.text()}
