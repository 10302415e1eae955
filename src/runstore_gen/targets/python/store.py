"""`store.py`: the typed methods of the sync and async stores."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ir import Record
from ...ir.shapes import Field
from ...ir.store import Operation, Store
from ...names import Namespace
from .. import operations as described
from ..job import Job
from .formatting import docstring, importable, literal, module
from .hints import input_hints, union

_IMPORTS = {
    "asyncio": "import asyncio",
    # No field or store can have a name that starts with _.
    "_cast": "from typing import cast as _cast",
    "_stores": "from ._runtime import stores as _stores",
} | importable(
    {
        "collections.abc": "Mapping Sequence",
        "typing": "Literal",
        ".": "models",
        "._runtime.location": "Address",
        "._runtime.plans": "UNCHANGED Unchanged",
        "._runtime.values": "MISSING Impossible JsonInput Missing",
        "._spec": "SPEC",
    }
)
_SCALARS = {"text": "str", "integer": "int", "real": "float", "boolean": "bool"}
_CLEARING = (
    "`None` clears a field, or `MISSING` if it may be null. "
    "A keyword that is left out is left alone."
)


@dataclass(frozen=True)
class _Method:
    name: str
    parameters: str
    returns: str
    plan: str
    docstring: str
    narrows: bool


def render_store(job: Job, store: Store) -> str:
    arguments = "location, table, dry_run"
    stores = [
        {"name": store.name, "base": "_stores.SyncStore", "def": "def", "wait": ""}
        | {"migrate": f"_migrate({arguments})"},
        {
            "name": f"Async{store.name}",
            "base": "_stores.AsyncStore",
            "def": "async def",
            "wait": "await ",
        }
        | {"migrate": f"await asyncio.to_thread(_migrate, {arguments})"},
    ]
    methods = list(_methods(job.record, store))
    body = job.render(
        "python/store.py.j2", root=job.record.name, stores=stores, methods=methods
    )
    return module(job.header, f"The stores of `{job.record.name}`.", body, _IMPORTS)


def _method(
    name: str,
    plan: str,
    returns: str,
    text: str,
    positional: dict[str, str],
    keywords: dict[str, str],
    operation: Operation | None = None,
) -> _Method:
    parameters = ["self", *(f"{n}: {hint}" for n, hint in positional.items())]
    if keywords:
        parameters += ["*", *(f"{n}: {hint}" for n, hint in keywords.items())]
    arguments = [
        *([literal(operation.name)] if operation else []),
        *positional,
        *keywords,
    ]
    call = f"{plan}({', '.join(arguments)})"
    narrows = bool(operation and operation.result_type)
    return _Method(
        name, ", ".join(parameters), returns, call, docstring(text, 8), narrows
    )


def _methods(record: Record, store: Store) -> Iterator[_Method]:
    model = f"models.{record.name}"
    key_column = store.table.key
    key = {key_column.field.python_name: _SCALARS[key_column.kind]}
    create = {
        f.python_name: _create_hint(record, store, f) for f in store.create_fields
    }
    patch = {
        f.python_name: f"{_hint(record, f, 'Unchanged')} = UNCHANGED"
        for f in store.update_fields
    }
    yield _method("create_or_resume", "create", model, described.CREATE, {}, create)
    yield _method("get", "get", f"{model} | None", described.GET, key, {})
    yield _method(
        "update", "update", "bool", f"{described.UPDATE}\n\n{_CLEARING}", key, patch
    )
    if store.fence:
        epoch = {Namespace([*key, *patch], "_").claim("epoch"): "int"}
        text = described.update_fenced(store)
        yield _method(
            "update_fenced", "update_fenced", "bool", text, key | epoch, patch
        )
    for op in store.operations:
        given = {p.python_name: _SCALARS[p.kind] for p in op.parameters}
        returns = {"many": f"list[{model}]", "delete": "int"}.get(
            op.kind, f"models.{op.result_type or record.name} | None"
        )
        positional, keywords = (given, {}) if op.positional else ({}, given)
        if op.kind == "command":
            positional = key
        yield _method(
            op.python_name, op.kind, returns, op.description, positional, keywords, op
        )


def _hint(record: Record, field: Field, *more: str) -> str:
    absent = [] if field.required else ["Missing" if field.nullable else "None"]
    return union([*input_hints(record, field.shape), *more, *absent])


def _create_hint(record: Record, store: Store, field: Field) -> str:
    if field.name in store.create_defaults:
        return f"{_hint(record, field, 'Unchanged')} = UNCHANGED"
    if field.required:
        return _hint(record, field)
    return f"{_hint(record, field)} = {'MISSING' if field.nullable else 'None'}"
