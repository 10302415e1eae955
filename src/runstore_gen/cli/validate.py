"""`runstore-gen validate`."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from ..errors import Finding, UsageError
from ..parse import load_record
from ..validate import Validation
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
    shared.add_schema(parser)
    shared.add_format(parser)


def run(options: argparse.Namespace) -> int:
    record = load_record(shared.settings_for(options).schema)
    if problems := [
        f"{name}: {problem}" for name in options.files if (problem := _problem(name))
    ]:
        raise UsageError("\n".join(problems))
    validation = Validation(record.contract)

    def summary(_errors: int) -> Summary:
        total, invalid = validation.records, validation.invalid
        text = f"{total - invalid:,} valid, {invalid:,} invalid."
        return text, {"records": total, "invalid": invalid}

    return report(_findings(validation, options.files), options.format, summary)


def _problem(name: str) -> str | None:
    """Why a file cannot be read. It is not opened, which would use up a pipe."""
    if name == "-":
        return None if sys.stdin else "Standard input is closed."
    if not Path(name).exists():
        return "There is no such file."
    if Path(name).is_dir():
        return "This is a folder. Name the files in it."
    return None if os.access(name, os.R_OK) else "You may not read this file."


def _findings(validation: Validation, names: list[str]) -> Iterator[Finding]:
    empty = []
    for name in names:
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
            level="notice" if validation.records else "error",
        )
