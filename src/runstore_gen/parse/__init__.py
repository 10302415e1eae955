"""Read a schema, or a folder of them, once, into the IR."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import Finding, SchemaError
from ..ir import Record
from ..ir.project import Project
from ..ir.shapes import Definition
from ..ir.stores import Store
from ..names import DIALECT_NAMES
from .bundle import Bundle
from .folder import FolderLister, list_files, load_bundles, schema_file
from .naming import TypeNames
from .roots import names_of_stores, root_names
from .shapes import ShapeBuilder
from .source import Reader, read_limited

__all__ = [
    "load_bundles",
    "load_project",
    "load_record",
    "parse_project",
    "parse_record",
    "schema_file",
]


def load_project(
    path: Path,
    read: Reader = read_limited,
    list_folder: FolderLister = list_files,
    dialects: Iterable[str] = DIALECT_NAMES,
) -> Project:
    """Raises `SchemaError`, with all the mistakes that can be found at once."""
    return parse_project(path, load_bundles(path, read, list_folder), dialects)


def load_record(path: Path, read: Reader = read_limited) -> Record:
    """The record of one file."""
    return parse_record(Bundle(path, read))


def parse_record(bundle: Bundle) -> Record:
    return parse_project(bundle.source.path, [bundle]).records[0]


def parse_project(
    path: Path, bundles: Sequence[Bundle], dialects: Iterable[str] = DIALECT_NAMES
) -> Project:
    chosen = set(dialects)
    roots = root_names(bundles)
    names = TypeNames(roots, names_of_stores(roots))
    builders = {b: ShapeBuilder(b, name, names) for b, name in roots.items()}
    records = [builder.record for builder in builders.values()]
    stored = [bundle for bundle in bundles if "x-store" in bundle.document]
    stores = _stores(stored, builders, names) if stored else ()
    findings = _in_order(f for bundle in bundles for f in bundle.findings)
    if errors := [finding for finding in findings if finding.level == "error"]:
        raise SchemaError(errors)
    return Project(
        path,
        bundles[0].source.path.parent,
        _shared_definitions(records),
        tuple(records),
        stores,
        tuple(name for name in DIALECT_NAMES if name in chosen),
        tuple(findings),
    )


def _stores(
    bundles: list[Bundle], builders: dict[Bundle, ShapeBuilder], names: TypeNames
) -> tuple[Store, ...]:
    # Imported here, because sqlglot takes longer than all the rest of this package.
    from .stores import StoreSource, check_store_without_types, parse_stores

    sources = []
    for bundle in bundles:
        if builder := builders.get(bundle):
            declaration = bundle.document["x-store"]
            sources.append(
                StoreSource(builder.record, declaration, builder.judge, bundle.report)
            )
        else:
            check_store_without_types(bundle.document, bundle.report)
    return parse_stores(sources, names.namespace)


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(dict.fromkeys(findings), key=lambda f: (f.file, f.line, f.column))


def _shared_definitions(records: list[Record]) -> dict[str, Definition]:
    """A record's own root, and any other type as the first record to reach it has it."""
    roots = {record.name for record in records}
    definitions: dict[str, Definition] = {}
    for record in records:
        for name, definition in record.definitions.items():
            if name == record.name or name not in roots:
                definitions.setdefault(name, definition)
    return definitions
