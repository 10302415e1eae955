"""`runstore-gen init`."""

import argparse
import os
import shlex
import tomllib
from pathlib import Path

from ..errors import UsageError, quoted
from ..output.transaction import write_all
from ..resources import BUNDLED_SCHEMA
from ..settings import (
    DEFAULT_OUT,
    DEFAULT_PACKAGE,
    DEFAULT_SCHEMA,
    check_package,
    read_table,
    settings_from,
)
from . import options as shared

EXAMPLE = "runstore-gen init my-app --package my_runs"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="default: this folder",
    )
    shared.add_schema(parser)
    shared.add_output(parser)


def run(options: argparse.Namespace) -> int:
    if options.package is not None:
        check_package(options.package)
    pyproject = options.folder / "pyproject.toml"
    table = read_table(pyproject)
    if table is None:
        schema = options.folder / (options.schema or DEFAULT_SCHEMA)
        changes = {pyproject: _with_settings(pyproject, options)}
    elif options.schema or options.out or options.package or options.target:
        raise UsageError(f"{pyproject} has [tool.runstore-gen] already. Edit it there.")
    else:
        schema, changes = settings_from(options.folder, table).schema, {}
    # Our migrations and scenarios would be wrong for a schema that is already there.
    if not os.path.lexists(schema):
        changes |= _starter_files(schema)
    for path in changes:
        if path != pyproject and os.path.lexists(path):
            raise UsageError(
                f"{path} is in the way. Move it, or choose another folder with --schema."
            )
    verbs = {
        path: "Added settings to" if path.exists() else "Wrote" for path in changes
    }
    write_all(changes)
    if schema not in changes:
        print(f"Kept {schema}")
    for path, verb in verbs.items():
        print(verb, path)
    move = (
        "" if options.folder == Path() else f"cd {shlex.quote(str(options.folder))} && "
    )
    print(f"\nNext, run: {move}runstore-gen generate")
    return 0


def _starter_files(schema: Path) -> dict[Path, str]:
    bundled = BUNDLED_SCHEMA.parent
    return {
        schema
        if path == BUNDLED_SCHEMA
        else schema.parent / path.relative_to(bundled): path.read_text("utf-8")
        for path in sorted(bundled.rglob("*"))
        if path.is_file()
    }


def _with_settings(pyproject: Path, options: argparse.Namespace) -> str:
    """The file's own bytes, and our table after them."""
    settings = {
        "schema": Path(options.schema or DEFAULT_SCHEMA).as_posix(),
        "out": Path(options.out or DEFAULT_OUT).as_posix(),
        "package": options.package or DEFAULT_PACKAGE,
        **({"targets": options.target} if options.target else {}),
    }
    existing = pyproject.read_bytes().decode() if pyproject.exists() else ""
    lines = [""] * (bool(existing) + (existing[-1:] not in ("", "\n")))
    lines += [
        "[tool.runstore-gen]",
        *(f"{k} = {quoted(v)}" for k, v in settings.items()),
        "",
    ]
    text = existing + ("\r\n" if "\r\n" in existing else "\n").join(lines)
    try:
        tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(
            f"{pyproject}: Add [tool.runstore-gen] by hand: {error}."
        ) from None
    return text
