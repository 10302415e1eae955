"""Copy shipped stores into a project, with their scenarios and their migration."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from ..errors import SchemaError, UsageError
from ..ir.project import Project
from ..migrations import migrations_for_init
from ..parse import load_bundles, load_project, schema_file
from ..parse.folder import list_files
from ..parse.source import Source, read_limited
from ..settings import Settings
from ..upstream.jsontext import edited
from .shipped import ShippedStore, shipped_stores, with_needs


@dataclass
class Addition:
    schema: Path
    """What the `schema` setting must be afterwards."""
    stores: list[str] = field(default_factory=list)
    files: dict[Path, str] = field(default_factory=dict)


def has_schema(path: Path) -> bool:
    if not path.is_dir():
        return os.path.lexists(schema_file(path))
    try:
        return bool(load_bundles(path))
    except SchemaError as error:
        # The folder itself is blamed only when it has no record.
        return any(finding.file != str(path) for finding in error.findings)


def folder_of(path: Path) -> Path:
    """The folder itself, or that of a schema's file. Neither need exist yet."""
    file = schema_file(path)
    is_file = file.is_file() or (file.suffix == ".json" and not file.is_dir())
    return file.parent if is_file else path


def add_stores(settings: Settings, names: Iterable[str]) -> Addition:
    """Writes nothing. Raises `UsageError` if the project would not load with them."""
    path, shipped = settings.schema, shipped_stores()
    chosen = with_needs(names, shipped)
    project = load_project(path) if has_schema(path) else None
    new = [name for name in chosen if not shipped[name].copy_in(project)]
    if not new:
        return Addition(path)
    folder = folder_of(path)
    is_file = folder != path
    places = {name: folder / shipped[name].schema.name for name in new}
    if is_file and project is None:
        places[new[0]] = path
    stays_a_file = is_file and project is None and len(new) == 1
    if is_file and not stays_a_file:
        _check_is_alone(path, folder)
    added = Addition(path if stays_a_file else folder, new)
    for name, each in shipped.items():
        if project and (own := each.copy_in(project)):
            places[name] = project.record(own.record).path
            if own.attribute == own.table.name:
                added.files |= _with_attribute(places[name], name)
    for name in new:
        if os.path.lexists(places[name]):
            raise UsageError(f"{places[name]} is in the way. Move it away.")
        added.files |= _copy(shipped[name], places[name], shipped, places)
    grown = _load(added, settings)
    if settings.has_migrations(folder):
        if project is None and os.path.lexists(folder / "migrations"):
            raise UsageError(
                f"{folder / 'migrations'} is in the way. Move it, or choose another "
                "folder with --schema."
            )
        added.files |= migrations_for_init(grown)
    return added


def _check_is_alone(path: Path, folder: Path) -> None:
    """The folder becomes the project, so any other record in it would join."""
    try:
        others = {b.source.path.name for b in load_bundles(folder)} - {path.name}
    except SchemaError as error:
        files = (Path(finding.file or folder) for finding in error.findings)
        others = {file.name for file in files if file != folder} - {path.name}
    if others or schema_file(path) != path:
        beside = f" {folder} also has {', '.join(sorted(others))}." if others else ""
        raise UsageError(
            f"Several stores need a folder of their own.{beside} Move {path} to one, "
            "with migrations/ and scenarios/, and name that folder in the `schema` setting."
        )


def _with_attribute(path: Path, attribute: str) -> dict[Path, str]:
    """A store that was alone had no need of a name on `Stores`."""
    value = Source(path).value
    if path.suffix != ".json" or "attribute" in value["x-store"]:
        return {}
    value["x-store"] = {"name": "", "attribute": attribute} | value["x-store"]
    return {path: edited(read_limited(path).decode(), value)}


def _copy(
    store: ShippedStore,
    place: Path,
    shipped: dict[str, ShippedStore],
    places: dict[str, Path],
) -> dict[Path, str]:
    text = store.schema.read_text("utf-8")
    for name in store.needs:
        text = text.replace(
            f'"{shipped[name].schema.name}#', f'"{quote(places[name].name)}#'
        )
    files = {place: text}
    for scenario in store.scenarios:
        if not os.path.lexists(target := place.parent / "scenarios" / scenario.name):
            files[target] = scenario.read_text("utf-8")
    return files


def _load(added: Addition, settings: Settings) -> Project:
    def read(path: Path) -> bytes:
        text = added.files.get(Path(os.path.normpath(path)))
        return read_limited(path) if text is None else text.encode()

    def list_folder(folder: Path) -> list[str] | None:
        names = {path.name for path in added.files if path.parent == folder}
        return sorted(names.union(list_files(folder) or ())) or None

    try:
        return load_project(added.schema, read, list_folder, settings.dialects)
    except SchemaError as error:
        raise UsageError(
            f"With {', '.join(added.stores)} the project would not load:\n{error}\n"
            "Nothing was changed."
        ) from None
