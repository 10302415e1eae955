"""The Python package, but for the files that `models` renders beside it."""

import json
import re

from ...ir.project import Project
from ...resources import TEMPLATES
from .. import tanstack
from ..job import Job
from . import migrations
from .formatting import docstring, formatted, importable, literal
from .placement import SOURCES, placed
from .spec import render_spec
from .sqlalchemy_table import render_sqlalchemy_table
from .store import render_store
from .stores import render_stores

_FOR_MODELS = ["_runtime/__init__.py", "_runtime/record.py", "_runtime/values.py"]
_FOR_CONTRACT = "_runtime/contract.py"
_FOLDERS_FOR_STORES = ("", "postgresql/", "borrowing/", "commands/")
_FOR_POSTGRESQL = re.compile("postgresql|psycopg|asyncpg")
_ERRORS = (
    "ConfigurationError FenceError InvalidRowError InvalidValueError MigrationError "
    "StoreClosedError StoreError TableError UnavailableError"
)


def render(job: Job) -> dict[str, str]:
    files = {"__init__.py": _exports(job), "py.typed": "", **_copied(job, _FOR_MODELS)}
    if job.project.stores:
        files |= _store_files(job)
    packaging = {} if job.embedded else {"pyproject.toml": _pyproject(job)}
    return packaging | placed(job, files)


def _copied(job: Job, names: list[str]) -> dict[str, str]:
    return {name: job.copy(f"{SOURCES}/{name}", "#") for name in names}


def _store_files(job: Job) -> dict[str, str]:
    root = TEMPLATES / SOURCES
    names = sorted(
        path.relative_to(root).as_posix()
        for folder in _FOLDERS_FOR_STORES
        for path in root.glob(f"_runtime/{folder}*.py")
    )
    unused = {_FOR_CONTRACT}
    if "postgresql" not in job.project.dialects:
        unused.update(filter(_FOR_POSTGRESQL.search, names))
    return {
        "store.py": render_store(job),
        "stores.py": render_stores(job),
        "_spec.py": render_spec(job),
        "sqlalchemy_table.py": render_sqlalchemy_table(job),
        **_copied(job, ["__main__.py", "errors.py"]),
        **_copied(job, [name for name in names if name not in unused]),
        **migrations.render(job),
        **tanstack.python_sources(job),
    }


def _exports(job: Job) -> str:
    project = job.project
    results = [m.result.type_name for store in project.stores for m in store.methods]
    sources = {
        "._runtime.values": "MISSING JsonValue Missing",
        ".models": " ".join([*project.definitions, *filter(None, results)]),
    }
    imports, lazy = importable(sources), {}
    if project.stores:
        names = [prefix + s.name for s in project.stores for prefix in ("", "Async")]
        lazy = {".store": sorted(names), ".stores": ["AsyncStores", "Stores"]}
        imports |= importable({".errors": _ERRORS})
    exported = [*imports, *(name for names in lazy.values() for name in names)]
    flag = ["from typing import TYPE_CHECKING as _TYPE_CHECKING"] if lazy else []
    return formatted(
        job.render(
            "python/__init__.py.j2",
            docstring=docstring(_summary(project)),
            imports="\n".join([*flag, *imports.values()]),
            lazy=lazy,
            names=literal(sorted(exported, key=_as_ruff_sorts)),
        )
    )


def _as_ruff_sorts(name: str) -> tuple[bool, str]:
    """Constants first, and runs of digits by their value."""
    is_constant = len(name) > 1 and name.isupper()
    return not is_constant, re.sub(r"\d+", lambda m: m.group().zfill(20), name)


def _summary(project: Project) -> str:
    first, *others = project.records
    subject = f"{len(project.records)} records" if others else first.name
    return f"{'Models and stores' if project.stores else 'Models'} for {subject}."


def _pyproject(job: Job) -> str:
    project = job.project
    dependencies = [
        "pydantic>=2.12.2,<3",
        *([] if project.exact else ["jsonschema-rs>=0.68,<1"]),
    ]
    return job.render(
        "python/pyproject.toml.j2",
        package=job.package,
        description=_summary(project),
        dependencies=json.dumps(dependencies),
        has_store=bool(project.stores),
    )
