"""Read one side of a comparison: a file, or the schema in a git revision."""

import errno
import os
import subprocess
from functools import cache
from pathlib import Path

from ..errors import Finding, SchemaError, UsageError, quoted
from ..ir import Record
from ..parse import parse_record
from ..parse.bundle import Bundle
from ..parse.source import Reader, read_limited


def load_side(side: str, schema: Path) -> tuple[Record, Bundle]:
    """A file wins over a revision of the same name."""
    if os.path.exists(side) and not os.path.isdir(side):
        bundle = Bundle(Path(side), read_limited)
        return parse_record(bundle), bundle
    read = _revision_reader(side, schema)
    try:
        read(schema)
    except FileNotFoundError:
        raise UsageError(
            f"Revision {quoted(side)} has no {schema}, so there is nothing to compare. "
            "Name a later revision, or its schema's path with --schema."
        ) from None
    try:
        bundle = Bundle(schema, read)
        return parse_record(bundle), bundle
    except SchemaError as error:
        # Its lines are not those of the working file, so it gets no annotations.
        raise SchemaError(Finding(f"{side}:{f}") for f in error.findings) from None


def _revision_reader(revision: str, schema: Path) -> Reader:
    folder = next(parent for parent in schema.resolve().parents if parent.is_dir())
    neither = f"{quoted(revision)} is neither a file nor a git revision"

    def git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            ["git", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )

    try:
        wanted = f"{revision}^{{tree}}"
        found = git("rev-parse", "--verify", "--quiet", "--end-of-options", wanted)
    except FileNotFoundError:
        raise UsageError(f"{neither}: git is not on the PATH.") from None
    if found.returncode or found.stdout.startswith(b"^"):
        said = found.stderr.decode(errors="replace").strip().partition("\n")[0]
        advice = f"git says: {said}" if said else "In a shallow clone, fetch it first."
        raise UsageError(f"{neither}. {advice}")
    tree = found.stdout.decode().strip()

    @cache
    def read(path: Path) -> bytes:
        name = Path(os.path.relpath(path.resolve(), folder)).as_posix()
        done = git("cat-file", "blob", f"{tree}:./{name}")
        if done.returncode:
            raise FileNotFoundError(errno.ENOENT, "it is not in that revision")
        return done.stdout

    return read
