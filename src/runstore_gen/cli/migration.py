"""`runstore-gen migration`."""

import argparse

from ..migrations.answers import Answers
from ..migrations.create import next_migration
from ..migrations.script import PLACEHOLDER
from ..output.transaction import write_all
from ..parse import load_record
from . import options as shared

EXAMPLE = "runstore-gen migration add_tenant --fill tenantId=acme"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="what it does, as in add_tenant")
    shared.add_schema(parser)
    for flag, metavar, summary in (
        ("--drop", "COLUMN", "let this column go, with its values"),
        ("--fill", "PROPERTY=VALUE", "what stored rows get for a required property"),
        ("--by-hand", "PROPERTY", "leave a place for your own step for this property"),
    ):
        parser.add_argument(
            flag,
            action="append",
            default=[],
            metavar=metavar,
            help=f"{summary}; repeatable",
        )


def run(options: argparse.Namespace) -> int:
    record = load_record(shared.settings_for(options).schema)
    answers = Answers(options.drop, options.fill, options.by_hand)
    files = next_migration(record, options.name, answers)
    if not files:
        print("The schema needs no migration.")
        return 0
    write_all(files)
    for path in files:
        print(f"Wrote {path}")
    task = f"Replace each {PLACEHOLDER} line" if answers.by_hand else "Review the SQL"
    print(f"{task}, then run `runstore-gen generate`.")
    return 0
