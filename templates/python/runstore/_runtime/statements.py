"""Fill in the slots of a statement's template."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_SLOT = re.compile(r"\{\{|\}\}|\{([^}]*)\}")


class Statement(NamedTuple):
    sql: str
    binds: tuple[str, ...]
    """The name of the value that each placeholder takes."""


def fill(
    template: str, dialect: str, texts: Mapping[str, str], inner: Mapping[str, str]
) -> Statement:
    """`texts` has the tables and the select list. `inner` has templates, for `{=}` and `{+}`."""
    binds: list[str] = []

    def replacement(found: re.Match[str]) -> str:
        slot = found[1]
        if slot is None:
            return found[0][0]
        if slot in inner:
            return _SLOT.sub(replacement, inner[slot])
        if not slot.startswith(":"):
            return texts[slot]
        name = slot[1:].removesuffix(".0")
        if dialect == "sqlite" or name not in binds:
            binds.append(name)
        return "?" if dialect == "sqlite" else f"${binds.index(name) + 1}"

    return Statement(_SLOT.sub(replacement, template), tuple(binds))
