# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The limits that let both databases, and both languages, read back what is stored."""

from ..errors import InvalidValueError
from .text import replace_lone_surrogates

MAX_INDEXED_BYTES = 1024
MAX_DEPTH = 128
MAX_BYTES = 16 * 1024 * 1024
MAX_INTEGER = 2**53 - 1


def too_deep(label: str) -> InvalidValueError:
    return InvalidValueError(
        f"{label} nests deeper than the limit of {MAX_DEPTH} levels"
    )


def too_large(label: str, max_bytes: int) -> InvalidValueError:
    mebibytes, rest = divmod(max_bytes, 1024 * 1024)
    limit = f"{max_bytes:,} bytes" if rest else f"{mebibytes} MiB"
    return InvalidValueError(f"{label} is over the limit of {limit}")


def check_size(size: int, label: str, max_bytes: int = MAX_BYTES) -> None:
    if size > max_bytes:
        raise too_large(label, max_bytes)


def check_json_integer(number: int, label: str) -> None:
    """JavaScript would read an integer past the largest double as infinity."""
    try:
        float(number)
    except OverflowError:
        raise InvalidValueError(
            f"{label} holds an integer past the limit of ±1.8e308"
        ) from None


def checked_text(text: str, label: str, indexed: bool, max_bytes: int) -> str:
    """The text as it is stored. Indexed text is never altered, or two ids could become one."""
    check_size(len(text), label, max_bytes)
    whole = replace_lone_surrogates(text)
    size = len(text) if text.isascii() else len(whole.encode())
    if indexed and size > MAX_INDEXED_BYTES:
        limit = f"{MAX_INDEXED_BYTES:,} bytes"
        raise InvalidValueError(
            f"{label} is over the limit of {limit} for indexed text"
        )
    if indexed and ("\0" in text or whole != text):
        reason = "cannot hold NUL or half a surrogate pair"
        raise InvalidValueError(f"{label} is indexed, so it {reason}")
    check_size(size, label, max_bytes)
    return whole


def check_number(number: float, label: str) -> None:
    if isinstance(number, int) and not -MAX_INTEGER <= number <= MAX_INTEGER:
        raise InvalidValueError(f"{label} is past the limit of ±{MAX_INTEGER}")
