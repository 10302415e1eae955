"""Groups of schema cases, in the JSON Schema Test Suite's format."""

import json

from . import ROOT

SUITE = ROOT.parent / "shared/json-schema-test-suite/draft2020-12"
SCHEMASTORE = ROOT.parent / "shared/schemastore/sample.json"
DRAFT = "https://json-schema.org/draft/2020-12/schema"
CASES = json.loads((ROOT / "tests/cases/schemas.json").read_text("utf-8"))
REAL_WORLD = json.loads((ROOT / "tests/cases/real-world.json").read_text("utf-8"))


def record_schema(properties, **more):
    return {
        "$schema": DRAFT,
        "title": "Thing",
        "type": "object",
        "properties": properties,
        **more,
    }


def with_store(schema):
    """The schema with a key and a store that can create and patch every property."""
    names = [*schema.get("properties", ())]
    for part in schema.get("allOf", ()):
        part = (
            schema["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part
        )
        names += [name for name in part.get("properties", ()) if name not in names]
    return schema | {
        "properties": {"storeKey": {"type": "string"}, **schema.get("properties", {})},
        "required": ["storeKey", *schema.get("required", ())],
        "x-store": {
            "name": "ThingStore",
            "table": "things",
            "key": "storeKey",
            "create": {"fields": ["storeKey", *names]},
            "update": {"fields": names},
        },
    }


def _entries(value):
    if isinstance(value, dict):
        yield from value.items()
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _entries(item)


def _is_local(schema):
    return isinstance(schema, bool) or not any(
        key in ("$id", "$anchor", "$dynamicRef", "$dynamicAnchor")
        or (key == "$ref" and isinstance(value, str) and not value.startswith("#"))
        or (key == "$schema" and value != DRAFT)
        for key, value in _entries(schema)
    )


def _moved(value):
    if isinstance(value, list):
        return list(map(_moved, value))
    if not isinstance(value, dict):
        return value
    return {
        key: "#/$defs/Subject" + item[1:]
        if key == "$ref" and isinstance(item, str)
        else item
        if key in ("enum", "const")
        else _moved(item)
        for key, item in value.items()
    }


def wrapped(schema):
    """Any schema as the one property of a record."""
    value = {"value": {"$ref": "#/$defs/Subject"}}
    return record_schema(
        value, required=["value"], **{"$defs": {"Subject": _moved(schema)}}
    )


def suite_groups():
    return [
        {
            "description": f"{path.stem}: {group['description']}",
            "schema": wrapped(group["schema"]),
            "tests": [
                test | {"data": {"value": test["data"]}} for test in group["tests"]
            ],
        }
        for path in sorted(SUITE.rglob("*.json"))
        for group in json.loads(path.read_text("utf-8"))
        if _is_local(group["schema"])
    ]
