"""Add to `pyproject.toml` and `.gitattributes`, and keep every byte that they have."""

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from ..errors import UsageError, quoted
from ..output.manifest import NAME as MANIFEST
from ..output.manifest import read_manifest
from ..settings import Settings, parse_table

_TABLE = re.compile(
    r"""(?m)^\ufeff?[ \t]*\[ *tool\.["']?runstore-gen["']? *\].*\n((?:(?![ \t]*\[).*\n?)*)"""
)
_SCHEMA = re.compile(r"""(?m)^([ \t]*schema[ \t]*=[ \t]*)("[^"\n]*"|'[^'\n]*')""")
_COMMENT = [
    "# Written by runstore-gen. Reviews fold these files. For merges with no conflicts",
    "# in them, run `git config merge.ours.driver true` once, and generate after a merge.",
]


def _text_of(path: Path) -> str:
    return path.read_bytes().decode() if path.exists() else ""


def _appended(existing: str, lines: list[str]) -> str:
    gap = [""] * (bool(existing) + (existing[-1:] not in ("", "\n")))
    return existing + ("\r\n" if "\r\n" in existing else "\n").join([*gap, *lines, ""])


def with_table(pyproject: Path, table: Mapping[str, object]) -> str:
    lines = ["[tool.runstore-gen]", *(f"{k} = {quoted(v)}" for k, v in table.items())]
    text = _appended(_text_of(pyproject), lines)
    try:
        tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(
            f"{pyproject}: Add [tool.runstore-gen] by hand: {error}."
        ) from None
    return text


def with_schema_setting(pyproject: Path, schema: str) -> str:
    text = _text_of(pyproject)
    if table := _TABLE.search(text):
        body, count = _SCHEMA.subn(lambda m: m[1] + quoted(schema), table[1], count=1)
        if not count:
            newline = "\r\n" if "\r\n" in text else "\n"
            body = f"schema = {quoted(schema)}{newline}{body}"
        text = text[: table.start(1)] + body + text[table.end(1) :]
    if parse_table(text.encode(), pyproject).get("schema") != schema:
        raise UsageError(
            f"{pyproject}: Set schema = {quoted(schema)} in [tool.runstore-gen], and run "
            "this again."
        )
    return text


def with_generated_marked(settings: Settings, schema_folder: Path) -> dict[Path, str]:
    """`.gitattributes`, unless it has all the lines already."""
    # Not merge=union: it needs no set-up, but could make code that runs and is wrong.
    marks = {
        folder: "linguist-generated=true merge=ours"
        for folder in (settings.out, *settings.paths.values())
        if _is_all_generated(folder, settings, schema_folder)
    }
    if settings.has_migrations(schema_folder):
        marks[schema_folder / "migrations/snapshots"] = "linguist-generated=true"
    path = settings.root / ".gitattributes"
    try:
        existing = _text_of(path)
    except UnicodeDecodeError:
        raise UsageError(f"{path}: The file is not UTF-8. Save it as UTF-8.") from None
    lines = []
    for folder, attributes in marks.items():
        name = Path(os.path.relpath(folder, settings.root)).as_posix()
        pattern = "/" + re.sub(r"[*?\[\\]", r"\\\g<0>", name) + "/**"
        pattern = quoted(pattern) if " " in pattern else pattern
        if not name.startswith("..") and pattern not in existing:
            lines.append(f"{pattern} {attributes}")
    heading = [] if _COMMENT[0] in existing else _COMMENT
    return {path: _appended(existing, [*heading, *lines])} if lines else {}


def _is_all_generated(folder: Path, settings: Settings, schema_folder: Path) -> bool:
    """A folder that also holds the team's own files must stay open to review."""
    own = (settings.root, schema_folder)
    if any(path.resolve().is_relative_to(folder.resolve()) for path in own):
        return False
    ours = [*read_manifest(settings.out), settings.out / MANIFEST]
    entries = {
        path.relative_to(folder).parts[0]
        for path in ours
        if path.is_relative_to(folder)
    }
    found = {path.name for path in folder.glob("[!.]*")}
    return found <= entries | {"__pycache__"}
