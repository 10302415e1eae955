"""Changes after which a stored row may break the schema, with no check to say so."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..dialects.alterations import TableChange
from ..diff.compare import former_names
from ..diff.rules import Change, Party, Rule
from ..diff.values import value_changes
from ..diff.view import Document
from ..diff.wording import spelled
from ..ir import shapes as ir
from ..ir.tables import Column
from . import data
from .renames import fields_of, reached
from .stored import Place, StoredTable

_REQUIRES = (Rule.REQUIRED_PROPERTY_ADDED, Rule.MADE_REQUIRED)
_OF_PRESENCE = (*_REQUIRES, Rule.MADE_OPTIONAL, Rule.PROPERTY_ADDED)


@dataclass(frozen=True)
class Risk:
    path: Place
    """The property to fill, or else the column's."""
    reason: str
    can_be_filled: bool


@dataclass(frozen=True)
class ValueChanges:
    risks: list[Risk] = field(default_factory=list)
    """What the user is asked about."""
    reshaped: list[Place] = field(default_factory=list)
    """Where anything differs, wider or narrower."""
    at_risk: list[str] = field(default_factory=list)
    """The columns that `migrate` must read."""


def compare_values(
    old: StoredTable, new: StoredTable, change: TableChange
) -> ValueChanges:
    found = ValueChanges()
    for path in dict.fromkeys(_newly_required(old, new, change)):
        found.risks.append(Risk(path, f"{spelled(path)} is now required.", True))
        # NOT NULL cannot say that a part is required only where its object is present.
        columns = new.columns_of(path[0])
        if not any(
            c.not_null and new.places[c.name][: len(path)] == path for c in columns
        ):
            found.at_risk.extend(column.name for column in columns)
    before, after = Document(old.record.contract), Document(new.record.contract)
    renamed = former_names(new.record)
    for former, column in [*change.kept, *change.converted]:
        was = before.at(*old.fields(former)[-1].schemas)
        now = after.at(*new.fields(column)[-1].schemas)
        items = value_changes(was, now, renamed)
        if items:
            found.reshaped.append(new.places[column.name])
        for item in items:
            if Party.ROWS not in item.breaks or _has_a_check_for(column, item.rule):
                continue
            found.at_risk.append(column.name)
            # Renames are followed on their own. A new optional property is at odds only
            # with a row that has an unknown key of that very name, which is rare.
            if item.rule not in (Rule.PROPERTY_ADDED, Rule.PROPERTY_RENAMED):
                found.risks.append(_risk(new, column, item))
    spread = {place[:1] for place in new.places.values() if place[1:]}
    for item in value_changes(before.at(()), after.at(()), renamed) if spread else ():
        # A rule of a spread object, such as `minProperties`, belongs to no one column.
        if item.location in spread and item.rule not in _OF_PRESENCE:
            found.reshaped.append((field_name := str(item.location[0]),))
            if Party.ROWS in item.breaks:
                found.at_risk.extend(c.name for c in new.columns_of(field_name))
    return found


def _risk(new: StoredTable, column: Column, item: Change) -> Risk:
    place = new.places[column.name]
    reason = f"{spelled((*place, *item.location))} {item.message}."
    keys = [key for key in item.location if isinstance(key, str)]
    fills = item.rule in _REQUIRES and len(keys) == len(item.location)
    if fills and data.can_reach(keys) and _is_one_place(new, column, keys):
        return Risk((*place, *keys), reason, True)
    return Risk(place, reason, False)


def _newly_required(
    old: StoredTable, new: StoredTable, change: TableChange
) -> Iterator[Place]:
    pairs = [*change.kept, *change.converted]
    formers = {column.name: old.fields(former) for former, column in pairs}
    was = {new.places[name][0]: fields[0] for name, fields in formers.items()}
    for column in change.new.columns:
        holder, *parts = new.fields(column)
        former = was.get(holder.name)
        if holder.required and not (former and former.required):
            yield (holder.name,)
        had_it = any(part.required for part in formers.get(column.name, ())[1:])
        if former and parts and parts[0].required and not had_it:
            yield new.places[column.name]


def _has_a_check_for(column: Column, rule: Rule) -> bool:
    is_range = column.minimum is not None and rule is Rule.BOUND_TIGHTENED
    return bool(column.choices) or is_range


def _is_one_place(stored: StoredTable, column: Column, keys: list[str]) -> bool:
    """A change of a type that the column uses twice is reported only once."""
    record, shape = stored.record, stored.fields(column)[-1].shape
    used = (record.definitions[name].shape for name in reached(record, shape))
    uses = Counter(ir.references(ir.Union((shape, *used))))
    for key in keys:
        inner = [each.shape for each in fields_of(record, shape) if each.name == key]
        objects = [n for n in ir.references(shape) if fields_of(record, ir.Ref(n))]
        if len(inner) != 1 or len(objects) != 1 or uses[objects[0]] != 1:
            return False
        shape = inner[0]
    return True
