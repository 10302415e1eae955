"""`runstore-gen init`."""

import argparse
import os
import shlex
from pathlib import Path

from ..errors import UsageError
from ..output.transaction import write_all
from ..settings import (
    DEFAULT_OUT,
    DEFAULT_PACKAGE,
    DEFAULT_SCHEMA,
    check_package,
    load_settings,
    read_table,
    settings_from,
)
from . import options as shared

EXAMPLE = "runstore-gen init my-app --store all --package my_runs"

_CHAT_STORES = ("runs", "messages", "interrupts", "metadata")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="default: this folder",
    )
    parser.add_argument(
        "--store",
        action="append",
        metavar="NAME",
        help="a shipped store to start with or to add, or all; repeatable; "
        f"default: {', '.join(_CHAT_STORES)}",
    )
    shared.add_schema(parser)
    shared.add_output(parser)


def run(options: argparse.Namespace) -> int:
    from ..scaffold import config
    from ..scaffold.schemas import Addition, add_stores, folder_of, has_schema

    # Stores are added to the project that this folder is in.
    root = options.folder or (load_settings().root if options.store else Path())
    pyproject = root / "pyproject.toml"
    existing = read_table(pyproject)
    if existing is not None and any(
        (options.schema, options.out, options.package, options.target)
    ):
        raise UsageError(f"{pyproject} has [tool.runstore-gen] already. Edit it there.")
    table = _new_table(root, options) if existing is None else existing
    settings = settings_from(root, table)
    is_kept, added = has_schema(settings.schema), Addition(settings.schema)
    if options.store or not is_kept:
        is_one_file = folder_of(settings.schema) != settings.schema
        usual = _CHAT_STORES[:1] if is_one_file else _CHAT_STORES
        added = add_stores(settings, options.store or usual)
    changes = dict(added.files)
    schema = Path(os.path.relpath(added.schema, root)).as_posix()
    if existing is None:
        changes[pyproject] = config.with_table(pyproject, table | {"schema": schema})
    elif added.schema != settings.schema:
        changes[pyproject] = config.with_schema_setting(pyproject, schema)
    changes |= config.with_generated_marked(settings, folder_of(added.schema))
    lines = [f"{'Updated' if path.exists() else 'Wrote'} {path}" for path in changes]
    write_all({path.resolve(): text for path, text in changes.items()})
    if added.stores:
        lines.append(f"Added {', '.join(added.stores)}.")
    elif options.store:
        lines.append(f"{settings.schema} has {', '.join(options.store)} already.")
    else:
        lines.append(f"Kept {settings.schema}. To add a shipped store, use --store.")
    move = (
        "" if options.folder in (None, Path()) else f"cd {shlex.quote(str(root))} && "
    )
    print(*lines, f"\nNext, run: {move}runstore-gen generate", sep="\n")
    return 0


def _new_table(root: Path, options: argparse.Namespace) -> dict[str, object]:
    if options.package is not None:
        check_package(options.package)
    # A project with no settings has been using the default file alone.
    is_started = os.path.lexists(root / DEFAULT_SCHEMA)
    usual = Path(DEFAULT_SCHEMA) if is_started else Path(DEFAULT_SCHEMA).parent
    return {
        "schema": Path(options.schema or usual).as_posix(),
        "out": Path(options.out or DEFAULT_OUT).as_posix(),
        "package": options.package or DEFAULT_PACKAGE,
        **({"targets": options.target} if options.target else {}),
    }
