"""The DDL for each dialect."""

from ..sql import ddl
from ..sql.dialects import DIALECTS
from .job import Job


def render(job: Job) -> dict[str, str]:
    if job.record.store is None:
        return {}
    table = job.record.store.table
    return {
        f"{dialect.name}.sql": job.render(
            "sql/ddl.sql.j2", statements=ddl.create_all(table, dialect)
        )
        for dialect in DIALECTS
    }
