"""Schema text made safe for comments."""

import re
import textwrap

from ..text import visible

__all__ = ["visible", "wrapped"]


def wrapped(text: str, width: int) -> list[str]:
    """The lines of a comment, with an empty one between paragraphs."""
    lines: list[str] = []
    for paragraph in re.split(r"\n\s*\n", text.strip()):
        lines += [""] if lines else []
        lines += textwrap.wrap(
            visible(paragraph), width, break_long_words=False, break_on_hyphens=False
        )
    return lines
