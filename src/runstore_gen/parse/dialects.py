"""Check one schema file against its draft, and restate draft-07 as 2020-12."""

import difflib
from collections.abc import Iterator
from functools import cache

import jsonschema_rs

from ..errors import Finding, did_you_mean, quoted
from ..jsondata import Json, JsonPath, value_at
from . import keywords
from .source import Source

_DRAFT_07 = "http://json-schema.org/draft-07/schema"
_DRAFTS = {uri.partition("://")[2]: uri for uri in (keywords.DRAFT_2020_12, _DRAFT_07)}
_ONLY_07 = {
    "additionalItems": '"prefixItems" and "items"',
    "dependencies": '"dependentRequired" or "dependentSchemas"',
}
_NOT_IN_07 = frozenset(
    {"prefixItems", "minContains", "maxContains", "dependentRequired"}
    | {"dependentSchemas", "unevaluatedItems", "unevaluatedProperties"}
)


def _draft(document: Json) -> str | None:
    declared = document.get("$schema") if isinstance(document, dict) else None
    if declared is None:
        return keywords.DRAFT_2020_12
    return _DRAFTS.get(str(declared).partition("://")[2].removesuffix("#"))


@cache
def _meta_validator(draft: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for({"$schema": draft, "$ref": draft}, offline=True)


def check_against_meta_schema(source: Source) -> Iterator[Finding]:
    draft = _draft(source.value)
    if draft is None:
        message = f'"$schema" must be "{keywords.DRAFT_2020_12}" or "{_DRAFT_07}#".'
        yield source.finding(("$schema",), message)
        return
    roots: list[JsonPath] = [()]
    if draft == _DRAFT_07:
        # Its meta-schema does not look inside these, though a `$ref` may lead there.
        roots += [
            p
            for p, _ in keywords.walk(source.value)
            if p[-2:-1] == ("$defs",) or p[-1:] == ("contentSchema",)
        ]
    errors = (
        (root, e)
        for root in roots
        for e in _meta_validator(draft).iter_errors(value_at(source.value, root))
    )
    for root, error in errors:
        path = (*root, *error.instance_path)
        if path[-1:] == ("type",) and "anyOf" in error.schema_path:
            types = [
                "object",
                "array",
                "string",
                "number",
                "integer",
                "boolean",
                "null",
            ]
            hint = did_you_mean(str(error.instance), types)
            message = f"{quoted(error.instance)} is not a JSON Schema type.{hint}"
        else:
            subject = quoted(path[-1]) if path else "The schema"
            message = f"{subject} is malformed: {error.message[:200]}."
        yield source.finding(path, message)


def check_keywords(source: Source) -> Iterator[Finding]:
    """Refuse whatever a validator would silently pass over."""
    is_07 = _draft(source.value) == _DRAFT_07
    for path, schema in keywords.walk(source.value):
        for keyword in schema:
            if message := _keyword_mistake(schema, keyword, path, is_07):
                yield source.finding((*path, keyword), message)


def _keyword_mistake(schema: Json, keyword: str, path: JsonPath, is_07: bool) -> str:
    name = quoted(keyword)
    if keywords.is_extension(keyword):
        return _extension_mistake(schema[keyword], keyword, path)
    if keyword in keywords.UNSUPPORTED or (keyword == "$id" and path):
        return f'{name} is not supported here. Refer to a place, as in "#/$defs/Name".'
    if keyword in _ONLY_07:
        if not is_07:
            return f"{name} belongs to draft-07. Use {_ONLY_07[keyword]}."
    elif keyword not in keywords.KNOWN and keyword != "definitions":
        hint = did_you_mean(keyword, keywords.KNOWN | keywords.EXTENSIONS)
        return f"{name} is not a JSON Schema keyword." + (
            hint or ' A key of your own starts with "x-".'
        )
    if is_07 and keyword in _NOT_IN_07:
        return f'{name} is not in draft-07. Set "$schema" to draft 2020-12.'
    asserts = not keywords.is_annotation(keyword) and keyword != "definitions"
    if is_07 and asserts and keyword != "$ref" and "$ref" in schema:
        return f'Draft-07 ignores {name} beside "$ref". Put both under "allOf".'
    return ""


def _extension_mistake(value: Json, keyword: str, path: JsonPath) -> str:
    name = quoted(keyword)
    if keyword not in keywords.EXTENSIONS:
        close = difflib.get_close_matches(keyword, keywords.EXTENSIONS, cutoff=0.85)
        return f"{name} is not known.{did_you_mean(keyword, close)}" if close else ""
    if keyword == "x-store":
        return f"{name} belongs at the top of the schema." if path else ""
    if path[-2:-1] != ("properties",):
        return f"{name} belongs on a property."
    if keyword == "x-own":
        return "" if isinstance(value, bool) else f"{name} must be true or false."
    return "" if isinstance(value, str) else f"{name} must be the former name."


def to_2020_12(schema: Json) -> Json:
    """Respell the draft-07 keywords of one object schema."""
    schema = dict(schema)
    # Draft-07 lets it be anything, and tools put the reason there.
    if "deprecated" in schema:
        schema["deprecated"] = bool(schema["deprecated"])
    rest = schema.pop("additionalItems", None)
    if isinstance(schema.get("items"), list):
        schema["prefixItems"] = schema.pop("items")
        if rest is not None:
            schema["items"] = rest
    for name, rule in schema.pop("dependencies", {}).items():
        keyword = "dependentRequired" if isinstance(rule, list) else "dependentSchemas"
        schema.setdefault(keyword, {})[name] = rule
    return schema
