"""Places and types of a record, spelled for a message."""

import re

from ..errors import quoted
from .view import TYPES, Each, Location, View

FOREIGN = "x-typescript"
"""The key that names a type which JSON cannot hold."""

_MAX_DESCRIBED_DEPTH = 3


def spelled(location: Location) -> str:
    def step(key: str | int | Each) -> str:
        if isinstance(key, Each):
            return key.value
        is_plain = isinstance(key, str) and re.fullmatch(r"[A-Za-z_]\w*", key)
        return f".{key}" if is_plain else f"[{quoted(key)}]"

    return "".join(map(step, location)).removeprefix(".") or "(record)"


def described(view: View, depth: int = 0) -> str:
    """A type as TypeScript would write it, without the fields of an object."""
    if foreign := view.values(FOREIGN):
        return str(foreign[0])
    if len(view.types) == len(TYPES):
        return "unknown"
    parts: list[str] = []
    for type_ in view.types:
        members = view.members(type_)
        is_boolean = type_ == "boolean" and len(members) == 2
        parts += ["boolean"] if is_boolean else map(quoted, members)
        for variant in view.unlisted(type_):
            if type_ == "array" and depth < _MAX_DESCRIBED_DEPTH:
                parts.append(f"Array<{described(variant.child(Each.ITEM), depth + 1)}>")
            else:
                is_record = (
                    variant.gathered.paths == view.document.at(()).gathered.paths
                )
                is_integer = type_ == "number" and variant.is_integer
                parts.append(
                    "record" if is_record else "integer" if is_integer else type_
                )
    return " | ".join(dict.fromkeys(parts)) or "never"


def outlined(variant: View) -> str:
    """A variant with its fields, which tell it from the others."""
    fields = [f"{name}: {described(variant.child(name))}" for name in variant.names]
    return f"{{ {', '.join(fields)} }}" if fields else described(variant)
