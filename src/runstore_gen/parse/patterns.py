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
_BOUNDARIES = {
    r"\b": r"(?:(?<=\w)(?!\w)|(?<!\w)(?=\w))",
    r"\B": r"(?:(?<=\w)(?=\w)|(?<!\w)(?!\w))",
}


def with_plain_boundaries(schema: Json) -> Json:
    """Spell out word boundaries, where Python's validator would count letters beyond ASCII."""

    def respelled(pattern: str) -> str:
        return _CLASS_OR_ESCAPE.sub(lambda m: _BOUNDARIES.get(m[0], m[0]), pattern)

    if isinstance(schema.get("pattern"), str):
        schema = schema | {"pattern": respelled(schema["pattern"])}
    if isinstance(rules := schema.get("patternProperties"), dict):
        schema = schema | {
            "patternProperties": {respelled(p): s for p, s in rules.items()}
        }
    return schema


def in_unicode_mode(pattern: str) -> str:
    """Respell the needless escapes that JavaScript's Unicode mode refuses."""
    return _NEEDLESS_ESCAPE.sub(
        lambda m: f"\\x{ord(m[1]):x}" if m[1] else m[0], pattern
    )


def mistakes(schema: Json) -> Iterator[tuple[JsonPath, str]]:
    for place, pattern in _patterns(schema):
        if not _is_ecmascript(pattern):
            yield place, f"{quoted(pattern)} is not an ECMAScript regular expression."


@cache
def _is_ecmascript(pattern: str) -> bool:
    """Whether the validators of both languages take it: Python's knows more syntax."""
    try:
        regress.Regex(in_unicode_mode(pattern), "u")
        compile_validator({"pattern": pattern})
    except (regress.RegressError, jsonschema_rs.ValidationError):
        return False
    # Node 20 has no inline flags.
    return not re.search(r"(?<![\\\[])\(\?[ims-]+:", pattern)


def _patterns(schema: Json) -> Iterator[tuple[JsonPath, str]]:
    if isinstance(schema.get("pattern"), str):
        yield ("pattern",), schema["pattern"]
    if isinstance(schema.get("patternProperties"), dict):
        for pattern in schema["patternProperties"]:
            yield ("patternProperties", pattern), pattern
