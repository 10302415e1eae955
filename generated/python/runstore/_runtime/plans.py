# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""The stores' methods, once for both databases and for sync and async."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from ..errors import (
    FenceError,
    InvalidRowError,
    InvalidValueError,
    StoreError,
    UnavailableError,
)
from .arguments import Arguments
from .driver import Mode, Plan
from .queries import Queries
from .reading import RowReader
from .spec import Method, R, Spec, Sql
from .statements import Requests

# A write is tried again only when another one slips in between its two statements.
_ATTEMPTS = 100
_ROWS_IN_A_BATCH = 10_000


def _mode(method: Method) -> Mode:
    if method.action == "select":
        return "read"
    if method.verifies:
        return "tentative"
    return "batch" if method.in_batches else "write"


class Plans(Generic[R]):
    def __init__(self, spec: Spec[R], dialect: str, tables: Mapping[str, str]) -> None:
        """`tables` gives each declared table's real name, as SQL."""
        self._spec = spec
        self._dialect = dialect
        self._reader = RowReader(spec)
        self._arguments = Arguments(spec)
        self._requests = Requests(spec, dialect, tables)
        self._queries = Queries(spec, self._reader, self._arguments, self._requests)
        self._result = self._queries.result
        self.modes = {name: _mode(method) for name, method in spec.methods.items()}
        self._plans = {
            name: partial(self._plan_of(method), method, method.sql[dialect])
            for name, method in spec.methods.items()
        }

    def _plan_of(
        self, method: Method
    ) -> Callable[[Method, Sql, Sequence[Any]], Plan[Any]]:
        if any(parameter.holds_keys for parameter in method.parameters):
            return self._queries.get_many
        if method.result == "many":
            return self._queries.page
        return {
            "select": self._queries.single,
            "insert": self._insert,
            "update": self._update,
            "patch": self._patch,
            "delete": self._delete,
        }[method.action]

    def call(self, name: str, *given: Any) -> Plan[Any]:
        """`given` has each parameter in order, and then a list's limit and anchor."""
        return self._plans[name](given)

    def _insert(self, method: Method, sql: Sql, given: Sequence[Any]) -> Plan[Any]:
        values = self._arguments.bind(method.parameters, given)
        # Two statements: in one, PostgreSQL cannot see the row of a racing create.
        for _ in range(_ATTEMPTS):
            rows, count = yield self._requests.make("write", sql.statements[0], values)
            if sql.existing and not rows:
                rows, count = yield self._requests.make("read", sql.existing, values)
            if rows or not sql.existing:
                return self._result(method, rows, count)
        raise self._discarded()

    def _update(self, method: Method, sql: Sql, given: Sequence[Any]) -> Plan[Any]:
        values = self._arguments.bind(method.parameters, given)
        rows, count = yield self._requests.make(
            _mode(method), sql.statements[0], values
        )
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

    def _patch(self, method: Method, sql: Sql, given: Sequence[Any]) -> Plan[bool]:
        values = self._arguments.bind(method.parameters, given)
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
            _, count = yield self._requests.make(
                "write", sql.statements[0], values, guard, patch or ("",)
            )
            if count or not guard:
                return count > 0
            rows, _ = yield self._requests.make("read", sql.fence_state, values, guard)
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

    def _delete(self, method: Method, sql: Sql, given: Sequence[Any]) -> Plan[Any]:
        values = self._arguments.bind(method.parameters, given)
        values["$limit"], deleted = _ROWS_IN_A_BATCH, 0
        mode: Mode = "tentative" if len(sql.statements) > 1 else "write"
        try:
            while True:
                count = 0
                for template in sql.statements:
                    _, count = yield self._requests.make(mode, template, values)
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
            f"{self._requests.table} keeps discarding the write. Does a trigger or a row policy stop it?"
        )
