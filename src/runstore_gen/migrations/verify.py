"""Whether the SQL files lead to the tables that their snapshots describe.

A dialect that needs no server runs its files. In every dialect, the statements that
define a table must also be the ones that were generated.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby, zip_longest
from pathlib import Path

from ..dialects import DIALECTS
from ..dialects.alterations import Scratch
from ..dialects.quoting import literal
from ..errors import Finding
from . import script
from .history import Migration, fault, path_of
from .script import Statement

_ENDS_A_TRANSACTION = (
    "begin",
    "start",
    "commit",
    "end",
    "rollback",
    "abort",
    "prepare",
)
_ADVICE = "Restore it, and make the change in the schema."


def file_faults(folder: Path, history: Sequence[Migration]) -> list[Finding]:
    found: list[Finding] = []
    for migration in history:
        for dialect, statements in migration.statements.items():
            path = path_of(folder, migration.name, dialect)
            found += _forbidden_statements(path, migration, statements)
            found += _first_edit(path, migration, dialect)
    for dialect in history[-1].statements if history and not found else ():
        if scratch := DIALECTS[dialect].alterations.scratch():
            with closing(scratch):
                found += _replay(folder, history, dialect, scratch)
    return found


def _forbidden_statements(
    path: Path, migration: Migration, statements: list[Statement]
) -> Iterator[Finding]:
    for statement in statements:
        if statement.words[0] == script.PLACEHOLDER.lower():
            message = "Write this step, or delete the line if no stored row needs it."
            yield fault(path, message, statement.line)
        elif statement.words[0] in _ENDS_A_TRANSACTION:
            message = "Remove this: the whole file runs inside one transaction."
            yield fault(path, message, statement.line)
        elif (
            statement.section == script.RECORD
            and statement.words[0] == "insert"
            and literal(migration.name) not in statement.words
        ):
            message = f"The file was renamed, so this must name {migration.name}."
            yield fault(path, message, statement.line)


def _first_edit(path: Path, migration: Migration, dialect: str) -> list[Finding]:
    statements, parts = migration.statements[dialect], list(migration.changed(dialect))
    for table, group in groupby(statements, lambda statement: statement.table):
        if table not in parts:
            message = (
                "This is outside the parts that were generated. Restore each "
                f"`{script.TABLE}NAME` line, or write another migration with --by-hand."
            )
            return [fault(path, message, next(group).line)]
        del parts[: parts.index(table) + 1]
    definitions = migration.snapshot.definitions[dialect]
    expected = [
        (t, d) for t in migration.changed(dialect) for d in definitions.get(t, ())
    ]
    found = [s for s in statements if s.alters(migration.table_names)]
    for statement, wanted in zip_longest(found, expected):
        if statement and (statement.table, statement.digest) == wanted:
            continue
        is_foreign = statement and (statement.table, statement.digest) not in expected
        what = (
            "This statement was added or edited"
            if is_foreign
            else "A statement is missing"
        )
        message = f"{what}, so the file does not lead to the DDL. {_ADVICE}"
        return [fault(path, message, statement.line if statement else None)]
    return []


def _replay(
    folder: Path, history: Sequence[Migration], dialect: str, scratch: Scratch
) -> list[Finding]:
    for migration in (each for each in history if dialect in each.statements):
        path = path_of(folder, migration.name, dialect)
        for statement in migration.statements[dialect]:
            is_ours = statement.alters(migration.table_names)
            if refusal := scratch.run(statement.sql, is_ours):
                return [fault(path, refusal, statement.line)]
        if not scratch.holds(each.table for each in migration.snapshot.tables.values()):
            return [fault(path, f"This file does not lead to the DDL. {_ADVICE}")]
    return []
