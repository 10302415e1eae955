"""`[tool.runstore-gen]` in the nearest `pyproject.toml` that has it."""

import keyword
import os
import re
import sys
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .errors import UsageError, did_you_mean, quoted
from .jsondata import Json
from .names import DIALECT_NAMES

TARGETS = ("python", "typescript", "sql", "contract", "fixtures", "docs")
DEFAULT_SCHEMA = "schema/run_record.schema.json"
DEFAULT_OUT = "generated"
DEFAULT_PACKAGE = "runstore"

_DEPENDENCIES = frozenset(
    {"annotated_types", "jsonschema_rs", "psycopg", "psycopg_binary", "psycopg_pool"}
    | {
        "pydantic",
        "pydantic_core",
        "sqlalchemy",
        "typing_extensions",
        "typing_inspection",
    }
)
_KINDS: dict[str, tuple[type, str]] = {
    "schema": (str, "a path"),
    "out": (str, "a path"),
    "package": (str, "a name"),
    "targets": (list, "a list of names"),
    "dialects": (list, "a list of names"),
    "migrate": (bool, "true or false"),
    "paths": (dict, "a table of paths"),
    "accept": (list, "a list of change ids"),
}


@dataclass(frozen=True)
class Settings:
    """Paths are relative to the working folder."""

    root: Path
    schema: Path
    out: Path
    package: str = DEFAULT_PACKAGE
    targets: tuple[str, ...] = TARGETS
    paths: Mapping[str, Path] = field(default_factory=dict)
    """Folders of the app's own, for targets that do not go under `out`."""
    accept: tuple[str, ...] = ()
    """The breaking changes that `diff` lets pass."""
    dialects: tuple[str, ...] = DIALECT_NAMES
    migrate: bool = True
    """Whether the generated package applies the migrations, or another tool does."""

    def has_migrations(self, schema_folder: Path) -> bool:
        """A team that applies none of ours may still keep them, for their SQL."""
        return self.migrate or (schema_folder / "migrations").is_dir()

    def folder(self, target: str) -> Path:
        return self.paths.get(target, self.out / default_folder(target))


def default_folder(target: str) -> Path:
    return Path() if target == "docs" else Path(target)


def check_targets(names: Sequence[str], where: str = "") -> None:
    _check_names(names, TARGETS, "target", where)


def check_dialects(names: Sequence[str], where: str = "") -> None:
    if not names:
        raise UsageError(f"{where}dialects is empty. Leave it out to get them all.")
    _check_names(names, DIALECT_NAMES, "dialect", where)


def _check_names(
    names: Sequence[str], known: Sequence[str], noun: str, where: str
) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or f" They are {', '.join(known)}."
            raise UsageError(f"{where}{quoted(name)} is not a {noun}.{hint}")


def check_package(name: str) -> None:
    if not re.fullmatch(
        r"[A-Za-z](\w*[A-Za-z0-9])?", name, re.ASCII
    ) or keyword.iskeyword(name):
        raise UsageError(
            f"{quoted(name)} cannot name a package. Use letters, digits and _, "
            "as in my_runs. To put it inside a package of yours, set [tool.runstore-gen.paths]."
        )
    if name in sys.stdlib_module_names or name in _DEPENDENCIES:
        raise UsageError(
            f"A package named {quoted(name)} would hide the module of that name."
        )


def load_settings() -> Settings:
    """Look upwards from the working folder, as far as the top of its repository."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        root = Path(os.path.relpath(folder))
        table = read_table(root / "pyproject.toml")
        if table is not None or (root / DEFAULT_SCHEMA).exists():
            return settings_from(root, table or {})
        if (folder / ".git").exists():
            break
    return settings_from(Path(), {})


def read_table(path: Path) -> Json:
    """Our table in a `pyproject.toml`, or None."""
    return parse_table(path.read_bytes(), path) if path.is_file() else None


def parse_table(data: bytes, path: Path) -> Json:
    try:
        tools = tomllib.loads(data.decode("utf-8-sig")).get("tool", {})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UsageError(f"{path}: This is not valid UTF-8 TOML: {error}.") from None
    return tools.get("runstore-gen") if isinstance(tools, dict) else None


def settings_from(root: Path, table: Json) -> Settings:
    _check(table, f"{root / 'pyproject.toml'}: [tool.runstore-gen] ")

    def place(path: str) -> Path:
        return Path(os.path.relpath(root / path))

    return Settings(
        root,
        place(table.get("schema", DEFAULT_SCHEMA)),
        place(table.get("out", DEFAULT_OUT)),
        table.get("package", DEFAULT_PACKAGE),
        tuple(table.get("targets", TARGETS)),
        {target: place(path) for target, path in table.get("paths", {}).items()},
        tuple(table.get("accept", ())),
        tuple(
            name
            for name in DIALECT_NAMES
            if name in table.get("dialects", DIALECT_NAMES)
        ),
        table.get("migrate", True),
    )


def _check(table: Json, where: str) -> None:
    if not isinstance(table, dict):
        raise UsageError(f"{where}must be a table.")
    for key, value in table.items():
        if key not in _KINDS:
            hint = did_you_mean(key, _KINDS)
            raise UsageError(f"{where}has no setting {quoted(key)}.{hint}")
        kind, description = _KINDS[key]
        items = value.values() if isinstance(value, dict) else value
        items = () if kind is bool else items
        if not isinstance(value, kind) or not all(isinstance(i, str) for i in items):
            raise UsageError(f"{where}{key} must be {description}.")
    if table.get("targets") == []:
        raise UsageError(f"{where}targets is empty. Leave it out to get them all.")
    check_targets([*table.get("targets", ()), *table.get("paths", ())], where)
    check_dialects(table.get("dialects", DIALECT_NAMES), where)
