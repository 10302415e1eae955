"""The errors that stop a command, and the findings that it reports."""

import difflib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """One thing to tell the user, at a place in a file where there is one."""

    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    code: str | None = None
    """A stable id for programs, such as `stale`."""
    detail: str | None = None
    """Further lines, such as a diff."""
    level: Literal["error", "notice"] = "error"

    def __str__(self) -> str:
        place = [str(part) for part in (self.file, self.line, self.column) if part]
        return f"{':'.join(place)}: {self.message}" if place else self.message


class UsageError(Exception):
    """The command could not run. The message says why, and what to do."""


class SchemaError(UsageError):
    """The schema is refused. `findings` holds every mistake, with its place."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


def quoted(value: object) -> str:
    """A value as it would be typed in JSON, so that it stays on one line."""
    return json.dumps(value, ensure_ascii=False)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no known word is close."""
    close = difflib.get_close_matches(word, sorted(known), n=1)
    return f" Did you mean {quoted(close[0])}?" if close else ""
