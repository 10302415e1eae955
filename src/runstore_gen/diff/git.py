"""Read files as a git commit has them."""

import errno
import os
import subprocess
from pathlib import Path

from ..errors import UsageError, quoted


class Repository:
    """The one that holds a path, which need not exist in the working tree."""

    def __init__(self, path: Path) -> None:
        path = path.resolve()
        self._folder = next(p for p in (path, *path.parents) if p.is_dir())

    def _git(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            ["git", *arguments],
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )

    def resolve(self, revision: str) -> str:
        """The id of a commit, or else of a tree. Raises `UsageError` if there is none."""
        neither = f"{quoted(revision)} is neither a file nor a git revision"
        for kind in ("commit", "tree"):
            wanted = f"{revision}^{{{kind}}}"
            try:
                found = self._git(
                    "rev-parse", "--verify", "-q", "--end-of-options", wanted
                )
            except FileNotFoundError:
                raise UsageError(f"{neither}: git is not on the PATH.") from None
            if not found.returncode and not found.stdout.startswith(b"^"):
                return found.stdout.decode().strip()
        said = found.stderr.decode(errors="replace").strip().partition("\n")[0]
        advice = f"git says: {said}" if said else "In a shallow clone, fetch it first."
        raise UsageError(f"{neither}. {advice}")

    def merge_base(self, commit: str, other: str | None) -> str | None:
        """With no `other`, that of the working tree, which may be part-way through a merge."""
        choices = [[other]] if other else [["HEAD", "MERGE_HEAD"], ["HEAD"]]
        for heads in choices:
            if not (found := self._git("merge-base", commit, *heads)).returncode:
                return found.stdout.decode().strip()
        return None

    def _object(self, commit: str, path: Path) -> str:
        name = Path(os.path.relpath(path.resolve(), self._folder)).as_posix()
        return f"{commit}:./{name}"

    def read(self, commit: str, path: Path) -> bytes:
        done = self._git("cat-file", "blob", self._object(commit, path))
        if done.returncode:
            raise FileNotFoundError(errno.ENOENT, "it is not in that revision")
        return done.stdout

    def files(self, commit: str, folder: Path) -> list[str] | None:
        """The paths of all the files below a folder, or None if it is no folder."""
        options = ("-r", "-z", "--name-only", "--full-tree")
        done = self._git("ls-tree", *options, self._object(commit, folder))
        return None if done.returncode else os.fsdecode(done.stdout).split("\0")[:-1]

    def has(self, commit: str, path: Path) -> bool:
        return not self._git("cat-file", "-e", self._object(commit, path)).returncode
