"""`runstore-gen check`."""

import argparse
import difflib
import re
from dataclasses import replace
from itertools import zip_longest

from ..errors import Finding, counted
from ..migrations import check_migrations
from ..output.manifest import NAME as MANIFEST
from ..output.plan import Difference
from . import options as shared
from .regenerate import regenerate
from .report import Summary, report

EXAMPLE = "runstore-gen check --format github"

_MAX_LINES = 40
_MAX_SUMMARY_LINES = 4
_MAX_EDIT_LINES = 20
# Matching lines takes quadratic time, so only this many from the first change on.
_DIFF_WINDOW = 400
_CONTEXT = 2
_LONG_LINE = re.compile(r"(?m)^(.{160}).+")
_RUN = "`runstore-gen generate`"
# The ones that `generate` alone does not put right come first.
_MESSAGES = {
    "foreign": "runstore-gen did not write this file. Move it away.",
    "left-over-edited": "This file is left over, and was edited. Move or delete it.",
    "edited": "This file was edited by hand. Make the change in the schema.",
    "out-of-bounds": "The manifest lists this file, which is outside the generated folders.",
    "conflicted": "This file has a merge conflict.",
    "missing": "This file is missing.",
    "left-over": "This file is left over.",
    "stale": "This file is stale.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--diff", action="store_true", help="list every file, and show how it differs"
    )
    shared.add_schema(parser)
    shared.add_output(parser)
    shared.add_format(parser)


def run(options: argparse.Namespace) -> int:
    settings = shared.settings_for(options)
    project, total, found = regenerate(settings, options.target)
    # The manifest follows from the files, so it is news only when they are all right.
    found = [d for d in found if d.path.name != MANIFEST] or found
    found.sort(key=lambda difference: list(_MESSAGES).index(difference.kind))
    has_history = settings.has_migrations(project.folder)
    faults = check_migrations(project) if has_history else []
    findings = [*faults, *(_finding(d, options.diff) for d in found)]
    if options.format == "github":
        # An annotation is read alone, without the summary.
        findings[len(faults) :] = [
            replace(finding, message=f"{finding.message} Run {_RUN}.")
            for finding in findings[len(faults) :]
        ]
    findings += project.notices
    shown = findings if options.diff or options.format == "json" else _few(findings)

    def summary(_: int) -> Summary:
        lines = []
        if hidden := len(findings) - len(shown):
            lines.append(f"... and {hidden} more.")
        if faults:
            lines.append(f"The migrations have {counted(len(faults), 'problem')}.")
        if found:
            subject = counted(len(found), "file is", "files are")
            lines.append(
                f"{subject} out of date. {'Then run' if faults else 'Run'} {_RUN}."
            )
        if found and not options.diff:
            lines.append("`runstore-gen check --diff` shows every difference.")
        fine = f"All {total} generated files match the schema."
        return "\n".join(lines) or fine, {"files": total}

    return report(shown, options.format, summary)


def _few(findings: list[Finding]) -> list[Finding]:
    """The first findings, as many as fit on a screen."""
    room, shown = _MAX_LINES - _MAX_SUMMARY_LINES, list[Finding]()
    for index, finding in enumerate(findings):
        # Half of the room that is left stays free for the names of the other files.
        kept = min(len(findings) - index - 1, room // 2)
        room -= finding.message.count("\n") + 1
        if room < 0 and shown:
            break
        shown.append(replace(finding, detail=_cut(finding.detail, room - kept)))
        room -= shown[-1].detail.count("\n") + 1 if shown[-1].detail else 0
    return shown


def _cut(detail: str | None, room: int) -> str | None:
    lines = detail.split("\n") if detail else []
    if len(lines) <= room:
        return detail
    return "\n".join([*lines[: room - 1], "(the diff goes on)"]) if room > 6 else None


def _finding(difference: Difference, in_full: bool) -> Finding:
    message, file = _MESSAGES[difference.kind], str(difference.path)
    if difference.actual is None or difference.expected is None:
        return Finding(message, file, code=difference.kind)
    actual, expected = difference.actual.split("\n"), difference.expected.split("\n")
    pairs = enumerate(zip_longest(actual, expected))
    first = next(index for index, (old, new) in pairs if old != new)
    detail = None
    if in_full:
        detail = _diff(actual, expected)
    elif difference.kind == "edited":
        end = first + _DIFF_WINDOW
        diff = _diff(actual[:end], expected[:end])
        detail = _cut(_LONG_LINE.sub(r"\1...", diff), _MAX_EDIT_LINES)
    line = min(first + 1, len(actual))
    return Finding(message, file, line, code=difference.kind, detail=detail)


def _diff(actual: list[str], expected: list[str]) -> str:
    names = ("on disk", "generated")
    lines = difflib.unified_diff(actual, expected, *names, n=_CONTEXT, lineterm="")
    return "\n".join(lines)
