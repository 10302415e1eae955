"""`runstore-gen upstream`."""

import argparse
from pathlib import Path

from ..errors import UsageError, counted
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
    from ..diff.view import MAX_VARIANTS, TooManyVariants
    from ..output.transaction import write_all
    from ..upstream.align import Alignment, align
    from ..upstream.package import PACKAGE, read_release
    from ..upstream.survey import Survey

    settings = shared.settings_for(options)
    survey = Survey(settings.schema)
    release = read_release(
        survey.wanted(), settings.root, options.version, options.package_dir
    )
    compared, skipped = survey.coverage(release)
    if not compared:
        reasons = (finding.message for finding in skipped)
        raise UsageError("\n".join([*reasons, "Nothing could be compared."]))
    try:
        aligned = Alignment()
        if options.write and survey.differences(release, aligned):
            aligned = align(survey.project, release.upstreams)
        if aligned.texts:
            write_all({path.resolve(): text for path, text in aligned.texts.items()})
            survey = Survey(settings.schema)
        findings = [*survey.edits(aligned), *survey.differences(release, aligned)]
    except TooManyVariants:
        raise UsageError(
            f"A union may have {MAX_VARIANTS:,} variants at most."
        ) from None
    name = " and ".join(f"{p} {version}" for p, version in release.versions.items())
    written = list(map(str, aligned.texts))

    def summary(errors: int) -> Summary:
        lines = [f"Wrote {path}." for path in written]
        if len(survey.project.records) > 1 or skipped:
            lines.append(f"Compared {', '.join(compared)}.")
        count = f"{counted(errors, 'difference')} from {name}"
        if not errors:
            lines.append(
                f"{'What was compared' if skipped else 'The schema'} matches {name}."
            )
        elif options.write:
            lines.append(f"{count} left to fix by hand.")
        else:
            lines.append(f"{count}. Add --write to update the schema.")
        if written:
            lines.append(
                "Next: `runstore-gen diff HEAD`, `runstore-gen migration NAME` and "
                "`runstore-gen generate`."
            )
        facts = {"version": release.versions[PACKAGE], "compared": compared}
        return "\n".join(lines), {**facts, "written": written}

    return report([*findings, *skipped], options.format, summary)
