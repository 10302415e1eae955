"""Find records, and values in them, in JSON text."""

import json
import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from ..jsondata import JsonPath

# An integer too long for a double becomes infinite, as it does in JavaScript.
DECODER = json.JSONDecoder(parse_int=lambda s: int(s) if len(s) < 300 else float(s))

_NOT_SPACE = re.compile(r"[^ \t\r\n]|\Z")


class _Member(NamedTuple):
    step: str | int
    place: int
    """Where its key is, or in an array its value."""
    start: int
    end: int


def _skip_space(text: str, offset: int) -> int:
    found = _NOT_SPACE.search(text, offset)
    return found.start() if found else offset


def _members(text: str, start: int) -> Generator[_Member, None, int]:
    """The members of an array, or of a well-formed object. Returns where it ends."""
    closer = "]" if text[start] == "[" else "}"
    offset, index = _skip_space(text, start + 1), 0
    if text.startswith(closer, offset):
        return offset + 1
    while True:
        step, place = index, offset
        if closer == "}":
            step, offset = DECODER.raw_decode(text, offset)
            offset = _skip_space(text, _skip_space(text, offset) + 1)
        end = _end_of_value(text, offset)
        yield _Member(step, place, offset, end)
        offset = _skip_space(text, end)
        if text.startswith(closer, offset):
            return offset + 1
        if not text.startswith(",", offset):
            raise json.JSONDecodeError(f"Expecting ',' or '{closer}'", text, offset)
        offset, index = _skip_space(text, offset + 1), index + 1


def _end_of_value(text: str, start: int) -> int:
    try:
        return DECODER.raw_decode(text, start)[1]
    except RecursionError:
        raise json.JSONDecodeError("It nests too deeply", text, start) from None


def records_in(text: str, splits_arrays: bool) -> Iterator[tuple[int, int]]:
    """The span of each value in a document. A top-level array may stand for its items."""
    offset = _skip_space(text, 0)
    while offset < len(text):
        if splits_arrays and text[offset] == "[":
            members = _members(text, offset)
            try:
                while True:
                    member = next(members)
                    yield member.start, member.end
            except StopIteration as stop:
                end = stop.value
        else:
            end = _end_of_value(text, offset)
            yield offset, end
        offset = _skip_space(text, end)


class Locator:
    """Finds values in the text of one well-formed record."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._known: dict[int, dict[str | int, _Member]] = {}

    def offset(self, path: JsonPath) -> int:
        """Where the value's key is, or that of its nearest ancestor that exists."""
        place = start = _skip_space(self._text, 0)
        for step in path:
            if start not in self._known:
                self._known[start] = {m.step: m for m in _members(self._text, start)}
            if step not in self._known[start]:
                break
            _, place, start, _ = self._known[start][step]
        return place


class Cursor:
    """Turns rising offsets into lines and columns, reading the text once."""

    def __init__(self, text: str, line: int = 1) -> None:
        self.line = line
        self._text = text
        self._offset = self._line_start = 0

    def move_to(self, offset: int) -> tuple[int, int]:
        if breaks := self._text.count("\n", self._offset, offset):
            self.line += breaks
            self._line_start = self._text.rindex("\n", self._offset, offset) + 1
        self._offset = offset
        return self.line, offset - self._line_start + 1
