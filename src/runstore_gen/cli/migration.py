"""`runstore-gen migration`."""

import argparse

from ..errors import UsageError
from ..migrations.answers import Answers
from ..migrations.branches import renumbered
from ..migrations.create import next_migration
from ..migrations.script import PLACEHOLDER
from ..output.transaction import write_all
from . import options as shared

EXAMPLE = "runstore-gen migration add_tenant --fill tenantId=acme"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="what it does, as in add_tenant"
    )
    shared.add_schema(parser)
    for flag, metavar, summary in (
        ("--drop", "COLUMN", "let this column or table go, with its values"),
        ("--fill", "PROPERTY=VALUE", "what stored rows get for a required property"),
        ("--by-hand", "PROPERTY", "leave a place for your own step for this property"),
        ("--renumber", "NAME", "after a merge, move this migration behind the others"),
    ):
        parser.add_argument(
            flag,
            action="append",
            default=[],
            metavar=metavar,
            help=f"{summary}; repeatable",
        )


def run(options: argparse.Namespace) -> int:
    if bool(options.name) == bool(options.renumber):
        raise UsageError(
            f"Give the migration a name, as in `{EXAMPLE}`, or else use --renumber."
        )
    project = shared.load_settings_project(shared.settings_for(options))
    answers = Answers(options.drop, options.fill, options.by_hand)
    if options.renumber:
        files = renumbered(project, options.renumber)
    elif not (files := {**next_migration(project, options.name, answers)}):
        print("The schema needs no migration.")
        return 0
    write_all(files)
    for path, text in files.items():
        print("Removed" if text is None else "Wrote", path)
    task = f"Replace each {PLACEHOLDER} line" if answers.by_hand else "Review the SQL"
    print(f"{task}, then run `runstore-gen generate`.")
    return 0
