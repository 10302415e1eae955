"""Compare two stores: their tables, inputs and operations."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..errors import quoted
from ..ir.store import Column, Operation, Store
from ..jsondata import Json, JsonPath
from ..parse.operations import SECTIONS
from ..sql import tokens
from .rules import NOBODY, Change, Rule
from .view import Location

Renames = Mapping[Location, str]
"""The former name of each renamed field, by its new location."""


def _change(rule: Rule, path: JsonPath, message: str, evidence: Json = None) -> Change:
    subject = ".".join(map(str, path)) or "x-store"
    place = ("x-store", *path)
    return Change(rule, subject, message, rule.breaks, place, [message, evidence])


def store_changes(
    old: Store | None, new: Store | None, renames: Renames
) -> Iterator[Change]:
    if old and new:
        yield from _table(old, new, renames)
        yield from _indexes(old, new, renames)
        yield from _inputs(old, new, renames)
        yield from _operations(old, new)
    elif new:
        yield _change(Rule.STORE_ADDED, (), "is new")
    elif old:
        yield _change(Rule.STORE_REMOVED, (), "is gone", old.table.name)


def _held(column: Column) -> tuple[str, ...]:
    return tuple(field.name for field in (column.field, column.part) if field)


def _formerly(names: tuple[str, ...], renames: Renames) -> tuple[str, ...]:
    return tuple(
        renames.get(names[:end], names[end - 1]) for end in range(1, len(names) + 1)
    )


def _table(old: Store, new: Store, renames: Renames) -> Iterator[Change]:
    if old.table.name != new.table.name:
        text = f"was {quoted(old.table.name)} and is {quoted(new.table.name)}"
        yield _change(Rule.TABLE_CHANGED, ("table",), text)
    if _held(old.table.key) != _formerly(_held(new.table.key), renames):
        keys = [quoted(store.table.key.field.name) for store in (old, new)]
        yield _change(Rule.KEY_CHANGED, ("key",), "was {} and is {}".format(*keys))
    before = {_held(column): column for column in old.table.columns}
    is_spread = {held[0]: len(held) > 1 for held in before}
    for column in new.table.columns:
        held = _held(column)
        former = _formerly(held, renames)
        was = before.get(former)
        if is_spread.get(former[0], len(held) > 1) != (len(held) > 1):
            text = f"is {'now' if column.part else 'no longer'} spread over columns"
            yield _change(Rule.COLUMN_CHANGED, ("columns", held[0]), text)
        elif was and (
            was.kind != column.kind or (was.name != column.name and former == held)
        ):
            text = "was {} and is {}".format(
                *(f"{quoted(c.name)} ({c.kind})" for c in (was, column))
            )
            yield _change(Rule.COLUMN_CHANGED, ("columns", *held), text)


def _indexes(old: Store, new: Store, renames: Renames) -> Iterator[Change]:
    before = {_held(column): column for column in old.table.columns}
    olds = {_formerly(_held(c), renames): c.name for c in new.table.columns}
    former_names = {olds[held]: c.name for held, c in before.items() if held in olds}
    # Indexed text has limits that other text does not.
    unlimited = {
        column.name
        for column in old.table.columns
        if column.kind == "text"
        and not column.choices
        and not old.table.is_indexed(column)
    }
    remaining = {index.name: index.columns for index in old.table.indexes}
    for index in new.table.indexes:
        columns = tuple(map(former_names.get, index.columns))
        if remaining.get(index.name) == columns:
            del remaining[index.name]
            continue
        text = f"is new, on {', '.join(index.columns)}"
        limited = [
            name for name in index.columns if former_names.get(name) in unlimited
        ]
        if limited:
            text += f", so {', '.join(limited)} must keep to the limits of indexed text"
        change = _change(Rule.INDEX_ADDED, ("indexes", index.name), text)
        yield change if limited else replace(change, breaks=NOBODY)
    for name in remaining:
        yield _change(Rule.INDEX_REMOVED, ("indexes", name), "is gone")


def _inputs(old: Store, new: Store, renames: Renames) -> Iterator[Change]:
    def former(name: str) -> str:
        return renames.get((name,), name)

    kept = {former(column.field.name) for column in new.table.columns}
    existed = {column.field.name for column in old.table.columns}
    for section, olds, news in (
        ("create", old.create_fields, new.create_fields),
        ("update", old.update_fields, new.update_fields),
    ):
        before = {field.name: field for field in olds}
        after = {former(field.name): field for field in news}
        # A field that comes or goes with its place in a list is one change, not two.
        for name in (name for name in before if name not in after and name in kept):
            yield _change(Rule.INPUT_REMOVED, (section, name), "is no longer taken")
        for name in (name for name in after if name not in before and name in existed):
            yield _change(Rule.INPUT_ADDED, (section, name), "is now taken")
    needed = {f.name for f in old.create_fields if old.is_needed_to_create(f)}
    for field in (
        field for field in new.create_fields if former(field.name) in existed
    ):
        path = ("create", field.name)
        was = _default(old, former(field.name))
        if new.is_needed_to_create(field) and former(field.name) not in needed:
            yield _change(Rule.INPUT_MADE_REQUIRED, path, "must now be given")
        elif former(field.name) not in needed and was != _default(new, field.name):
            text = f"its default was {was} and is {_default(new, field.name)}"
            yield _change(Rule.DEFAULT_CHANGED, path, text)
    fences = [
        f"{quoted(name)} while {quoted(_normal(store.fence_where))}"
        if name
        else "absent"
        for store, name in (
            (old, old.fence and old.fence.field.name),
            (new, new.fence and former(new.fence.field.name)),
        )
    ]
    if fences[0] != fences[1]:
        text = "was {} and is {}".format(*fences).replace(' while ""', "")
        yield _change(Rule.FENCE_CHANGED, ("update", "fence"), text)


def _default(store: Store, name: str) -> str:
    defaults = store.create_defaults
    return quoted(defaults[name]) if name in defaults else "absent"


def _operations(old: Store, new: Store) -> Iterator[Change]:
    before = {operation.name: operation for operation in old.operations}
    for now in new.operations:
        path = (SECTIONS[now.kind], now.name)
        was = before.pop(now.name, None)
        if was is None:
            yield _change(Rule.OPERATION_ADDED, path, "is new")
            continue
        lost = sorted(
            {f.name for f in was.guarantees} - {f.name for f in now.guarantees}
        )
        if _signature(was) != _signature(now):
            text = f"was {_signature(was)} and is {_signature(now)}"
            yield _change(Rule.OPERATION_SIGNATURE_CHANGED, path, text)
        if lost:
            text = f"no longer guarantees {', '.join(map(quoted, lost))}"
            yield _change(Rule.OPERATION_SIGNATURE_CHANGED, path, text)
        olds, news = _behaviour(was), _behaviour(now)
        if changed := [clause for clause in olds if olds[clause] != news[clause]]:
            text = f"has another {' and '.join(map(quoted, changed))}"
            yield _change(Rule.OPERATION_BEHAVIOUR_CHANGED, path, text, [olds, news])
    for was in before.values():
        yield _change(Rule.OPERATION_REMOVED, (SECTIONS[was.kind], was.name), "is gone")


def _signature(operation: Operation) -> str:
    parameters = sorted(f"{p.name}: {p.kind}" for p in operation.parameters)
    return f"{operation.kind}({', '.join(parameters)})"


def _behaviour(operation: Operation) -> dict[str, str | bool]:
    return {
        "set": _normal(operation.set),
        "where": _normal(operation.where),
        "orderBy": _normal(operation.order_by),
        "onInvalidRow": operation.skips_invalid_rows,
    }


def _normal(sql: str | None) -> str:
    """A clause without its comments, spacing and letter case."""
    found = tokens.significant(sql or "")
    return " ".join(t.text.lower() if t.kind == "word" else t.text for t in found)
