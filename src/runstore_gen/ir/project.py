"""All that one schema file, or one folder of them, declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..errors import Finding
from ..names import DIALECT_NAMES
from . import Record, Types
from .shapes import Definition
from .stores import Store


@dataclass(frozen=True)
class Project(Types):
    path: Path
    """The file or the folder."""
    folder: Path
    """Where `migrations/` and `scenarios/` are."""
    definitions: Mapping[str, Definition]
    """The types of all the records, each once."""
    records: tuple[Record, ...]
    """The oldest first, and each after those it refers to."""
    stores: tuple[Store, ...]
    dialects: tuple[str, ...] = DIALECT_NAMES
    notices: tuple[Finding, ...] = ()

    @property
    def exact(self) -> bool:
        return all(record.exact for record in self.records)

    def record(self, name: str) -> Record:
        return next(record for record in self.records if record.name == name)

    def store_of(self, record: Record) -> Store | None:
        return next((s for s in self.stores if s.record == record.name), None)
