"""Read migration files with the lexer that generated packages carry, so that both agree."""

import re
import runpy
from collections.abc import Callable, Iterator
from typing import Any

from ..resources import TEMPLATES

_VENDORED: dict[str, Any] = runpy.run_path(
    str(TEMPLATES / "python/runstore/_runtime/migrate/sqltext.py")
)

tokens: Callable[..., Iterator[re.Match[str]]] = _VENDORED["tokens"]
terms: Callable[[str], list[slice]] = _VENDORED["terms"]
unquoted: Callable[[str], str] = _VENDORED["unquoted"]


def word_of(token: str) -> str:
    """A name without its quotes or its case. Checksums are made of these."""
    if token[0] == '"':
        return unquoted(token) or token
    return token.lower() if re.match(r"\w", token) else token
