# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""The stores' methods, once for both databases and for sync and async."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Generic

from ..errors import (
    FenceError,
    InvalidRowError,
    InvalidValueError,
    StoreError,
    UnavailableError,
)
from .arguments import Arguments, Values, numbered
from .driver import Mode, Plan, Request
from .reading import Row, RowReader
from .spec import Method, R, Spec, Sql
from .statements import Statement, fill
from .writing import NoSuchText, lookup_value

_log = logging.getLogger(__name__.partition("._runtime")[0])

# A write is tried again only when another one slips in between its two statements.
_ATTEMPTS = 100
_ROWS_IN_A_BATCH = 2_000


class Plans(Generic[R]):
    def __init__(self, spec: Spec[R], dialect: str, tables: Mapping[str, str]) -> None:
        """`tables` gives each declared table's real name, as SQL."""
        self._spec = spec
        self._dialect = dialect
        self._table = tables[spec.table]
        self._texts = {**tables, "*": spec.columns[dialect]}
        self._reader = RowReader(spec)
        self._arguments = Arguments(spec)
        # A patch has a statement for each choice of fields.
        self._statement = lru_cache(maxsize=512)(self._fill)
        self._actions: dict[
            str, Callable[[Method, Sql, Values, Sequence[Any]], Plan[Any]]
        ] = {
            "select": self._select,
            "insert": self._insert,
            "update": self._update,
            "patch": self._patch,
            "delete": self._delete,
        }

    def mode(self, name: str) -> Mode:
        method = self._spec.methods[name]
        if method.action == "select":
            return "read"
        return "batch" if method.in_batches else "write"

    def call(self, name: str, *given: Any) -> Plan[Any]:
        """`given` has each parameter in order, and then a list's limit and anchor."""
        method = self._spec.methods[name]
        sql = method.sql[self._dialect]
        if method.result == "many" and not sql.after:
            return (yield from self._get_many(sql, *given))
        values = self._arguments.bind(method.parameters, given)
        if values is None:
            return self._result(method, [], 0)
        return (yield from self._actions[method.action](method, sql, values, given))

    def _fill(self, template: str, condition: str, patch: tuple[str, ...]) -> Statement:
        assignments = self._spec.assignments[self._dialect]
        inner = {"+": condition, "=": ", ".join(assignments[name] for name in patch)}
        return fill(template, self._dialect, self._texts, inner)

    def _request(
        self,
        mode: Mode,
        template: str,
        values: Values,
        condition: str = "",
        patch: tuple[str, ...] = (),
    ) -> Request:
        sql, binds = self._statement(template, condition, patch)
        return mode, sql, [values[name] for name in binds]

    def _read(self, method: Method, row: Row) -> Any:
        if method.field is None:
            return self._reader.record(row)
        return self._reader.field(method.field, row)

    def _result(self, method: Method, rows: list[Row], count: int) -> Any:
        match method.result:
            case "one" if rows:
                return self._read(method, rows[0])
            case "one" if method.field and method.default is not None:
                stored = self._arguments.writers[method.field].column_values(
                    method.default
                )
                return self._read(method, [None] * len(self._spec.key) + stored)
            case "many":
                return self._list(method, rows)
            case "count":
                return count
            case "changed":
                return count > 0
        return None

    def _list(self, method: Method, rows: list[Row]) -> list[Any]:
        found = []
        for row in rows:
            try:
                found.append(self._read(method, row))
            except InvalidRowError as error:
                if not method.skips_invalid_rows:
                    raise
                _log.error("Skipped a row of %s. %s", self._table, error)
        return found

    def _get_many(self, sql: Sql, given: Any) -> Plan[list[R]]:
        keys, text = self._arguments.keys(given)
        rows, _ = yield self._request("read", sql.statements[0], {"keys": text})
        columns = [column for field in self._spec.fields for column in field.columns]
        places = [columns.index(column) for column in self._arguments.key_columns]
        by_key = {tuple([row[place] for place in places]): row for row in rows}
        return [self._reader.record(by_key[key]) for key in keys if key in by_key]

    def _select(
        self, method: Method, sql: Sql, values: Values, given: Sequence[Any]
    ) -> Plan[Any]:
        limit, after = given[len(method.parameters) :] or (None, None)
        template, condition = sql.statements[0], ""
        if after is not None:
            condition = sql.after
            values |= numbered(
                "$after", (yield from self._anchor(method, sql, values, after))
            )
        if limit is None:
            rows, _ = yield self._request("read", template, values, condition)
            return self._result(
                method, rows, rows[0][0] if method.result == "count" else 0
            )
        wanted = values["$limit"] = lookup_value(limit, "integer", "limit")
        if wanted < 0:
            raise InvalidValueError("limit must be at least 0")
        # A page that is short only for its skipped rows would be taken for the last.
        while True:
            rows, _ = yield self._request(
                "read", template + " LIMIT {:$limit}", values, condition
            )
            page = self._list(method, rows)
            if len(page) >= wanted or len(rows) < values["$limit"]:
                return page[:wanted]
            values["$limit"] *= 2

    def _anchor(
        self, method: Method, sql: Sql, values: Values, after: Any
    ) -> Plan[Sequence[Any]]:
        """What the last row seen has in the columns that the list is sorted by."""
        if isinstance(after, self._spec.model):
            return self._arguments.columns_of(after, method.anchor_columns)
        rows: list[Row] = []
        with suppress(NoSuchText):
            key = self._arguments.key(after, "after")
            if not sql.anchor:
                names = [column.name for column in self._arguments.key_columns]
                return [key[names.index(name)] for name in method.anchor_columns]
            rows, _ = yield self._request(
                "read", sql.anchor, values | numbered("$after", key)
            )
        if not rows:
            raise InvalidValueError(
                f"after: {after!r} is not in this list now, so its place is unknown. "
                "Pass the last record itself, which works even if it has changed since."
            )
        return rows[0]

    def _insert(
        self, method: Method, sql: Sql, values: Values, _given: object
    ) -> Plan[Any]:
        # Two statements: in one, PostgreSQL cannot see the row of a racing create.
        for _ in range(_ATTEMPTS):
            rows, count = yield self._request("write", sql.statements[0], values)
            if sql.existing and not rows:
                rows, count = yield self._request("read", sql.existing, values)
            if rows or not sql.existing:
                return self._result(method, rows, count)
        raise self._discarded()

    def _update(
        self, method: Method, sql: Sql, values: Values, _given: object
    ) -> Plan[Any]:
        mode: Mode = "tentative" if method.verifies else "write"
        rows, count = yield self._request(mode, sql.statements[0], values)
        if not rows:
            return self._result(method, rows, 0 if method.verifies else count)
        try:
            record = self._reader.record(rows[0])
        except InvalidRowError as error:
            if error.column not in method.verifies:
                raise
            raise InvalidValueError(
                f"It would leave the row invalid: {error.reason}"
            ) from None
        for name in method.guarantees:
            if getattr(record, name) is self._spec.model.model_fields[name].default:
                column = self._arguments.writers[name].field.columns[0]
                raise self._reader.invalid(
                    rows[0], column, "absent, but the command guarantees it"
                )
        return record if method.result == "one" else self._result(method, rows, 1)

    def _patch(
        self, method: Method, sql: Sql, values: Values, given: Sequence[Any]
    ) -> Plan[bool]:
        assignments = self._spec.assignments[self._dialect]
        fixed = [p.name for p in method.parameters if p.presence != "patch"]
        patch = tuple(
            [name for name in values if name in assignments and name not in fixed]
        )
        # An empty fenced write still tells the caller whether the fence holds.
        if not patch and len(fixed) == len(self._spec.key):
            return False
        guard, fence = "", method.fence or ""
        if fence in patch:
            guard = sql.fence_clears if values[fence] is None else sql.fence_rises
        for _ in range(_ATTEMPTS):
            _, count = yield self._request(
                "write", sql.statements[0], values, guard, patch or ("",)
            )
            if count or not guard:
                return count > 0
            rows, _ = yield self._request("read", sql.fence_state, values, guard)
            if not rows:
                return False
            current, is_allowed = rows[0]
            if not is_allowed:
                change = (
                    "cleared while it is held"
                    if values[fence] is None
                    else f"set to {values[fence]}"
                )
                raise FenceError(
                    f"{fence} of {given[0]!r} is {current}, so it cannot be {change}. "
                    "Another driver may have claimed it."
                )
        raise self._discarded()

    def _delete(
        self, method: Method, sql: Sql, values: Values, _given: object
    ) -> Plan[Any]:
        values["$limit"], deleted = _ROWS_IN_A_BATCH, 0
        mode: Mode = "tentative" if len(sql.statements) > 1 else "write"
        try:
            while True:
                count = 0
                for template in sql.statements:
                    _, count = yield self._request(mode, template, values)
                    mode = "write"
                deleted, mode = deleted + count, "batch"
                if count < _ROWS_IN_A_BATCH or not method.in_batches:
                    return self._result(method, [], deleted)
        except StoreError as error:
            if deleted:
                error.args = (f"{error} Earlier batches deleted {deleted:,} rows.",)
            raise

    def _discarded(self) -> UnavailableError:
        return UnavailableError(
            f"{self._table} keeps discarding the write. Does a trigger or a row policy stop it?"
        )
