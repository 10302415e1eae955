# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""`verify`, `copy`, `export` and `import`."""

import codecs
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO

from pydantic import ValidationError
from pydantic_core import from_json

from ...errors import (
    ConfigurationError,
    InvalidRowError,
    InvalidValueError,
    TableError,
)
from ..binding import Specs, generated
from ..faults import explain
from ..location import locate
from ..reading import Row, RowReader
from ..spec import Spec
from ..writing import FieldWriter
from . import progress
from .database import Database, columns_of, key_columns_of, opened
from .loading import Item, Loader


def _all_stores() -> Specs:
    specs: Specs = generated("_spec").SPECS
    return specs


def _one_store(given: str) -> Specs:
    def plain(name: str) -> str:
        return name.replace("_", "").lower()

    for name, spec in _all_stores().items():
        if plain(given) == plain(name):
            return {name: spec}
    raise ConfigurationError(f"STORE must be one of: {', '.join(_all_stores())}.")


def _present(database: Database, specs: Specs, is_moved: bool = True) -> Specs:
    """An app that opens only some of the stores has only their tables."""
    found = {name: spec for name, spec in specs.items() if database.column_names(spec)}
    if not found:
        names = " or ".join(database.real_name(spec) for spec in specs.values())
        raise TableError(f"The database has no table {names}.")
    # None is absent, so `create` only adds the check that no migration is pending.
    database.prepare(list(found.values()), create=is_moved)
    if absent := [name for name in specs if name not in found]:
        print(f"No table for: {', '.join(absent)}.", file=sys.stderr)
    return found


def _note_other_columns(database: Database, spec: Spec[Any]) -> None:
    ours = {column.name.lower() for column in columns_of(spec)}
    if others := [n for n in database.column_names(spec) if n.lower() not in ours]:
        print(
            f"{database.real_name(spec)} has columns that the schema lacks, which are "
            f"left out: {', '.join(others)}.",
            file=sys.stderr,
        )


def _rows(
    database: Database, name: str, spec: Spec[Any], order: str = ""
) -> Iterable[Row]:
    return progress.counted(
        database.rows(spec, order), name, partial(database.count, spec)
    )


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    try:
        yield
    except InvalidValueError as error:
        message = f"{str(error).rstrip('.')}. Nothing was changed."
        raise InvalidValueError(message) from None
    finally:
        progress.clear()


def verify(options: Namespace) -> int:
    specs, status = _all_stores(), 0
    place = locate(options.URL, options.schema)
    with opened(place, specs, options.table, writes=False) as database:
        for name, spec in _present(database, specs, is_moved=False).items():
            read, count, invalid = RowReader(spec).record, 0, 0
            for row in _rows(database, name, spec):
                count += 1
                try:
                    read(row)
                except InvalidRowError as error:
                    invalid, status = invalid + 1, 1
                    progress.clear()
                    print(f"{name}: {error}")
            print(f"{name}: {count:,} read, {invalid:,} invalid")
    return status


def export(options: Namespace) -> int:
    specs, status = _one_store(options.STORE), 0
    place = locate(options.URL, options.schema)
    with opened(place, specs, options.table, writes=False) as database:
        ((name, spec),) = _present(database, specs).items()
        _note_other_columns(database, spec)
        read, write = RowReader(spec).record, sys.stdout.buffer.write
        order = f"ORDER BY {database.listed(key_columns_of(spec))}"
        # On one terminal, the count would be mixed with the records.
        is_seen = sys.stdout.isatty()
        rows = (
            database.rows(spec, order)
            if is_seen
            else _rows(database, name, spec, order)
        )
        for row in rows:
            try:
                write(f"{read(row).model_dump_json()}\n".encode())
            except InvalidRowError as error:
                status = 1
                progress.clear()
                print(f"Left out: {error}", file=sys.stderr)
    return status


def copy(options: Namespace) -> int:
    specs, places = _all_stores(), [locate(options.FROM), locate(options.TO)]
    # --schema is for whichever side has schemas.
    if options.schema is not None:
        has_any = any(place.dialect != "sqlite" for place in places)
        places = [
            place
            if has_any and place.dialect == "sqlite"
            else locate(url, options.schema)
            for place, url in zip(places, (options.FROM, options.TO))
        ]
    with opened(places[0], specs, options.table, writes=False) as source:
        present = _present(source, specs)
        with (
            _all_or_nothing(),
            opened(places[1], specs, options.table, writes=True) as target,
        ):
            target.prepare(list(present.values()), create=True)
            lines = []
            for name, spec in present.items():
                _note_other_columns(source, spec)
                items = _copied(name, spec, _rows(source, name, spec))
                lines.append(Loader(target, name, spec).load(items, True))
    print(*lines, sep="\n")
    return 0


def _copied(name: str, spec: Spec[Any], rows: Iterable[Row]) -> Iterator[Item]:
    """Each row as it is stored, once it has been read as a record."""
    read, writers = RowReader(spec).record, _writers(spec)
    for row in rows:
        text = "".join([value for value in row if type(value) is str])
        try:
            record = read(row)
            # Another program wrote what PostgreSQL refuses, and the stores escape.
            if "\0" in text or "\\u0000" in text or "\\ud" in text:
                row = _row_of(record, writers)
        except InvalidRowError as error:
            raise InvalidValueError(
                f"{name}: {error}. `verify` lists them all"
            ) from None
        yield row, len(text), 0


def import_(options: Namespace) -> int:
    specs = _one_store(options.STORE)
    ((name, spec),) = specs.items()
    place = locate(options.URL, options.schema)
    with (
        _input(options.FILE) as file,
        _all_or_nothing(),
        opened(place, specs, options.table, writes=True) as database,
    ):
        database.prepare([spec], create=True)
        items = progress.counted(_parsed(spec, file), name)
        line = Loader(database, name, spec).load(items, False)
    print(line)
    return 0


@contextmanager
def _input(path: str) -> Iterator[BinaryIO]:
    if path == "-":
        yield sys.stdin.buffer
    else:
        with open(path, "rb") as file:
            yield file


def _parsed(spec: Spec[Any], file: BinaryIO) -> Iterator[Item]:
    writers = _writers(spec)
    # Twice the most that a row can hold, since JSON may escape it.
    limit = 2 * sum(field.max_bytes for field in spec.fields)
    for number, line in enumerate(iter(partial(file.readline, limit), b""), 1):
        if len(line) == limit:
            raise InvalidValueError(f"line {number} is longer than any record can be")
        if not (line := line.removeprefix(codecs.BOM_UTF8).strip()):
            continue
        try:
            row = _row_of(spec.model.model_validate_json(line), writers)
        except ValidationError as error:
            is_json = error.errors()[0]["type"] != "json_invalid"
            data = from_json(line) if is_json else None
            reason = explain(error, spec.model.__name__, data).replace(
                "line 1 col", "col"
            )
            raise InvalidValueError(f"line {number}: {reason}") from None
        except InvalidValueError as error:
            raise InvalidValueError(f"line {number}: {error}") from None
        yield row, len(line), number


def _writers(spec: Spec[Any]) -> list[FieldWriter]:
    return [FieldWriter(spec.model, field) for field in spec.fields]


def _row_of(record: Any, writers: list[FieldWriter]) -> Row:
    if record.model_extra:
        keys = ", ".join(map(repr, record.model_extra))
        raise InvalidValueError(f"the table has no column for {keys}")
    row: list[Any] = []
    for writer in writers:
        row += writer.column_values(getattr(record, writer.field.attribute))
    return row
