"""Edits of `x-store`: its lists, its methods, and what used a removed field."""

import copy
from collections.abc import Iterable, Iterator

from ..diff.tables import columns_by_field
from ..diff.view import Document, Location
from ..errors import quoted
from ..ir.expressions import ColumnValue, Expression, conjuncts, sources_in, walk
from ..ir.methods import Insert, Method, Update
from ..ir.stores import Store
from ..jsondata import Json, value_at
from .draft import ByHand, Draft
from .drift import Drift
from .methods import unmet_overload
from .package import Upstream

NEEDS_SQL = (
    'Types do not give its SQL. Write it in x-store, under "queries", "commands", '
    '"inserts" or "deletes".'
)


class StoreFixes:
    """`store` is as it was before any change. `shipped` comes with the tool."""

    def __init__(
        self,
        draft: Draft,
        store: Store,
        upstream: Upstream,
        shipped: tuple[Document, Store],
    ) -> None:
        self._draft = draft
        self._store = store
        self._upstream = upstream
        self._shipped = shipped

    @property
    def _declared(self) -> Json:
        return self._draft.node(("x-store",))

    def list_field(self, drift: Drift) -> str:
        place, name = drift.subject
        if name not in drift.pair.ours.names:
            raise ByHand("A store takes only fields that the record has.")
        value_at(self._declared, place)["fields"].append(name)
        return "added."

    def unlist_field(self, drift: Drift) -> str:
        place, name = drift.subject
        body = value_at(self._declared, place)
        body["fields"].remove(name)
        had_default = name in body.get("defaults", {})
        if had_default:
            del body["defaults"][name]
        return "removed, with its default." if had_default else "removed."

    def add_method(self, drift: Drift) -> str:
        """Types do not say what a method does, but the shipped schema may have it."""
        document, shipped = self._shipped
        method = shipped.method(drift.subject)
        if (
            method is None
            or method.is_built_in
            or unmet_overload(document.at(()), method, self._upstream)
        ):
            raise ByHand(NEEDS_SQL)
        source, declared = document.value["x-store"], self._declared
        body = copy.deepcopy(value_at(source, method.place))
        declared.setdefault(method.place[0], {})[method.name] = body
        taken = {parameter.name for parameter in method.parameters}
        compared = {s.columns[0].name for s in shipped.fields if s.field.name in taken}
        for index in shipped.table.indexes:
            known, fields = declared.get("indexes", {}), source["indexes"][index.name]
            is_new = index.name not in known and fields not in known.values()
            if is_new and index.columns[0] in compared:
                own = index.name.replace(source["table"], declared["table"], 1)
                declared.setdefault("indexes", {})[own] = copy.deepcopy(fields)
        return "added, with the SQL and indexes that ship with runstore-gen."

    def require(self, field: str) -> Iterator[str]:
        """Have each method that writes a new row take a field that it must now hold."""
        columns = self._columns((field,))
        for method in self._store.methods:
            body = self._body(method)
            if isinstance(method.action, Insert) and body is not None:
                is_set = any(each.column in columns for each in method.action.values)
                if not is_set and field not in body.get("fields", ()):
                    body.setdefault("fields", []).append(field)
                    yield f"{_label(method)}.fields"

    def forget(self, location: Location) -> Iterator[str]:
        """Remove what cannot stay without a field, and name each such thing."""
        declared, field = self._declared, str(location[0])
        columns = self._columns(location)
        if len(location) == 1 and columns & set(self._store.table.key):
            raise ByHand('It is the key. Name another one in "x-store".')
        for method in self._methods_using(columns):
            section = declared[method.place[0]]
            del section[method.name]
            if not section:
                del declared[method.place[0]]
            yield _label(method)
        for index in self._store.table.indexes:
            used = {*index.columns, *_columns_in(walk(index.where), "")}
            if used & columns and declared["indexes"].pop(index.name, None):
                yield f"indexes.{index.name}"
        for key in self._fence_clauses_using(columns):
            yield f"update.{key}, {quoted(declared['update'].pop(key))}"
        if len(location) == 1:
            yield from self._forget_name(field)
        elif columns and declared["columns"][field].pop(location[1], None):
            yield f"columns.{field}.{location[1]}"

    def _forget_name(self, field: str) -> Iterator[str]:
        declared = self._declared
        for method in self._store.methods:
            body = self._body(method) or {}
            is_stored = any(p.stored and p.name == field for p in method.parameters)
            for key in ("fields", "guarantees", *["positional"] * is_stored):
                if field in body.get(key, ()):
                    body[key].remove(field)
                    yield f"its place in {_label(method)}.{key}"
        tables = {
            "create.defaults": declared.get("create", {}).get("defaults", {}),
            "columns": declared.get("columns", {}),
            "maxBytes": declared.get("maxBytes", {}),
        }
        for label, table in tables.items():
            if field in table:
                del table[field]
                yield f"{label}.{field}"
        if declared.get("update", {}).get("fence") == field:
            for key in ("fence", "fenceWhere", "fenceClearWhere"):
                declared["update"].pop(key, None)
            yield "update.fence"

    def readers_of(self, location: Location) -> list[str]:
        """The SQL that uses a field's column."""
        columns = self._columns(location)
        clauses = (f"update.{key}" for key in self._fence_clauses_using(columns))
        return [*clauses, *(method.name for method in self._methods_using(columns))]

    def _body(self, method: Method) -> Json:
        """Its declaration, unless it has none or that has been removed."""
        body = self._declared
        for step in method.place:
            body = body.get(step) if isinstance(body, dict) else None
        return body if isinstance(body, dict) else None

    def _columns(self, location: Location) -> set[str]:
        by_field = columns_by_field(self._store).items()
        return {c.name for held, c in by_field if location in (held, held[:1])}

    def _methods_using(self, columns: set[str]) -> list[Method]:
        found = []
        for method in self._store.methods:
            body = self._body(method)
            if method.is_built_in or body is None:
                continue
            used = _columns_in(method.expressions(), self._store.table.name)
            if isinstance(method.action, Update):
                used |= {each.column for each in method.action.assignments}
            elif isinstance(method.action, Insert):
                used |= {each.column for each in method.action.values}
                used -= {
                    c for name in body.get("fields", ()) for c in self._columns((name,))
                }
            if method.result.field:
                used |= {column.name for column in method.result.field.columns}
            found += [method] if used & columns else []
        return found

    def _fence_clauses_using(self, columns: set[str]) -> list[str]:
        method = self._store.method("updateFenced")
        if not (method and method.is_built_in and isinstance(method.action, Update)):
            return []
        fence = method.action.fence
        clauses = {
            # The key's parts and the epoch are compared first.
            "fenceWhere": conjuncts(method.action.where)[len(self._store.key) + 1 :],
            "fenceClearWhere": conjuncts(fence.clear_where if fence else None),
        }
        return [
            key
            for key, terms in clauses.items()
            if key in self._declared["update"]
            and columns
            & _columns_in((n for t in terms for n in walk(t)), self._store.table.name)
        ]


def _label(method: Method) -> str:
    return ".".join(map(str, method.place))


def _columns_in(nodes: Iterable[Expression], table: str) -> set[str]:
    """The columns of a table that some expressions read, in their subqueries too."""
    nodes = list(nodes)
    scopes = {0, *(s.scope for s in sources_in(nodes) if s.table == table)}
    return {n.column for n in nodes if isinstance(n, ColumnValue) and n.scope in scopes}
