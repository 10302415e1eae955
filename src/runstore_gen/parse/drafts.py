"""What each draft means, restated as draft 2020-12."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import jsonschema_rs

from ..errors import did_you_mean, quoted
from ..jsondata import Json, JsonPath
from . import keywords

_SINCE_2020 = frozenset({"prefixItems", "$dynamicRef"})
_SINCE_2019 = frozenset(
    {"minContains", "maxContains", "dependentRequired", "dependentSchemas"}
    | {"unevaluatedItems", "unevaluatedProperties", "$recursiveRef"}
)
_SINCE_07 = frozenset({"if", "then", "else"})
_SINCE_06 = frozenset({"const", "contains", "propertyNames"})
_ANNOTATION_TYPES: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("title", "description", "format", "$comment"), str),
    **dict.fromkeys(("contentEncoding", "contentMediaType"), str),
    **dict.fromkeys(("readOnly", "writeOnly"), bool),
    "examples": list,
    "contentSchema": (dict, bool),
}


@dataclass(frozen=True)
class Draft:
    name: str
    lacks: frozenset[str] = frozenset()
    """The rules of other drafts, which it ignores."""
    ref_stands_alone: bool = False
    id_keyword: str = "$id"
    has_tuple_items: bool = True
    has_boolean_bounds: bool = False
    has_nullable: bool = False


# With no `$schema`, a keyword means what it does in the draft that has it.
UNDECLARED = Draft("JSON Schema", has_boolean_bounds=True)
_2020 = Draft(
    "Draft 2020-12",
    frozenset({"additionalItems", "$recursiveRef"}),
    has_tuple_items=False,
)
_2019 = Draft("Draft 2019-09", _SINCE_2020)
_07 = Draft("Draft-07", _2019.lacks | _SINCE_2019, ref_stands_alone=True)
_06 = replace(_07, name="Draft-06", lacks=_07.lacks | _SINCE_07)
_04 = Draft("Draft-04", _06.lacks | _SINCE_06, True, "id", has_boolean_bounds=True)
_OPENAPI_3_0 = replace(_04, name="OpenAPI 3.0", has_nullable=True)
_BY_ADDRESS = {
    "json-schema.org/schema": UNDECLARED,
    "json-schema.org/draft/2020-12/schema": _2020,
    "spec.openapis.org/oas/3.1/dialect/base": _2020,
    "json-schema.org/draft/2019-09/schema": _2019,
    "json-schema.org/draft-07/schema": _07,
    "json-schema.org/draft-06/schema": _06,
    "json-schema.org/draft-04/schema": _04,
}


def named(address: object) -> Draft | None:
    return _BY_ADDRESS.get(str(address).partition("://")[2].rstrip("#/"))


def is_openapi(document: Json) -> bool:
    return isinstance(document, dict) and "openapi" in document and "info" in document


def of_file(document: Json) -> Draft | None:
    """None if it names a draft that is not known."""
    if is_openapi(document):
        if str(document["openapi"]).startswith("3.0"):
            return _OPENAPI_3_0
        return named(document.get("jsonSchemaDialect", keywords.DRAFT_2020_12))
    if isinstance(document, dict) and "$schema" in document:
        return named(document["$schema"])
    return UNDECLARED


def within(schema: Json, outer: Draft) -> Draft:
    """A part with an address of its own may have a draft of its own."""
    own = named(schema.get("$schema")) if isinstance(schema, dict) else None
    return own if own and own.id_keyword in schema else outer


def ignored(schema: Json, draft: Draft) -> Iterator[tuple[str, str]]:
    """Each rule that has no effect in its draft, and what to tell the user."""
    for keyword in schema:
        start = f"{draft.name} ignores {quoted(keyword)}"
        if keyword in draft.lacks:
            yield keyword, f'{start}. To enforce it, set "$schema" to a draft with it.'
        elif (
            draft.ref_stands_alone
            and "$ref" in schema
            and keyword != "$ref"
            and keyword in keywords.RULES
        ):
            yield keyword, f'{start} beside "$ref". To enforce it, use "allOf".'


def is_usable(keyword: str, value: Json) -> bool:
    """A malformed annotation asserts nothing either, so it is only left out."""
    return isinstance(value, _ANNOTATION_TYPES.get(keyword, object))


def to_2020_12(schema: Json, draft: Draft) -> Json:
    """Respell one object schema. What is malformed stays, for `malformed` to find."""
    schema = dict(schema)
    # Draft-07 lets it be anything, and tools put the reason there.
    if "deprecated" in schema:
        schema["deprecated"] = bool(schema["deprecated"])
    # zod writes this for an empty tuple, though the meta-schema refuses it.
    if schema.get("prefixItems") == []:
        del schema["prefixItems"]
    rest = schema.pop("additionalItems", None)
    if draft.has_tuple_items and isinstance(schema.get("items"), list):
        if positions := schema.pop("items"):
            schema["prefixItems"] = positions
        if rest is not None:
            schema["items"] = rest
    if isinstance(schema.get("dependencies"), dict):
        for name, rule in schema.pop("dependencies").items():
            kind = "dependentRequired" if isinstance(rule, list) else "dependentSchemas"
            if isinstance(known := schema.get(kind, {}), dict) and name not in known:
                schema[kind] = known | {name: rule}
            else:
                schema = also(schema, {kind: {name: rule}})
    for flag, bound in (
        ("exclusiveMinimum", "minimum"),
        ("exclusiveMaximum", "maximum"),
    ):
        if draft.has_boolean_bounds and isinstance(schema.get(flag), bool):
            is_exclusive = schema.pop(flag)
            if is_exclusive and bound in schema:
                schema[flag] = schema.pop(bound)
    if schema.pop("nullable", None) is True and isinstance(schema.get("type"), str):
        schema["type"] = list(dict.fromkeys([schema["type"], "null"]))
    if draft is _2019 and "contains" in schema:
        # Here the items that match do not count as evaluated, and `not` hides them.
        rules = ("contains", "minContains", "maxContains")
        hidden = {rule: schema.pop(rule) for rule in rules if rule in schema}
        schema = also(schema, {"not": {"not": hidden}})
    return schema


def also(schema: Json, rule: Json) -> Json:
    parts = schema.get("allOf", [])
    return schema | {"allOf": [*parts, rule]} if isinstance(parts, list) else schema


def as_written(document: Json, path: JsonPath) -> JsonPath:
    """The place in a file that a place in its restated form came from."""
    written: list[str | int] = []
    for step in path:
        if isinstance(document, dict):
            if (
                isinstance(document.get("items"), list)
                and "prefixItems" not in document
            ):
                rest = "additionalItems" if "additionalItems" in document else "items"
                step = {"prefixItems": "items", "items": rest}.get(str(step), step)
            elif step not in document and str(step).startswith("dependent"):
                step = "dependencies"
            document = document.get(step)
        elif isinstance(document, list) and isinstance(step, int):
            document = document[step] if step < len(document) else None
        written.append(step)
    return tuple(written)


@cache
def _meta_validator() -> jsonschema_rs.Validator:
    meta = {"$schema": keywords.DRAFT_2020_12, "$ref": keywords.DRAFT_2020_12}
    return jsonschema_rs.validator_for(meta, offline=True)


def malformed(schema: Json) -> Iterator[tuple[JsonPath, str]]:
    """What the meta-schema refuses in a restated schema."""
    for error in _meta_validator().iter_errors(schema):
        path = tuple(error.instance_path)
        if path[-1:] == ("type",) and "anyOf" in error.schema_path:
            hint = did_you_mean(str(error.instance), keywords.TYPES)
            listed = error.instance if isinstance(error.instance, list) else []
            if error.instance is None or None in listed:
                hint = ' Write "null" in quotes.'
            yield path, f"{quoted(error.instance)} is not a JSON Schema type.{hint}"
        elif path[-1:] == ("items",) and isinstance(error.instance, list):
            yield path, 'In draft 2020-12, a list of "items" is written "prefixItems".'
        else:
            subject = quoted(path[-1]) if path else "The schema"
            yield path, f"{subject} is malformed: {error.message[:200]}."
