"""`runstore-gen upstream`."""

import argparse
from dataclasses import replace
from pathlib import Path

from ..errors import Finding, UsageError
from . import options as shared
from .report import Summary, report

EXAMPLE = "runstore-gen upstream --version latest --write"


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--version",
        metavar="V",
        help="a version or tag to get with npm; default: the installed package",
    )
    source.add_argument(
        "--package-dir",
        type=Path,
        metavar="DIR",
        help="a folder that holds the package",
    )
    parser.add_argument(
        "--write", action="store_true", help="bring the schema up to date"
    )
    shared.add_schema(parser)
    shared.add_format(parser)


def run(options: argparse.Namespace) -> int:
    from ..diff.view import MAX_VARIANTS, Document, TooManyVariants
    from ..output.transaction import write_all
    from ..parse import parse_record
    from ..parse.bundle import Bundle
    from ..parse.source import read_limited
    from ..upstream.align import Alignment, align
    from ..upstream.methods import all_drift
    from ..upstream.package import PACKAGE, read_upstream

    settings = shared.settings_for(options)
    bundle = Bundle(settings.schema, read_limited)
    record = parse_record(bundle)
    upstream = read_upstream(settings.root, options.version, options.package_dir)
    try:
        aligned = align(record, upstream) if options.write else Alignment({}, [], {})
        if aligned.texts:
            write_all({path.resolve(): text for path, text in aligned.texts.items()})
            bundle = Bundle(settings.schema, read_limited)
        drifts = all_drift(Document(bundle.document), upstream)
    except TooManyVariants:
        raise UsageError(
            f"A union may have {MAX_VARIANTS:,} variants at most."
        ) from None
    findings = [Finding(line, code="written", level="notice") for line in aligned.done]
    findings += [
        replace(
            bundle.finding(drift.place, drift.message),
            code=drift.code,
            level=drift.level,
            detail=f"  {aligned.advice[drift.message]}"
            if drift.message in aligned.advice
            else None,
        )
        for drift in drifts
    ]
    name = f"{PACKAGE} {upstream.version}"
    written = list(map(str, aligned.texts))

    def summary(errors: int) -> Summary:
        lines = [f"Wrote {path}." for path in written]
        count = f"{errors} difference{'s' * (errors != 1)} from {name}"
        if not errors:
            lines.append(f"The schema matches {name}.")
        elif options.write:
            lines.append(f"{count} left to mend by hand.")
        else:
            lines.append(f"{count}. Add --write to update the schema.")
        if written:
            lines.append(
                "Next: `runstore-gen diff HEAD`, `runstore-gen migration NAME` and "
                "`runstore-gen generate`."
            )
        return "\n".join(lines), {"version": upstream.version, "written": written}

    return report(findings, options.format, summary)
