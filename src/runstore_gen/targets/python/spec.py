"""`_spec.py`: the data that drives the store's runtime."""

from dataclasses import replace

from ...ir import Record
from ...ir.shapes import Anything, Field, references
from ...ir.store import Column, Operation, Parameter, Store, Table
from ...sql import ddl
from ...sql.dialects import DIALECTS, SQLITE
from ...sql.statements import DialectSql, store_sql
from ..job import Job
from .formatting import Code, call, importable, module
from .models import contract_call

_IMPORTS = importable(
    {
        ".": "models",
        "._contract": "CONTRACT",
        "._runtime.spec": "Column Operation Parameter Spec Sql StoredField",
    }
)


def render_spec(job: Job, store: Store) -> str:
    record, table = job.record, store.table
    sql = {dialect.name: store_sql(store, dialect) for dialect in DIALECTS}
    attributes = {field.name: field.python_name for field in record.fields}
    spec = call(
        "Spec",
        model=Code(f"models.{record.name}"),
        table=table.name,
        index_names=tuple(ddl.index_name_template(table, i) for i in table.indexes),
        fields=tuple(
            _field(record, table, f, table.columns_of(f)) for f in record.fields
        ),
        key=table.key.field.python_name,
        create=tuple(field.python_name for field in store.create_fields),
        defaults={attributes[name]: v for name, v in store.create_defaults.items()},
        update=tuple(field.python_name for field in store.update_fields),
        fence=store.fence.field.python_name if store.fence else None,
        operations={
            op.name: _operation(
                record, table, op, sql[SQLITE.name].operations[op.name].binds
            )
            for op in store.operations
        },
        sql={name: _sql(statements) for name, statements in sql.items()},
    )
    summary = f"The columns and statements of `{store.name}`."
    return module(job.header, summary, f"SPEC = {spec}\n", _IMPORTS)


def _given(**keywords: object) -> dict[str, object]:
    return {k: v for k, v in keywords.items() if v not in (None, False, ())}


def _field(
    record: Record, table: Table, field: Field, held_in: tuple[Column, ...]
) -> Code:
    columns = tuple(_column(table, column) for column in held_in)
    check = None if record.exact else contract_call("checker", field.schemas)
    # Any named type counts: the flag only spares plain JSON a second validation.
    holds_models = bool(references(field.shape)) and held_in[0].kind == "json"
    options = _given(
        holds_models=holds_models,
        holds_any_json=field.nullable and field.shape == Anything(),
        check=check,
    )
    return call("StoredField", field.name, field.python_name, columns, **options)


def _column(table: Table, column: Column) -> Code:
    options = _given(
        part=column.part and column.part.name, indexed=table.is_indexed(column)
    )
    return call("Column", column.name, column.kind, **options)


def _operation(
    record: Record, table: Table, operation: Operation, binds: tuple[str, ...]
) -> Code:
    options = _given(
        parameters=tuple(_parameter(record, table, p) for p in operation.parameters),
        binds=binds,
        skips_invalid_rows=operation.skips_invalid_rows,
        guarantees=tuple(field.python_name for field in operation.guarantees),
    )
    return call("Operation", **options)


def _parameter(record: Record, table: Table, parameter: Parameter) -> Code:
    options = _given(is_text_operand=parameter.is_text_operand)
    if column := parameter.assigned_to:
        model = references(column.field.shape)[0] if column.part else record.name
        field = _field(
            record, table, column.part or column.field, (replace(column, part=None),)
        )
        options["stored_in"] = (Code(f"models.{model}"), field)
    return call(
        "Parameter", parameter.name, parameter.python_name, parameter.kind, **options
    )


def _sql(sql: DialectSql) -> Code:
    statements = {
        name: "" if value is None else value for name, value in vars(sql).items()
    }
    statements["operations"] = {name: s.sql for name, s in sql.operations.items()}
    return call("Sql", **statements)
