"""The reference page's account of records and their types."""

import re
from collections.abc import Iterator, Mapping

from ...errors import quoted
from ...ir import Record
from ...ir import shapes as ir
from ...parse import keywords
from ...parse.conjunction import expand
from ...text import markdown_code as code
from ...text import markdown_text as text


def section(record: Record, definition: ir.Definition) -> dict[str, object]:
    shape = definition.shape
    if isinstance(shape, ir.Object):
        rows = [_field_row(record, field) for field in shape.fields]
        summary = {
            ir.Anything(): "Unknown keys are kept.",
            ir.Nothing(): "Unknown keys are refused.",
        }.get(shape.extra, f"Any other key holds: {type_text(shape.extra)}.")
    else:
        rows, summary = [], f"Type: {type_text(shape)}."
    return {
        "name": definition.name,
        "description": text(definition.description),
        "rows": rows,
        "summary": summary,
    }


def _field_row(record: Record, field: ir.Field) -> list[str]:
    schemas = [
        s
        for s in expand(record.contract, field.schemas).values()
        if isinstance(s, dict)
    ]
    rules = [
        code(
            f"{keyword}: {quoted(value)}"
            if not isinstance(value, dict | list)
            else keyword
        )
        for schema in schemas
        for keyword, value in schema.items()
        if keyword in keywords.VALIDATED
    ]
    return [
        code(field.name),
        code(field.python_name),
        "; ".join([type_text(field.shape), *rules]),
        "yes" if field.required else "",
        text(field.description),
    ]


def type_text(shape: ir.Shape) -> str:
    match shape:
        case ir.Ref(name):
            return f"[{name}](#{name.lower()})"
        case ir.Union(members):
            return (
                "any but null"
                if shape == ir.ANY_BUT_NULL
                else " or ".join(map(type_text, members))
            )
        case ir.Choice(_, values):
            return ", ".join(code(quoted(value)) for value in values)
        case ir.Number(integer, least, most, above, below):
            bounds = {"≥": least, ">": above, "≤": most, "<": below}
            return _limited("integer" if integer else "number", bounds)
        case ir.String(least, most):
            return _limited("string", {"length ≥": least or None, "length ≤": most})
        case ir.Array(items, least, most):
            bounds = {"length ≥": least or None, "length ≤": most}
            return _limited(f"array of {_grouped(items)}", bounds)
        case ir.Map(values):
            return f"map of {_grouped(values)}"
    return {ir.Boolean(): "boolean", ir.Null(): "null", ir.Nothing(): "never"}.get(
        shape, "any"
    )


def _grouped(shape: ir.Shape) -> str:
    return (
        f"({type_text(shape)})"
        if isinstance(shape, ir.Union | ir.Choice)
        else type_text(shape)
    )


def _limited(name: str, bounds: Mapping[str, float | None]) -> str:
    given = [f"{sign} {bound}" for sign, bound in bounds.items() if bound is not None]
    return f"{name} ({', '.join(given)})" if given else name


def mermaid_text(name: str) -> str:
    return re.sub(r"\W", lambda match: f"#{ord(match.group())};", name)


def edges(record: Record) -> Iterator[str]:
    """Which types hold which others. Names of plain values would only crowd the picture."""
    nodes = {name: f'n{name}["{name}"]' for name in record.definitions}
    for name, definition in reversed(list(record.definitions.items())):
        shape = definition.shape
        parts = (
            [(f.name, f.shape) for f in shape.fields]
            if isinstance(shape, ir.Object)
            else [("", shape)]
        )
        for key, part in parts:
            arrow = f'-->|"{mermaid_text(key)}"|' if key else "-->"
            for target in dict.fromkeys(ir.references(part)):
                held = record.definitions[target].shape
                if isinstance(held, ir.Object) or ir.references(held):
                    yield f"{nodes[name]} {arrow} {nodes[target]}"
