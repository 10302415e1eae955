"""Schema text made safe for one line, and for Markdown."""

import re


def visible(text: str) -> str:
    """Text on one line, with no character that a tool could trip over."""
    return "".join(
        c if c.isprintable() else f"U+{ord(c):04X}" for c in " ".join(text.split())
    )


def markdown_code(text: str) -> str:
    """A code span that is safe in a table cell."""
    text = (
        "".join(c if c.isprintable() else visible(c) or " " for c in text).replace(
            "|", "\\|"
        )
        or " "
    )
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if len(fence) > 1 else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def markdown_text(text: str) -> str:
    """Prose that is safe in a paragraph or a table cell. Its code spans stay code."""
    parts = re.split(r"`([^`]+)`", visible(text))
    escaped = "".join(
        markdown_code(part)
        if index % 2
        else re.sub(r"([\\`*_\[\]<>|&~#$@])", r"\\\1", part)
        for index, part in enumerate(parts)
    )
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", escaped)
