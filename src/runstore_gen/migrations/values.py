"""Changes after which a stored row may break the schema."""

from dataclasses import dataclass

from ..ir import Record
from .columns import TableChange


@dataclass(frozen=True)
class Risk:
    path: tuple[str, ...]
    """As far as property names lead."""
    reason: str
    can_be_filled: bool


def risks(old: Record, new: Record, change: TableChange) -> list[Risk]:
    return []
