"""Self-contained JSON Schemas derived from a record's contract."""

from collections.abc import Mapping

from .ir import Record
from .ir.methods import Method, Parameter, Update
from .ir.stores import Store
from .jsondata import Json, JsonPath, value_at
from .names import Namespace
from .parse import keywords
from .parse.bundle import ref_target


def assertions_only(schema: Mapping[str, Json]) -> Json:
    """The schema for a validator to carry: no annotations, so no `format` either."""
    dropped = keywords.ANNOTATIONS - {"$schema", "$defs"}
    return keywords.without(dict(schema), dropped.__contains__)


def input_methods(store: Store | None) -> list[Method]:
    """One method for each of a store's input types."""
    found: dict[str, Method] = {}
    for method in store.methods if store else ():
        if method.input_type:
            found.setdefault(method.input_type, method)
    return list(found.values())


def input_description(method: Method) -> str:
    if isinstance(method.action, Update):
        return "The values that an update may set."
    return "The input that creates a record."


def input_contract(record: Record, method: Method) -> Json:
    """The schema of the keywords of a method that has an `input_type`."""
    required = [p.name for p in method.keywords if p.presence == "required"]
    body = {
        "$schema": keywords.DRAFT_2020_12,
        "title": method.input_type,
        "description": input_description(method),
        "type": "object",
        **({"required": required} if required else {}),
        "additionalProperties": False,
        "properties": {p.name: _parameter_schema(record, p) for p in method.keywords},
    }
    return _with_definitions(record, body)


def _parameter_schema(record: Record, parameter: Parameter) -> Json:
    stored = parameter.stored
    assert stored, "Only fields make up an input type."
    schemas = [value_at(record.contract, path) for path in stored.field.schemas]
    # Columns have no place for a key that the schema does not list.
    if parts := [part.name for part in stored.parts]:
        schemas.append(
            {"properties": dict.fromkeys(parts, True), "additionalProperties": False}
        )
    return {"allOf": schemas} if len(schemas) > 1 else next(iter(schemas), True)


def _with_definitions(record: Record, body: Json) -> Json:
    """Add the definitions that `body` reaches. The record, as `#`, becomes one."""
    root_key = Namespace(record.contract.get("$defs", ())).claim(record.name)
    reached: list[JsonPath] = []

    def relink(schema: Json, _: JsonPath) -> Json:
        if "$ref" not in schema:
            return schema
        target = ref_target(schema["$ref"])
        if target not in reached:
            reached.append(target)
        return schema if target else schema | {"$ref": f"#/$defs/{root_key}"}

    body = keywords.rewrite(body, relink)
    root = {k: v for k, v in record.contract.items() if k not in ("$schema", "$defs")}
    definitions = {
        (path[1] if path else root_key): keywords.rewrite(
            value_at(record.contract, path) if path else root, relink
        )
        for path in reached
    }
    return body | ({"$defs": definitions} if definitions else {})
