"""All the changes between two projects."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..errors import quoted
from ..ir import Record
from ..ir.methods import Delete
from ..ir.project import Project
from ..ir.shapes import Object
from ..ir.stores import Store
from ..jsondata import JsonPath
from .methods import method_changes
from .rules import CALLERS, Change, Party, Rule, store_change
from .tables import StorePair, table_changes
from .values import value_changes
from .view import Document, Each, Location

_ROWS = frozenset({Party.ROWS})


def compare(old: Project, new: Project) -> list[Change]:
    predecessors = _predecessors(old, new)
    changes = []
    for record in new.records:
        if was := predecessors.get(record.name):
            found = list(_record_changes(old, was, new, record, predecessors))
        else:
            found = [Change(Rule.RECORD_ADDED, "(record)", "is new", frozenset(), ())]
            found += _added_or_removed_stores(None, new.store_of(record))
        changes += [replace(change, record=record.name) for change in found]
    kept = {record.name for record in predecessors.values()}
    for record in (record for record in old.records if record.name not in kept):
        found = [Change(Rule.RECORD_REMOVED, "(record)", "is gone", CALLERS, None)]
        found += _added_or_removed_stores(old.store_of(record), None)
        changes += [replace(c, record=record.name, place=None) for c in found]
    if len(old.records) > 1 or len(new.records) > 1:
        changes = [replace(c, is_one_of_many=True) for c in changes]
    # A type that several records share is gone only once.
    return list({change.id: change for change in changes}.values())


def former_names(record: Record) -> dict[JsonPath, str]:
    """Each `x-renamed-from`, by the places of its property in the contract."""
    shapes = (definition.shape for definition in record.definitions.values())
    fields = (f for shape in shapes if isinstance(shape, Object) for f in shape.fields)
    return {
        path: f.renamed_from for f in fields if f.renamed_from for path in f.schemas
    }


def _predecessors(old: Project, new: Project) -> dict[str, Record]:
    """The old record that each new one continues, by name, table or file."""
    if len(old.records) == len(new.records) == 1:
        return {new.records[0].name: old.records[0]}
    marks: list[Callable[[Project, Record], object]] = [
        lambda _, record: record.name,
        lambda project, record: (s := project.store_of(record)) and s.table.name,
        lambda _, record: record.path.name,
    ]
    found: dict[str, Record] = {}
    for mark in marks:
        taken = {record.name for record in found.values()}
        free = {mark(old, r): r for r in old.records if r.name not in taken}
        for record in (record for record in new.records if record.name not in found):
            if (value := mark(new, record)) and value in free:
                found[record.name] = free.pop(value)
    return found


def _record_changes(
    old: Project,
    was: Record,
    new: Project,
    now: Record,
    predecessors: dict[str, Record],
) -> Iterator[Change]:
    before, after = Document(was.contract).at(()), Document(now.contract).at(())
    values = value_changes(before, after, former_names(now))
    renames = {
        c.location: c.evidence for c in values if c.rule is Rule.PROPERTY_RENAMED
    }
    stores = old.store_of(was), new.store_of(now)
    for change in values:
        yield replace(change, breaks=_with_store(change, *stores, renames))
    exported = {*new.definitions, *(store.name for store in new.stores)}
    names = [*was.definitions, *([stores[0].name] if stores[0] and stores[1] else [])]
    for name in (name for name in names if name not in exported):
        text = "is no longer a name that the generated packages export"
        yield Change(Rule.EXPORT_REMOVED, name, text, CALLERS, ())
    if not (stores[0] and stores[1]):
        yield from _added_or_removed_stores(*stores)
        return
    pair = StorePair(stores[0], stores[1], renames)
    yield from table_changes(pair)
    yield from method_changes(pair)
    yield from _attribute(pair, was_alone=len(old.records) == 1)
    renamed = {record.name: name for name, record in predecessors.items()}
    owners = _deleted_with(old, pair.old), _deleted_with(new, pair.new)
    if {renamed.get(name) for name in owners[0]} != set(owners[1]):
        text = "was {} and is {}".format(*(quoted(names) for names in owners))
        yield store_change(Rule.DELETE_WITH_CHANGED, ("deleteWith",), text)


def _added_or_removed_stores(old: Store | None, new: Store | None) -> Iterator[Change]:
    if new:
        yield store_change(Rule.STORE_ADDED, (), "is new")
    if old:
        yield store_change(Rule.STORE_REMOVED, (), "is gone", old.table.name)


def _attribute(pair: StorePair, was_alone: bool) -> Iterator[Change]:
    old, new = pair.old, pair.new
    was_default = old.attribute == old.table.name
    follows_table = was_default and new.attribute == new.table.name
    if old.attribute != new.attribute and not follows_table:
        text = f"was {quoted(old.attribute)} and is {quoted(new.attribute)}"
        change = store_change(Rule.ATTRIBUTE_CHANGED, ("attribute",), text)
        # A lone store that nobody named is opened by its class.
        yield replace(change, is_notice=was_default and was_alone)


def _deleted_with(project: Project, store: Store) -> list[str]:
    """The records whose deletion takes rows of this store along."""
    return sorted(
        {
            other.record
            for other in project.stores
            for method in other.methods
            if isinstance(method.action, Delete)
            and any(each.table == store.table.name for each in method.action.dependents)
        }
    )


def _with_store(
    change: Change, old: Store | None, new: Store | None, renames: dict[Location, str]
) -> frozenset[Party]:
    """Whom a change of the record breaks, given how records are stored."""
    rule, location, breaks = change.rule, change.location, change.breaks
    if old is None:
        return breaks - CALLERS
    spread = {(stored.field.name,) for stored in old.fields if stored.parts}

    def is_in_columns(holder: Location) -> bool:
        """Such an object holds no unknown key: the store refuses them."""
        is_renamed = len(holder) == 1 and holder in renames
        return not holder or ((renames[holder],) if is_renamed else holder) in spread

    is_column = bool(location) and is_in_columns(location[:-1])
    about_unknown_keys = (
        (rule is Rule.PROPERTY_ADDED and is_column)
        or (rule is Rule.OBJECT_CLOSED and is_in_columns(location))
        or (
            Each.OTHER_KEY in location
            and is_in_columns(location[: location.index(Each.OTHER_KEY)])
        )
    )
    if about_unknown_keys or (rule is Rule.PROPERTY_RENAMED and is_column):
        return breaks - _ROWS
    if rule is Rule.PROPERTY_REMOVED:
        return breaks | CALLERS | (_ROWS if is_column else set())
    if rule is Rule.REQUIRED_PROPERTY_ADDED:
        defaulted = [
            (parameter.name,)
            for method in (new.methods if new else ())
            for parameter in method.parameters
            if parameter.presence == "defaulted"
        ]
        return breaks if location in defaulted else breaks | CALLERS
    return breaks
