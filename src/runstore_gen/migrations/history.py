"""The `migrations` folder beside a schema."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..errors import Finding, SchemaError
from ..ir import Record
from ..sql import ddl
from ..sql.dialects import DIALECTS, Dialect
from . import script
from .snapshot import Snapshot, parse_snapshot

NAME = r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}"
MAX_BYTES = 16 * 1024 * 1024

_SNAPSHOTS = "snapshots"
_FOLDERS = {_SNAPSHOTS: ".json", **{dialect.name: ".sql" for dialect in DIALECTS}}


@dataclass(frozen=True)
class Migration:
    name: str
    """With its number, as in `0001_initial`."""
    snapshot: Snapshot
    statements: Mapping[str, list[script.Statement]]
    """For each dialect."""


def folder_of(record: Record) -> Path:
    return record.path.parent / "migrations"


def path_of(folder: Path, name: str, dialect: Dialect | None) -> Path:
    """A migration's file for a dialect, or else its snapshot."""
    subfolder = dialect.name if dialect else _SNAPSHOTS
    return folder / subfolder / f"{name}{_FOLDERS[subfolder]}"


def fault(path: Path, message: str, line: int | None = None) -> Finding:
    return Finding(message, str(path), line, code="bad-migration")


def read_history(folder: Path) -> list[Migration]:
    """Raises `SchemaError` if the files do not form one whole sequence."""
    paths = {
        path.stem: path
        for subfolder, suffix in _FOLDERS.items()
        for path in sorted((folder / subfolder).glob(f"[!.]*{suffix}"))
    }
    history: list[Migration] = []
    for number, name in enumerate(sorted(paths), 1):
        if not re.fullmatch(f"{number:04}_{NAME}", name):
            message = (
                f"Migration {number:04}_NAME should come here. If two branches each "
                "added one, delete the files of the one that no database has had, "
                "and write it again."
            )
            raise SchemaError([fault(paths[name], message)])
        history.append(_migration(folder, name))
    return history


def _migration(folder: Path, name: str) -> Migration:
    path = path_of(folder, name, None)
    try:
        snapshot = parse_snapshot(_read(path))
        for dialect in DIALECTS:
            ddl.create_all(snapshot.table, dialect)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = "This snapshot is damaged. Restore it from version control."
        raise SchemaError([fault(path, message)]) from None
    statements = {
        dialect.name: list(
            script.statements(_read(path_of(folder, name, dialect)), dialect)
        )
        for dialect in DIALECTS
    }
    return Migration(name, snapshot, statements)


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            message = f"The file is over {MAX_BYTES >> 20} MiB."
        elif "\0" in (text := path.read_bytes().decode("utf-8-sig")):
            message = "The file holds a NUL character. Save it as UTF-8."
        else:
            # In any other file, CR LF is part of a quoted value.
            is_crlf = text.count("\n") == text.count("\r\n")
            return text.replace("\r\n", "\n") if is_crlf else text
    except UnicodeDecodeError:
        message = "This is not UTF-8 text."
    except FileNotFoundError:
        message = (
            "This file is missing. Restore it, or delete the migration's other files: "
            "each is written by `runstore-gen migration`."
        )
    raise SchemaError([fault(path, message)])
