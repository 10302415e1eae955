"""A real JSON Schema validator for a contract, or for places in it."""

from collections.abc import Iterable, Mapping

import jsonschema_rs

from .jsondata import Json, JsonPath, pointer

_UNION_MARK = "x-union"


def compile_validator(contract: Mapping[str, Json]) -> jsonschema_rs.Validator:
    return jsonschema_rs.Draft202012Validator(
        dict(contract), validate_formats=False, offline=True
    )


def fault_paths(error: jsonschema_rs.ValidationError) -> list[JsonPath]:
    """The values at fault. A missing or forbidden key counts as the value."""
    path = tuple(error.instance_path)
    kind = error.kind
    kinds = jsonschema_rs.ValidationErrorKind
    if isinstance(kind, kinds.Required):
        return [(*path, kind.property)]
    if isinstance(kind, kinds.AdditionalProperties | kinds.UnevaluatedProperties):
        return [(*path, key) for key in kind.unexpected]
    return [path]


def opaque_unions(schema: Json, _: JsonPath) -> Json:
    """The same rules, for `keywords.rewrite`, with each union giving one fault.

    The validator explains every branch of a union, and so exponentially many if they
    nest. It explains nothing under `if`.
    """
    for keyword in ("anyOf", "oneOf"):
        if keyword in schema:
            failure = {"not": {_UNION_MARK: keyword}}
            rule = {"if": {keyword: schema.pop(keyword)}, "else": failure}
            schema["allOf"] = [*schema.get("allOf", ()), rule]
    return schema


def fault_keyword(error: jsonschema_rs.ValidationError) -> str:
    """The keyword that was broken, as it was written before `opaque_unions`."""
    kind = error.kind
    kinds = jsonschema_rs.ValidationErrorKind
    if isinstance(kind, kinds.Not) and isinstance(kind.schema, dict):
        return str(kind.schema.get(_UNION_MARK, kind.name))
    return kind.name


class Judge:
    """Says whether a value satisfies places in one contract."""

    def __init__(self, contract: Mapping[str, Json]) -> None:
        self._validators = jsonschema_rs.validator_map_for(
            dict(contract), validate_formats=False, offline=True
        )

    def admits(self, schemas: Iterable[JsonPath], value: Json) -> bool:
        return all(
            self._validators["#" + pointer(path)].is_valid(value) for path in schemas
        )
