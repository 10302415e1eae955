# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""The chunks of a run's log, and their offsets, which offsets.ts spells alike."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import quote

from pydantic import BaseModel

from ..errors import InvalidValueError


class EncodedChunk(str):
    """A chunk's JSON text."""


Chunk: TypeAlias = Mapping[str, object] | BaseModel | EncodedChunk
"""An AG-UI event: a dict with its JSON names, or a model of `ag-ui-protocol`."""


class LogEntry(NamedTuple):
    offset: str
    chunk: dict[str, Any]


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} is not a JSON value")


# Its ASCII escapes keep half a surrogate pair, which the next delta may complete.
_encode = json.JSONEncoder(
    separators=(",", ":"), allow_nan=False, default=_plain
).encode


def encode_chunk(chunk: Chunk) -> EncodedChunk:
    if isinstance(chunk, EncodedChunk):
        return chunk
    try:
        event = chunk if isinstance(chunk, dict) else _plain(chunk)
        if not (isinstance(event, dict) and isinstance(event.get("type"), str)):
            raise TypeError('it needs a "type" that is a string')
        return EncodedChunk(_encode(event))
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidValueError(f"The chunk cannot be stored: {error}.") from None


def _prefix(run_id: str) -> str:
    return "runstore:v1:" + quote(run_id, safe="!*'()") + ":"


def offsets(run_id: str, batch: int, count: int) -> list[str]:
    start = f"{_prefix(run_id)}{batch}."
    return [f"{start}{index}" for index in range(count)]


def position(run_id: str, offset: str) -> tuple[int, int]:
    """The batch that an offset is in, and its index there."""
    pattern = re.escape(_prefix(run_id)) + r"([1-9][0-9]{0,14})\.([0-9]{1,15})"
    if found := re.fullmatch(pattern, str(offset)):
        return int(found[1]), int(found[2])
    raise InvalidValueError(f"{offset!r} is not an offset of the run {run_id!r}.")


def entries(run_id: str, batch: int, text: str) -> Iterable[LogEntry]:
    chunks = json.loads(text)
    return map(LogEntry, offsets(run_id, batch, len(chunks)), chunks)
