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
_LINE = re.compile(r"([0-9a-f]{64}) +(\w+) +([^\0]+)")
CONFLICT = re.compile(r"(?ms)^<{7}.*?^>{7}[^\n]*")
_MARKER = re.compile(r"(?m)^[<|=>]{7}[^\n]*")


class Entry(NamedTuple):
    digest: str
    target: str


def read_text(path: Path, wanted: str | None) -> str:
    """A file's text, without the CR LF line ends that a checkout may have given it.

    A value may hold a carriage return, so a text that has the digest `wanted` stays.
    """
    text = path.read_bytes().decode("utf-8-sig", errors="replace")
    return text if digest(text) == wanted else text.replace("\r\n", "\n")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def read_manifest(out: Path) -> dict[Path, Entry]:
    """After a merge conflict, the files of both sides are ours."""
    path = out / NAME
    text = read_text(path, None) if path.exists() else ""
    text = CONFLICT.sub(lambda conflict: _MARKER.sub("", conflict.group()), text)
    entries = {}
    for number, line in enumerate(text.split("\n"), 1):
        if match := _LINE.fullmatch(line.strip()):
            entries[Path(os.path.relpath(out / match[3]))] = Entry(match[1], match[2])
        elif line.strip() and not line.startswith("#"):
            raise UsageError(
                f"{path}:{number}: The manifest is damaged. Restore it from version "
                "control, and run `runstore-gen generate`."
            )
    return entries


def has_header(out: Path, header: str) -> bool:
    """Whether the files in a folder were generated with this header."""
    files = (path for path in read_manifest(out) if path.is_relative_to(out))
    return any(header in read_text(p, None)[:1000] for p in files if p.is_file())


def manifest_text(out: Path, entries: Mapping[Path, Entry]) -> str:
    named = {Path(os.path.relpath(p, out)).as_posix(): e for p, e in entries.items()}
    lines = (f"{e.digest} {e.target} {name}\n" for name, e in sorted(named.items()))
    return _HEADER + "".join(lines)
