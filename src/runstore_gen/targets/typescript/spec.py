"""The description of a store that `runtime/spec.ts` declares."""

import json
from dataclasses import asdict

from ...dialects import DIALECTS
from ...ir.methods import (
    DEFAULT_MAX_BYTES,
    Delete,
    Method,
    Parameter,
    Select,
    StoredField,
    Update,
)
from ...ir.project import Project
from ...ir.stores import Store
from ...jsondata import Json
from ...sql.methods import MethodSql, method_sql, select_list


def store_spec(project: Project, store: Store) -> Json:
    """All of it but the contract, which is code."""
    dialects = [DIALECTS[name] for name in project.dialects]
    return {
        "attribute": store.attribute,
        "record": store.record,
        "tables": store.tables_used,
        "key": [part.field.name for part in store.key],
        "fields": [_field(store, stored) for stored in store.fields],
        "selectList": {d.name: select_list(store.table, d) for d in dialects},
        "methods": {
            method.name: _method(store, method)
            | {"sql": {d.name: _sql(method_sql(store, method, d)) for d in dialects}}
            for method in store.methods
        },
    }


def _if_set(**values: Json) -> Json:
    return {name: value for name, value in values.items() if value}


def _field(store: Store, stored: StoredField) -> Json:
    parts = [{"part": part.name} for part in stored.parts] or [{}]
    return {
        "name": stored.field.name,
        **_if_set(
            owner=stored.owner != store.record and stored.owner,
            required=stored.field.required,
            maxBytes=stored.max_bytes != DEFAULT_MAX_BYTES and stored.max_bytes,
        ),
        "columns": [
            {"name": column.name, "kind": column.kind}
            | part
            | _if_set(indexed=store.table.is_indexed(column.name))
            for column, part in zip(stored.columns, parts, strict=True)
        ],
    }


def _method(store: Store, method: Method) -> Json:
    action, result = method.action, method.result
    spec = {
        "action": type(action).__name__.lower(),
        **_if_set(
            positional=[_parameter(store, each) for each in method.positional],
            keywords=[_parameter(store, each) for each in method.keywords],
        ),
        "result": result.form,
        **({"field": result.field.field.name} if result.field else {}),
        **_if_set(
            default=result.default is not None and json.dumps(result.default),
            guarantees=[field.name for field in result.guarantees],
            skipsInvalidRows=result.skips_invalid_rows,
        ),
    }
    match action:
        case Select(page=page) if page:
            spec["page"] = asdict(page)
        case Update(fence=fence) if fence:
            spec["fence"] = fence.parameter
        case Update(verifies=True):
            spec["verifies"] = [each.column for each in action.assignments]
        case Delete(in_batches=True):
            spec["inBatches"] = True
    return spec


def _parameter(store: Store, parameter: Parameter) -> Json:
    spec: Json = {"name": parameter.name}
    if parameter.python_name != parameter.name:
        spec["slot"] = parameter.python_name
    if stored := parameter.stored:
        is_whole = stored in store.fields
        spec["field"] = stored.field.name if is_whole else _field(store, stored)
    else:
        spec["kind"] = "keys" if parameter.holds_keys else parameter.kind
    if parameter.presence != "required":
        spec["presence"] = parameter.presence
    if parameter.presence == "defaulted":
        spec["default"] = parameter.default
    if parameter.minimum is not None:
        spec["minimum"] = parameter.minimum
    return spec | _if_set(isTextOperand=parameter.is_text_operand)


def _sql(sql: MethodSql) -> Json:
    return _if_set(
        statements=sql.statements,
        assignments=sql.assignments,
        existing=sql.existing,
        preview=sql.preview,
        after=sql.after,
        anchorColumns=sql.anchor_columns,
        anchor=sql.anchor,
        fenceRises=sql.fence_rises,
        fenceClears=sql.fence_clears,
        fenceState=sql.fence_state,
    )
