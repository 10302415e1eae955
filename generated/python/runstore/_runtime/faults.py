# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""pydantic's errors, with paths that lead through the data alone."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

_LOOKED_AT, _SHOWN = 50, 3


def faults(error: ValidationError, data: Any) -> list[tuple[tuple[str, ...], str]]:
    """Paths and reasons. Of a union's members, the one that got furthest is the one meant."""
    found = [
        (_path(each["loc"], data, each["type"] == "missing"), each["msg"])
        for each in error.errors(include_url=False, include_input=False)[:_LOOKED_AT]
    ]
    ancestors = {path[:n] for path, _ in found for n in range(len(path))}
    return list(dict.fromkeys(each for each in found if each[0] not in ancestors))


def explain(error: ValidationError, label: str, data: Any = None) -> str:
    return "; ".join(
        f"{'.'.join((label, *path))}: {reason}"
        for path, reason in faults(error, data)[:_SHOWN]
    )


def _path(steps: Sequence[Any], data: Any, is_missing: bool) -> tuple[str, ...]:
    """The other steps name a union's member. Without the data, all are kept."""
    if data is None:
        return tuple(map(str, steps))
    path = []
    for step in steps[: len(steps) - is_missing]:
        keys = range(len(data)) if isinstance(data, list) else data
        if isinstance(keys, (dict, range)) and step in keys:
            data = data[step]
            path.append(str(step))
    return (*path, *map(str, steps[-1:] if is_missing else ()))
