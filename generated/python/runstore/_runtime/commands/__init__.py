# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The package's command line. No message repeats what may be a password."""

import argparse
import importlib.util
import os
import re
import sys
from typing import Any, NoReturn

from ...errors import (
    InvalidRowError,
    InvalidValueError,
    MigrationError,
    StoreError,
)
from ..binding import PACKAGE, generated, migrate
from . import moving

_URL = "a SQLite file, or a postgresql:// URL"


def main() -> int:
    """Exit status: 0 fine, 1 the data or a migration was refused, 2 could not run."""
    options = _parser().parse_args()
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except StoreError as error:
        print(_without_urls(str(error)), file=sys.stderr)
        refusals = MigrationError, InvalidValueError, InvalidRowError
        return 1 if isinstance(error, refusals) else 2
    except BrokenPipeError:
        # Or Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(_without_urls(str(error)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _without_urls(message: str) -> str:
    """A URL in the place of another argument would be quoted as a bad value."""
    for argument in sys.argv[1:]:
        if re.search(r"(?i)://|:.*@|password\s*=", argument):
            for part in [argument, *argument.split("=", 1)]:
                if re.search(r"[:@=]", part):
                    message = message.replace(repr(part)[1:-1], "<URL>")
                    message = message.replace(part, "<URL>")
    return message


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # A password with a space in it reaches here in pieces, so quote none of them.
        if "invalid choice" in message:
            message = "the first argument must be one of the commands above"
        elif message.startswith("unrecognized arguments"):
            unknown = re.findall(r" (--[a-z-]+)", message)
            message = (
                f"unknown option {unknown[0]}" if unknown else "too many arguments"
            )
        super().error(_without_urls(message))


class _Named(argparse.Action):
    """One bare value, or any number of NAME=VALUE, which make a mapping."""

    def __call__(
        self, parser: Any, namespace: Any, values: Any, option_string: Any = None
    ) -> None:
        name, _, value = values.rpartition("=")
        earlier = getattr(namespace, self.dest)
        is_mixed = earlier is not None and not (name and isinstance(earlier, dict))
        if is_mixed or not re.fullmatch(r"[\w-]*=?[\w-]+", values):
            parser.error(f"{option_string} takes {self.metavar}")
        if self.dest == "at":
            if not re.fullmatch(r"[0-9]{1,9}", value):
                parser.error("--at takes the number of a migration")
            value = int(value)
        setattr(
            namespace, self.dest, {**(earlier or {}), name: value} if name else value
        )


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=f"python -m {PACKAGE}")
    commands = parser.add_subparsers(required=True, title="commands")
    stores = ", ".join(generated("_spec").SPECS)

    def command(name: str, run: Any, summary: str, **arguments: str) -> Any:
        description = f"{summary[0].upper()}{summary[1:]}."
        added = commands.add_parser(name, help=summary, description=description)
        added.set_defaults(run=run)
        for argument, text in arguments.items():
            added.add_argument(argument, help=text)
        added.add_argument(
            "--table",
            action=_Named,
            metavar="[STORE=]NAME",
            help="a table's name, if it is not the schema's",
        )
        added.add_argument("--schema", metavar="NAME", help="the PostgreSQL schema")
        return added

    if importlib.util.find_spec(f"{PACKAGE}._migrations"):
        summary = "create the tables, or bring them up to date"
        migrating = command("migrate", _migrate, summary, URL=_URL)
        migrating.add_argument(
            "--dry-run", action="store_true", help="print the SQL and change nothing"
        )
        migrating.add_argument(
            "--at",
            action=_Named,
            metavar="[TABLE=]N",
            help="the last migration that a table has had, if that cannot be told",
        )
    summary = "read every row, and name those that break the schema"
    command("verify", moving.verify, summary, URL=_URL)
    summary = "copy every store to another database, and overwrite nothing"
    command("copy", moving.copy, summary, FROM=_URL, TO=_URL)
    summary = "print a store's records as JSON Lines"
    command("export", moving.export, summary, URL=_URL, STORE=stores)
    summary = "add the records of a JSON Lines file, all or none"
    file = "a file, or - for standard input"
    command("import", moving.import_, summary, URL=_URL, STORE=stores, FILE=file)
    return parser


def _migrate(options: argparse.Namespace) -> int:
    specs = generated("_spec").SPECS
    statements = migrate(
        specs, options.URL, options.table, options.schema, options.dry_run, options.at
    )
    for statement in statements:
        print(statement)
    if not statements:
        print(f"-- The {'tables are' if len(specs) > 1 else 'table is'} up to date.")
    else:
        print("-- Dry run: nothing was changed." if options.dry_run else "-- Applied.")
    return 0
