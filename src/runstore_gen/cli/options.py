"""The options that commands share."""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import UsageError
from ..output.manifest import NAME as MANIFEST
from ..output.manifest import is_output_of
from ..settings import (
    DEFAULT_OUT,
    DEFAULT_PACKAGE,
    TARGETS,
    Settings,
    load_settings,
)

if TYPE_CHECKING:
    from ..ir.project import Project


def add_schema(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--schema",
        type=Path,
        metavar="PATH",
        help="a file or a folder; default: the project's",
    )


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help=f"default: {DEFAULT_OUT}"
    )
    parser.add_argument("--package", metavar="NAME", help=f"default: {DEFAULT_PACKAGE}")
    parser.add_argument(
        "--target", action="append", choices=TARGETS, help="repeatable; default: all"
    )


def add_format(parser: argparse.ArgumentParser, *more: str) -> None:
    formats = ("text", "json", "github", *more)
    parser.add_argument(
        "--format", choices=formats, default="text", help="default: text"
    )


def settings_for(options: argparse.Namespace, needs_schema: bool = True) -> Settings:
    """The project's settings, overridden by the options that were given."""
    settings = load_settings()
    given = vars(options)
    if given.get("schema"):
        settings = replace(settings, schema=options.schema)
    if given.get("out"):
        out = Path(os.path.relpath(options.out))
        # Another folder gets everything, and the app's own folders are let be.
        paths = settings.paths if out == settings.out else {}
        settings = replace(settings, out=out, paths=paths)
    if given.get("package") is not None:
        settings = replace(settings, package=options.package)
    if given.get("target"):
        settings = replace(settings, targets=tuple(options.target))
    from ..parse import schema_file

    if needs_schema and not schema_file(settings.schema).exists():
        raise UsageError(
            f"{settings.schema}: There is no such schema. "
            "Name one with --schema, or start a project with `runstore-gen init`."
        )
    return settings


def output_settings_for(options: argparse.Namespace) -> Settings:
    """As `settings_for`, but another schema may not take the place of the project's output."""
    from ..parse import schema_file

    own, settings = load_settings(), settings_for(options)
    is_another = (
        schema_file(own.schema).exists()
        and own.schema.resolve() != settings.schema.resolve()
    )
    if is_another and settings.out == own.out and _holds_output(own, settings.schema):
        raise UsageError(
            f"{', '.join(map(str, [own.out, *own.paths.values()]))}: The code of "
            f"{own.schema} goes here. Give {settings.schema} a folder of its own with "
            "--out, or make it the `schema` setting."
        )
    return settings


def _holds_output(own: Settings, other: Path) -> bool:
    if own.paths or not (own.out / MANIFEST).exists():
        return bool(own.paths)
    # A project may have given --schema from the start, and then the headers say so.
    return own.schema.name == other.name or not is_output_of(own.out, other)


def load_settings_project(settings: Settings) -> "Project":
    from ..parse import load_project

    return load_project(settings.schema, dialects=settings.dialects)
