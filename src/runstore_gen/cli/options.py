"""The options that commands share."""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import UsageError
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


def load_settings_project(settings: Settings) -> "Project":
    from ..parse import load_project

    return load_project(settings.schema, dialects=settings.dialects)
