"""`runstore-gen diff`."""

import argparse

from . import options as shared
from .report import report

EXAMPLE = "runstore-gen diff origin/main --format markdown"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a schema file or a git revision")
    parser.add_argument(
        "new", metavar="NEW", nargs="?", help="likewise; default: the working schema"
    )
    shared.add_schema(parser)
    shared.add_format(parser, "markdown")


def run(options: argparse.Namespace) -> int:
    from ..diff.compare import compare
    from ..diff.sides import load_side
    from ..diff.verdict import Verdict

    settings = shared.settings_for(options, needs_schema=options.new is None)
    old, _ = load_side(options.old, settings.schema)
    side = str(settings.schema) if options.new is None else options.new
    new, bundle = load_side(side, settings.schema)
    verdict = Verdict(compare(old, new), frozenset(settings.accept))
    if options.format == "markdown":
        print(verdict.markdown())
        return 1 if verdict.refused else 0
    return report(verdict.findings(bundle), options.format, lambda _: verdict.summary())
