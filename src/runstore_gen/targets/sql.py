"""The DDL for each dialect."""

from ..dialects import DIALECTS, Dialect
from ..dialects.catalog import MIGRATIONS_TABLE
from .job import Job
from .tables import history_of


def render(job: Job) -> dict[str, str]:
    return {
        f"{name}.sql": job.render(
            "sql/ddl.sql.j2", statements=_statements(job, DIALECTS[name])
        )
        for name in (job.project.dialects if job.project.stores else ())
    }


def _statements(job: Job, dialect: Dialect) -> list[str]:
    return [
        statement
        for table in (*history_of(job).tables.values(), MIGRATIONS_TABLE)
        for statement in (
            *dialect.create_all(table),
            *dialect.alterations.tuning(table, table.columns),
        )
    ]
