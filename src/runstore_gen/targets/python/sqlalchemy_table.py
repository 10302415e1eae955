"""`sqlalchemy_table.py`: the DDL again, for apps whose Alembic owns the database."""

from collections.abc import Iterator

from ...dialects import DIALECTS, Dialect
from ...dialects.catalog import MIGRATIONS_TABLE
from ...ir.tables import Column, Index, Table
from ...migrations.slots import index_name_template
from ..job import Job
from ..tables import history_of
from .formatting import Code, call, literal

_TYPES = {
    "text": "sa.Text()",
    "integer": 'sa.BigInteger().with_variant(sa.Integer(), "sqlite")',
    "real": 'sa.Double().with_variant(sa.REAL(), "sqlite")',
    "boolean": 'sa.Boolean().with_variant(sa.Integer(), "sqlite")',
    # In a SQLite column declared as JSON, the text `1.0` would turn into a number.
    "json": 'sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")',
}


def render_sqlalchemy_table(job: Job) -> str:
    history, stores = history_of(job), job.project.stores
    dialects = [DIALECTS[name] for name in job.project.dialects]
    views = [
        _view(history.tables[store.table.name], dialects)
        | {"attribute": store.python_attribute}
        for store in stores
    ]
    return job.render(
        "python/sqlalchemy_table.py.j2",
        tables=views,
        own=_view(MIGRATIONS_TABLE, dialects),
    )


def _view(table: Table, dialects: list[Dialect]) -> dict[str, object]:
    names = tuple(index_name_template(table, index) for index in table.indexes)
    return {
        "name": literal(table.name),
        "index_names": literal(names) if names else "",
        "parts": [
            *(_column(table, column) for column in table.columns),
            call("sa.PrimaryKeyConstraint", *table.key),
            *_checks(table, dialects),
        ],
        "indexes": [
            _index(n, i, dialects) for n, i in zip(names, table.indexes, strict=True)
        ],
    }


def _text(sql: str) -> str:
    # SQLAlchemy would take `:name` for a parameter.
    return sql.replace(":", "\\:")


def _column(table: Table, column: Column) -> Code:
    options: dict[str, object] = {"nullable": False} if column.not_null else {}
    if column.name in table.key:
        options["autoincrement"] = False
    if isinstance(column.default, bool):
        options["server_default"] = call(f"sa.{str(column.default).lower()}")
    elif isinstance(column.default, str):
        options["server_default"] = column.default
    elif column.default is not None:
        options["server_default"] = call("sa.text", repr(column.default))
    return call("sa.Column", column.name, Code(_TYPES[column.kind]), **options)


def _checks(table: Table, dialects: list[Dialect]) -> Iterator[Code]:
    for column in table.columns:
        # Alembic renders a check for every dialect, so only those that all share are here.
        conditions = {dialect.check_condition(column) for dialect in dialects}
        if len(conditions) == 1 and (condition := conditions.pop()):
            name = call("sa.schema.conv", dialects[0].check_name(column))
            yield call("sa.CheckConstraint", _text(condition), name=name)


def _index(name: str, index: Index, dialects: list[Dialect]) -> Code:
    terms = (
        Code(f"made.c[{literal(column)}].desc()")
        if column in index.descending
        else Code(f"made.c[{literal(column)}]")
        for column in index.columns
    )
    options: dict[str, object] = {"unique": True} if index.unique else {}
    for dialect in dialects:
        if index.bytewise and (collation := dialect.bytewise.strip()):
            # The one way to give a term a collation in one dialect alone.
            collations = dict.fromkeys(sorted(index.bytewise), collation)
            options[f"{dialect.name}_ops"] = collations
        if condition := dialect.index_condition(index):
            options[f"{dialect.name}_where"] = call("sa.text", _text(condition))
    return call(
        "sa.Index",
        Code(f"sa.schema.conv({literal(name)}.format(**slots))"),
        *terms,
        **options,
    )
