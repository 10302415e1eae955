# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Text that a database would refuse, and its stored form."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

MARK = "\x1bjson:"


def replace_lone_surrogates(text: str) -> str:
    """Half a surrogate pair becomes U+FFFD."""
    if text.isascii():
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def never_stored(text: str) -> str:
    """Text that equals no stored text, in which a quote always follows the mark."""
    return MARK + "!" + json.dumps(text)


def escaped(text: str) -> str:
    if "\0" in text or text.startswith(MARK):
        return MARK + json.dumps(text, ensure_ascii=False)
    return text


def unescaped(text: str) -> str:
    if text.startswith(MARK + '"'):
        with suppress(ValueError):
            return replace_lone_surrogates(json.loads(text.removeprefix(MARK)))
    return text


def map_strings(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with every string and key changed."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list):
        return [map_strings(item, change) for item in value]
    if isinstance(value, dict):
        return {change(key): map_strings(item, change) for key, item in value.items()}
    return value
