"""The files of the next migration."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..dialects import DIALECTS
from ..errors import SchemaError, UsageError, quoted
from ..ir.project import Project
from ..resources import BUNDLED_SCHEMA
from . import script, writer
from .answers import Answers, data_steps
from .history import (
    NAME,
    Migration,
    files_in,
    folder_of,
    parse_history,
    path_of,
    read_history,
    read_text,
)
from .needs import needs_of
from .snapshot import Snapshot
from .verify import file_faults


def next_migration(project: Project, name: str, answers: Answers) -> dict[Path, str]:
    """Nothing if the schemas need none. Writes no file."""
    if not re.fullmatch(NAME, name):
        raise UsageError(
            f"{quoted(name)} cannot name a migration. "
            "Use up to 80 letters, digits, _ and -, as in add_tenant."
        )
    history = sound_history(project)
    if not history and not project.stores:
        raise UsageError(
            f'{project.path}: With no "x-store" there is no table to migrate.'
        )
    if not history and (answers.drop or answers.fill or answers.by_hand):
        raise UsageError(
            "The first migration has no stored rows to drop, fill or correct."
        )
    return _files(project, history, name, answers)


def sound_history(project: Project) -> list[Migration]:
    history = read_history(folder_of(project), project.dialects)
    if faults := file_faults(folder_of(project), history):
        raise SchemaError(faults)
    return history


def files_for_init(project: Project) -> dict[Path, str]:
    folder, history, files = folder_of(project), sound_history(project), {}
    if not history:
        # Databases have had the bundled first migration, and know it by its checksum.
        bundled = BUNDLED_SCHEMA.parent / "migrations"
        paths = [
            p for p in files_in(bundled, project.dialects) if p.stem.startswith("0001")
        ]
        texts = {folder / path.relative_to(bundled): read_text(path) for path in paths}
        first = parse_history(list(texts), folder, project.dialects, texts.__getitem__)
        if first[0].snapshot.tables.keys() <= {
            store.table.name for store in project.stores
        }:
            history, files = first, texts
    try:
        return files | _files(
            project, history, "add_stores" if history else "initial", Answers()
        )
    except UsageError:
        # A schema of the user's own has only the name of the bundled table.
        if files:
            return _files(project, [], "initial", Answers())
        raise


def _files(
    project: Project, history: Sequence[Migration], name: str, answers: Answers
) -> dict[Path, str]:
    needs = needs_of(project, history)
    altered = data_steps(needs, answers)
    if not altered and not any(needs.reasons()):
        return {}
    name, folder = f"{len(history) + 1:04}_{name}", folder_of(project)
    before = history[-1].snapshot.tables if history else {}
    written = {
        t.table.name: t for t in (*needs.created, *(a.needs.new for a in altered))
    }
    # Steps can then move rows from a table that goes into one that comes.
    changed: dict[str, str | None] = {each.table.name: None for each in needs.created}
    changed |= {a.needs.new.table.name: a.needs.old.table.name for a in altered}
    changed |= {each.table.name: each.table.name for each in needs.dropped}
    tables = {n: t for n, t in before.items() if n not in changed.values()} | written
    files, definitions, fills = {}, {}, {}
    for dialect in (DIALECTS[each] for each in project.dialects):
        created = tables.values() if dialect.name in needs.joining else needs.created
        parts = {
            each.table.name: writer.creation(each.table, dialect) for each in created
        }
        if dialect.name not in needs.joining:
            for steps in altered:
                parts[steps.needs.new.table.name] = writer.alteration(
                    steps, name, dialect
                )
                for path, sql in steps.fill_statements(dialect).items():
                    fills[next(script.statements(sql, dialect)).digest] = path
            parts |= {
                t.table.name: writer.removal(t.table, name, dialect)
                for t in needs.dropped
            }
        files[path_of(folder, name, dialect.name)] = writer.file_text(parts)
        definitions[dialect.name] = {
            table: [
                statement.digest
                for statement in script.statements(
                    writer.file_text({table: part}), dialect
                )
                if statement.alters({*before, *tables})
            ]
            for table, part in parts.items()
        }
    at_risk = {
        a.needs.new.table.name: [*dict.fromkeys(a.needs.values.at_risk)]
        for a in altered
    }
    snapshot = Snapshot(tables, changed, definitions, needs.joining, fills, at_risk)
    return files | {path_of(folder, name, None): snapshot.text(before)}
