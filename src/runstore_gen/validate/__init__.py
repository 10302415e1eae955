"""Check files of records against a contract."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from json import JSONDecodeError
from typing import BinaryIO

from ..errors import Finding
from ..jsondata import Json, pointer
from ..parse.roots import types_of_root
from .faults import TOO_DEEP, Checker, Fault
from .framing import MAX_LINE_BYTES, is_json_lines, read_document, read_lines
from .positions import Cursor, Locator, records_in


@dataclass(frozen=True)
class RecordFinding(Finding):
    path: str | None = None
    """A JSON Pointer into the record."""


class Validation:
    """One run over any number of files. The counts grow as findings are taken."""

    def __init__(self, contract: Mapping[str, Json]) -> None:
        self.records = 0
        self.invalid = 0
        self._checker = Checker(contract)
        # An array is a list of records, unless a record may itself be one.
        self._splits_arrays = "array" not in types_of_root(contract)[0]

    def findings(self, name: str, file: BinaryIO) -> Iterator[Finding]:
        head: list[bytes] = []
        if is_json_lines(name, file, head):
            return self._in_lines(name, read_lines(file, head))
        return self._in_document(name, file, head)

    def _in_lines(self, name: str, lines: Iterable[bytes]) -> Iterator[Finding]:
        is_surely_valid = self._checker.is_surely_valid
        for number, line in enumerate(lines, 1):
            if len(line) > MAX_LINE_BYTES:
                message = f"The line is over the limit of {MAX_LINE_BYTES >> 20} MiB."
                yield self._unreadable(Finding(message, name, number, code="limit"))
            elif is_surely_valid(line):
                self.records += 1
            else:
                yield from self._in_line(name, number, line)

    def _in_line(self, name: str, number: int, line: bytes) -> Iterator[Finding]:
        cursor = Cursor("", number)
        try:
            text = line.decode("utf-8-sig").rstrip()
            cursor = Cursor(text, number)
            if text:
                yield from self._in_record(name, text, cursor, 0)
        except (ValueError, RecursionError) as error:
            yield self._unreadable(_explain(error, name, cursor))

    def _in_document(
        self, name: str, file: BinaryIO, head: list[bytes]
    ) -> Iterator[Finding]:
        cursor = Cursor("")
        try:
            text = read_document(file, head).decode("utf-8-sig")
            cursor = Cursor(text)
            for start, end in records_in(text, self._splits_arrays):
                record = text[start:end]
                if self._checker.is_surely_valid(record.encode()):
                    self.records += 1
                else:
                    yield from self._in_record(name, record, cursor, start)
        except (ValueError, RecursionError) as error:
            more = " The rest of the file was not checked."
            yield self._unreadable(_explain(error, name, cursor, more))

    def _in_record(
        self, name: str, text: str, cursor: Cursor, start: int
    ) -> Iterator[Finding]:
        faults = self._checker.faults(text)
        locator = Locator(text)
        placed = [(start + locator.offset(fault.path), fault) for fault in faults]
        self.records += 1
        self.invalid += bool(faults)
        for offset, fault in sorted(placed, key=lambda pair: pair[0]):
            yield _finding(fault, name, *cursor.move_to(offset))

    def _unreadable(self, finding: Finding) -> Finding:
        self.records += 1
        self.invalid += 1
        return finding


def _finding(fault: Fault, name: str, line: int, column: int) -> Finding:
    path = pointer(fault.path)
    shown = path.replace("\n", "\\n") or "The record"
    message = f"{shown}: {fault.message}"
    return RecordFinding(message, name, line, column, fault.code, path=path)


def _explain(error: Exception, name: str, cursor: Cursor, more: str = "") -> Finding:
    """A finding for text that could not be read as JSON."""
    if isinstance(error, JSONDecodeError):
        message = f"This is not valid JSON: {error.msg.removesuffix(' at')}.{more}"
        return Finding(message, name, *cursor.move_to(error.pos), code="json")
    if isinstance(error, UnicodeDecodeError):
        line = cursor.line + error.object.count(b"\n", 0, error.start)
        message = "This is not UTF-8. Save the file as UTF-8."
        return Finding(message, name, line, code="encoding")
    if isinstance(error, RecursionError):
        return Finding(TOO_DEEP + more, name, cursor.line, code="limit")
    return Finding(str(error), name, cursor.line, code="limit")
