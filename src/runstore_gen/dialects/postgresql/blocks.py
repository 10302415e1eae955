"""Statements that PostgreSQL runs only under a condition."""

from collections.abc import Sequence


def dollar_quoted(text: str) -> str:
    tag = "$$"
    while tag in f"{text}$":
        tag = f"${tag.strip('$')}x$"
    return f"{tag}{text}{tag}"


def only_if(condition: str, statements: Sequence[str]) -> str:
    body = "".join(f" {statement};" for statement in statements)
    return f"DO {dollar_quoted(f' BEGIN IF {condition} THEN{body} END IF; END ')}"
