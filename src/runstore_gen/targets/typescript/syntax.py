"""Names, values and prose as TypeScript source."""

import json
import re
from collections.abc import Iterable, Mapping

from ...jsondata import Json
from ..prose import wrapped

WIDTH = 100
# What every JavaScript object seems to have.
INHERITED = frozenset(
    {"constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable"}
    | {"toLocaleString", "toString", "valueOf", "__proto__", "__defineGetter__"}
    | {"__defineSetter__", "__lookupGetter__", "__lookupSetter__"}
)

_RESERVED = re.compile(
    r"arguments|await|break|case|catch|class|const|continue|debugger|default|delete|do"
    r"|else|enum|eval|export|extends|false|finally|for|function|if|implements|import|in"
    r"|instanceof|interface|let|new|null|package|private|protected|public|return|static"
    r"|super|switch|this|throw|true|try|typeof|var|void|while|with|yield"
)


def _is_identifier(name: str) -> bool:
    return re.fullmatch(r"[A-Za-z_$][\w$]*", name, re.ASCII) is not None


def variable(name: str, *taken: str) -> str:
    """The name itself if a variable may have it."""
    usable = _is_identifier(name) and not _RESERVED.fullmatch(name)
    return name if usable and name not in taken else "value"


def lower_first(name: str) -> str:
    return name[0].lower() + name[1:]


def property_name(name: str) -> str:
    """A member of a type."""
    return name if _is_identifier(name) else scalar(name)


def object_key(name: str) -> str:
    """A key of an object literal, where a plain `__proto__` would set the prototype."""
    return '["__proto__"]' if name == "__proto__" else property_name(name)


def scalar(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if text.count('\\"') > text.count("'"):
        # SQL is full of double quotes.
        swapped = {'\\"': '"', "'": "\\'"}
        inner = re.sub(r"\\.|'", lambda m: swapped.get(m[0], m[0]), text[1:-1])
        text = f"'{inner}'"
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def literal(value: Json, indent: str = "", taken: int = WIDTH) -> str:
    """A JSON value, on one line if that fits after the `taken` columns."""
    inner = indent + "  "
    if isinstance(value, Mapping):
        heads = [f"{object_key(key)}: " for key in value]
        items, (opening, padding, closing) = list(value.values()), "{ }"
    elif isinstance(value, list | tuple):
        heads = [""] * len(value)
        items, (opening, padding, closing) = list(value), ("[", "", "]")
    else:
        return scalar(value)
    if not items:
        return opening + closing
    parts = [
        head + literal(item, inner, len(inner + head))
        for head, item in zip(heads, items, strict=True)
    ]
    line = opening + padding + ", ".join(parts) + padding + closing
    if taken + len(line) < WIDTH and "\n" not in line:
        return line
    return "\n".join([opening, *(f"{inner}{p}," for p in parts), indent + closing])


def call(function: str, arguments: list[str]) -> str:
    """A call, with an argument to a line if one line would be long."""
    line = f"{function}({', '.join(arguments)})"
    if len(line) < WIDTH - 14 and "\n" not in line:
        return line
    listed = "".join(f"\n{argument}," for argument in arguments)
    return f"{function}(" + listed.replace("\n", "\n  ") + "\n)"


def returning(expression: str) -> list[str]:
    return f"return {expression};".split("\n")


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def switch(subject: str, cases: Mapping[str, list[Json]], other: str) -> list[str]:
    """Statements that return each expression for its values of `subject`."""
    lines: list[str] = []
    for expression, labels in cases.items():
        lines += [f"case {scalar(label)}:" for label in labels]
        lines += indented(returning(expression))
    lines += ["default:", *indented(returning(other))]
    return [f"switch ({subject}) {{", *indented(lines), "}"]


def doc_comment(text: str) -> list[str]:
    """The lines of a comment in which nothing ends it, and nothing is a tag."""
    text = re.sub(r"(?<![\w`])@", r"\\@", text).replace("*/", "*\\/")
    lines = wrapped(text, WIDTH - 10)
    if len(lines) < 2:
        return [f"/** {line} */" for line in lines]
    return ["/**", *(f" * {line}".rstrip() for line in lines), " */"]
