"""All that differs between databases. Nothing outside asks which dialect it has."""

from collections.abc import Mapping

from .base import Dialect
from .postgresql import Postgresql
from .sqlite import Sqlite

__all__ = ["DIALECTS", "Dialect"]

DIALECTS: Mapping[str, Dialect] = {d.name: d for d in (Sqlite(), Postgresql())}
