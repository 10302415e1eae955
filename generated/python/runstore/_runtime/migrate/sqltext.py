# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Just enough reading of SQL. The generator reads migration files with this too."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SHARED = r"""(?P<space>\s+|--[^\n]*|/\*.*?\*/) | '(?:[^']|'')*' | "(?:[^"]|"")*" """
# Recorded checksums are made of these tokens, so they can never change.
_STANDARD = re.compile(rf"{_SHARED} | :?\w+ | :: | /\* | .", re.VERBOSE | re.DOTALL)
_WITH_DIALECTS = re.compile(
    _SHARED
    + r"""| [eE]'(?:[^'\\]|\\.|'')*' | `(?:[^`]|``)*` | \[[^][';]*\]
      | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag)
      | -?\d+\b | [\w$\x80-\U0010ffff]+ | .""",
    re.VERBOSE | re.DOTALL,
)
_VALUE = re.compile(r"""'((?:[^']|'')*)'|"(?:[^"]|"")*"|(?<![\w$])(-?\d+)""")
# All that stands in a generated check beside its column and values, in any spelling.
_FILLER = re.compile(
    r"::(?:character varying|double precision|\w+)|\b(?:CHECK|ARRAY|ANY|NOT VALID)\b|[][(),\s]"
)
_GENERATED = re.compile(r"([\w$]*)(?:IN|=|BETWEENAND|>=AND\1<=)")


class Rule(NamedTuple):
    """What a generated check allows, however the database spells it."""

    is_range: bool
    values: frozenset[str]

    def is_narrower_than(self, other: "Rule | None") -> bool:
        if other is None:
            return True
        if self.is_range != other.is_range or self == other:
            return False
        if not self.is_range:
            return self.values < other.values
        inner, outer = ([int(v) for v in rule.values] for rule in (self, other))
        return min(outer) <= min(inner) and max(inner) <= max(outer)


def rule_of(check: str | None) -> Rule | None:
    if check is None:
        return None
    check = _with_bare_returns(check)
    found = (m.group(m.lastindex) for m in _VALUE.finditer(check) if m.lastindex)
    values = frozenset(found)
    compares = re.search(r">=|\bBETWEEN\b", _VALUE.sub("", check))
    are_integers = values and all(re.fullmatch(r"-?\d+", value) for value in values)
    return Rule(bool(compares and are_integers), values)


def _with_bare_returns(check: str) -> str:
    """Generated SQL writes a CR as an escape, and PostgreSQL reports it bare."""
    found = [
        token.group() for token in tokens(check.replace("' || char(13) || '", "\r"))
    ]
    return "".join(
        re.sub(r"\\(.)", lambda m: m[1].replace("r", "\r"), word[1:])
        if word[:2] == "E'"
        else word
        for word in found
    )


def has_generated_form(check: str) -> bool:
    """Whether it is a list or a range and no more, so that its `Rule` says it all."""
    return bool(
        _GENERATED.fullmatch(_FILLER.sub("", _VALUE.sub("", _with_bare_returns(check))))
    )


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def unquoted(word: str) -> str:
    quote = word[0]
    if quote == "[" and len(word) > 1:
        return word[1:-1]
    return (
        word[1:-1].replace(quote * 2, quote) if quote in "\"'`" and word[1:] else word
    )


def tokens(sql: str, standard: bool = False) -> Iterator[re.Match[str]]:
    """With `standard`, the quotes that only one database has are mere symbols."""
    return (_STANDARD if standard else _WITH_DIALECTS).finditer(sql)


def words(sql: str, standard: bool = False) -> list[re.Match[str]]:
    return [token for token in tokens(sql, standard) if not token["space"]]


def terms(sql: str) -> list[slice]:
    """Where the words are. All that stands in a pair of parentheses is one word."""
    found, depth, start = [], 0, 0
    for word in words(sql):
        if depth == 0:
            start = word.start()
        depth += {"(": 1, ")": -1}.get(word.group(), 0)
        if depth == 0:
            found.append(slice(start, word.end()))
    return found
