"""A validator that checks an ordinary value and makes it plain JSON data in one pass.

It is the field's own pydantic schema, with a dict in place of each model, so it builds no
models. It takes a part of what `plain.py` and the models take, and gives the same data.
Whatever it does not take goes to them, and they decide.
"""

from collections.abc import Callable, Mapping
from typing import Any, Never

from pydantic import BaseModel
from pydantic_core import SchemaValidator, core_schema

from .plain import misnamed
from .values import IS_JSON_VALUE

Schema = Any

_DEPTH = 16
"""The schema is unrolled this far, which spares a second pass to measure the depth."""
_OVERFLOW = 2**1024 - 2**970
"""The least integer that a double rounds to infinity."""
_LEAVES = {"str", "float", "bool", "none", "literal", "is-instance"}
_UNREACHABLE = core_schema.is_instance_schema(type("Nothing", (), {}))


class Unusual(Exception):
    """Not a `ValueError`, so that no other member of a union is tried."""


def shortcut(schema: Schema, *, is_checked: bool) -> SchemaValidator:
    """`is_checked`: the caller runs the contract's validator, so models' rules can go."""
    builder = _Builder(schema, is_checked)
    root = builder.convert(schema, 0)
    return SchemaValidator(
        core_schema.definitions_schema(root, list(builder.definitions.values())),
        core_schema.CoreConfig(strict=True),
    )


class _Builder:
    def __init__(self, schema: Schema, is_checked: bool) -> None:
        self._named = {each["ref"]: each for each in schema.get("definitions", ())}
        self._is_checked = is_checked
        self.definitions: dict[str, Schema] = {}

    def convert(self, schema: Schema, depth: int) -> Schema:
        kind = schema["type"]
        kept = {k: v for k, v in schema.items() if k not in ("ref", "serialization")}

        def beside(inner: Schema) -> Schema:
            return self.convert(inner[0] if isinstance(inner, tuple) else inner, depth)

        if IS_JSON_VALUE in schema.get("metadata", ()):
            return self._json_value(depth)
        if depth >= _DEPTH and kind in ("list", "dict", "model"):
            return _UNREACHABLE
        match kind:
            case "definitions" | "default":
                return beside(schema["schema"])
            case "definition-ref":
                name = schema["schema_ref"]
                return self._once(name, depth, lambda: beside(self._named[name]))
            case "model":
                return self._model(schema, depth + 1)
            case "list" | "dict":
                key = "items_schema" if kind == "list" else "values_schema"
                return kept | {key: self.convert(schema[key], depth + 1)}
            case "union":
                choices = list(map(beside, schema["choices"]))
                return kept | {"choices": choices, "mode": "left_to_right"}
            case "tagged-union":
                tagged = {tag: beside(each) for tag, each in schema["choices"].items()}
                return kept | {"choices": tagged}
            case "chain":
                return kept | {"steps": list(map(beside, schema["steps"]))}
            case "nullable":
                return kept | {"schema": beside(schema["schema"])}
            case "function-after" if schema["schema"]["type"] == "model":
                return beside(schema["schema"]) if self._is_checked else _UNREACHABLE
            case "function-after" if schema["schema"]["type"] in _LEAVES:
                return kept
            case "int":
                return {"gt": -_OVERFLOW, "lt": _OVERFLOW} | kept
        return kept if kind in _LEAVES else _UNREACHABLE

    def _once(self, name: str, depth: int, make: Callable[[], Schema]) -> Schema:
        ref = f"{name}@{depth}"
        if ref not in self.definitions:
            self.definitions[ref] = _UNREACHABLE
            self.definitions[ref] = core_schema.chain_schema([make()], ref=ref)
        return core_schema.definition_reference_schema(ref)

    def _json_value(self, depth: int) -> Schema:
        text = core_schema.str_schema()
        choices: dict[Any, Schema] = {
            str: core_schema.any_schema(),
            int: core_schema.int_schema(gt=-(2**63), lt=2**63 - 1),
            float: core_schema.float_schema(allow_inf_nan=False),
            bool: core_schema.any_schema(),
            type(None): core_schema.any_schema(),
        }
        if depth < _DEPTH:
            choices[list] = self._once(
                "list",
                depth,
                lambda: core_schema.list_schema(self._json_value(depth + 1)),
            )
            choices[dict] = self._once(
                "dict",
                depth,
                lambda: core_schema.dict_schema(text, self._json_value(depth + 1)),
            )
        return core_schema.tagged_union_schema(choices, type)

    def _model(self, schema: Schema, depth: int) -> Schema:
        cls, body = schema["cls"], schema["schema"]
        if body["type"] != "model-fields":
            return _UNREACHABLE
        keys = {name: info.alias or name for name, info in cls.model_fields.items()}
        fields = {
            keys[name]: core_schema.typed_dict_field(
                self.convert(field["schema"], depth),
                required=cls.model_fields[name].is_required(),
            )
            for name, field in body["fields"].items()
        }
        for name in keys.keys() - fields.keys():
            fields[name] = core_schema.typed_dict_field(
                _raising(misnamed(name, keys[name])), required=False
            )
        is_open = cls.model_config.get("extra") == "allow"
        as_dict: dict[Any, Schema] = {
            dict: core_schema.any_schema(),
            cls: core_schema.no_info_plain_validator_function(_contents_of(cls)),
        }
        checked = core_schema.typed_dict_schema(
            fields,
            extra_behavior="allow" if is_open else "forbid",
            extras_schema=self.convert(body["extras_schema"], depth)
            if is_open
            else None,
            config=core_schema.CoreConfig(strict=True),
        )
        return core_schema.chain_schema(
            [core_schema.tagged_union_schema(as_dict, type), checked]
        )


def _raising(reason: str) -> Schema:
    def refuse(_: object) -> Never:
        raise Unusual(reason)

    return core_schema.no_info_plain_validator_function(refuse)


def _contents_of(cls: type[BaseModel]) -> Callable[[BaseModel], Mapping[str, Any]]:
    fields = [(n, f.alias or n, f.default) for n, f in cls.model_fields.items()]
    keys, count = {key for _, key, _ in fields}, len(fields)

    def contents(model: BaseModel) -> Mapping[str, Any]:
        values, data = model.__dict__, {}
        if len(values) != count:
            raise Unusual
        for name, key, absent in fields:
            if (value := values[name]) is not absent:
                data[key] = value
        if extra := model.__pydantic_extra__:
            if not keys.isdisjoint(extra):
                raise Unusual
            data.update(extra)
        return data

    return contents
