"""Read a migration file as statements."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..dialects import Dialect, lexer

BEGIN = "-- runstore: begin "
END = "-- runstore: end"
TABLE = "-- runstore: table "
GUARD = "guard"
CONSTRAINTS = "constraints"
TUNING = "tuning"
RECORD = "record"
PLACEHOLDER = "TODO"

_FILLERS = ("if", "not", "exists", "only", "concurrently")


@dataclass(frozen=True)
class Statement:
    sql: str
    line: int
    section: str | None
    """`migrate` does the work of a marked section in its own way."""
    table: str | None = None
    """In a file that changes several tables, the one in whose part it stands."""

    @cached_property
    def words(self) -> list[str]:
        """Without spaces, comments, or the quotes around names."""
        found = lexer.tokens(self.sql, standard=True)
        return [lexer.word_of(token.group()) for token in found if not token["space"]]

    @cached_property
    def digest(self) -> str:
        return _digest(self.words)

    def alters(self, tables: Collection[str]) -> bool:
        """Whether it defines one of these tables or an index, as no data step does."""
        if self.section is not None:
            return self.section != RECORD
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
        return False


def checksum(statements: Iterable[Statement]) -> str:
    """Line ends, other spacing and comments do not count, nor does the file's number."""
    return _digest(w for s in statements if s.section != RECORD for w in s.words)


def _digest(words: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(words).encode()).hexdigest()[:16]


def statements(text: str, dialect: Dialect) -> Iterator[Statement]:
    sql, space, line, first_line, section, table = "", "", 1, 1, None, None
    for token in lexer.tokens(text):
        word = token.group()
        if token["space"]:
            space += word
            if not sql and word.startswith((BEGIN, END)):
                section = word[len(BEGIN) :].strip() if word.startswith(BEGIN) else None
            elif not sql and word.startswith(TABLE):
                table = word[len(TABLE) :].strip()
        elif sql:
            # How lines end makes no difference to the generated package.
            sql += _without_trailing_spaces(space) + word
            space = ""
        elif word != ";":
            sql, space, first_line = word, "", line
        line += word.count("\n")
        if sql and word == ";" and dialect.alterations.is_complete(sql):
            yield Statement(sql, first_line, section, table)
            sql = ""
    if sql:
        yield Statement(f"{sql};", first_line, section, table)


def _without_trailing_spaces(space: str) -> str:
    *lines, indent = space.split("\n")
    return "\n".join([*map(str.rstrip, lines), indent])


def section(name: str, note: str, body: list[str]) -> list[str]:
    return [BEGIN + name, f"-- {note}", *body, END] if body else []
