"""Compare a reply with what a step expects."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from ..jsondata import Json, JsonPath, pointer

_ABSENT = object()
_MAX_SHOWN = 300


class Mismatch(NamedTuple):
    place: str
    """A JSON Pointer into the result, or nothing for the whole."""
    expected: str
    actual: str


def shown(value: Json) -> str:
    if value is _ABSENT:
        return "absent"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]} ..."


def mismatches(step: Json, reply: Json) -> list[Mismatch]:
    if "raises" in step or "error" in reply:
        return list(_of_errors(step, reply))
    if "returns" in step:
        return list(_differences(step["returns"], reply["result"], ()))
    if "has" in step:
        return list(_of_parts(step, reply["result"]))
    return []


def _of_errors(step: Json, reply: Json) -> Iterator[Mismatch]:
    error, word = reply.get("error"), step.get("mentions", "")
    if error and error["name"] == step.get("raises") and word in error["message"]:
        return
    expected = "no error"
    if "raises" in step:
        expected = step["raises"] + (f" that mentions {shown(word)}" if word else "")
    elif "returns" in step:
        expected = shown(step["returns"])
    if error:
        yield Mismatch("", expected, f"{error['name']}: {shown(error['message'])}")
    else:
        yield Mismatch("", expected, shown(reply["result"]))


def _differences(expected: Json, actual: Json, path: JsonPath) -> Iterator[Mismatch]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key in expected | actual:
            pair = expected.get(key, _ABSENT), actual.get(key, _ABSENT)
            yield from _differences(*pair, (*path, key))
    elif _are_lists_of_one_length(expected, actual):
        for index, pair in enumerate(zip(expected, actual)):
            yield from _differences(*pair, (*path, index))
    elif _comparable(expected) != _comparable(actual):
        yield Mismatch(pointer(path), shown(expected), shown(actual))


def _are_lists_of_one_length(one: Json, other: Json) -> bool:
    return isinstance(one, list) and isinstance(other, list) and len(one) == len(other)


def _comparable(value: Json) -> tuple[bool, Json]:
    """`true` is not 1, and numbers are equal if they are the same double."""
    is_double = type(value) is int and value.bit_length() < 1024
    return isinstance(value, bool), float(value) if is_double else value


def _of_parts(step: Json, result: Json) -> Iterator[Mismatch]:
    """Compare only the fields that the step names."""
    expected, lacks = step["has"], step.get("lacks", [])

    def cut(record: Json, wanted: Json) -> Json:
        if not isinstance(record, dict):
            return record
        return {key: v for key, v in record.items() if key in wanted or key in lacks}

    if isinstance(expected, dict) or not isinstance(result, list):
        yield from _differences(expected, cut(result, expected), ())
    elif len(expected) != len(result):
        # With nothing expected, there are no fields to cut the records down to.
        actual = [cut(r, expected[0]) for r in result] if expected else result
        yield Mismatch("", shown(expected), shown(actual))
    elif step.get("anyOrder"):
        rest = list(result)
        for wanted in expected:
            alike = (
                r for r in rest if not any(_differences(wanted, cut(r, wanted), ()))
            )
            if (found := next(alike, _ABSENT)) is _ABSENT:
                actual = [cut(record, wanted) for record in result]
                yield Mismatch("", f"{shown(expected)} in any order", shown(actual))
                return
            rest.remove(found)
    else:
        yield from _differences(expected, list(map(cut, result, expected)), ())
