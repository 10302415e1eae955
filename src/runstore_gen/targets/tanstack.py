"""Copy from templates/tanstack/ what a project's stores support, as its manifest says."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ..ir.expressions import ColumnValue
from ..ir.methods import (
    Assignment,
    Delete,
    Method,
    Page,
    Parameter,
    Result,
    Select,
    Update,
)
from ..ir.project import Project
from ..ir.stores import Store
from ..parse.clauses import Refusal, Translator, syntax
from ..parse.stores.parameters import argument
from ..resources import TEMPLATES
from .job import Job

_Entry = Mapping[str, Any]
_THREAD = Parameter("thread", "thread_id", "text", positional=True)


@dataclass(frozen=True)
class Extension:
    """Methods that a store's class gets from plain source."""

    module: str
    python_mixin: str
    typescript_methods: tuple[str, ...]


@dataclass(frozen=True)
class _Step:
    role: str
    store: Store
    method: Method


@cache
def _manifest() -> _Entry:
    return tomllib.loads((TEMPLATES / "tanstack/manifest.toml").read_text("utf-8"))


def _shipped(project: Project) -> dict[str, Store]:
    """The project's stores that TanStack AI knows, by its names for them."""
    return {
        role: store
        for role, entry in _manifest()["stores"].items()
        for store in project.stores
        if (store.name, store.record) == (entry["name"], entry["record"])
    }


def _can_call(store: Store | None, name: str, arguments: str) -> bool:
    if not (method := store and store.method(name)):
        return False
    required = {p.name for p in method.parameters if p.presence == "required"}
    return required <= set(arguments.split()) <= {p.name for p in method.parameters}


def _features(project: Project) -> dict[str, _Entry]:
    stores = _shipped(project)
    return {
        name: feature
        for name, feature in _manifest()["features"].items()
        if stores
        and all(
            _can_call(stores.get(role), *call)
            for role, calls in feature.get("calls", {}).items()
            for call in calls.items()
        )
    }


def extension(project: Project, store: Store) -> Extension | None:
    for name, feature in _features(project).items():
        extends = feature.get("extends")
        if extends and _shipped(project)[extends["store"]].name == store.name:
            return Extension(name, extends["python"], tuple(extends["typescript"]))
    return None


def with_private_methods(project: Project, store: Store) -> Store:
    """The store as its spec describes it: with the steps that erase a thread."""
    steps = [*_steps(project, "find", store), *_steps(project, "write", store)]
    return replace(store, methods=(*store.methods, *(step.method for step in steps)))


def _steps(project: Project, kind: str, only: Store | None = None) -> list[_Step]:
    stores, steps = _shipped(project), []
    for number, entry in enumerate(_manifest()["deleteThread"][kind], 1):
        store = stores.get(entry["store"])
        if store and (only is None or only.name == store.name):
            try:
                result, action = _action(project, store, entry)
            except LookupError:
                continue
            name = f"_{kind}_{number}"
            method = Method(name, name, "", (_THREAD,), result, action)
            steps.append(_Step(entry["store"], store, method))
    return steps


def _action(
    project: Project, store: Store, entry: _Entry
) -> tuple[Result, Select | Update | Delete]:
    """Raises LookupError if the project lacks something that the step names."""
    stores = _shipped(project)

    def column(holder: Store, field: str) -> ColumnValue:
        by_name = {each.field.name: each.columns[0] for each in holder.fields}
        found = by_name[field]
        return ColumnValue(found.name, found.kind, not found.not_null)

    def sql_name(slot: re.Match[str]) -> str:
        holder = stores[slot[1]]
        return f'"{column(holder, slot[2]).column if slot[2] else holder.table.name}"'

    tables = [each.table for each in project.stores]
    translator = Translator(store.table, tables, {_THREAD.name: argument(_THREAD)})
    text = re.sub(r"\{(\w+)(?:\.(\w+))?\}", sql_name, entry["where"])
    try:
        where = translator.condition(syntax.condition(text, translator.column_names))
    except Refusal as refusal:
        # Such as a team's integer ids, which cannot hold TanStack's.
        raise LookupError from refusal
    if "field" in entry:
        select = Select(where, translator.own.total_order([], where), Page())
        return Result("many", store.stored(entry["field"])), select
    if "touch" in entry:
        same = column(store, entry["touch"])
        return Result("nothing"), Update((Assignment(same.column, same),), where)
    return Result("nothing"), Delete(where, dependents=store.dependents)


def python_sources(job: Job) -> dict[str, str]:
    """By their paths in the package."""
    return _sources(job, "python", ".py", "#", ["__init__", "_project"])


def typescript_sources(job: Job) -> dict[str, str]:
    """By their paths under src/."""
    return _sources(job, "typescript", ".ts", "//", ["index", "project"])


def _sources(
    job: Job, language: str, suffix: str, comment: str, always: list[str]
) -> dict[str, str]:
    project = job.project
    if not (features := _features(project)):
        return {}
    exports: dict[str, list[str]] = {}
    for feature in features.values():
        for module, names in feature.get(language, {}).items():
            exports.setdefault(module, []).extend(names)
    values = {
        "exports": dict(sorted(exports.items())),
        "features": features,
        "stores": _shipped(project),
        "upstream": _upstream_methods(project),
        "finds": _steps(project, "find"),
        "writes": _steps(project, "write"),
    }
    files = {}
    for name in (*always, *exports):
        source = f"tanstack/{language}/{name}{suffix}"
        files[f"tanstack/{name}{suffix}"] = (
            job.copy(source, comment)
            if (TEMPLATES / source).exists()
            else job.render(f"{source}.j2", **values)
        )
    return files


def _upstream_methods(project: Project) -> dict[str, list[str]]:
    """For each store that upstream has, those of its methods that the project has."""
    methods = {}
    for role, store in _shipped(project).items():
        extra = extension(project, store)
        written = extra.typescript_methods if extra else ()
        if names := _manifest()["stores"][role].get("upstream"):
            methods[role] = [n for n in names if store.method(n) or n in written]
    return methods
