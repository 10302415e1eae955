"""What each JSON Schema keyword is to the generator."""

from collections.abc import Callable, Iterator

from ..jsondata import Json, JsonPath

DRAFT_2020_12 = "https://json-schema.org/draft/2020-12/schema"

TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")

ANNOTATIONS = frozenset(
    {"$schema", "$id", "$comment", "$defs", "title", "description", "default"}
    | {"examples", "deprecated", "readOnly", "writeOnly", "format"}
    | {"contentEncoding", "contentMediaType", "contentSchema"}
)
# The generated types enforce these.
TYPED = frozenset(
    {"$ref", "allOf", "anyOf", "type", "enum", "const", "properties", "required"}
    | {"additionalProperties", "items", "minItems", "maxItems", "minLength"}
    | {"maxLength", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}
)
# A validator on the bundled contract enforces these.
VALIDATED = frozenset(
    {"oneOf", "not", "if", "then", "else", "pattern", "multipleOf", "prefixItems"}
    | {"contains", "minContains", "maxContains", "uniqueItems", "unevaluatedItems"}
    | {"patternProperties", "propertyNames", "minProperties", "maxProperties"}
    | {"dependentRequired", "dependentSchemas", "unevaluatedProperties"}
)
KNOWN = ANNOTATIONS | TYPED | VALIDATED
# All that assert something in some draft.
RULES = (
    TYPED
    | VALIDATED
    | {"additionalItems", "dependencies", "$dynamicRef", "$recursiveRef"}
)
EXTENSIONS = frozenset({"x-store", "x-renamed-from", "x-own"})

_HOLDS_ONE = frozenset(
    {"additionalProperties", "items", "not", "if", "then", "else", "contains"}
    | {"propertyNames", "unevaluatedItems", "unevaluatedProperties", "contentSchema"}
    | {"additionalItems"}
)
_HOLDS_LIST = frozenset({"allOf", "anyOf", "oneOf", "prefixItems", "items"})
_HOLDS_MAP = frozenset(
    {"$defs", "definitions", "properties", "patternProperties", "dependentSchemas"}
    | {"dependencies"}
)
# These apply to the value itself, not to a part of it.
IN_PLACE = frozenset(
    {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"}
)


def ref_target(ref: str) -> JsonPath:
    """The place that a bundled `$ref` names."""
    return tuple(ref.split("/")[1:])


def subschemas(schema: Json) -> Iterator[tuple[JsonPath, Json]]:
    """The schemas directly inside one, in any draft, with their relative paths."""
    if not isinstance(schema, dict):
        return
    for keyword, value in schema.items():
        found: list[tuple[JsonPath, Json]] = []
        if keyword in _HOLDS_LIST and isinstance(value, list):
            found = [((keyword, index), item) for index, item in enumerate(value)]
        elif keyword in _HOLDS_MAP and isinstance(value, dict):
            found = [((keyword, name), item) for name, item in value.items()]
        elif keyword in _HOLDS_ONE:
            found = [((keyword,), value)]
        yield from (entry for entry in found if isinstance(entry[1], dict | bool))


def walk(schema: Json, path: JsonPath = ()) -> Iterator[tuple[JsonPath, Json]]:
    """Every object schema in a document, outermost first."""
    if isinstance(schema, dict):
        yield path, schema
        for step, child in subschemas(schema):
            yield from walk(child, path + step)


def rewrite(
    schema: Json, change: Callable[[Json, JsonPath], Json], path: JsonPath = ()
) -> Json:
    """A copy with `change` applied to each object schema, innermost first."""
    if not isinstance(schema, dict):
        return schema
    copy = {
        keyword: value.copy() if isinstance(value, dict | list) else value
        for keyword, value in schema.items()
    }
    for step, child in subschemas(schema):
        holder: Json = copy if len(step) == 1 else copy[step[0]]
        holder[step[-1]] = rewrite(child, change, path + step)
    return change(copy, path)


def without(schema: Json, unwanted: Callable[[str], bool]) -> Json:
    """A copy without some keywords, at any depth."""
    return rewrite(
        schema, lambda node, _: {k: v for k, v in node.items() if not unwanted(k)}
    )


def is_extension(keyword: str) -> bool:
    return keyword.startswith("x-")


def is_annotation(keyword: str) -> bool:
    return keyword in ANNOTATIONS or is_extension(keyword)
