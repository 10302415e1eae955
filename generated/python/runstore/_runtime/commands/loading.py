# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""Add rows to a table in batches, and leave alone the keys that it has."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import itemgetter
from typing import Any, TypeAlias

from ...errors import InvalidRowError, InvalidValueError, StoreError, UnavailableError
from ..reading import Row, RowReader
from ..spec import Spec
from . import progress
from .database import Database, columns_of, key_columns_of

_ROWS_IN_A_BATCH = 5_000
_TEXT_IN_A_BATCH = 8_000_000
_DIFFERENCES_NAMED = 20

Item: TypeAlias = tuple[Row, int, int]
"""A row, about how long its text is, and its line in a file or 0."""


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += item[1]
        if size > _TEXT_IN_A_BATCH or len(batch) == _ROWS_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class Loader:
    def __init__(self, database: Database, name: str, spec: Spec[Any]) -> None:
        self._database = database
        self._name = name
        self._spec = spec
        self._reader = RowReader(spec)
        columns = columns_of(spec)
        self._places = [columns.index(column) for column in key_columns_of(spec)]
        self._added = self._same = self._different = 0

    def load(self, items: Iterable[Item], keys_are_unique: bool) -> str:
        """Returns a line that says what it did."""
        is_all_new = keys_are_unique and not self._database.count(self._spec, at_most=1)
        for batch in _batches(items):
            self._insert(batch if is_all_new else self._new(batch))
        counts = {
            "added": self._added,
            "there already": self._same,
            "different, and left as they were": self._different,
        }
        said = [f"{n:,} {what}" for what, n in counts.items() if n or what == "added"]
        return f"{self._name}: {', '.join(said)}"

    def _key(self, row: Row) -> tuple[Any, ...]:
        return tuple([row[place] for place in self._places])

    def _where(self, item: Item) -> str:
        key = itemgetter(*self._places)(item[0])
        return f"line {item[2]} ({key!r})" if item[2] else f"{self._name} {key!r}"

    def _new(self, batch: list[Item]) -> list[Item]:
        new: dict[tuple[Any, ...], Item] = {}
        for item in batch:
            first = new.setdefault(self._key(item[0]), item)
            if first is not item:
                self._compare(item, first[0])
        for stored in self._database.rows_with(self._spec, list(new)):
            if known := new.pop(self._key(stored), None):
                self._compare(known, stored)
        return list(new.values())

    def _compare(self, item: Item, kept: Row) -> None:
        with suppress(InvalidRowError):
            if list(item[0]) == list(kept) or self._json(item[0]) == self._json(kept):
                self._same += 1
                return
        self._different += 1
        if self._different <= _DIFFERENCES_NAMED:
            progress.clear()
            where = self._where(item)
            print(
                f"{where}: a different record has this key, and stays.", file=sys.stderr
            )

    def _json(self, row: Row) -> str:
        """Since jsonb orders keys its own way."""
        return json.dumps(self._reader.record(row).model_dump(), sort_keys=True)

    def _insert(self, batch: list[Item]) -> None:
        try:
            self._database.insert(self._spec, [item[0] for item in batch])
        except UnavailableError:
            raise
        except StoreError as error:
            if len(batch) < 2:
                where = self._where(batch[0]) if batch else self._name
                raise InvalidValueError(f"{where}: {error}") from None
            # Halve it until the row is found.
            self._insert(batch[: len(batch) // 2])
            self._insert(batch[len(batch) // 2 :])
        else:
            self._added += len(batch)
