"""Compare what the schema gives with what is on disk."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..errors import UsageError
from ..settings import Settings
from . import manifest
from .manifest import Entry, digest, read_text
from .transaction import temporary_files

_SIGNATURE = "by `runstore-gen generate`"


@dataclass(frozen=True)
class Difference:
    """`foreign` is a file in our way that we did not write.

    `out-of-bounds` is one that the manifest lists, but that we may not touch.
    """

    kind: Literal[
        "missing",
        "stale",
        "edited",
        "conflicted",
        "foreign",
        "left-over",
        "left-over-edited",
        "out-of-bounds",
    ]
    path: Path
    actual: str | None = None
    expected: str | None = None


def differences(
    settings: Settings,
    rendered: Mapping[str, Mapping[str, str]],
    covered: Collection[str],
) -> list[Difference]:
    """What `generate` has to do. Files of targets outside `covered` are let be.

    In this order, the manifest lists every file of ours whenever a kill comes.
    """
    known = manifest.read_manifest(settings.out)
    entries = {path: e for path, e in known.items() if e.target not in covered}
    texts = {}
    for target, files in rendered.items():
        for name, text in files.items():
            path = Path(os.path.relpath(settings.folder(target) / name))
            if path in entries:
                both = f"{entries[path].target} and {target}"
                raise UsageError(f"{path}: The targets {both} need separate folders.")
            entries[path], texts[path] = Entry(digest(text), target), text
    named = [settings.out, *settings.paths.values()]
    folders = {path.parent for path in [*known, *texts]} | {settings.out}
    in_bounds = _inside(folders, [settings.root, *named])
    in_named = _inside(folders, named)
    if escaping := [path for path in texts if path.parent not in in_bounds]:
        raise UsageError(
            f"{escaping[0].parent}: A symbolic link leads out of the project, to "
            f"{os.path.realpath(escaping[0].parent)}. To write there, name that folder "
            "in [tool.runstore-gen.paths]."
        )
    found = [Difference("left-over", path) for path in temporary_files(in_bounds)]
    for path, entry in known.items():
        if path in entries or not path.is_file():
            continue
        if path.parent not in in_bounds:
            found.append(Difference("out-of-bounds", path))
            continue
        actual = read_text(path, entry.digest)
        names = rendered.get(entry.target, ())
        if path.parent not in in_named and not _looks_generated(path, actual, names):
            found.append(Difference("out-of-bounds", path))
        elif digest(actual) == entry.digest:
            found.append(Difference("left-over", path, actual))
        else:
            found.append(Difference("left-over-edited", path, actual))
    path = settings.out / manifest.NAME
    text = manifest.manifest_text(settings.out, entries)
    listed = read_text(path, None) if path.exists() else None
    if listed != text:
        found.append(Difference("stale" if listed else "missing", path, listed, text))
    compared = (_compare(path, text, known.get(path)) for path, text in texts.items())
    return [*found, *filter(None, compared)]


def _inside(folders: Iterable[Path], bounds: Iterable[Path]) -> set[Path]:
    """The folders that are within bounds once symbolic links are followed."""
    real = [os.path.realpath(bound) for bound in bounds]
    return {
        folder
        for folder in folders
        if any(map(Path(os.path.realpath(folder)).is_relative_to, real))
    }


def _looks_generated(path: Path, text: str, names: Iterable[str]) -> bool:
    """Outside our folders, a line of the manifest alone is no reason to delete a file."""
    has_our_name = any(Path(name).name == path.name for name in names)
    return not text or _SIGNATURE in text[:1000] or has_our_name


def _compare(path: Path, expected: str, entry: Entry | None) -> Difference | None:
    if not os.path.lexists(path):
        return Difference("missing", path, None, expected)
    actual = read_text(path, digest(expected)) if path.is_file() else None
    if actual == expected:
        return None
    if entry is None or actual is None:
        return Difference("foreign", path, actual, expected)
    if manifest.CONFLICT.search(actual):
        return Difference("conflicted", path, actual, expected)
    is_ours = digest(read_text(path, entry.digest)) == entry.digest
    return Difference("stale" if is_ours else "edited", path, actual, expected)
