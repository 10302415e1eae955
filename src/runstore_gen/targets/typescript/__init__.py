"""Types, a validator and stores for TypeScript."""

from ..job import Job
from ..tanstack import typescript_sources
from .drizzle import render_drizzle
from .embedding import embedded
from .packaging import packaged
from .store import render_stores
from .types import render_types
from .validator import render_validator


def render(job: Job) -> dict[str, str]:
    has_store = bool(job.project.stores)
    sources = {
        "index.ts": job.render("typescript/index.ts.j2", has_store=has_store),
        "types.ts": render_types(job),
        **render_validator(job),
        **render_drizzle(job),
        **render_stores(job),
        **typescript_sources(job),
    }
    return embedded(sources, job.folder) if job.embedded else packaged(job, sources)
