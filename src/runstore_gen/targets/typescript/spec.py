"""The description of a store that `runtime/spec.ts` declares."""

from ...ir import Record
from ...ir.shapes import Field
from ...ir.store import Column, Operation, Parameter, Store, Table
from ...jsondata import Json
from ...sql import ddl
from ...sql.dialects import DIALECTS
from ...sql.quoting import identifier
from ...sql.statements import DialectSql, store_sql


def store_spec(record: Record, store: Store) -> Json:
    table = store.table
    sql = {dialect.name: store_sql(store, dialect) for dialect in DIALECTS}
    # Every dialect binds the same names in the same order.
    statements = sql[DIALECTS[0].name].operations
    return {
        "table": table.name,
        "indexNames": [ddl.index_name_template(table, i) for i in table.indexes],
        "key": table.key.field.name,
        **({"fence": store.fence.field.name} if store.fence else {}),
        "fields": [_field(store, field) for field in record.fields],
        "bareColumns": ", ".join(identifier(column.name) for column in table.columns),
        "create": [field.name for field in store.create_fields],
        "update": [field.name for field in store.update_fields],
        "operations": {
            operation.name: _operation(
                table, operation, statements[operation.name].binds
            )
            for operation in store.operations
        },
        "sql": {name: _sql(store, each) for name, each in sql.items()},
    }


def _if_set(**values: Json) -> Json:
    return {name: value for name, value in values.items() if value}


def _field(store: Store, field: Field) -> Json:
    defaults = store.create_defaults
    return {
        "name": field.name,
        **_if_set(required=field.required),
        **({"default": defaults[field.name]} if field.name in defaults else {}),
        "schemas": field.schemas,
        "columns": [
            _column(store.table, column)
            | ({"part": column.part.name} if column.part else {})
            for column in store.table.columns_of(field)
        ],
    }


def _column(table: Table, column: Column) -> Json:
    indexed = _if_set(indexed=table.is_indexed(column))
    return {"name": column.name, "kind": column.kind, **indexed}


def _operation(table: Table, operation: Operation, binds: tuple[str, ...]) -> Json:
    return {
        "parameters": [_parameter(table, each) for each in operation.parameters],
        "binds": binds,
        **_if_set(
            skipsInvalidRows=operation.skips_invalid_rows,
            guarantees=[field.name for field in operation.guarantees],
        ),
    }


def _parameter(table: Table, parameter: Parameter) -> Json:
    column = parameter.assigned_to
    rules = column and {
        "name": parameter.name,
        "required": True,
        "schemas": (column.part or column.field).schemas,
        "columns": [_column(table, column) | {"kind": parameter.kind}],
    }
    return {
        "name": parameter.name,
        "kind": parameter.kind,
        **_if_set(assignedTo=rules, isTextOperand=parameter.is_text_operand),
    }


def _sql(store: Store, sql: DialectSql) -> Json:
    fence = None
    if store.fence:
        fence = {
            "get": sql.get_fence,
            "keep": sql.fence_keep,
            "matches": sql.fence_matches,
            "rises": sql.fence_rises,
        }
    return {
        "columns": sql.columns,
        "createTable": sql.create_table,
        "addColumns": sql.add_columns,
        "get": sql.get,
        "insert": sql.insert,
        "update": sql.update,
        "assignments": sql.assignments,
        **_if_set(fence=fence),
        "operations": {name: each.sql for name, each in sql.operations.items()},
    }
