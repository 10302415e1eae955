"""Types, a validator and a store for TypeScript."""

from ...ir.store import Store
from ..job import Job
from .drizzle import render_drizzle
from .packaging import packaged
from .spec import store_spec
from .store import methods
from .syntax import literal
from .types import render_types
from .validator import render_validator

_STORE_RUNTIME = (
    *("driver", "errors", "open", "operations", "postgresql", "reading"),
    *("spec", "sqlite", "statements", "text", "writing"),
)


def render(job: Job) -> dict[str, str]:
    sources = {
        **_rendered(job, "index.ts", has_store=bool(job.record.store)),
        "types.ts": render_types(job),
        **render_validator(job),
        **render_drizzle(job),
    }
    if job.record.store:
        sources |= _store_sources(job, job.record.store)
    return sources if job.embedded else packaged(job, sources)


def _store_sources(job: Job, store: Store) -> dict[str, str]:
    record = job.record
    names = {"name": store.name, "record": record.name, "table": store.table.name}
    return {
        **_rendered(job, "store.ts", methods=methods(record, store), **names),
        **_rendered(job, "spec.ts", spec=literal(store_spec(record, store))),
        **_runtime(job, _STORE_RUNTIME),
    }


def _rendered(job: Job, path: str, **values: object) -> dict[str, str]:
    return {path: job.render(f"typescript/{path}.j2", **values)}


def _runtime(job: Job, modules: tuple[str, ...]) -> dict[str, str]:
    paths = (f"runtime/{module}.ts" for module in modules)
    return {path: job.copy(f"typescript/{path}", "//") for path in paths}
