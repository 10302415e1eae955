"""Types, a validator and a store for TypeScript."""

from ...contracts import assertions_only
from ..job import Job
from .packaging import packaging
from .syntax import literal, lower_first
from .types import declarations

_VALIDATOR_RUNTIME = ("contract", "explain", "json", "restate")


def render(job: Job) -> dict[str, str]:
    sources = _validator_sources(job)
    if job.embedded:
        return sources
    return packaging(job) | {f"src/{path}": text for path, text in sources.items()}


def _validator_sources(job: Job) -> dict[str, str]:
    record, name = job.record, job.record.name
    schema = literal(assertions_only(record.contract))
    return {
        **_rendered(job, "index.ts", has_store=False),
        **_rendered(job, "types.ts", types=declarations(record)),
        **_rendered(job, "contract.ts", name=name, schema=schema),
        **_rendered(job, "validator.ts", name=name, variable=lower_first(name)),
        **_runtime(job, _VALIDATOR_RUNTIME),
    }


def _rendered(job: Job, path: str, **values: object) -> dict[str, str]:
    return {path: job.render(f"typescript/{path}.j2", **values)}


def _runtime(job: Job, modules: tuple[str, ...]) -> dict[str, str]:
    paths = (f"runtime/{module}.ts" for module in modules)
    return {path: job.copy(f"typescript/{path}", "//") for path in paths}
