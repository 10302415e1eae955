"""All that one schema file, or one folder of them, declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from . import Record
from .shapes import Definition
from .stores import Store


@dataclass(frozen=True)
class Project:
    path: Path
    """The file or the folder."""
    definitions: Mapping[str, Definition]
    """The types of all the records, each once."""
    records: tuple[Record, ...]
    stores: tuple[Store, ...]
    dialects: tuple[str, ...] = ("sqlite", "postgresql")

    @property
    def folder(self) -> Path:
        """Where `migrations/` and `scenarios/` are."""
        return self.path if self.path.is_dir() else self.path.parent

    def record(self, name: str) -> Record:
        return next(record for record in self.records if record.name == name)
