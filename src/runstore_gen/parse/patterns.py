"""Make sure that a regular expression means the same in both languages."""

import re
from collections.abc import Iterator
from functools import cache

import jsonschema_rs
import regress

from ..errors import quoted
from ..jsondata import Json, JsonPath
from ..validator import compile_validator

_NEEDLESS_ESCAPE = re.compile(r"""\\(?:([ !"#%&',\-:;=@_`~])|.)""", re.DOTALL)
_CLASS_OR_ESCAPE = re.compile(r"\[(?:\\.|[^\]\\])*\]|\\.", re.DOTALL)
_INLINE_FLAGS = re.compile(r"(?<![\\\[])\(\?[ims-]+[:)]")
_CLASS_ESCAPE = re.compile(r"\\[dDsSwWpP]")
_LOOSE_ESCAPE = re.compile(r"\\[<>\x80-\U0010ffff]")
_LOOSE_SYNTAX = re.compile(
    r"""(?P<set>\[(?:\\.|[^\]\\])*\])
    | \\[pPu]\{[^}]*\} | \\. | \{\d*,\d*\} | \{\d+\}
    | \(\?P< | \(\?P=(?P<name>\w+)\)
    | (?P<lone>[]{}])""",
    re.DOTALL | re.VERBOSE,
)
# Such as `[[:alpha:]]` and `[]a]`, which JavaScript would read as something else.
_CLASS_OF_OTHER_ENGINES = re.compile(r"\[:\^?[a-z]+:\]|(?<!\\)\[\^?\]|&&\[|-\[\^?\w")
_BOUNDARIES = {
    r"\b": r"(?:(?<=\w)(?!\w)|(?<!\w)(?=\w))",
    r"\B": r"(?:(?<=\w)(?=\w)|(?<!\w)(?!\w))",
}


def with_portable_patterns(schema: Json) -> Json:
    if isinstance(schema.get("pattern"), str):
        schema = schema | {"pattern": _portable(schema["pattern"])}
    if isinstance(rules := schema.get("patternProperties"), dict):
        respelled: Json = {}
        for pattern, rule in rules.items():
            key = _portable(pattern)
            while key in respelled:
                key = f"(?:{key})"
            respelled[key] = rule
        schema = schema | {"patternProperties": respelled}
    return schema


def _portable(pattern: str) -> str:
    """Spell out word boundaries, where Python's validator would count letters beyond ASCII."""
    strict = _strictly_spelled(pattern)
    return _CLASS_OR_ESCAPE.sub(lambda m: _BOUNDARIES.get(m[0], m[0]), strict)


def _strictly_spelled(pattern: str) -> str:
    """Respell what only Unicode mode refuses, and Python's named groups."""
    if _is_ecmascript(pattern) or _CLASS_OF_OTHER_ENGINES.search(pattern):
        return pattern
    return _LOOSE_SYNTAX.sub(_strict_piece, pattern)


def _strict_piece(found: re.Match[str]) -> str:
    if found["set"]:
        members = re.findall(r"\\[pP]\{[^}]*\}|\\?.", found["set"], re.DOTALL)
        for at, member in enumerate(members):
            around = (members[at - 1], *members[at + 1 : at + 2])
            if member == "-" and any(map(_CLASS_ESCAPE.match, around)):
                members[at] = r"\-"
            elif _LOOSE_ESCAPE.fullmatch(member):
                members[at] = member[1]
        return "".join(members)
    if found["lone"]:
        return "\\" + found[0]
    if found["name"]:
        return f"\\k<{found['name']}>"
    if _LOOSE_ESCAPE.fullmatch(found[0]):
        return found[0][1]
    return "(?<" if found[0] == "(?P<" else found[0]


def in_unicode_mode(pattern: str) -> str:
    """Respell the needless escapes that JavaScript's Unicode mode refuses."""
    return _NEEDLESS_ESCAPE.sub(
        lambda m: f"\\x{ord(m[1]):x}" if m[1] else m[0], pattern
    )


def mistakes(schema: Json) -> Iterator[tuple[JsonPath, str]]:
    for place, pattern in _patterns(schema):
        if not _is_ecmascript(_strictly_spelled(pattern)):
            message = f"{quoted(pattern)} is not an ECMAScript regular expression."
            if _INLINE_FLAGS.search(pattern):
                message += " It can have no flags: for either case, write [Aa]."
            yield place, message


@cache
def _is_ecmascript(pattern: str) -> bool:
    """Whether the validators of both languages take it: Python's knows more syntax."""
    try:
        regress.Regex(in_unicode_mode(pattern), "u")
        compile_validator({"pattern": pattern})
    except (regress.RegressError, jsonschema_rs.ValidationError):
        return False
    # Node 20 has no inline flags.
    return not _INLINE_FLAGS.search(pattern)


def _patterns(schema: Json) -> Iterator[tuple[JsonPath, str]]:
    if isinstance(schema.get("pattern"), str):
        yield ("pattern",), schema["pattern"]
    if isinstance(schema.get("patternProperties"), dict):
        for pattern in schema["patternProperties"]:
            yield ("patternProperties", pattern), pattern
