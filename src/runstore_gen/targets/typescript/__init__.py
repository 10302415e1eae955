"""Types, a validator and a store for TypeScript."""

from ...ir.store import Store
from ...sql.dialects import DIALECTS
from ..job import Job
from .drizzle import render_drizzle_table
from .packaging import packaging
from .spec import store_spec
from .store import methods
from .syntax import literal
from .types import declarations
from .validator import render_validator

_STORE_RUNTIME = (
    *("driver", "errors", "open", "operations", "postgresql", "reading"),
    *("spec", "sqlite", "statements", "text", "writing"),
)


def render(job: Job) -> dict[str, str]:
    sources = _validator_sources(job)
    if job.record.store:
        sources |= _store_sources(job, job.record.store)
    if job.embedded:
        return sources
    return packaging(job) | {f"src/{path}": text for path, text in sources.items()}


def _validator_sources(job: Job) -> dict[str, str]:
    record = job.record
    return {
        **_rendered(job, "index.ts", has_store=record.store is not None),
        **_rendered(job, "types.ts", types=declarations(record)),
        **render_validator(job),
    }


def _store_sources(job: Job, store: Store) -> dict[str, str]:
    record = job.record
    names = {"name": store.name, "record": record.name, "table": store.table.name}
    return {
        **_rendered(job, "store.ts", methods=methods(record, store), **names),
        **_rendered(job, "spec.ts", spec=literal(store_spec(record, store))),
        **_runtime(job, _STORE_RUNTIME),
        **{
            f"drizzle/{dialect.name}.ts": render_drizzle_table(job, store, dialect)
            for dialect in DIALECTS
        },
    }


def _rendered(job: Job, path: str, **values: object) -> dict[str, str]:
    return {path: job.render(f"typescript/{path}.j2", **values)}


def _runtime(job: Job, modules: tuple[str, ...]) -> dict[str, str]:
    paths = (f"runtime/{module}.ts" for module in modules)
    return {path: job.copy(f"typescript/{path}", "//") for path in paths}
