"""Find the records of a project, and the order in which they get their type names."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..errors import Finding, SchemaError, quoted
from ..jsondata import Json
from . import keywords
from .bundle import Bundle
from .graphs import dependencies_first
from .references import Files
from .roots import types_of_root
from .source import YAML_SUFFIXES, Reader, read_limited, split_place

FolderLister = Callable[[Path], list[str] | None]
"""The names of the files in a folder, or None if the path is not a folder."""

_SUFFIXES = (".json", *YAML_SUFFIXES)


def list_files(path: Path) -> list[str] | None:
    if not path.is_dir():
        return None
    return [entry.name for entry in path.iterdir() if not entry.is_dir()]


def schema_file(path: Path) -> Path:
    """The file or folder, without a place in it such as `#/components/schemas/Pet`."""
    return split_place(path)[0]


def load_bundles(
    path: Path, read: Reader = read_limited, list_folder: FolderLister = list_files
) -> list[Bundle]:
    """A bundle for each record: the oldest first, and each after those it refers to."""
    names = list_folder(path)
    if names is None:
        return [Bundle(path, read)]
    files = Files(read)
    sources, bundles, findings = [], [], list[Finding]()
    # All are read first, since a `$ref` may name a file by its `$id`.
    for name in sorted(names):
        if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
            try:
                sources.append(files.load(path / name))
            except SchemaError as error:
                findings += error.findings
    for source in sources:
        if not findings and _declares_record(source.value):
            bundle = Bundle(source.path, read, files)
            is_kept = "x-store" in source.value or not bundle.is_sound
            if is_kept or types_of_root(bundle.document)[0] <= {"object"}:
                bundles.append(bundle)
    if not bundles and not findings:
        message = 'No file here declares a record: a schema with "type": "object".'
        findings.append(Finding(message, str(path)))
    if findings:
        raise SchemaError(dict.fromkeys(findings))
    if len(bundles) > 1:
        _read_creation_order(bundles, path / "migrations/snapshots", read, list_folder)
    return _after_their_references(sorted(bundles, key=lambda bundle: bundle.since))


def _declares_record(schema: Json) -> bool:
    """Any other file, of definitions or of one enum, say, is only referred to."""
    if not isinstance(schema, dict):
        return False
    rules = {k for k in schema if k in keywords.RULES}
    if "x-store" in schema or "properties" in rules:
        return True
    if rules == {"type"} and schema.keys() & {"$defs", "definitions"}:
        return False
    if "type" in rules:
        return bool(schema["type"] == "object")
    return bool(rules & {"$ref", "allOf", "anyOf", "oneOf"})


def _read_creation_order(
    bundles: list[Bundle], folder: Path, read: Reader, list_folder: FolderLister
) -> None:
    """The migration history is the one thing that knows which record came first."""
    tables = {
        bundle: quoted(declaration.get("table")).encode()
        for bundle in bundles
        if isinstance(declaration := bundle.document.get("x-store"), dict)
    }
    for number, name in enumerate(sorted(list_folder(folder) or ())):
        with suppress(OSError):
            text = read(folder / name) if tables else b""
            for bundle in [b for b, table in tables.items() if table in text]:
                bundle.since = number
                del tables[bundle]


def _after_their_references(bundles: list[Bundle]) -> list[Bundle]:
    graph = {
        bundle: [
            other
            for other in bundles
            if other.since <= bundle.since and other.source in bundle.sources
        ]
        for bundle in bundles
    }
    return dependencies_first(graph)
