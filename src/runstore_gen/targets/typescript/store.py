"""The stores' classes, their specs and their runtime."""

from dataclasses import dataclass

from ...ir.project import Project
from ...ir.stores import Store
from ...resources import TEMPLATES
from .. import tanstack
from ..job import Job
from ..tables import tables_sources
from .signatures import ClassMethod, class_method
from .spec import store_spec
from .syntax import literal

_RUNTIME = (
    *("batch", "custom", "driver", "enclosing", "errors", "executor", "lock", "method"),
    *("open", "parameters", "plain", "queries", "reading", "session", "spec"),
    *("statements", "steps", "text", "transactions", "writes", "writing"),
)


@dataclass(frozen=True)
class _StoreView:
    store: Store
    spec: str
    """The members of its spec, up to the closing brace."""
    methods: list[ClassMethod]
    extension: tanstack.Extension | None


def render_stores(job: Job) -> dict[str, str]:
    """By their paths under src/."""
    project = job.project
    if not project.stores:
        return {}
    views = [_view(project, store) for store in project.stores]
    copied = [f"runtime/{module}.ts" for module in _RUNTIME]
    for dialect in project.dialects:
        drivers = sorted((TEMPLATES / "typescript/runtime" / dialect).glob("*.ts"))
        copied += [f"runtime/{dialect}/{path.name}" for path in drivers]
    return {
        **{
            path: job.render(
                f"typescript/{path}.j2", views=views, dialects=project.dialects
            )
            for path in ("store.ts", "spec.ts")
        },
        **{path: job.copy(f"typescript/{path}", "//") for path in copied},
        **tables_sources(job),
    }


def _view(project: Project, store: Store) -> _StoreView:
    spec = store_spec(project, tanstack.with_private_methods(project, store))
    extension = tanstack.extension(project, store)
    return _StoreView(
        store,
        literal(spec).removeprefix("{\n"),
        [class_method(store, method) for method in store.methods],
        extension if extension and extension.typescript_methods else None,
    )
