"""The `migrations` folder beside the schemas."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..dialects import DIALECTS
from ..errors import Finding, SchemaError
from ..ir.project import Project
from . import script
from .script import Statement
from .snapshot import Snapshot, Tables, parse_snapshot

NAME = r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}"
MAX_BYTES = 16 * 1024 * 1024
SNAPSHOTS = "snapshots"


@dataclass(frozen=True)
class Migration:
    name: str
    """With its number, as in `0001_initial`."""
    before: Tables
    snapshot: Snapshot
    statements: Mapping[str, list[Statement]]
    """For each dialect whose history it is part of. Each knows its table."""

    def changed(self, dialect: str) -> Mapping[str, str | None]:
        """The tables that its file has parts for, each with its name before."""
        if dialect in self.snapshot.baseline:
            return dict.fromkeys(self.snapshot.tables)
        return self.snapshot.changed

    @property
    def table_names(self) -> set[str]:
        return {*self.before, *self.snapshot.tables}


def folder_of(project: Project) -> Path:
    return project.folder / "migrations"


def path_of(folder: Path, name: str, dialect: str | None) -> Path:
    """A migration's file for a dialect, or else its snapshot."""
    return (
        folder / dialect / f"{name}.sql"
        if dialect
        else folder / SNAPSHOTS / f"{name}.json"
    )


def fault(path: Path, message: str, line: int | None = None) -> Finding:
    return Finding(message, str(path), line, code="bad-migration")


def files_in(folder: Path, dialects: Iterable[str]) -> list[Path]:
    patterns = (path_of(Path(), "[!.]*", dialect) for dialect in (None, *dialects))
    return [path for p in patterns for path in sorted(folder.glob(p.as_posix()))]


def read_history(folder: Path, dialects: Sequence[str]) -> list[Migration]:
    """Raises `SchemaError` if the files do not form one whole sequence."""
    return parse_history(files_in(folder, dialects), folder, dialects, read_text)


def parse_history(
    files: Sequence[Path],
    folder: Path,
    dialects: Sequence[str],
    read: Callable[[Path], str],
) -> list[Migration]:
    paths = {path.stem: path for path in files}
    history: list[Migration] = []
    for number, name in enumerate(sorted(paths), 1):
        if not re.fullmatch(f"{number:04}_{NAME}", name):
            message = (
                f"Migration {number:04}_NAME should come here. If two branches each added one, "
                "run `runstore-gen migration --renumber NAME` for the one that is not deployed."
            )
            raise SchemaError([fault(paths[name], message)])
        before = history[-1].snapshot.tables if history else {}
        path = path_of(folder, name, None)
        history.append(Migration(name, before, _snapshot(path, read(path), before), {}))
    starts = {
        dialect: _start(history, dialect)
        for dialect in dialects
        if any(path.parent.name == dialect for path in files)
    }
    return [
        replace(
            migration,
            statements={
                dialect: _statements(
                    migration, dialect, read(path_of(folder, migration.name, dialect))
                )
                for dialect, start in starts.items()
                if index >= start
            },
        )
        for index, migration in enumerate(history)
    ]


def _start(history: Sequence[Migration], dialect: str) -> int:
    """Where its history starts. Past the end, if a migration since has left it out."""
    start = 0
    for index, migration in enumerate(history):
        if dialect in migration.snapshot.baseline:
            start = index
        elif dialect not in migration.snapshot.definitions:
            start = len(history)
    return start


def _snapshot(path: Path, text: str, before: Tables) -> Snapshot:
    try:
        snapshot = parse_snapshot(text, before)
        for name in snapshot.changed.keys() & snapshot.tables.keys():
            for dialect in DIALECTS.values():
                dialect.create_all(snapshot.tables[name].table)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = "This snapshot is damaged. Restore it from version control."
        raise SchemaError([fault(path, message)]) from None
    return snapshot


def _statements(migration: Migration, dialect: str, text: str) -> list[Statement]:
    first = next(iter(migration.changed(dialect)), None)
    found = script.statements(text, DIALECTS[dialect])
    return [each if each.table else replace(each, table=first) for each in found]


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            message = f"The file is over {MAX_BYTES >> 20} MiB."
        elif "\0" in (text := decoded(path.read_bytes())):
            message = "The file holds a NUL character. Save it as UTF-8."
        else:
            return text
    except UnicodeDecodeError:
        message = "This is not UTF-8 text."
    except FileNotFoundError:
        message = (
            "This file is missing. Restore it, or delete the migration's other files: "
            "each is written by `runstore-gen migration`."
        )
    raise SchemaError([fault(path, message)])


def decoded(data: bytes, errors: str = "strict") -> str:
    text = data.decode("utf-8-sig", errors)
    # In any other file, CR LF is part of a quoted value.
    is_crlf = text.count("\n") == text.count("\r\n")
    return text.replace("\r\n", "\n") if is_crlf else text
