"""The text of a JSON column.

A long array is handled in slices. Each stays in the processor's cache from one step to
the next, and other threads get the GIL in between.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from . import limits
from .text import escaped, map_strings

_PADDED_FROM = 16 * 1024
_SLICE_ITEMS, _SLICE_BYTES = 24, 32 * 1024
_FIRST_KEY = re.compile(r'\[(\{"\w+":)')


def is_sliceable(adapter: TypeAdapter[Any]) -> bool:
    """Whether it is an array that is valid if its slices are."""
    schema: Any = adapter.core_schema
    schema = schema["schema"] if schema["type"] == "definitions" else schema
    return schema["type"] == "list" and not {"min_length", "max_length"} & schema.keys()


def encoded(
    value: Any, label: str, max_bytes: int, to_data: Callable[[Any], Any] = lambda v: v
) -> str:
    """`to_data` gets the value, or each slice of it.

    Raises `PydanticSerializationError` on a lone surrogate.
    """
    if max_bytes <= limits.MAX_BYTES or type(value) is not list or not value:
        text = _encoded_part(to_data(value))
        limits.check_size(len(text), label, max_bytes)
        return text.decode()
    parts, size, start, count = [], 1, 0, 1
    while items := value[start : (start := start + count)]:
        parts.append(part := _encoded_part(to_data(items))[1:-1])
        size += len(part) + 1
        if size > max_bytes:
            raise limits.too_large(label, max_bytes)
        count = _SLICE_ITEMS if len(part) < _SLICE_BYTES * count else 1
    if size > limits.MAX_BYTES:
        # One wide character would make Python convert the whole text twice, with the GIL.
        narrow = [_as_ascii(part) for part in parts]
        if (narrow_size := sum(map(len, narrow)) + len(narrow) + 1) <= max_bytes:
            parts, size = narrow, narrow_size
    parts[0] = b"[" + parts[0]
    parts[-1] += b"]".ljust(1 + min(_padding(size), max_bytes - size))
    return b",".join(parts).decode()


def _padding(size: int) -> int:
    """Spaces that keep a growing array at one size for a while, at most an eighth more.

    SQLite rewrites only the changed pages of a row whose size stays the same.
    """
    return -size % (1 << size.bit_length() - 4) if size >= _PADDED_FROM else 0


def _as_ascii(items: bytes) -> bytes:
    if items.isascii():
        return items
    return to_json(from_json(b"[%b]" % items), ensure_ascii=True)[1:-1]


def _encoded_part(data: Any) -> bytes:
    text = to_json(data)
    # Twice as fast as `find` or `in`, for this needle.
    if text.rfind(b"\\u00") >= 0 and (b"\\u0000" in text or b"\\u001bjson:" in text):
        return to_json(map_strings(data, escaped))
    return text


def parsed_slices(text: str, parse: Callable[[str], Any]) -> Iterator[Any]:
    """It cuts before an object that starts like the first. A cut in the wrong place leaves
    a bracket or a quote open, so that slice fails, and the rest is parsed in one."""
    start = 0
    if first := _FIRST_KEY.match(text):
        while (end := text.find("}," + first[1], start + _SLICE_BYTES) + 1) > 0:
            try:
                yield parse(f"[{text[start + 1 : end]}]")
            except ValidationError:
                break
            start = end
    yield parse(f"[{text[start + 1 :]}" if start else text)
