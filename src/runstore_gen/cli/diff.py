"""`runstore-gen diff`."""

import argparse

from . import options as shared
from .report import report

EXAMPLE = "runstore-gen diff origin/main --format markdown"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "old", metavar="OLD", help="a schema file, a folder or a git revision"
    )
    parser.add_argument(
        "new", metavar="NEW", nargs="?", help="likewise; default: the working schema"
    )
    parser.add_argument(
        "--no-merge-base",
        action="store_true",
        help="compare with the revision itself, not with where this branch left it",
    )
    shared.add_schema(parser)
    shared.add_format(parser, "markdown")


def run(options: argparse.Namespace) -> int:
    from ..diff.compare import compare
    from ..diff.sides import load_sides, migration_changes
    from ..diff.verdict import Verdict

    settings = shared.settings_for(options, needs_schema=options.new is None)
    root = None if options.schema else settings.root
    old, new, remark = load_sides(
        options.old, options.new, settings.schema, root, options.no_merge_base
    )
    changes = [*compare(old.project, new.project), *migration_changes(old, new)]
    verdict = Verdict(changes, frozenset(settings.accept), remark)
    if options.format == "markdown":
        print(verdict.markdown())
        return 1 if verdict.refused else 0
    return report(verdict.findings(new), options.format, lambda _: verdict.summary())
