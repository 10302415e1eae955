# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""The store's operations, once for both databases and for sync and async."""

import enum
import logging
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Final, Generic

from ..errors import (
    FenceError,
    InvalidRowError,
    InvalidValueError,
    TableError,
    UnavailableError,
)
from .driver import Mode, Plan
from .location import table_slots
from .reading import RowReader
from .spec import KEY, Parameter, R, Spec
from .values import MISSING
from .writing import FieldWriter, NoSuchText, lookup_value, operand_value

_log = logging.getLogger(__name__.partition("._runtime")[0])

# A write is tried again only when another one slips in between its two statements.
_ATTEMPTS = 100

_LIST_COLUMNS = {
    "sqlite": "SELECT name FROM pragma_table_info(?)",
    "postgresql": "SELECT attname::text FROM pg_attribute WHERE attnum > 0 "
    "AND NOT attisdropped AND attrelid = to_regclass(quote_ident($1::text))",
}


class Unchanged(enum.Enum):
    """The default of a patch's keywords."""

    UNCHANGED = "UNCHANGED"


UNCHANGED: Final = Unchanged.UNCHANGED


class Plans(Generic[R]):
    def __init__(self, spec: Spec[R], dialect: str, table: str) -> None:
        self._spec = spec
        self._dialect = dialect
        self._table = table
        self._sql = spec.sql[dialect]
        self._slots = table_slots(spec.table, table, spec.index_names)
        self._reader = RowReader(spec)
        self._writers = {f.attribute: FieldWriter(spec.model, f) for f in spec.fields}
        self._key_kind = self._writers[spec.key].field.columns[0].kind
        self._get = self._filled(self._sql.get)
        self._insert = self._filled(self._sql.insert)
        self._operations = {n: self._filled(s) for n, s in self._sql.operations.items()}
        self._parameter_writer = cache(FieldWriter)
        self._update_sql = lru_cache(maxsize=512)(self._build_update)

    def _filled(self, template: str, **slots: object) -> str:
        return template.format(columns=self._sql.columns, **self._slots, **slots)

    def prepare_table(self) -> Plan[None]:
        """Create the table if it is absent. One that exists is checked, never altered."""
        listing = _LIST_COLUMNS[self._dialect]
        rows, _ = yield "read", listing, [self._table]
        if not rows:
            yield "script", self._filled(self._sql.create_table), []
            rows, _ = yield "read", listing, [self._table]
        present = {name.lower() for (name,) in rows}
        if missing := [n for n in self._sql.add_columns if n.lower() not in present]:
            statements = "".join(
                f'\n  ALTER TABLE "{self._table}" ADD COLUMN {self._sql.add_columns[name]};'
                for name in missing
            )
            package = __name__.partition("._runtime")[0]
            raise TableError(
                f"The table {self._table} lacks the columns {', '.join(missing)}. "
                f"Run `python -m {package} migrate URL`, which also keeps the data of "
                f"renamed fields, or add them with your own tool:{statements}"
            )

    def _key(self, key: Any) -> Any:
        return lookup_value(key, self._key_kind, self._spec.key)

    def get(self, key: Any) -> Plan[R | None]:
        try:
            rows, _ = yield "read", self._get, [self._key(key)]
        except NoSuchText:
            return None
        return self._reader.record(rows[0]) if rows else None

    def create(self, *values: Any) -> Plan[R]:
        spec = self._spec
        parameters = []
        for name, value in zip(spec.create, values, strict=True):
            if name in spec.defaults and value is UNCHANGED:
                value = spec.defaults[name]
            parameters += self._writers[name].column_values(value)
        # Two statements: in one, PostgreSQL cannot see the row of a racing create.
        for _ in range(_ATTEMPTS):
            rows, _ = yield "write", self._insert, parameters
            if rows:
                return self._reader.record(rows[0])
            if existing := (yield from self.get(values[spec.create.index(spec.key)])):
                return existing
        raise self._discarded()

    def _discarded(self) -> UnavailableError:
        return UnavailableError(
            f"{self._table} keeps discarding the write. Does a trigger or a row policy stop it?"
        )

    def update(self, key: Any, *values: Any) -> Plan[bool]:
        return self._update(key, None, values)

    def update_fenced(self, key: Any, epoch: Any, *values: Any) -> Plan[bool]:
        return self._update(key, lookup_value(epoch, "integer", "epoch"), values)

    def _update(self, key: Any, epoch: int | None, values: Sequence[Any]) -> Plan[bool]:
        names: list[str] = []
        parameters: list[Any] = []
        new_epoch = None
        for name, value in zip(self._spec.update, values, strict=True):
            if value is not UNCHANGED:
                names.append(name)
                parameters += self._writers[name].column_values(value)
                if name == self._spec.fence:
                    new_epoch = parameters[-1]
        self._check_rises(key, epoch, new_epoch)
        try:
            stored_key = self._key(key)
        except NoSuchText:
            return False
        # An empty fenced write still tells the caller whether the fence holds.
        if not names and epoch is None:
            return False
        guard = new_epoch if epoch is None else epoch
        condition = self._sql.fence_rises if epoch is None else self._sql.fence_matches
        sql = self._update_sql(tuple(names), None if guard is None else condition)
        parameters += [stored_key] if guard is None else [stored_key, guard]
        for _ in range(_ATTEMPTS):
            _, changed = yield "write", sql, parameters
            if changed or epoch is not None or new_epoch is None:
                return changed > 0
            rows, _ = yield "read", self._filled(self._sql.get_fence), [stored_key]
            if not rows:
                return False
            self._check_rises(key, rows[0][0], new_epoch)
        raise self._discarded()

    def _check_rises(self, key: Any, current: int | None, new: int | None) -> None:
        if current is not None and new is not None and new <= current:
            raise FenceError(
                f"{self._spec.fence} of {key!r} is {current}, so it cannot be set to "
                f"{new}. Another driver may have claimed it."
            )

    def _build_update(self, names: tuple[str, ...], condition: str | None) -> str:
        columns = [c.name for name in names for c in self._writers[name].field.columns]
        assignments = ", ".join(
            self._sql.assignments[column].format(number=number)
            for number, column in enumerate(columns, 1)
        ) or self._filled(self._sql.fence_keep)
        sql = self._filled(
            self._sql.update, assignments=assignments, number=len(columns) + 1
        )
        if condition:
            sql += " AND " + self._filled(condition, number=len(columns) + 2)
        return sql

    def _declared(
        self, mode: Mode, name: str, values: Sequence[Any], key: Any = MISSING
    ) -> Plan[tuple[list[Any], int]]:
        operation = self._spec.operations[name]
        try:
            bound = {} if key is MISSING else {KEY: self._key(key)}
            for parameter, value in zip(operation.parameters, values, strict=True):
                bound[parameter.name] = self._parameter(parameter, value)
        except NoSuchText:
            return [], 0
        return (yield mode, self._operations[name], [bound[b] for b in operation.binds])

    def _parameter(self, parameter: Parameter, value: Any) -> Any:
        if parameter.is_text_operand:
            return operand_value(value, parameter.keyword)
        if parameter.stored_in is None:
            return lookup_value(value, parameter.kind, parameter.keyword)
        if value is None or value is MISSING:
            raise InvalidValueError(f"{parameter.keyword} needs a value")
        return self._parameter_writer(*parameter.stored_in).column_values(value)[0]

    def one(self, name: str, *values: Any) -> Plan[R | None]:
        rows, _ = yield from self._declared("read", name, values)
        return self._reader.record(rows[0]) if rows else None

    def many(self, name: str, *values: Any) -> Plan[list[R]]:
        rows, _ = yield from self._declared("read", name, values)
        if not self._spec.operations[name].skips_invalid_rows:
            return list(map(self._reader.record, rows))
        records = []
        for row in rows:
            try:
                records.append(self._reader.record(row))
            except InvalidRowError as error:
                _log.error("Skipped a row of %s. %s", self._table, error)
        return records

    def command(self, name: str, key: Any, *values: Any) -> Plan[R | None]:
        rows, _ = yield from self._declared("write", name, values, key)
        if not rows:
            return None
        record = self._reader.record(rows[0])
        for attribute in self._spec.operations[name].guarantees:
            if (
                getattr(record, attribute)
                is self._spec.model.model_fields[attribute].default
            ):
                column = self._writers[attribute].field.columns[0]
                raise self._reader.invalid(
                    rows[0], column, f"absent, but {name} guarantees it"
                )
        return record

    def delete(self, name: str, *values: Any) -> Plan[int]:
        _, count = yield from self._declared("write", name, values)
        return count
