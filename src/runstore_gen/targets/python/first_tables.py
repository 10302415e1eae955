"""`_tables.py` for a project's first store."""

from ...sql import ddl
from ...sql.dialects import DIALECTS
from ...sql.statements import store_sql
from ..job import Job
from .formatting import literal, module


def render(job: Job) -> dict[str, str]:
    store = job.record.store
    assert store
    table = store.table
    indexes = [ddl.index_name_template(table, index) for index in table.indexes]
    sql = {dialect.name: store_sql(store, dialect) for dialect in DIALECTS}
    data = {
        name: (name, table.name, indexes, each.create_table, each.add_columns)
        for name, each in sql.items()
    }
    body = f"TABLES = {literal(data)}\n"
    return {"_tables.py": module(job.header, "The tables.", body, {})}
