"""Read YAML as JSON, with YAML 1.2's scalars: `on`, `no` and dates are text."""

import math
import re
from collections.abc import Iterator

import yaml

from ..errors import quoted
from ..jsondata import Json, JsonPath

MAX_VALUES = 500_000

_CONSTANTS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,4000}")
_BASED = re.compile(r"0o[0-7]{1,4000}|0x[0-9a-fA-F]{1,3000}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_TAGS = {
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "map", "seq")
}


class YamlError(Exception):
    def __init__(self, offset: int, message: str) -> None:
        super().__init__(message)
        self.offset = offset


class YamlReader:
    """Gives `value`, and in `offsets` where each part of it is."""

    def __init__(self, text: str, max_depth: int) -> None:
        self.offsets: dict[JsonPath, int] = {(): 0}
        self._max_depth = max_depth
        self._anchors: dict[str, Json] = {}
        self._values = 0
        # PyYAML's loaders follow YAML 1.1, so only its parser is used.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self._events: Iterator[Json] = yaml.parse(text, loader)
        try:
            self.value = self._document()
        except yaml.MarkedYAMLError as error:
            offset = error.problem_mark.index if error.problem_mark else 0
            raise YamlError(
                offset, f"This is not valid YAML: {error.problem}."
            ) from None
        except yaml.reader.ReaderError as error:
            offset = text.find(chr(error.character))
            raise YamlError(
                offset, f"This is not valid YAML: {error.reason}."
            ) from None

    def _document(self) -> Json:
        documents: list[Json] = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                if documents:
                    raise _error(event, "A file may hold one YAML document only.")
                documents.append(self._value(next(self._events), ()))
        return documents[0] if documents else None

    def _value(self, event: Json, path: JsonPath) -> Json:
        self.offsets.setdefault(path, event.start_mark.index)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _error(
                    event, f"*{event.anchor} has no anchor that ends before it."
                )
            return self._copied(event, self._anchors[event.anchor], len(path))
        self._count(event, len(path))
        if event.tag not in (None, "!", *_TAGS):
            raise _error(event, f"JSON has no value for the tag {quoted(event.tag)}.")
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(e, (*path, i)) for i, e in enumerate(self._members())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _members(self) -> Iterator[Json]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: JsonPath) -> Json:
        own, merged = dict[str, Json](), dict[str, Json]()
        for key in self._members():
            if not isinstance(key, yaml.ScalarEvent):
                raise _error(key, "A key must be text.")
            if key.value in own:
                raise _error(key, f"{quoted(key.value)} is given twice.")
            self.offsets[*path, key.value] = _offset(key)
            value = self._value(next(self._events), (*path, key.value))
            if key.value != "<<" or key.style:
                own[key.value] = value
                continue
            for part in value if isinstance(value, list) else [value]:
                if not isinstance(part, dict):
                    raise _error(key, '"<<" takes a mapping, or a list of them.')
                merged = merged | part | merged
        return merged | own

    def _copied(self, event: Json, value: Json, depth: int) -> Json:
        self._count(event, depth)
        if isinstance(value, dict):
            return {k: self._copied(event, v, depth + 1) for k, v in value.items()}
        if isinstance(value, list):
            return [self._copied(event, item, depth + 1) for item in value]
        return value

    def _count(self, event: Json, depth: int) -> None:
        self._values += 1
        if depth > self._max_depth:
            raise _error(event, f"YAML may nest {self._max_depth} levels at most.")
        if self._values > MAX_VALUES:
            raise _error(
                event, f"With its aliases, this is over {MAX_VALUES:,} values."
            )


def _offset(event: Json) -> int:
    return int(event.start_mark.index)


def _error(event: Json, message: str) -> YamlError:
    return YamlError(_offset(event), message)


def _scalar(event: Json) -> Json:
    text = event.value
    if event.tag in ("!", "tag:yaml.org,2002:str") or (event.style and not event.tag):
        return text
    if _INTEGER.fullmatch(text):
        return int(text)
    if _BASED.fullmatch(text):
        return int(text, 0)
    if _FLOAT.fullmatch(text) and math.isfinite(float(text)):
        return float(text)
    if _FLOAT.fullmatch(text) or _NOT_FINITE.fullmatch(text):
        raise _error(event, f"{text[:40]} is not a finite number.")
    return _CONSTANTS.get(text, text)
