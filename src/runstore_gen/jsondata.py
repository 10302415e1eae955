"""Small helpers for JSON values and JSON Pointers."""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonPath: TypeAlias = tuple[str | int, ...]

MAX_SAFE_INTEGER = 2**53 - 1
LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def pointer(path: Iterable[str | int]) -> str:
    return "".join(
        "/" + str(step).replace("~", "~0").replace("/", "~1") for step in path
    )


def value_at(document: Json, path: Iterable[str | int]) -> Json:
    for step in path:
        document = document[step]
    return document


def json_type(value: Json) -> str:
    """The narrowest JSON Schema type of a value."""
    if isinstance(value, float):
        return "integer" if value.is_integer() else "number"
    names = {bool: "boolean", int: "integer", str: "string", list: "array"}
    return "null" if value is None else names.get(type(value), "object")


def pretty(value: Json) -> str:
    """The text of a generated JSON file."""
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def compact(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
