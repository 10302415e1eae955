"""The Python package, but for the file that `models` renders beside it."""

import json
import re

from ...contracts import assertions_only
from ...ir import Record
from ...ir.store import Store
from ...resources import TEMPLATES
from ..job import Job
from . import migrations
from .formatting import (
    call,
    docstring,
    formatted,
    importable,
    json_text,
    literal,
    module,
)
from .placement import placed
from .spec import render_spec
from .sqlalchemy_table import render_sqlalchemy_table
from .store import render_store

_RUNTIME = "python/runstore"
_FOR_MODELS = ["_runtime/__init__.py", "_runtime/record.py", "_runtime/values.py"]
_FOR_CONTRACT = "_runtime/contract.py"
_ERRORS = (
    "ConfigurationError FenceError InvalidRowError InvalidValueError MigrationError "
    "StoreClosedError StoreError TableError UnavailableError"
)


def render(job: Job) -> dict[str, str]:
    record = job.record
    files = {
        "__init__.py": _exports(job),
        "py.typed": "",
    }
    files |= _copied(job, _FOR_MODELS)
    if not record.exact:
        files |= {"_contract.py": _contract(job), **_copied(job, [_FOR_CONTRACT])}
    if record.store:
        files |= _store_files(job, record.store)
    packaging = {} if job.embedded else {"pyproject.toml": _pyproject(job)}
    return packaging | placed(job, files)


def _copied(job: Job, names: list[str]) -> dict[str, str]:
    return {name: job.copy(f"{_RUNTIME}/{name}", "#") for name in names}


def _store_files(job: Job, store: Store) -> dict[str, str]:
    folder = TEMPLATES / _RUNTIME
    runtime = [*folder.glob("_runtime/*.py"), *folder.glob("_runtime/postgresql/*.py")]
    names = sorted(path.relative_to(folder).as_posix() for path in runtime)
    return {
        "store.py": render_store(job, store),
        "_spec.py": render_spec(job, store),
        "sqlalchemy_table.py": render_sqlalchemy_table(job, store),
        **_copied(job, ["errors.py", *(n for n in names if n != _FOR_CONTRACT)]),
        **migrations.render(job),
    }


def _contract(job: Job) -> str:
    body = f"CONTRACT = {call('Contract', json_text(assertions_only(job.record.contract)))}\n"
    imports = importable({"._runtime.contract": "Contract"})
    return module(
        job.header, "The schema, for the rules that types cannot carry.", body, imports
    )


def _exported(record: Record) -> dict[str, str]:
    sources = {
        "._runtime.values": "MISSING JsonValue Missing",
        ".models": " ".join(record.definitions),
    }
    if store := record.store:
        sources[".models"] += "".join(
            f" {op.result_type or ''}" for op in store.operations
        )
        sources |= {".errors": _ERRORS, ".store": f"{store.name} Async{store.name}"}
    return importable(sources)


def _exports(job: Job) -> str:
    imports = _exported(job.record)
    names = sorted(imports, key=_as_ruff_sorts)
    lines = [f"# {job.header}", docstring(_summary(job.record)), "", *imports.values()]
    return formatted("\n".join([*lines, "", f"__all__ = {literal(names)}\n"]))


def _as_ruff_sorts(name: str) -> tuple[bool, str]:
    """Constants first, and runs of digits by their value."""
    is_constant = len(name) > 1 and name.isupper()
    return not is_constant, re.sub(r"\d+", lambda m: m.group().zfill(20), name)


def _summary(record: Record) -> str:
    return f"{'Models and stores' if record.store else 'Models'} for {record.name}."


def _pyproject(job: Job) -> str:
    record = job.record
    dependencies = [
        "pydantic>=2.12.1,<3",
        *([] if record.exact else ["jsonschema-rs>=0.68,<1"]),
    ]
    return job.render(
        "python/pyproject.toml.j2",
        package=job.package,
        description=_summary(record),
        dependencies=json.dumps(dependencies),
        has_store=record.store is not None,
    )
