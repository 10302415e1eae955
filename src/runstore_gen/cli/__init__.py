"""The `runstore-gen` command.

Each command is a module with `EXAMPLE`, `configure(parser)` and `run(options) -> int`.
Only the chosen one is imported.
"""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from ..errors import Finding, SchemaError, UsageError
from .report import report_failure

COMMANDS = {
    "generate": "write every target from the schema",
    "check": "report generated files and migrations that do not match the schema",
    "init": "start a project that vendors the generated code",
    "validate": "check records against the schema",
    "conform": "run the fixtures against an implementation in any language",
    "diff": "say whom each change of the schema breaks",
    "migration": "write the next SQL migration",
    "upstream": "compare the schema with @tanstack/ai",
}


class _Version(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, *_: object, **__: object
    ) -> None:
        from importlib.metadata import version

        print("runstore-gen", version("runstore-gen"))
        parser.exit()


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="runstore-gen",
        description="Generate models, SQL, types, fixtures and stores from one JSON Schema.",
        epilog="exit status: 0 fine, 1 a finding, 2 could not run\n\n"
        "example:\n  runstore-gen init && runstore-gen generate",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if name == chosen:
            module = importlib.import_module(f"{__name__}.{name}")
            command.epilog = f"example:\n  {module.EXAMPLE}"
            command.set_defaults(run=module.run)
            module.configure(command)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser(arguments[0] if arguments else None).parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
        return status
    except SchemaError as error:
        findings = list(error.findings)
    except UsageError as error:
        findings = [Finding(str(error))]
    except BrokenPipeError:
        # The reader has left, as `head` does. Keep the flush at exit quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        file = str(error.filename) if error.filename else None
        findings = [Finding(f"{error.strerror or error}.", file)]
    except KeyboardInterrupt:
        return 130
    report_failure(findings, getattr(options, "format", "text"))
    return 2
