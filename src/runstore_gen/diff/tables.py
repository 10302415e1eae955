"""Compare two stores' tables: the key, columns, limits and indexes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..dialects import DIALECTS
from ..errors import quoted
from ..ir.stores import Store
from ..ir.tables import Column, Index, Table
from .rules import NOBODY, Change, Rule, store_change
from .view import Location

_Held = tuple[str, ...]
"""A field's name, and that of its part if it is spread over columns."""


@dataclass(frozen=True)
class StorePair:
    old: Store
    new: Store
    renames: dict[Location, str]
    """The former name of each renamed field, by its new location."""

    def former(self, name: str) -> str:
        return self.renames.get((name,), name)

    def formerly(self, held: _Held) -> _Held:
        return tuple(
            self.renames.get(held[: index + 1], name) for index, name in enumerate(held)
        )


def columns_by_field(store: Store) -> dict[_Held, Column]:
    return {
        (stored.field.name, *(part.name for part in stored.parts[i : i + 1])): column
        for stored in store.fields
        for i, column in enumerate(stored.columns)
    }


def table_changes(pair: StorePair) -> Iterator[Change]:
    old, new = pair.old, pair.new
    if old.table.name != new.table.name:
        text = f"was {quoted(old.table.name)} and is {quoted(new.table.name)}"
        yield store_change(Rule.TABLE_CHANGED, ("table",), text)
    keys = [[part.field.name for part in store.key] for store in (old, new)]
    if keys[0] != list(map(pair.former, keys[1])):
        shown = (quoted(key if key[1:] else key[0]) for key in keys)
        yield store_change(
            Rule.KEY_CHANGED, ("key",), "was {} and is {}".format(*shown)
        )
    yield from _columns(pair)
    yield from _limits(pair)
    yield from _indexes(pair)


def _columns(pair: StorePair) -> Iterator[Change]:
    before = columns_by_field(pair.old)
    was_spread = {held[0]: len(held) > 1 for held in before}
    for held, column in columns_by_field(pair.new).items():
        former, is_spread = pair.formerly(held), len(held) > 1
        was = before.get(former)
        if was_spread.get(former[0], is_spread) != is_spread:
            text = f"is {'now' if is_spread else 'no longer'} spread over columns"
            yield store_change(Rule.COLUMN_CHANGED, ("columns", held[0]), text)
        elif was and (
            was.kind != column.kind or (was.name != column.name and former == held)
        ):
            text = "was {} and is {}".format(
                *(f"{quoted(c.name)} ({c.kind})" for c in (was, column))
            )
            yield store_change(Rule.COLUMN_CHANGED, ("columns", *held), text)


def _limits(pair: StorePair) -> Iterator[Change]:
    before = {stored.field.name: stored.max_bytes for stored in pair.old.fields}
    for stored in pair.new.fields:
        was, now = before.get(pair.former(stored.field.name)), stored.max_bytes
        if was is not None and was != now:
            rule = Rule.SIZE_LIMIT_RAISED if now > was else Rule.SIZE_LIMIT_LOWERED
            path = ("maxBytes", stored.field.name)
            yield store_change(rule, path, f"was {was:,} and is {now:,}")


def _indexes(pair: StorePair) -> Iterator[Change]:
    old, before = pair.old.table, columns_by_field(pair.old)
    former_names = {
        column.name: was.name
        for held, column in columns_by_field(pair.new).items()
        if (was := before.get(pair.formerly(held)))
    }
    # Indexed text has limits that other text does not.
    unlimited = {
        c.name
        for c in old.columns
        if c.kind == "text" and not c.choices and not old.is_indexed(c.name)
    }
    remaining = {index.name: index for index in old.indexes}
    for index in pair.new.table.indexes:
        as_before = index.with_names(former_names)
        if index.name in remaining and _are_alike(remaining[index.name], as_before):
            del remaining[index.name]
            continue
        path, text = ("indexes", index.name), f"is new, on {', '.join(index.columns)}"
        # Old rows and old writers leave a new optional column NULL, which never clashes.
        spares_old_rows = any(
            name not in former_names and not pair.new.table.column(name).not_null
            for name in index.columns
        )
        if index.unique and not spares_old_rows and not _was_unique(old, as_before):
            text += ", and refuses two rows that have the same values there"
            yield store_change(Rule.UNIQUE_INDEX_ADDED, path, text, _condition(index))
            continue
        limited = [c for c in index.columns if former_names.get(c) in unlimited]
        if limited:
            text += f", so {', '.join(limited)} must keep to the limits of indexed text"
        change = store_change(Rule.INDEX_ADDED, path, text)
        yield replace(
            change, is_notice=True, breaks=change.breaks if limited else NOBODY
        )
    for name in remaining:
        yield store_change(Rule.INDEX_REMOVED, ("indexes", name), "is gone")


def _condition(index: Index) -> str | None:
    any_dialect = next(iter(DIALECTS.values()))
    return any_dialect.expression(index.where) if index.where else None


def _are_alike(one: Index, other: Index) -> bool:
    unconditional = replace(one, where=None) == replace(other, where=None)
    return unconditional and _condition(one) == _condition(other)


def _was_unique(table: Table, index: Index) -> bool:
    """Whether the table already kept its rows apart by these columns, or by fewer."""
    known = [table.key] + [
        other.columns
        for other in table.indexes
        if other.unique and _condition(other) in (None, _condition(index))
    ]
    return any(set(columns) <= set(index.columns) for columns in known)
