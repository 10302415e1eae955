"""The stores that come with the tool, and what each needs."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..errors import UsageError, did_you_mean, quoted
from ..ir.expressions import sources_in
from ..ir.project import Project
from ..ir.stores import Store
from ..parse import load_bundles, parse_project
from ..resources import BUNDLED_SCHEMAS


@dataclass(frozen=True)
class ShippedStore:
    store: Store
    schema: Path
    scenarios: tuple[Path, ...]
    needs: frozenset[str]
    """The stores whose types it refers to, whose tables it reads, or that delete its rows."""

    def copy_in(self, project: Project | None) -> Store | None:
        """A team's own copy, under whatever title."""
        mark = (self.store.name, self.store.table.name)
        for store in project.stores if project else ():
            if (
                store.record == self.store.record
                or (store.name, store.table.name) == mark
            ):
                return store
        return None


def shipped_stores() -> dict[str, ShippedStore]:
    """By their attributes, which are the names that `--store` takes."""
    bundles = load_bundles(BUNDLED_SCHEMAS)
    project = parse_project(BUNDLED_SCHEMAS, bundles)
    paths = sorted((BUNDLED_SCHEMAS / "scenarios").glob("*.json"))
    owners = {path: _scenario_store(project, path) for path in paths}
    shipped = {}
    for record, bundle in zip(project.records, bundles, strict=True):
        if store := project.store_of(record):
            files = {source.path for source in bundle.sources}
            nodes = (node for m in store.methods for node in m.expressions())
            tables = {source.table for source in sources_in(nodes)}
            needs = frozenset(
                other.attribute
                for other in project.stores
                if project.record(other.record).path in files
                or other.table.name in tables
                or {other.attribute, other.name}
                & set(bundle.document["x-store"].get("deleteWith", ()))
            )
            scenarios = tuple(path for path in paths if owners[path] is store)
            shipped[store.attribute] = ShippedStore(
                store, record.path, scenarios, needs
            )
    return shipped


def _scenario_store(project: Project, path: Path) -> Store:
    """A file names its store, or else the key of the oldest."""
    name = json.loads(path.read_text("utf-8")).get("store")
    named = (s for s in project.stores if name in (s.attribute, s.name))
    return next(named, project.stores[0])


def with_needs(names: Iterable[str], shipped: dict[str, ShippedStore]) -> list[str]:
    chosen = [n for name in names for n in (shipped if name == "all" else [name])]
    for name in chosen:
        if name not in shipped:
            hint = did_you_mean(name, shipped) or f" They are {', '.join(shipped)}."
            raise UsageError(f"--store {quoted(name)} is not a shipped store.{hint}")
        chosen += sorted(shipped[name].needs.difference(chosen))
    return [name for name in shipped if name in chosen]
