# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Read the rows that a migration may have affected, as the store will."""

from collections.abc import Collection
from typing import Any

from ...errors import InvalidRowError, MigrationError
from ..reading import RowReader
from ..spec import Spec
from ..tables import quoted
from .database import Database

_EXAMPLES = 5


def check_rows(
    database: Database, table: str, spec: Spec[Any], at_risk: Collection[str]
) -> None:
    columns = [column for field in spec.fields for column in field.columns]
    listed = ", ".join(
        f"CAST({quoted(c.name)} AS text)" if c.kind == "json" else quoted(c.name)
        for c in columns
    )
    sql = f"SELECT {listed} FROM {quoted(table)}"
    if set(at_risk) < {column.name for column in columns} and len(at_risk) < 100:
        sql += " WHERE " + " OR ".join(f"{quoted(n)} IS NOT NULL" for n in at_risk)
    reader, count, examples = RowReader(spec), 0, []
    for row in database.scan(sql):
        try:
            reader.record(row)
        except InvalidRowError as error:
            count += 1
            if count <= _EXAMPLES:
                examples.append(f"\n  {error}")
    if count:
        raise MigrationError(
            f'{count:,} of the stored rows of "{table}" would not be readable:'
            f"{''.join(examples)}\nCorrect them, or add a data step to the migration."
        )
