"""`_spec.py`: the data that drives the stores' runtime."""

from ...dialects import DIALECTS
from ...ir import Record
from ...ir.methods import (
    DEFAULT_MAX_BYTES,
    Delete,
    Method,
    Parameter,
    StoredField,
    Update,
)
from ...ir.project import Project
from ...ir.shapes import Anything, references
from ...ir.stores import Store
from ...sql.methods import MethodSql, method_sql, select_list
from .. import tanstack
from ..job import Job
from .data_layout import data_module
from .formatting import Code, call, importable
from .models import contract_call

_IMPORTS = {"Any": "from typing import Any"} | importable(
    {
        ".": "models",
        "._contract": "CONTRACT",
        "._runtime.spec": "Column Method Parameter Spec Sql StoredField",
    }
)


def render_spec(job: Job) -> str:
    project = job.project
    specs = {
        store.python_attribute: _spec(
            project, tanstack.with_private_methods(project, store)
        )
        for store in project.stores
    }
    summary = "The columns and statements of each store."
    target = "SPECS: dict[str, Spec[Any]]"
    return data_module(job.header, summary, target, specs, _IMPORTS)


def _spec(project: Project, store: Store) -> Code:
    record = project.record(store.record)
    dialects = [DIALECTS[name] for name in project.dialects]
    sql = {
        m.name: {d.name: method_sql(store, m, d) for d in dialects}
        for m in store.methods
    }
    keywords = {
        p.name: p.python_name
        for m in store.methods
        for p in m.parameters
        if p.presence == "patch"
    }
    assignments = {
        d.name: {
            keywords.get(n, n): text
            for each in sql.values()
            for n, text in each[d.name].assignments.items()
        }
        for d in dialects
    }
    return call(
        "Spec",
        model=Code(f"models.{record.name}"),
        table=store.table.name,
        tables_used=store.tables_used,
        fields=tuple(_field(record, store, each) for each in store.fields),
        key=tuple(each.field.python_name for each in store.key),
        columns={d.name: select_list(store.table, d) for d in dialects},
        assignments=assignments,
        methods={
            m.python_name: _method(record, store, m, sql[m.name]) for m in store.methods
        },
    )


def _given(**keywords: object) -> dict[str, object]:
    return {
        k: v for k, v in keywords.items() if v not in (None, (), "") and v is not False
    }


def _field(record: Record, store: Store, stored: StoredField) -> Code:
    field = stored.field
    columns = tuple(
        call(
            "Column",
            column.name,
            column.kind,
            **({"part": stored.parts[number].name} if stored.parts else {}),
            **_given(indexed=store.table.is_indexed(column.name)),
        )
        for number, column in enumerate(stored.columns)
    )
    options = _given(
        # Any named type counts: the flag only spares plain JSON a second validation.
        holds_models=bool(references(field.shape)) and stored.columns[0].kind == "json",
        holds_any_json=field.nullable and field.shape == Anything(),
        max_bytes=stored.max_bytes != DEFAULT_MAX_BYTES and stored.max_bytes,
        check=not record.exact and contract_call("checker", field.schemas, record.name),
    )
    return call("StoredField", field.name, field.python_name, columns, **options)


def _method(
    record: Record, store: Store, method: Method, sql: dict[str, MethodSql]
) -> Code:
    action, result = method.action, method.result
    kind = type(action).__name__.lower()
    options = _given(
        field=result.field and result.field.field.python_name,
        guarantees=tuple(field.python_name for field in result.guarantees),
        skips_invalid_rows=result.skips_invalid_rows,
        anchor_columns=next(iter(sql.values())).anchor_columns,
        in_batches=isinstance(action, Delete) and action.in_batches,
    )
    if result.default is not None:
        options["default"] = result.default
    if isinstance(action, Update):
        kind = "patch" if method.input_type else kind
        options |= _given(
            fence=action.fence
            and store.stored(action.fence.parameter).field.python_name,
            verifies=action.verifies
            and tuple(each.column for each in action.assignments),
        )
    return call(
        "Method",
        kind,
        result.form,
        tuple(_parameter(record, store, each) for each in method.parameters),
        {name: _sql(each) for name, each in sql.items()},
        **options,
    )


def _parameter(record: Record, store: Store, parameter: Parameter) -> Code:
    stored = parameter.stored
    options = _given(
        presence=parameter.presence != "required" and parameter.presence,
        minimum=parameter.minimum,
        is_text_operand=parameter.is_text_operand,
        holds_keys=parameter.holds_keys,
        takes_null=bool(stored and stored.field.nullable),
    )
    if parameter.presence == "defaulted":
        options["default"] = parameter.default
    if stored is None:
        return call("Parameter", parameter.python_name, parameter.kind, **options)
    held: object = stored.field.python_name
    if stored not in store.fields:
        held = (Code(f"models.{stored.owner}"), _field(record, store, stored))
    return call("Parameter", parameter.python_name, field=held, **options)


def _sql(sql: MethodSql) -> Code:
    texts = {
        k: v for k, v in vars(sql).items() if isinstance(v, str) and k != "preview"
    }
    return call("Sql", sql.statements, **_given(**texts))
