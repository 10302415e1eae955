"""The plans that read, and the results that methods give."""

import logging
from collections.abc import Sequence
from typing import Any, Generic

from ..errors import InvalidRowError, InvalidValueError
from .arguments import Arguments, Values, numbered
from .driver import Plan
from .reading import Row, RowReader
from .spec import Method, R, Spec, Sql
from .statements import Requests
from .writing import lookup_value

_log = logging.getLogger(__name__.partition("._runtime")[0])


class Queries(Generic[R]):
    def __init__(
        self,
        spec: Spec[R],
        reader: RowReader[R],
        arguments: Arguments,
        requests: Requests,
    ) -> None:
        self._spec = spec
        self._reader = reader
        self._arguments = arguments
        self._requests = requests
        columns = [column for field in spec.fields for column in field.columns]
        self._key_places = [columns.index(column) for column in arguments.key_columns]

    def _read(self, method: Method, row: Row) -> Any:
        if method.field is None:
            return self._reader.record(row)
        return self._reader.field(method.field, row)

    def result(self, method: Method, rows: list[Row], count: int) -> Any:
        match method.result:
            case "one" if rows:
                return self._read(method, rows[0])
            case "one" if method.field and method.default is not None:
                stored = self._arguments.writers[method.field].column_values(
                    method.default
                )
                return self._read(method, [None] * len(self._spec.key) + stored)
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
                _log.error("Skipped a row of %s. %s", self._requests.table, error)
        return found

    def single(self, method: Method, sql: Sql, given: Sequence[Any]) -> Plan[Any]:
        values = self._arguments.bind(method.parameters, given)
        rows, _ = yield self._requests.make("read", sql.statements[0], values)
        if rows and method.field is None:
            return (
                rows[0][0] if method.result == "count" else self._reader.record(rows[0])
            )
        return self.result(method, rows, 0)

    def get_many(
        self, _method: Method, sql: Sql, given: Sequence[Any]
    ) -> Plan[list[R]]:
        keys, text = self._arguments.keys(given[0])
        rows, _ = yield self._requests.make("read", sql.statements[0], {"keys": text})
        by_key = {tuple([row[at] for at in self._key_places]): row for row in rows}
        return [self._reader.record(by_key[key]) for key in keys if key in by_key]

    def page(self, method: Method, sql: Sql, given: Sequence[Any]) -> Plan[list[Any]]:
        values = self._arguments.bind(method.parameters, given)
        limit, after = given[len(method.parameters) :] or (None, None)
        template, condition = sql.statements[0], ""
        if after is not None:
            condition = sql.after
            anchor = yield from self._anchor(method, sql, values, after)
            if anchor is None:
                return []
            values |= numbered("$after", anchor)
        if limit is None:
            rows, _ = yield self._requests.make("read", template, values, condition)
            return self._list(method, rows)
        wanted = values["$limit"] = lookup_value(limit, "integer", "limit")
        if wanted < 0:
            raise InvalidValueError("limit must be at least 0")
        # A page that is short only for its skipped rows would be taken for the last.
        while True:
            rows, _ = yield self._requests.make(
                "read", template + " LIMIT {:$limit}", values, condition
            )
            page = self._list(method, rows)
            if len(page) >= wanted or len(rows) < values["$limit"]:
                return page[:wanted]
            values["$limit"] *= 2

    def _anchor(
        self, method: Method, sql: Sql, values: Values, after: Any
    ) -> Plan[Sequence[Any] | None]:
        """What the last row seen has in the sort's columns. None if the list is empty."""
        if isinstance(after, self._spec.model):
            return self._arguments.columns_of(after, method.anchor_columns)
        key = self._arguments.key(after, "after")
        if not sql.anchor:
            names = [column.name for column in self._arguments.key_columns]
            return [key[names.index(name)] for name in method.anchor_columns]
        rows, _ = yield self._requests.make(
            "read", sql.anchor, values | numbered("$after", key)
        )
        if not rows:
            first = sql.statements[0] + " LIMIT 1"
            rows, _ = yield self._requests.make("read", first, values)
            if not rows:
                return None
            raise InvalidValueError(
                f"after: {after!r} is not in this list now, so its place is unknown. "
                "Pass the last record itself, which works even if it has changed since."
            )
        return list(rows[0])
