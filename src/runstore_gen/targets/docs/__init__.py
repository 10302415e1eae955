"""The reference page: every record, store, table and type."""

from ...ir import Record
from ...ir.project import Project
from ..job import Job
from . import stores, types

# Mermaid refuses to draw more.
_MAX_EDGES = 200


def render(job: Job) -> dict[str, str]:
    project = job.project
    roots = {record.name for record in project.records}
    holders = {
        name: record
        for record in reversed(project.records)
        for name in record.definitions
    }
    page = job.render(
        "docs/README.md.j2",
        contents=[stores.contents_row(project, record) for record in project.records],
        diagram=stores.diagram(project),
        records=[_record(project, record) for record in project.records],
        types=[
            types.section(holders[name], holders[name].definitions[name])
            for name in sorted(holders.keys() - roots)
        ],
    )
    return {"README.md": page}


def _record(project: Project, record: Record) -> dict[str, object]:
    store = project.store_of(record)
    return types.section(record, record.root) | {
        "edges": list(types.edges(record))[:_MAX_EDGES],
        "store": store and stores.section(store, project.dialects),
    }
