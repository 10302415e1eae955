"""Edits of `x-store`: its lists, its operations, and what used a removed field."""

import copy
from collections.abc import Iterable, Iterator

from ..diff.view import Document, Location
from ..errors import SchemaError, quoted
from ..ir.store import Table
from ..jsondata import Json
from ..parse import parse_record
from ..sql import tokens
from .draft import ByHand, Draft
from .drift import Drift
from .methods import SECTIONS, satisfies, signatures


class StoreFixes:
    """`table` is as it was before any change."""

    def __init__(self, draft: Draft, bundled: Document, table: Table | None) -> None:
        self._draft = draft
        self._bundled = bundled
        self._table = table

    @property
    def _store(self) -> Json:
        return self._draft.node(("x-store",))

    def list_field(self, drift: Drift) -> str:
        section, name = drift.subject
        if name not in drift.pair.ours.names:
            raise ByHand("A store takes only fields that the record has.")
        self._store[section]["fields"].append(name)
        return "added."

    def unlist_field(self, drift: Drift) -> str:
        section, name = drift.subject
        self._store[section]["fields"].remove(name)
        had_default = name in self._store[section].get("defaults", {})
        if had_default:
            del self._store[section]["defaults"][name]
        return "removed, with its default." if had_default else "removed."

    def add_method(self, drift: Drift) -> str:
        """Types do not say what a method does, but the bundled schema may have it."""
        name, wanted = drift.subject
        by_hand = ByHand(
            'Types do not give its SQL. Write it in x-store, under "queries", '
            '"commands" or "deletes".'
        )
        place, offered = signatures(self._bundled).get(name, ((), ""))
        fits = wanted and all(satisfies(offered, each) for each in wanted)
        if not fits or place[1] not in SECTIONS:
            raise by_hand
        source = self._bundled.value["x-store"]
        body = copy.deepcopy(source[place[1]][name])
        self._store.setdefault(place[1], {})[name] = body
        indexes = self._store.get("indexes", {})
        for index, fields in source.get("indexes", {}).items():
            is_new = index not in indexes and fields not in indexes.values()
            if is_new and fields[0] in body.get("params", ()):
                own = index.replace(source["table"], self._store["table"], 1)
                self._store.setdefault("indexes", {})[own] = list(fields)
        self._draft.refresh()
        try:
            parse_record(self._draft.bundle)
        except SchemaError:
            raise by_hand from None
        return "added, with the SQL and indexes that ship with runstore-gen."

    def forget(self, location: Location) -> Iterator[str]:
        """Remove what cannot stay without a field, and name each such thing."""
        if self._table is None or len(location) > 2:
            return
        store, field = self._store, location[0]
        columns = self._columns(location)
        for section, name in self._operations_using(columns):
            del store[section][name]
            if not store[section]:
                del store[section]
            yield f"{section}.{name}"
        if len(location) == 2:
            spread = store.get("columns", {}).get(field)
            if isinstance(spread, dict) and spread.pop(location[1], None):
                yield f"columns.{field}.{location[1]}"
        else:
            yield from self._forget_name(str(field))
        if _mentions(store["update"].get("fenceWhere", ""), columns):
            yield f"update.fenceWhere, {quoted(store['update'].pop('fenceWhere'))}"

    def _forget_name(self, field: str) -> Iterator[str]:
        store = self._store
        if field == store["key"]:
            raise ByHand('It is the key. Name another one in "x-store".')
        lists = {f"{s}.fields": store[s]["fields"] for s in ("create", "update")}
        for name, body in store.get("commands", {}).items():
            lists[f"commands.{name}.guarantees"] = body.get("guarantees", [])
        for label, fields in lists.items():
            if field in fields:
                fields.remove(field)
                yield f"its place in {label}"
        tables = {
            "create.defaults": store["create"].get("defaults", {}),
            "columns": store.get("columns", {}),
        }
        for label, table in tables.items():
            if field in table:
                del table[field]
                yield f"{label}.{field}"
        for name, fields in list(store.get("indexes", {}).items()):
            if field in fields:
                del store["indexes"][name]
                yield f"indexes.{name}"
        if store["update"].get("fence") == field:
            del store["update"]["fence"]
            store["update"].pop("fenceWhere", None)
            yield "update.fence"

    def readers_of(self, location: Location) -> list[str]:
        """The SQL that uses a field's column."""
        if self._table is None:
            return []
        columns = self._columns(location)
        names = [name for _, name in self._operations_using(columns)]
        is_fenced = _mentions(self._store["update"].get("fenceWhere", ""), columns)
        return ["update.fenceWhere"] * is_fenced + names

    def _columns(self, location: Location) -> set[str]:
        return {
            column.name.lower()
            for column in (self._table.columns if self._table else ())
            if location
            in (
                (column.field.name,),
                (column.field.name, column.part and column.part.name),
            )
        }

    def _operations_using(self, columns: set[str]) -> list[tuple[str, str]]:
        return [
            (section, name)
            for section in SECTIONS
            for name, body in self._store.get(section, {}).items()
            if any(
                _mentions(body.get(c, ""), columns) for c in ("set", "where", "orderBy")
            )
        ]


def _mentions(sql: str, columns: Iterable[str]) -> bool:
    named = {(token.identifier or "").lower() for token in tokens.tokenize(sql)}
    return not named.isdisjoint(columns)
