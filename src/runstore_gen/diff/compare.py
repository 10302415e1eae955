"""All the changes between two records."""

from collections.abc import Iterator
from dataclasses import replace

from ..ir import Record
from ..ir.shapes import Object
from ..ir.store import Store
from ..jsondata import JsonPath
from .rules import CALLERS, Change, Party, Rule
from .store import Renames, store_changes
from .values import value_changes
from .view import Document, Each, Location

_ROWS = frozenset({Party.ROWS})


def compare(old: Record, new: Record) -> list[Change]:
    before, after = Document(old.contract).at(()), Document(new.contract).at(())
    values = value_changes(before, after, former_names(new))
    renames = {
        c.location: c.evidence for c in values if c.rule is Rule.PROPERTY_RENAMED
    }
    changes = [
        *(replace(c, breaks=_with_store(c, old, new, renames)) for c in values),
        *_exports(old, new),
        *store_changes(old.store, new.store, renames),
    ]
    return list({change.id: change for change in changes}.values())


def former_names(record: Record) -> dict[JsonPath, str]:
    """Each `x-renamed-from`, by the places of its property in the contract."""
    shapes = (definition.shape for definition in record.definitions.values())
    fields = (f for shape in shapes if isinstance(shape, Object) for f in shape.fields)
    return {
        path: f.renamed_from for f in fields if f.renamed_from for path in f.schemas
    }


def _with_store(
    change: Change, old: Record, new: Record, renames: Renames
) -> frozenset[Party]:
    """Whom a change of the record breaks, given how records are stored."""
    rule, location, breaks = change.rule, change.location, change.breaks
    if old.store is None:
        return breaks - CALLERS

    def is_in_columns(store: Store, holder: Location) -> bool:
        """Such an object holds no unknown key: the store refuses them."""
        holder = (
            (renames[holder],) if len(holder) == 1 and holder in renames else holder
        )
        return not holder or any(
            c.part and holder == (c.field.name,) for c in store.table.columns
        )

    is_column = bool(location) and is_in_columns(old.store, location[:-1])
    about_unknown_keys = (
        (rule is Rule.PROPERTY_ADDED and is_column)
        or (rule is Rule.OBJECT_CLOSED and is_in_columns(old.store, location))
        or (
            Each.OTHER_KEY in location
            and is_in_columns(old.store, location[: location.index(Each.OTHER_KEY)])
        )
    )
    if about_unknown_keys or (rule is Rule.PROPERTY_RENAMED and is_column):
        return breaks - _ROWS
    if rule is Rule.PROPERTY_REMOVED:
        return breaks | CALLERS | (_ROWS if is_column else set())
    if rule is Rule.REQUIRED_PROPERTY_ADDED:
        defaults = new.store.create_defaults if new.store else {}
        return (
            breaks
            if len(location) == 1 and location[0] in defaults
            else breaks | CALLERS
        )
    return breaks


def _exports(old: Record, new: Record) -> Iterator[Change]:
    def names(record: Record) -> list[str]:
        has_both = record.store and old.store and new.store
        return [
            *record.definitions,
            *([record.store.name] if has_both and record.store else []),
        ]

    kept = set(names(new))
    for name in (name for name in names(old) if name not in kept):
        text = "is no longer a name that the generated packages export"
        yield Change(Rule.EXPORT_REMOVED, name, text, CALLERS, (), None)
