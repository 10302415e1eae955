"""Run migrations in memory, to see where they lead."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from itertools import groupby

from ...ir.tables import Table
from .. import lexer
from ..base import Dialect
from ..catalog import MIGRATIONS_TABLE


class SqliteScratch:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._database = sqlite3.connect(":memory:", isolation_level=None)

    def run(self, sql: str, is_ours: bool) -> str | None:
        try:
            self._database.execute(sql if is_ours else f"EXPLAIN {sql}")
        except sqlite3.Error as error:
            # A data step may use tables, columns and functions of the app's.
            if is_ours or not any(w in str(error) for w in ("no such", "no column")):
                return f"SQLite refuses this: {error}."
        return None

    def holds(self, tables: Iterable[Table]) -> bool:
        script = "\n".join(sql for t in tables for sql in self._dialect.create_all(t))
        with closing(sqlite3.connect(":memory:")) as declared:
            try:
                declared.executescript(script)
            except sqlite3.Error:
                return False
            found, wanted = _definitions(self._database), _definitions(declared)
        return found == wanted or _structure(found) == _structure(wanted)

    def close(self) -> None:
        self._database.close()


def _definitions(database: sqlite3.Connection) -> set[tuple[str, str]]:
    sql = "SELECT name, sql FROM sqlite_master WHERE sql NOTNULL AND name <> ?"
    return set(database.execute(sql, [MIGRATIONS_TABLE.name]))


def _structure(definitions: set[tuple[str, str]]) -> set[tuple[str, ...]]:
    """Each index and column. The order of columns and members, and checks' names, aside."""
    found = set()
    for name, sql in definitions:
        if not sql.startswith("CREATE TABLE"):
            found.add((name, *_words(sql)))
            continue
        body = sql[sql.index("(") + 1 : sql.rindex(")")]
        terms = [body[place] for place in lexer.terms(body)]
        for _, entry in groupby(terms, lambda term: term == ","):
            words = _words(" ".join(entry))
            if "CONSTRAINT" in words:
                start = words.index("CONSTRAINT")
                words[start:] = sorted(words[start + 2 :])
            found.add((name, *words))
    return found


def _words(sql: str) -> list[str]:
    return [token.group() for token in lexer.tokens(sql) if not token["space"]]
