"""Compare what the schema gives with what is on disk."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..errors import UsageError
from ..settings import Settings
from . import manifest
from .manifest import Entry, digest, read_text


@dataclass(frozen=True)
class Difference:
    """`foreign` is a file in our way that we did not write."""

    kind: Literal[
        "missing", "stale", "edited", "foreign", "left-over", "left-over-edited"
    ]
    path: Path
    actual: str | None
    expected: str | None


def differences(
    settings: Settings,
    rendered: Mapping[str, Mapping[str, str]],
    covered: Collection[str],
) -> list[Difference]:
    """What `generate` has to do. Files of targets outside `covered` are let be."""
    known = manifest.read_manifest(settings.out)
    entries = {path: e for path, e in known.items() if e.target not in covered}
    found = []
    for target, files in rendered.items():
        for name, text in files.items():
            path = Path(os.path.relpath(settings.folder(target) / name))
            if path in entries:
                both = f"{entries[path].target} and {target}"
                raise UsageError(f"{path}: The targets {both} need separate folders.")
            entries[path] = Entry(digest(text), target)
            found.append(_compare(path, text, known.get(path)))
    for path, entry in known.items():
        if path not in entries and path.is_file():
            actual = read_text(path)
            if digest(actual) == entry.digest:
                found.append(Difference("left-over", path, actual, None))
            else:
                found.append(Difference("left-over-edited", path, actual, None))
    path, text = (
        settings.out / manifest.NAME,
        manifest.manifest_text(settings.out, entries),
    )
    listed = read_text(path) if path.exists() else None
    if listed != text:
        found.append(Difference("stale" if listed else "missing", path, listed, text))
    return [difference for difference in found if difference]


def _compare(path: Path, expected: str, entry: Entry | None) -> Difference | None:
    if not os.path.lexists(path):
        return Difference("missing", path, None, expected)
    actual = read_text(path) if path.is_file() else None
    if actual == expected:
        return None
    if entry is None or actual is None:
        return Difference("foreign", path, actual, expected)
    is_ours = digest(actual) == entry.digest
    return Difference("stale" if is_ours else "edited", path, actual, expected)
