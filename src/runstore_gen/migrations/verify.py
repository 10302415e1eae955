"""Whether the SQL files lead to the table that their snapshots describe.

SQLite's are run in memory. PostgreSQL's cannot be, so in both dialects the statements
that define the table must also be the ones that were generated.
"""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path

from ..errors import Finding
from ..ir.store import Table
from ..sql import ddl, tokens
from ..sql.dialects import DIALECTS, SQLITE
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


def definitions(
    statements: Iterable[Statement], tables: Collection[str]
) -> list[tuple[str, Statement]]:
    """The statements that define the table, each after its digest."""
    return [(script.digest([s]), s) for s in statements if s.alters(tables)]


def file_faults(folder: Path, history: Sequence[Migration]) -> list[Finding]:
    found: list[Finding] = []
    for before, migration in zip([*history[:1], *history], history):
        names = [before.snapshot.table.name, migration.snapshot.table.name]
        for dialect in DIALECTS:
            path = path_of(folder, migration.name, dialect)
            statements = migration.statements[dialect.name]
            expected = migration.snapshot.definitions.get(dialect.name, [])
            found += _unfit_statements(path, statements)
            found += _first_edit(path, definitions(statements, names), expected)
    return found or _replay(folder, history)


def _unfit_statements(path: Path, statements: list[Statement]) -> Iterator[Finding]:
    for statement in statements:
        if statement.words[0] == script.PLACEHOLDER.lower():
            message = "Write this step, or delete the line if no stored row needs it."
            yield fault(path, message, statement.line)
        elif statement.words[0] in _ENDS_A_TRANSACTION:
            message = "Remove this: the whole file runs inside one transaction."
            yield fault(path, message, statement.line)


def _first_edit(
    path: Path, found: list[tuple[str, Statement]], expected: list[str]
) -> list[Finding]:
    for entry, digest in zip_longest(found, expected):
        if entry and entry[0] == digest:
            continue
        is_foreign = entry and entry[0] not in expected
        what = (
            "This statement was added or edited"
            if is_foreign
            else "A statement is missing"
        )
        message = f"{what}, so the file does not lead to the DDL. {_ADVICE}"
        return [fault(path, message, entry[1].line if entry else None)]
    return []


def _replay(folder: Path, history: Sequence[Migration]) -> list[Finding]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        for migration in history:
            path = path_of(folder, migration.name, SQLITE)
            for statement in migration.statements[SQLITE.name]:
                is_ours = script.digest(
                    [statement]
                ) in migration.snapshot.definitions.get(SQLITE.name, ())
                try:
                    database.execute(("" if is_ours else "EXPLAIN ") + statement.sql)
                except sqlite3.Error as error:
                    # A data step may use tables, columns and functions of the app's.
                    if (
                        is_ours
                        or "no such" not in str(error)
                        and "no column" not in str(error)
                    ):
                        return [
                            fault(
                                path, f"SQLite refuses this: {error}.", statement.line
                            )
                        ]
            if _structure(database) != _declared(migration.snapshot.table):
                return [fault(path, f"This file does not lead to the DDL. {_ADVICE}")]
    return []


def _declared(table: Table) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.executescript("\n".join(ddl.create_all(table, SQLITE)))
        except sqlite3.Error:
            return set()
        return _structure(database)


def _structure(database: sqlite3.Connection) -> set[tuple[str, ...]]:
    """Each index and column. The order of columns and members, and checks' names, aside."""
    found = set()
    sql = "SELECT type, name, sql FROM sqlite_master WHERE sql NOTNULL"
    for type_, name, text in database.execute(sql):
        body = text[text.index("(") + 1 : text.rindex(")")]
        for entry in tokens.split_at_commas(body) if type_ == "table" else [body]:
            words = [token.text for token in tokens.significant(entry)]
            if "CONSTRAINT" in words:
                start = words.index("CONSTRAINT")
                words[start:] = sorted(words[start + 2 :])
            found.add((type_, name, *words))
    return found
