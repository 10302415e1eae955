# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Just enough reading of the SQL that a database reports about a table."""

import re
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<space>\s+|--[^\n]*|/\*.*?\*/)
      | '(?:[^']|'')*' | "(?:[^"]|"")*" | `(?:[^`]|``)*` | \[[^\]]*\]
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
    found = (m.group(m.lastindex) for m in _VALUE.finditer(check) if m.lastindex)
    values = frozenset(found)
    compares = re.search(r">=|\bBETWEEN\b", _VALUE.sub("", check))
    are_integers = values and all(re.fullmatch(r"-?\d+", value) for value in values)
    return Rule(bool(compares and are_integers), values)


def has_generated_form(check: str) -> bool:
    """Whether it is a list or a range and no more, so that its `Rule` says it all."""
    return bool(_GENERATED.fullmatch(_FILLER.sub("", _VALUE.sub("", check))))


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def unquoted(word: str) -> str:
    quote = word[0]
    if quote == "[":
        return word[1:-1]
    return word[1:-1].replace(quote * 2, quote) if quote in "\"'`" else word


def words(sql: str) -> list[re.Match[str]]:
    return [match for match in _TOKEN.finditer(sql) if not match.lastgroup]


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
