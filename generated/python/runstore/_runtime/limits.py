# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The limits that let both databases, and both languages, read back what is stored."""

import json
import math

from ..errors import InvalidValueError
from .text import mended

MAX_INDEXED_BYTES = 1024
MAX_DEPTH = 128
MAX_BYTES = 16 * 1024 * 1024
MAX_INTEGER = 2**53 - 1

_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_LONG_DIGITS = b"0" * 309
_SQUARE = bytes.maketrans(b"{}", b"[]")
_UNSTRUCTURED = bytes(set(range(256)) - set(b'[]{}"'))


def too_deep(label: str) -> InvalidValueError:
    return InvalidValueError(
        f"{label} nests deeper than the limit of {MAX_DEPTH} levels"
    )


def check_depth(data: bytes, label: str) -> None:
    """Measures JSON text with byte operations, many times faster than a walk of its value."""
    if data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_SQUARE, _UNSTRUCTURED)
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(MAX_DEPTH):
        # Each pass removes the innermost level.
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise too_deep(label)


def check_integers(data: bytes, label: str) -> None:
    """JavaScript would read an integer past the largest double as infinity."""

    def check(digits: str) -> None:
        if math.isinf(float(digits)):
            raise InvalidValueError(
                f"{label} holds an integer past the limit of ±1.8e308"
            )

    if _LONG_DIGITS in data.translate(_DIGITS_AS_ZERO):
        json.loads(data, parse_int=check)


def check_size(size: int, label: str) -> None:
    if size > MAX_BYTES:
        raise InvalidValueError(f"{label} is over the limit of {MAX_BYTES >> 20} MiB")


def checked_text(text: str, label: str, indexed: bool) -> str:
    """The text, mended. Indexed text is never altered, or two ids could become one."""
    check_size(len(text), label)
    whole = mended(text)
    size = len(text) if text.isascii() else len(whole.encode())
    if indexed and size > MAX_INDEXED_BYTES:
        limit = f"{MAX_INDEXED_BYTES:,} bytes"
        raise InvalidValueError(
            f"{label} is over the limit of {limit} for indexed text"
        )
    if indexed and ("\0" in text or whole != text):
        reason = "cannot hold NUL or half a surrogate pair"
        raise InvalidValueError(f"{label} is indexed, so it {reason}")
    check_size(size, label)
    return whole


def check_number(number: float, label: str) -> None:
    if isinstance(number, int) and not -MAX_INTEGER <= number <= MAX_INTEGER:
        raise InvalidValueError(f"{label} is past the limit of ±{MAX_INTEGER}")
