"""A real JSON Schema validator for a contract, or for places in it."""

from collections.abc import Iterable, Mapping

import jsonschema_rs

from .jsondata import Json, JsonPath, pointer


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
