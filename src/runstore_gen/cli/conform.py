"""`runstore-gen conform`."""

import argparse
import shutil
import sys
from contextlib import closing
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from ..errors import Finding, did_you_mean, quoted
from . import options as shared
from .report import Summary, report

if TYPE_CHECKING:
    from ..conform.runner import Run

EXAMPLE = "runstore-gen conform -- python generated/fixtures/adapters/python_store.py"

_MAX_TIMEOUT = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "command", nargs="+", metavar="CMD", help="after --, the adapter to start"
    )
    parser.add_argument(
        "--filter",
        action="append",
        metavar="TEXT",
        help="run only the cases whose id holds this; repeatable",
    )
    parser.add_argument(
        "--record",
        action="append",
        metavar="NAME",
        help="check only this record, or its store; repeatable; default: all",
    )
    parser.add_argument(
        "--strict",
        action="store_true",
        help="fail if a case is skipped or left out, or a method has no scenario",
    )
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=30.0,
        metavar="SECONDS",
        help="how long to wait for each reply; default: 30",
    )
    shared.add_schema(parser)
    shared.add_format(parser)


def seconds(text: str) -> float:
    if not 0 < float(text) <= _MAX_TIMEOUT:
        raise argparse.ArgumentTypeError(f"must be over 0, and {_MAX_TIMEOUT} at most")
    return float(text)


def run(options: argparse.Namespace) -> int:
    from ..conform.adapter import Adapter
    from ..conform.cases import all_cases
    from ..conform.runner import Run
    from ..validate.choice import choose_record

    settings = shared.settings_for(options)
    project = shared.load_settings_project(settings)
    named = {choose_record(project, name, "").name for name in options.record or ()}
    records = [r for r in project.records if r.name in named or not named]
    cases, gaps = all_cases(project, records)
    wanted = options.filter or [""]
    notices = [
        replace(gap.finding, level="error") if options.strict else gap.finding
        for gap in gaps
        if any(text in gap.id for text in wanted)
    ]
    ids = [case.id for case in cases] + [gap.id for gap in gaps]
    if unmatched := [text for text in wanted if not any(text in id_ for id_ in ids)]:
        words = {word for case in cases for word in case.id.split("/")}
        hint = did_you_mean(unmatched[0], words)
        message = f"No case has {quoted(unmatched[0])} in its id.{hint}"
        findings = [*notices, Finding(message, code="no-cases")]
        return report(findings, options.format, lambda _: ("", {}))
    chosen = [case for case in cases if any(text in case.id for text in wanted)]
    # The generated adapters look here for packages that the settings have moved.
    folders = {
        f"RUNSTORE_GEN_{target.upper()}": str(settings.folder(target).resolve())
        for target in ("python", "typescript")
    }
    score = Run(project, records, chosen, options.strict)
    with closing(Adapter(options.command, options.timeout, folders)) as adapter:
        found = chain(notices, score.findings(adapter, _show_progress))
        return report(found, options.format, lambda _: _summary(score))


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        line = "".join(filter(str.isprintable, text))
        width = shutil.get_terminal_size().columns - 1
        print(f"\r\x1b[K{line[:width]}", end="", file=sys.stderr, flush=True)


def _summary(score: "Run") -> Summary:
    outcomes = list(score.totals)
    counts = {
        name: {outcome: counter[outcome] for outcome in outcomes}
        for name, counter in score.by_operation.items()
    }
    width = max(map(len, ["operation", *counts]))
    rows = [("operation", outcomes), *((n, c.values()) for n, c in counts.items())]
    table = [f"{name:{width}}" + "".join(f"{c:>9}" for c in row) for name, row in rows]
    lines = ["", *table, ""] if counts else []
    if score.not_offered:
        lines.append(f"Not offered: {', '.join(score.not_offered)}.")
    totals = [f"{number} {outcome}" for outcome, number in score.totals.items()]
    totals += [f"{score.not_run} not run"] if score.not_run else []
    facts = {
        **score.totals,
        "notRun": score.not_run,
        "notOffered": list(score.not_offered),
        "operations": counts,
    }
    return "\n".join([*lines, f"{', '.join(totals)}."]), facts
