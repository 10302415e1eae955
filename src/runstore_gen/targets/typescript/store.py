"""The methods of `store.ts`."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...ir import Record
from ...ir.store import Operation, Store
from .. import operations
from .syntax import WIDTH, doc_comment, scalar, variable
from .types import Member

_TYPES = {"text": "string", "integer": "number", "real": "number", "boolean": "boolean"}
_AS_VOID = "The same call, for an interface whose `update` returns nothing."


@dataclass(frozen=True)
class Method:
    comment: list[str]
    signature: str
    call: str
    overloads: list[Member] = field(default_factory=list)


def methods(record: Record, store: Store) -> Iterator[Method]:
    row = f"types.{record.name}"
    key = variable(store.table.key.field.name, "epoch", "patch", "params")
    by_key = f"{key}: {_TYPES[store.table.key.kind]}"
    patch = f"patch: {row}Patch"
    yield Method(
        doc_comment(operations.CREATE),
        _signature("createOrResume", [f"input: {row}Create"], row),
        "create(input)",
    )
    yield Method(
        doc_comment(operations.GET),
        _signature("get", [by_key], f"{row} | null"),
        f"get({key})",
    )
    # A `Promise<boolean>` is not a `Promise<void>`, so one signature cannot serve both.
    yield Method(
        [],
        _signature("update", [by_key, patch], "boolean | void"),
        f"update({key}, patch)",
        [
            Member(doc_comment(text), _signature("update", [by_key, patch], result))
            for text, result in ((operations.UPDATE, "boolean"), (_AS_VOID, "void"))
        ],
    )
    if store.fence:
        yield Method(
            doc_comment(operations.update_fenced(store)),
            _signature("updateFenced", [by_key, "epoch: number", patch], "boolean"),
            f"updateFenced({key}, epoch, patch)",
        )
    for operation in store.operations:
        yield _declared(operation, record.name, key, by_key)


def _declared(operation: Operation, record: str, key: str, by_key: str) -> Method:
    typed = [f"{each.name}: {_TYPES[each.kind]}" for each in operation.parameters]
    parameters, params = [f"params: {{ {'; '.join(typed)} }}"], "params"
    if not typed:
        parameters, params = [], "{}"
    elif operation.positional:
        (only,) = operation.parameters
        name = variable(only.name)
        parameters = [f"{name}: {_TYPES[only.kind]}"]
        params = f"{{ {name} }}" if name == only.name else f"{{ {only.name}: {name} }}"
    arguments = [scalar(operation.name), params]
    if operation.kind == "command":
        parameters.insert(0, by_key)
        arguments.insert(1, key)
    row = f"types.{operation.result_type or record}"
    result = {"many": f"{row}[]", "delete": "number"}.get(
        operation.kind, f"{row} | null"
    )
    return Method(
        doc_comment(operation.description),
        _signature(operation.name, parameters, result),
        f"{operation.kind}({', '.join(arguments)})",
    )


def _signature(name: str, parameters: list[str], result: str) -> str:
    listed = ", ".join(parameters)
    if len(f"  {name}({listed}): Promise<{result}> {{") > WIDTH:
        listed = "".join(f"\n    {each}," for each in parameters) + "\n  "
    return f"{name}({listed}): Promise<{result}>"
