"""Read a migration file as statements."""

import hashlib
import re
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..sql import tokens
from ..sql.dialects import SQLITE, Dialect

BEGIN = "-- runstore: begin "
END = "-- runstore: end"
GUARD = "guard"
CONSTRAINTS = "constraints"
PLACEHOLDER = "TODO"

_PIECE = re.compile(
    r"""(?P<space>\s+|--[^\n]*|/\*.*?\*/)
      | [eE]'(?:[^'\\]|\\.|'')*' | '[^']*' | "[^"]*" | `[^`]*`
      | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag) | \w[\w$]* | .""",
    re.VERBOSE | re.DOTALL,
)
_FILLERS = ("if", "not", "exists", "only", "concurrently")


@dataclass(frozen=True)
class Statement:
    sql: str
    line: int
    section: str | None
    """`migrate` does the work of a marked section in its own way."""

    @cached_property
    def words(self) -> list[str]:
        """Without spaces, comments, or the quotes around names."""
        return [t.identifier or t.text for t in tokens.significant(self.sql)]

    def alters(self, tables: Collection[str]) -> bool:
        """Whether it defines one of these tables or an index, as no data step does."""
        words = [word.lower() for word in self.words if word not in _FILLERS]
        names = {table.lower() for table in tables}
        for index, verb in enumerate(words):
            rest = words[index + 1 :] if verb in ("create", "alter", "drop") else []
            kind, *rest = rest[rest[:1] == ["unique"] :] or [""]
            # The window leaves room for a schema, or for an index's own name.
            if kind == "table" and names.intersection(
                rest[2:3] if "." in rest[1:2] else rest[:1]
            ):
                return True
            if kind == "index" and (verb != "create" or names.intersection(rest[:5])):
                return True
        return self.section is not None


def digest(statements: Iterable[Statement]) -> str:
    """Line ends, other spacing and comments do not count."""
    words = [word for statement in statements for word in statement.words]
    return hashlib.sha256("\0".join(words).encode()).hexdigest()[:16]


def statements(text: str, dialect: Dialect) -> Iterator[Statement]:
    sql, space, line, first_line, section = "", "", 1, 1, None
    for piece in _PIECE.finditer(text):
        word = piece.group()
        if piece["space"]:
            space += word
            if not sql and word.startswith((BEGIN, END)):
                section = word[len(BEGIN) :].strip() if word.startswith(BEGIN) else None
        elif sql:
            # How lines end makes no difference to the generated package.
            sql += _tidied(space) + word
            space = ""
        elif word != ";":
            sql, space, first_line = word, "", line
        line += word.count("\n")
        # The body of a SQLite trigger has semicolons of its own.
        is_end = sql and word == ";"
        if is_end and (dialect is not SQLITE or sqlite3.complete_statement(sql)):
            yield Statement(sql, first_line, section)
            sql = ""
    if sql:
        yield Statement(f"{sql};", first_line, section)


def _tidied(space: str) -> str:
    *lines, indent = space.split("\n")
    return "\n".join([*map(str.rstrip, lines), indent])


def section(name: str, note: str, body: Iterable[str]) -> str:
    return "\n".join([BEGIN + name, note, *body, END])
