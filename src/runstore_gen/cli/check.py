"""`runstore-gen check`."""

import argparse
import difflib
from itertools import zip_longest

from ..errors import Finding
from ..migrations import check_migrations
from ..output.manifest import NAME as MANIFEST
from ..output.plan import Difference
from . import options as shared
from .regenerate import regenerate
from .report import Summary, report

EXAMPLE = "runstore-gen check --format github"

_MAX_DIFF_LINES = 40
# Matching lines takes quadratic time, so only this many from the first change on.
_DIFF_WINDOW = 400
_CONTEXT = 2
_RUN = "`runstore-gen generate`"
_MESSAGES = {
    "missing": f"This file is missing. Run {_RUN}.",
    "stale": f"This file is stale. Run {_RUN}.",
    "edited": f"This file was edited by hand. Make the change in the schema, then run {_RUN}.",
    "foreign": f"runstore-gen did not write this file. Move it away, then run {_RUN}.",
    "left-over": f"This file is left over. Run {_RUN} to remove it.",
    "left-over-edited": "This file is left over, and was edited. Move or delete it.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_schema(parser)
    shared.add_output(parser)
    shared.add_format(parser)


def run(options: argparse.Namespace) -> int:
    project, total, found = regenerate(options)
    record = project.records[0]
    # The manifest follows from the files, so it is news only when they are all right.
    found = [d for d in found if d.path.name != MANIFEST] or found
    findings = [*map(_finding, found), *check_migrations(record)]

    def summary(errors: int) -> Summary:
        fine = f"All {total} generated files match the schema."
        return (f"{errors} to mend." if errors else fine), {"files": total}

    return report(findings, options.format, summary)


def _finding(difference: Difference) -> Finding:
    message, file = _MESSAGES[difference.kind], str(difference.path)
    if difference.actual is None or difference.expected is None:
        return Finding(message, file, code=difference.kind)
    actual, expected = difference.actual.split("\n"), difference.expected.split("\n")
    pairs = enumerate(zip_longest(actual, expected))
    first = next(index for index, (old, new) in pairs if old != new)
    end = first + _DIFF_WINDOW
    diff = list(
        difflib.unified_diff(
            actual[:end],
            expected[:end],
            "on disk",
            "generated",
            n=_CONTEXT,
            lineterm="",
        )
    )
    if len(diff) > _MAX_DIFF_LINES:
        diff[_MAX_DIFF_LINES:] = ["(the diff goes on)"]
    line = min(first + 1, len(actual))
    return Finding(message, file, line, code=difference.kind, detail="\n".join(diff))
