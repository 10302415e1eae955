"""The committed list of files that `generate` wrote."""

import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..errors import UsageError

NAME = ".runstore-gen.manifest"
_HEADER = "# Written by `runstore-gen generate`: hash, target and path of each file.\n"
_LINE = re.compile(r"([0-9a-f]{64}) +(\w+) +(.+)")


class Entry(NamedTuple):
    digest: str
    target: str


def read_text(path: Path) -> str:
    """A file's text, the same whatever line ends a checkout gave it."""
    return path.read_text("utf-8-sig", errors="replace")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def read_manifest(out: Path) -> dict[Path, Entry]:
    path = out / NAME
    entries = {}
    for number, line in enumerate(
        read_text(path).split("\n") if path.exists() else (), 1
    ):
        if match := _LINE.fullmatch(line.strip()):
            entries[Path(os.path.relpath(out / match[3]))] = Entry(match[1], match[2])
        elif line.strip() and not line.startswith("#"):
            raise UsageError(
                f"{path}:{number}: The manifest is damaged. After a merge conflict, "
                "take either side and run `runstore-gen generate`."
            )
    return entries


def manifest_text(out: Path, entries: Mapping[Path, Entry]) -> str:
    named = {Path(os.path.relpath(p, out)).as_posix(): e for p, e in entries.items()}
    lines = (f"{e.digest} {e.target} {name}\n" for name, e in sorted(named.items()))
    return _HEADER + "".join(lines)
