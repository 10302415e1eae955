"""Just enough reading of a declared clause to find its parameters and terms."""

import re
from typing import NamedTuple

from ..ir.store import Column, Table

_TOKEN = re.compile(
    r"""(?P<space>\s+|--[^\n]*|/\*.*?\*/)
      | (?P<string>'(?:[^']|'')*')
      | (?P<quoted>"(?:[^"]|"")*")
      | (?P<parameter>:\w+)
      | (?P<word>\w+)
      | (?P<symbol>::|/\*|.)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str

    @property
    def identifier(self) -> str | None:
        if self.kind == "quoted":
            return self.text[1:-1].replace('""', '"')
        return self.text.lower() if self.kind == "word" else None


def tokenize(sql: str) -> list[Token]:
    return [
        Token(match.lastgroup or "", match.group()) for match in _TOKEN.finditer(sql)
    ]


def parameters(sql: str) -> list[str]:
    return [token.text[1:] for token in tokenize(sql) if token.kind == "parameter"]


def mistake(sql: str) -> str | None:
    """Why the text cannot stand as one clause of a statement, if so."""
    depth = 0
    for kind, text in tokenize(sql):
        if "\0" in text:
            return "holds a NUL character."
        if kind != "symbol":
            continue
        if text in ("'", '"', "/*"):
            return f"opens {text} and does not close it."
        if text in (";", "?", "$", "@", "`", "["):
            return f"holds {text}. Write one clause, with parameters as :name."
        depth += {"(": 1, ")": -1}.get(text, 0)
        if depth < 0:
            break
    return "has unbalanced parentheses." if depth else None


def split_at_commas(sql: str) -> list[str]:
    """The parts of a list, such as the assignments of a `set` clause."""
    parts, depth = [""], 0
    for kind, text in tokenize(sql):
        depth += {"(": 1, ")": -1}.get(text, 0)
        if text == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += " " if kind == "space" else text
    return [part.strip() for part in parts]


def significant(sql: str) -> list[Token]:
    return [token for token in tokenize(sql) if token.kind != "space"]


def is_ordered(found: list[Token], index: int) -> bool:
    """Whether a token stands beside `<`, `>` or BETWEEN, whose result depends on collation."""
    before = "".join(token.text for token in found[max(index - 3, 0) : index])
    after = "".join(token.text for token in found[index + 1 : index + 5])
    return bool(
        re.search(r"(<|(?<![<>-])>)=?\s*$", before)
        or re.match(r"(?i)\s*(<(?!>)|>|(not\s+)?between\b)", after)
    )


def column_named(table: Table, token: Token) -> Column | None:
    return next((c for c in table.columns if c.name == token.identifier), None)
