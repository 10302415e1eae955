"""The record's reference page."""

import re
from collections.abc import Iterable, Iterator, Mapping

from ..errors import quoted
from ..ir import Record
from ..ir import shapes as ir
from ..ir.store import Column, Operation, Store
from ..parse import keywords
from ..parse.conjunction import expand
from ..sql.dialects import DIALECTS
from . import operations as described
from .job import Job
from .prose import markdown_code as code
from .prose import markdown_text as text

# Mermaid refuses to draw more.
_MAX_EDGES = 200
_RETURNS = {
    "one": "a record or nothing",
    "many": "a list of records",
    "command": "the new record or nothing",
    "delete": "the count",
}


def render(job: Job) -> dict[str, str]:
    record, store = job.record, job.record.store
    others = sorted(name for name in record.definitions if name != record.name)
    page = job.render(
        "docs/README.md.j2",
        root=_section(record, record.root),
        types=[_section(record, record.definitions[name]) for name in others],
        edges=list(_edges(record))[:_MAX_EDGES],
        store=store and _store(store),
    )
    return {"README.md": page}


def _section(record: Record, definition: ir.Definition) -> dict[str, object]:
    shape = definition.shape
    if isinstance(shape, ir.Object):
        rows = [_field_row(record, field) for field in shape.fields]
        summary = {
            ir.Anything(): "Unknown keys are kept.",
            ir.Nothing(): "Unknown keys are refused.",
        }.get(shape.extra, f"Any other key holds: {_type(shape.extra)}.")
    else:
        rows, summary = [], f"Type: {_type(shape)}."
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
        "; ".join([_type(field.shape), *rules]),
        "yes" if field.required else "",
        text(field.description),
    ]


def _type(shape: ir.Shape) -> str:
    match shape:
        case ir.Ref(name):
            return f"[{name}](#{name.lower()})"
        case ir.Union(members):
            return (
                "any but null"
                if shape == ir.ANY_BUT_NULL
                else " or ".join(map(_type, members))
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
        f"({_type(shape)})" if isinstance(shape, ir.Union | ir.Choice) else _type(shape)
    )


def _limited(name: str, bounds: Mapping[str, float | None]) -> str:
    given = [f"{sign} {bound}" for sign, bound in bounds.items() if bound is not None]
    return f"{name} ({', '.join(given)})" if given else name


def _edges(record: Record) -> Iterator[str]:
    """Which types hold which others. Names of plain values would only crowd the picture."""
    nodes = {
        name: f'n{index}["{name}"]' for index, name in enumerate(record.definitions)
    }
    for name, definition in reversed(list(record.definitions.items())):
        shape = definition.shape
        parts = (
            [(f.name, f.shape) for f in shape.fields]
            if isinstance(shape, ir.Object)
            else [("", shape)]
        )
        for key, part in parts:
            label = re.sub(r"[^\w]", lambda match: f"#{ord(match.group())};", key)
            arrow = f'-->|"{label}"|' if label else "-->"
            for target in dict.fromkeys(ir.references(part)):
                held = record.definitions[target].shape
                if isinstance(held, ir.Object) or ir.references(held):
                    yield f"{nodes[name]} {arrow} {nodes[target]}"


def _store(store: Store) -> dict[str, object]:
    table = store.table
    return {
        "name": store.name,
        "table": code(table.name),
        "columns": [_column_row(store, column) for column in table.columns],
        "indexes": [[code(i.name), _codes(i.columns)] for i in table.indexes],
        "operations": [
            *_built_in_rows(store),
            *(_operation_row(store, o) for o in store.operations),
        ],
    }


def _codes(names: Iterable[str]) -> str:
    return ", ".join(map(code, names))


def _column_row(store: Store, column: Column) -> list[str]:
    held = ".".join(field.name for field in (column.field, column.part) if field)
    notes = {"key": column.name == store.table.key.name, "not null": column.not_null}
    return [
        code(column.name),
        code(held),
        *(dialect.types[column.kind] for dialect in DIALECTS),
        ", ".join(note for note, applies in notes.items() if applies),
    ]


def _built_in_rows(store: Store) -> Iterator[list[str]]:
    key = code(store.table.key.field.name)
    create = _codes(field.name for field in store.create_fields)
    patch = _codes(field.name for field in store.update_fields)
    yield [code("createOrResume"), create, "the record", text(described.CREATE)]
    yield [code("get"), key, _RETURNS["one"], text(described.GET)]
    yield [
        code("update"),
        f"{key}, and any of {patch}",
        "a boolean",
        text(described.UPDATE),
    ]
    if store.fence:
        takes = f"{key}, an epoch, and a patch"
        yield [
            code("updateFenced"),
            takes,
            "a boolean",
            text(described.update_fenced(store)),
        ]


def _operation_row(store: Store, operation: Operation) -> list[str]:
    key = [store.table.key.field.name] if operation.kind == "command" else []
    clauses = {
        "Sets": operation.set,
        "Where": operation.where,
        "Order": operation.order_by,
    }
    sql = [f"{label}: {code(clause)}" for label, clause in clauses.items() if clause]
    return [
        code(operation.name),
        _codes([*key, *(parameter.name for parameter in operation.parameters)]),
        _RETURNS[operation.kind],
        "<br>".join(filter(None, [text(operation.description), *sql])),
    ]
