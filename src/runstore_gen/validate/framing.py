"""Tell JSON Lines from a JSON document, and read either within its limit."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

from .positions import DECODER

MAX_LINE_BYTES = 64 * 1024 * 1024
MAX_DOCUMENT_BYTES = 256 * 1024 * 1024

_HEAD_LINES = 1000


def is_json_lines(name: str, file: BinaryIO, head: list[bytes]) -> bool:
    """Decide from the first lines, which are appended to `head`, or else the name."""
    if _shows_a_record_line(file, head):
        return True
    lines = list(filter(None, map(_content, head)))
    is_named_so = name.lower().endswith((".jsonl", ".ndjson"))
    return is_named_so and len(lines) > 1 and not lines[0].startswith(b"[")


def _content(line: bytes) -> bytes:
    return line.removeprefix(codecs.BOM_UTF8).strip()


def _shows_a_record_line(file: BinaryIO, head: list[bytes]) -> bool:
    """Look for a whole object on a line, followed by what no document has there.

    In a document, only `,`, `]` or `}` can follow an object.
    """
    is_first, follows_object, size = True, False, 0
    while len(head) < _HEAD_LINES and size <= 2 * MAX_LINE_BYTES:
        line = file.readline(MAX_LINE_BYTES + 1)
        if not line:
            return follows_object
        head.append(line)
        size += len(line)
        content = _content(line)
        if not content:
            continue
        if is_first and (content == b"[" or _is_object(content)):
            return content != b"["
        if follows_object and not content.startswith((b",", b"]", b"}")):
            return True
        is_first, follows_object = False, _is_object(line.rstrip())
    return False


def _is_object(line: bytes) -> bool:
    if not (line.startswith(b"{") and line.endswith(b"}")):
        return False
    try:
        DECODER.decode(line.decode(errors="replace"))
    except (ValueError, RecursionError):
        return False
    return True


def read_lines(file: BinaryIO, head: list[bytes]) -> Iterator[bytes]:
    """Every line. One that is over the limit is cut short just past it."""
    pieces = chain(head, iter(partial(file.readline, MAX_LINE_BYTES + 1), b""))
    for piece in pieces:
        yield piece
        while len(piece) > MAX_LINE_BYTES and not piece.endswith(b"\n"):
            piece = next(pieces, b"")


def read_document(file: BinaryIO, head: list[bytes]) -> bytearray:
    data = bytearray().join(head)
    while piece := file.read(1 << 20):
        data += piece
        if len(data) > MAX_DOCUMENT_BYTES:
            raise ValueError(
                f"A JSON document may be {MAX_DOCUMENT_BYTES >> 20} MiB at most. "
                "Write one record a line: JSON Lines files may be of any size."
            )
    return data
