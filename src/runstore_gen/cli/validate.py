"""`runstore-gen validate`."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from ..errors import Finding, UsageError
from ..parse import load_project
from ..validate import Validation
from ..validate.choice import choose_record
from . import options as shared
from .report import Summary, report

EXAMPLE = "runstore-gen validate runs.jsonl"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a record, an array of records or JSON Lines; - is standard input",
    )
    parser.add_argument(
        "--record",
        metavar="NAME",
        help="a record or its store; default: the only one, or the one a file is named for",
    )
    shared.add_schema(parser)
    shared.add_format(parser)


def run(options: argparse.Namespace) -> int:
    project = load_project(shared.settings_for(options).schema)
    if problems := [
        f"{name}: {problem}" for name in options.files if (problem := _problem(name))
    ]:
        raise UsageError("\n".join(problems))
    records = {
        name: choose_record(project, options.record, name) for name in options.files
    }
    by_record = {r.name: Validation(r.contract) for r in records.values()}
    files = [(name, by_record[records[name].name]) for name in options.files]

    def summary(_errors: int) -> Summary:
        total = sum(validation.records for validation in by_record.values())
        invalid = sum(validation.invalid for validation in by_record.values())
        text = f"{total - invalid:,} valid, {invalid:,} invalid."
        if len(project.records) > 1:
            text += f" Checked as {', '.join(by_record)}."
        return text, {"records": total, "invalid": invalid}

    return report(_findings(files), options.format, summary)


def _problem(name: str) -> str | None:
    """Why a file cannot be read. It is not opened, which would use up a pipe."""
    if name == "-":
        return None if sys.stdin else "Standard input is closed."
    if not Path(name).exists():
        return "There is no such file."
    if Path(name).is_dir():
        return "This is a folder. Name the files in it."
    return None if os.access(name, os.R_OK) else "You may not read this file."


def _findings(files: list[tuple[str, Validation]]) -> Iterator[Finding]:
    empty = []
    for name, validation in files:
        shown, before = "<stdin>" if name == "-" else name, validation.records
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            yield from validation.findings(shown, file)
        if validation.records == before:
            empty.append(shown)
    for name in empty:
        yield Finding(
            "This holds no records.",
            name,
            code="empty",
            level="notice" if len(empty) < len(files) else "error",
        )
