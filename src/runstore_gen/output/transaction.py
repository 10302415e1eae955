"""Change several files, or none."""

import os
import re
import shutil
import uuid
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

_TEMPORARY = re.compile(r"\.(runstore-gen-)?[0-9a-f]{32}\.tmp")


def write_all(changes: Mapping[Path, str | None]) -> None:
    """Write each text as it is, and remove each path that maps to None.

    An error undoes it all. A kill leaves each file whole, either old or new.
    """
    for path in temporary_files(path.parent for path in changes):
        path.unlink()
    with ExitStack() as undo:
        for path, text in changes.items():
            old = path.read_bytes() if path.exists() else None
            _make_folder(path.parent, undo)
            _put(path, None if text is None else text.encode())
            undo.callback(_put, path, old)
        undo.pop_all()
    for path, text in changes.items():
        if text is None:
            with suppress(OSError):
                os.removedirs(path.parent)


def temporary_files(folders: Iterable[Path]) -> list[Path]:
    """What a killed `write_all` left in some folders."""
    found = (path for folder in set(folders) for path in folder.glob(".*.tmp"))
    return sorted(path for path in found if _TEMPORARY.fullmatch(path.name))


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
        return
    staged = path.with_name(f".runstore-gen-{uuid.uuid4().hex}.tmp")
    try:
        staged.write_bytes(data)
        if path.exists():
            shutil.copymode(path, staged)
        os.replace(staged, path)
    finally:
        staged.unlink(missing_ok=True)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)
