# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The `migrate` command of a generated package."""

import argparse
import sys
from collections.abc import Callable

from ...errors import MigrationError, StoreError


def main(migrate: Callable[..., list[str]], package: str | None) -> int:
    """Exit status: 0 fine, 1 a migration was refused or failed, 2 could not run."""
    options = _parser(f"python -m {package}").parse_args()
    try:
        statements = migrate(
            options.location,
            dry_run=options.dry_run,
            at=options.at,
        )
    except StoreError as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, MigrationError) else 2
    except KeyboardInterrupt:
        return 130
    for statement in statements:
        print(statement)
    if not statements:
        print("-- The table is up to date.")
    else:
        print("-- Dry run: nothing was changed." if options.dry_run else "-- Applied.")
    return 0


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=program)
    summary = "create the store's table, or bring it up to date"
    command = parser.add_subparsers(required=True).add_parser(
        "migrate",
        help=summary,
        description=f"{summary.capitalize()}.",
        epilog=f"example: {program} migrate runs.db --dry-run",
    )
    command.add_argument(
        "location", metavar="URL", help="a SQLite file or a postgresql:// URL"
    )
    command.add_argument(
        "--dry-run", action="store_true", help="print the SQL and change nothing"
    )
    command.add_argument(
        "--at",
        type=int,
        metavar="N",
        help="the last migration that the table has had, if that cannot be told",
    )
    return parser
