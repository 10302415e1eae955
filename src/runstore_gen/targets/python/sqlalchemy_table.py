"""`sqlalchemy_table.py`: the DDL again, for apps whose Alembic owns the database."""

from ...ir.store import Column, Store, Table
from ...sql import ddl
from ...sql.dialects import DIALECTS
from ..job import Job
from .formatting import Code, call, importable, literal, module

_IMPORTS = {"sa": "import sqlalchemy as sa"} | importable(
    {"._runtime.location": "table_slots"}
)
_TYPES = {
    "text": "sa.Text()",
    "integer": 'sa.BigInteger().with_variant(sa.Integer(), "sqlite")',
    "real": 'sa.Double().with_variant(sa.REAL(), "sqlite")',
    "boolean": 'sa.Boolean().with_variant(sa.Integer(), "sqlite")',
    # In a SQLite column declared as JSON, the text `1.0` would turn into a number.
    "json": 'sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")',
}


def render_sqlalchemy_table(job: Job, store: Store) -> str:
    table = store.table
    names = tuple(ddl.index_name_template(table, index) for index in table.indexes)
    body = job.render(
        "python/sqlalchemy_table.py.j2",
        name=literal(table.name),
        index_names=literal(names),
        columns=[_column(table, column) for column in table.columns],
        checks=[check for column in table.columns if (check := _check(column))],
        indexes=[
            call("sa.Index", Code(f"{literal(name)}.format(**slots)"), *index.columns)
            for name, index in zip(names, table.indexes, strict=True)
        ],
    )
    header = f'{job.header}\n# mypy: disable-error-code="import-not-found"'
    return module(
        header, f"The table of `{store.name}`, for SQLAlchemy.", body, _IMPORTS
    )


def _column(table: Table, column: Column) -> Code:
    options = {"nullable": False} if column.not_null else {}
    if column.name == table.key.name:
        options = {"primary_key": True, "autoincrement": False}
    return call("sa.Column", column.name, Code(_TYPES[column.kind]), **options)


def _check(column: Column) -> Code | None:
    # Alembic renders a check for every dialect, so only those that all share are here.
    conditions = {ddl.check_condition(column, dialect) for dialect in DIALECTS}
    if len(conditions) > 1 or (condition := conditions.pop()) is None:
        return None
    # SQLAlchemy would take `:name` for a parameter.
    text = condition.replace(":", "\\:")
    return call("sa.CheckConstraint", text, name=ddl.check_name(column))
