"""Lay out one large literal as a formatter would, since the formatter is slow on it."""

from collections.abc import Mapping

from .formatting import Call, Code, literal, module

_WIDTH = 88


def data_module(
    header: str, summary: str, target: str, value: object, imports: Mapping[str, str]
) -> str:
    """A module that assigns nested calls and collections to `target`."""
    flat = _flat(value)
    if not flat.isascii():
        # Only the formatter knows how wide other characters are.
        return module(header, summary, f"{target} = {literal(value)}\n", imports)
    start = module(header, summary, f"{target} = None\n", imports, [flat])
    lines = _lines(f"{target} = ", value, "", "")
    return start.removesuffix(f"{target} = None\n") + "\n".join(lines) + "\n"


def _parts(value: object) -> tuple[str, list[tuple[str, object]], str] | None:
    """The opening, the items with what comes before each, and the closing."""
    if isinstance(value, Call):
        named = [(f"{name}=", item) for name, item in value.keywords.items()]
        return f"{value.function}(", [*(("", a) for a in value.arguments), *named], ")"
    if isinstance(value, Mapping):
        return "{", [(f"{_flat(key)}: ", item) for key, item in value.items()], "}"
    if isinstance(value, list | tuple):
        opening, closing = "[]" if isinstance(value, list) else "()"
        return opening, [("", item) for item in value], closing
    return None


def _flat(value: object) -> str:
    if parts := _parts(value):
        opening, items, closing = parts
        comma = "," if opening == "(" and len(items) == 1 else ""
        return opening + _joined(items) + comma + closing
    if not isinstance(value, str) or isinstance(value, Code):
        return literal(value)
    quote = "'" if value.count('"') > value.count("'") else '"'
    # With both quotes in it, repr always uses single ones.
    inner = repr(f"{value}'\"")[1:-4]
    if quote == '"':
        inner = inner.replace("\\'", "'").replace('"', '\\"')
    return quote + inner + quote


def _joined(items: list[tuple[str, object]]) -> str:
    return ", ".join(start + _flat(item) for start, item in items)


def _lines(start: str, value: object, end: str, indent: str) -> list[str]:
    line, parts = indent + start + _flat(value) + end, _parts(value)
    if len(line) <= _WIDTH or not parts or not parts[1]:
        return [line]
    opening, items, closing = parts
    inner = indent + "    "
    body = [inner + _joined(items)]
    is_alone = len(items) == 1 and opening != "("
    if len(body[0]) > _WIDTH or not (isinstance(value, Call) or is_alone):
        comma = "" if is_alone else ","
        body = [text for s, item in items for text in _lines(s, item, comma, inner)]
    return [indent + start + opening, *body, indent + closing + end]
