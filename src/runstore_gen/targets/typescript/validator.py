"""The validator: generated checks where the shapes are exact, and a library elsewhere."""

from collections.abc import Container

from ...contracts import assertions_only
from ...ir import Record
from ...ir import shapes as ir
from ...jsondata import Json, JsonPath
from ...names import pascal_case
from ...parse import keywords
from ...parse.patterns import in_unicode_mode
from ..job import Job
from .checks import CheckWriter
from .copiers import copier_fields
from .syntax import literal, lower_first, object_key

LIBRARY = {"@cfworker/json-schema": "4.6.0"}


def render_validator(job: Job) -> dict[str, str]:
    records = job.project.records
    exact = {n: d for r in records if r.exact for n, d in r.definitions.items()}
    writer = CheckWriter(exact, job.project.definitions)
    stored = {
        record.name: {o: _field_rules(record, o, writer, exact) for o in owners}
        for record in records
        if (owners := _owners(job, record))
    }
    inexact = {r.name: _library_schema(r) for r in records if r.name not in exact}
    copiers = copier_fields(job.project)
    variables = {record.name: lower_first(record.name) for record in records}
    values: dict[str, dict[str, object]] = {
        "checks.ts": {"functions": writer.functions.values(), "schemas": inexact},
        "validator.ts": {"records": variables, "copiers": copiers},
    }
    if copiers:
        values["copiers.ts"] = {"copiers": copiers}
    if stored:
        rules = (r for o in stored.values() for f in o.values() for r in f.values())
        uses_rules = any(rule.startswith("rules.") for rule in rules)
        values["contract.ts"] = {"records": stored, "uses_rules": uses_rules}
    runtime = ["contract", "copying", "json", "rules"]
    runtime += ["library"] if inexact else []
    return {
        path: job.render(f"typescript/{path}.j2", **each)
        for path, each in values.items()
    } | {
        f"runtime/{module}.ts": job.copy(f"typescript/runtime/{module}.ts", "//")
        for module in runtime
    }


def _owners(job: Job, record: Record) -> list[str]:
    """The types whose fields the record's store checks one by one."""
    if not (store := job.project.store_of(record)):
        return []
    names = [record.name]
    for stored in (each for each in store.fields if each.parts):
        shape = stored.field.shape
        while isinstance(shape, ir.Ref):
            name, shape = shape.name, record.definitions[shape.name].shape
        names.append(name)
    return list(dict.fromkeys(names))


def _field_rules(
    record: Record, owner: str, writer: CheckWriter, exact: Container[str]
) -> dict[str, str]:
    shape = record.definitions[owner].shape
    assert isinstance(shape, ir.Object)

    def rule(field: ir.Field) -> str:
        if owner not in exact:
            places = literal(field.schemas, "    ", taken=50)
            return f"/* @__PURE__ */ checks.validatorOf{record.name}.rule({places})"
        name = writer.rule(field.shape, owner + pascal_case(field.name))
        return name if name.startswith("rules.") else f"checks.{name}"

    return {object_key(field.name): rule(field) for field in shape.fields}


def _library_schema(record: Record) -> str:
    return literal(keywords.rewrite(assertions_only(record.contract), _for_library))


def _for_library(schema: Json, _: JsonPath) -> Json:
    if "pattern" in schema:
        schema["pattern"] = in_unicode_mode(schema["pattern"])
    if "patternProperties" in schema:
        rules: Json = {}
        for pattern, rule in schema["patternProperties"].items():
            pattern = in_unicode_mode(pattern)
            while pattern in rules:
                pattern = f"(?:{pattern})"
            rules[pattern] = rule
        schema["patternProperties"] = rules
    if "properties" in schema:
        # It stops at the first property that fails, so a union's tag should come first.
        ordered = sorted(schema["properties"].items(), key=lambda p: not _is_tag(p[1]))
        schema["properties"] = dict(ordered)
    return schema


def _is_tag(schema: Json) -> bool:
    return isinstance(schema, dict) and ("const" in schema or "enum" in schema)
