"""Changes after which a stored row may break the schema, with no check to say so."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ..diff.compare import former_names
from ..diff.rules import Party, Rule
from ..diff.values import value_changes
from ..diff.view import Document
from ..diff.wording import spelled
from ..ir import Record
from ..ir import shapes as ir
from ..ir.store import Column
from . import data
from .columns import TableChange, place_of
from .renames import fields_of, reached

# Renames are followed on their own. A new optional property is at odds only with a row
# that had an unknown key of that very name.
_NO_RISK = (Rule.PROPERTY_ADDED, Rule.PROPERTY_RENAMED)
_REQUIRES = (Rule.REQUIRED_PROPERTY_ADDED, Rule.MADE_REQUIRED)


@dataclass(frozen=True)
class Risk:
    path: tuple[str, ...]
    """The property to fill, or else the column's."""
    reason: str
    can_be_filled: bool


def risks(old: Record, new: Record, change: TableChange) -> list[Risk]:
    required = dict.fromkeys(_newly_required(change))
    found = [Risk(path, f"{spelled(path)} is now required.", True) for path in required]
    before, after = Document(old.contract), Document(new.contract)
    renamed = former_names(new)
    for former, column in [*change.kept, *change.converted]:
        was = before.at(*(former.part or former.field).schemas)
        now = after.at(*(column.part or column.field).schemas)
        for item in value_changes(was, now, renamed):
            if Party.ROWS not in item.breaks or item.rule in _NO_RISK:
                continue
            if _has_a_check_for(column, item.rule):
                continue
            place = place_of(column)
            reason = f"{spelled((*place, *item.location))} {item.message}."
            keys = [key for key in item.location if isinstance(key, str)]
            fills = item.rule in _REQUIRES and len(keys) == len(item.location)
            if fills and data.can_reach(keys) and _is_one_place(new, column, keys):
                found.append(Risk((*place, *keys), reason, True))
            else:
                found.append(Risk(place, reason, False))
    return found


def _newly_required(change: TableChange) -> Iterator[tuple[str, ...]]:
    formers = {new.name: old for old, new in [*change.kept, *change.converted]}
    fields = {
        new.field.name: old.field for old, new in [*change.kept, *change.converted]
    }
    for column in change.new.columns:
        former, field = formers.get(column.name), fields.get(column.field.name)
        if column.field.required and not (field and field.required):
            yield (column.field.name,)
        had_it = former and former.part and former.part.required
        if field and column.part and column.part.required and not had_it:
            yield place_of(column)


def _has_a_check_for(column: Column, rule: Rule) -> bool:
    is_range = column.minimum is not None and rule is Rule.BOUND_TIGHTENED
    return bool(column.choices) or is_range


def _is_one_place(record: Record, column: Column, keys: list[str]) -> bool:
    """A change of a type that the column uses twice is reported only once."""
    shape = (column.part or column.field).shape
    used = (record.definitions[name].shape for name in reached(record, shape))
    uses = Counter(ir.references(ir.Union((shape, *used))))
    for key in keys:
        inner = [field.shape for field in fields_of(record, shape) if field.name == key]
        objects = [n for n in ir.references(shape) if fields_of(record, ir.Ref(n))]
        if len(inner) != 1 or len(objects) != 1 or uses[objects[0]] != 1:
            return False
        shape = inner[0]
    return True
