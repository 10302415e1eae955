"""Change several files, or none."""

import os
import shutil
import uuid
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path


def write_all(changes: Mapping[Path, str | None]) -> None:
    """Write each text as it is, and remove each path that maps to None."""
    backups: list[Path] = []
    with ExitStack() as undo:
        for path, text in changes.items():
            _make_folder(path.parent, undo)
            staged = _spare_name(path)
            if text is not None:
                undo.callback(staged.unlink, missing_ok=True)
                staged.write_bytes(text.encode())
            if path.exists():
                backups.append(_spare_name(path))
                if text is not None:
                    shutil.copymode(path, staged)
                os.replace(path, backups[-1])
                undo.callback(os.replace, backups[-1], path)
            if text is not None:
                os.replace(staged, path)
                undo.callback(path.unlink)
        undo.pop_all()
    for backup in backups:
        backup.unlink()
    for path, text in changes.items():
        if text is None:
            with suppress(OSError):
                os.removedirs(path.parent)


def _spare_name(path: Path) -> Path:
    return path.with_name(f".{uuid.uuid4().hex}.tmp")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)
