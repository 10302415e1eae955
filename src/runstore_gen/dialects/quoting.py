"""Names and values as SQL, and SQL as a template that a store fills in."""

import json

# Stores mark text that holds NUL, which PostgreSQL refuses, with this prefix.
ESCAPE_MARK = "\x1bjson:"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: str | int) -> str:
    """A value as it is stored."""
    if not isinstance(value, str):
        return str(value)
    if "\0" in value or value.startswith(ESCAPE_MARK):
        value = ESCAPE_MARK + json.dumps(value, ensure_ascii=False)
    return "'" + value.replace("'", "''") + "'"


def verbatim(sql: str) -> str:
    """Text that must not be taken for a slot of a template."""
    return sql.replace("{", "{{").replace("}", "}}")
