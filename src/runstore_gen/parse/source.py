"""Read a JSON or YAML file, and find the line and column of any value in it."""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

from ..errors import Finding, SchemaError, quoted
from ..jsondata import LONE_SURROGATE, Json, JsonPath

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 100
YAML_SUFFIXES = (".yaml", ".yml")

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}\[\],:]|[^\s{}\[\],:"]+')

Reader = Callable[[Path], bytes]


def read_limited(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def split_place(path: Path) -> tuple[Path, str]:
    """A file, and the JSON Pointer after it in `api.yaml#/components/schemas/Pet`."""
    found = re.fullmatch(r"(.*\.(?:json|ya?ml))#(/.*)", path.as_posix(), re.IGNORECASE)
    return (Path(found[1]), found[2]) if found else (path, "")


class Source:
    """A parsed file. Raises `SchemaError` if it is not sound."""

    def __init__(self, path: Path, read: Reader = read_limited) -> None:
        self.path = path
        self.text = self._decode(read)
        self._offsets: dict[JsonPath, int] = {}
        self.is_yaml = path.suffix.lower() in YAML_SUFFIXES
        self.value: Json = self._read_yaml() if self.is_yaml else self._read_json()

    def _read_yaml(self) -> Json:
        from .yaml_text import YamlError, YamlReader

        try:
            reader = YamlReader(self.text, MAX_DEPTH)
        except YamlError as error:
            raise SchemaError([self._finding_at(error.offset, str(error))]) from None
        self._offsets = reader.offsets
        return reader.value

    def _read_json(self) -> Json:
        try:
            value = json.loads(self.text)
        except json.JSONDecodeError as error:
            message = f"This is not valid JSON: {error.msg.removesuffix(' at')}."
            raise SchemaError([self._finding_at(error.pos, message)]) from None
        except RecursionError:
            raise self._refusal(f"JSON may nest {MAX_DEPTH} levels at most.") from None
        except ValueError:
            raise self._refusal("A number has too many digits.") from None
        if findings := list(self._index()):
            raise SchemaError(findings)
        return value

    def finding(self, path: JsonPath, message: str) -> Finding:
        """A finding at a value's key, or at its nearest ancestor that exists."""
        while path not in self._offsets:
            path = path[:-1]
        return self._finding_at(self._offsets[path], message)

    def _refusal(self, message: str) -> SchemaError:
        return SchemaError([Finding(message, str(self.path), 1, 1)])

    def _decode(self, read: Reader) -> str:
        try:
            data = read(self.path)
            if len(data) > MAX_BYTES:
                raise self._refusal(f"The file is over {MAX_BYTES >> 20} MiB.")
            return data.decode("utf-8-sig")
        except OSError as error:
            raise self._refusal(f"Cannot read the file: {error.strerror}.") from None
        except UnicodeDecodeError:
            raise self._refusal("The file is not UTF-8. Save it as UTF-8.") from None

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def _finding_at(self, offset: int, message: str) -> Finding:
        line = bisect_right(self._line_starts, offset)
        column = offset - self._line_starts[line - 1] + 1
        return Finding(message, str(self.path), line, column)

    def _index(self) -> Iterator[Finding]:
        """Note where each value is, and yield what `json.loads` lets through."""
        path: list[str | int] = []
        expects_key = False
        for match in _TOKEN.finditer(self.text):
            token, offset = match.group(), match.start()
            if token in ("}", "]"):
                path.pop()
            elif token == ",":
                expects_key = isinstance(path[-1], str)
                if isinstance(path[-1], int):
                    path[-1] += 1
            elif token in ("{", "["):
                self._offsets.setdefault(tuple(path), offset)
                expects_key = token == "{"
                path.append("" if expects_key else 0)
                if len(path) > MAX_DEPTH:
                    message = f"JSON may nest {MAX_DEPTH} levels at most."
                    yield self._finding_at(offset, message)
                    return
            elif token != ":":
                value = json.loads(token)
                if expects_key:
                    path[-1], expects_key = value, False
                    if tuple(path) in self._offsets:
                        yield self._finding_at(
                            offset, f"{quoted(value)} is given twice."
                        )
                        self._forget(tuple(path))
                self._offsets.setdefault(tuple(path), offset)
                if isinstance(value, float) and not math.isfinite(value):
                    yield self._finding_at(offset, f"{token} is not a finite number.")
                elif isinstance(value, str) and LONE_SURROGATE.search(value):
                    yield self._finding_at(offset, "This holds half a surrogate pair.")

    def _forget(self, path: JsonPath) -> None:
        """Drop the first value's keys, or each would count as given twice too."""
        self._offsets = {
            known: offset
            for known, offset in self._offsets.items()
            if known[: len(path)] != path
        }
