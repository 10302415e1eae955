"""What `open` needs to create and check tables, as the same data in both languages."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..dialects import DIALECTS, Dialect
from ..dialects.catalog import GONE, MIGRATIONS_TABLE
from ..dialects.quoting import identifier, literal, verbatim
from ..ir import shapes
from ..ir.expressions import Kind
from ..ir.project import Project
from ..ir.stores import Store
from ..ir.tables import Table
from ..jsondata import Json
from ..migrations import History, checked_history, script
from ..migrations.history import Migration
from ..migrations.slots import index_name_template
from ..migrations.steps import Step, steps_of
from .job import Job

_KINDS: dict[str, Kind] = {"int16": "integer", "int32": "integer", "document": "json"}
_PATH = '{schema}"{table}"'
# No name has a NUL, so this stands for the table's while its DDL is made a template.
_STAND_IN = "\0"

_last: tuple[Job, History] | None = None


def history_of(job: Job) -> History:
    """Several targets ask, and reading it takes a good part of `generate`."""
    global _last
    if _last is None or _last[0].project is not job.project:
        _last = job, checked_history(job.project)
    return _last[1]


def tables_sources(job: Job) -> dict[str, str]:
    """The TypeScript files, by their paths under `src/`."""
    data = laid_out(catalogs(job), "  ")
    return {
        "tables.ts": job.render("typescript/tables.ts.j2", data=data),
        "runtime/tables.ts": job.copy("typescript/runtime/tables.ts", "//"),
    }


def laid_out(value: Json, unit: str, depth: int = 0) -> str:
    """JSON that is Python too, with a line for each thing that changes by itself."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or len(flat) < 60:
        return flat.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
    if isinstance(value, list):
        items = [laid_out(item, unit, depth + 1) for item in value]
    else:
        items = [
            f"{laid_out(k, unit)}: {laid_out(v, unit, depth + 1)}"
            for k, v in value.items()
        ]
    lines = "".join(f"{unit * (depth + 1)}{item},\n" for item in items)
    return f"{flat[0]}\n{lines}{unit * depth}{flat[-1]}"


def catalogs(job: Job) -> dict[str, Json]:
    project, history = job.project, history_of(job)
    return {
        dialect.name: {
            "has_schemas": int(dialect.catalog.has_schemas),
            "faults": " ".join(dialect.catalog.faults.split()),
            "types": {
                **dialect.types,
                **{n: dialect.types[k] for n, k in _KINDS.items()},
            },
            "before_creating": dialect.catalog.before_creating(),
            "tables": {
                s.table.name: _table(project, s, history, dialect)
                for s in project.stores
            },
        }
        for dialect in (DIALECTS[name] for name in project.dialects)
    }


@dataclass
class _Past:
    """What a table's migrations mean for `open`."""

    checksums: dict[str, str] = field(default_factory=dict)
    former_names: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each, the migration that gave it up, and the name that came next."""
    sources: list[str] = field(default_factory=list)
    requires: str = ""


def _past(table: Table, history: Sequence[Migration], dialect: str) -> _Past:
    past, name = _Past(), table.name
    for index, migration in reversed(list(enumerate(history))):
        statements = migration.statements.get(dialect)
        if statements is None or name not in migration.changed(dialect):
            continue
        past.checksums[migration.name] = script.checksum(statements)
        own = [statement for statement in statements if statement.table == name]
        # Only a file that records itself can be known not to have run.
        is_recorded = any(statement.section == script.RECORD for statement in own)
        if not all(statement.alters(migration.table_names) for statement in own):
            for step in steps_of(history[index:], dialect, name):
                past.sources += step.others
                if is_recorded and _changes_values(step, table):
                    past.requires = past.requires or migration.name
        former = migration.changed(dialect)[name] or name
        if former not in (name, table.name):
            past.former_names.setdefault(former, (migration.name, name))
        name = former
    return past


def _changes_values(step: Step, table: Table) -> bool:
    """New code may run before a column that it does not use is dropped."""
    if step.kind == "drop":
        used = (identifier(column.name) in step.sql for column in table.columns)
        return step.sql.startswith("DROP TABLE") or any(used)
    return step.kind in ("data", "fill", "rename")


def _table(project: Project, store: Store, history: History, dialect: Dialect) -> Json:
    table = history.tables[store.table.name]
    past = _past(table, history.migrations, dialect.name)
    creating = list(_creating(table, dialect))
    return {
        "key": list(table.key),
        "columns": dict(_needs(project, store)),
        "indexes": [index_name_template(table, index) for index in table.indexes],
        "create": dialect.catalog.unless_it_exists(list(_recording(past)), creating),
        "sources": list(dict.fromkeys([*past.former_names, *past.sources])),
        "migrations": sorted(past.checksums),
        "requires": past.requires,
    }


def _recording(past: _Past) -> Iterator[str]:
    """A new table is current, and code that knows it by a former name must not make it again."""
    target = f"{{schema}}{MIGRATIONS_TABLE.name}"
    yield f"DELETE FROM {target} WHERE table_name = '{{table}}'"
    if rows := ", ".join(
        f"({literal(n)}, {literal(c)})" for n, c in sorted(past.checksums.items())
    ):
        yield f"INSERT INTO {target} SELECT '{{table}}', * FROM (VALUES {rows}) AS had WHERE TRUE"
    for former, (migration, name) in past.former_names.items():
        values = ", ".join(
            map(literal, (former, migration, f"{GONE}renamed to {name}"))
        )
        yield f"DELETE FROM {target} WHERE table_name = {literal(former)} AND '{{prefix}}' = ''"
        yield f"INSERT INTO {target} SELECT {values} WHERE '{{prefix}}' = ''"


def _creating(table: Table, dialect: Dialect) -> Iterator[str]:
    unnamed = replace(table, name=_STAND_IN)
    statements = [
        (dialect.create_table(unnamed), ""),
        *(
            (
                dialect.create_index(unnamed, replace(i, name=_STAND_IN * 2)),
                index_name_template(table, i),
            )
            for i in table.indexes
        ),
        *((sql, "") for sql in dialect.alterations.tuning(unnamed, table.columns)),
    ]
    for sql, index in statements:
        template = verbatim(sql.removesuffix(";")).replace(_STAND_IN * 2, index)
        yield template.replace(identifier(_STAND_IN), _PATH)


def _needs(project: Project, store: Store) -> Iterator[tuple[str, str]]:
    """What each column must be able to hold, in the words of `Catalog.faults`."""
    for stored in store.fields:
        for column, held in zip(
            stored.columns, stored.parts or [stored.field], strict=True
        ):
            need: str = column.kind
            if need == "json" and not _may_be_a_number(project, held.shape):
                need = "document"
            elif need == "integer":
                bounds = [
                    int(n)
                    for n in column.choices
                    or (column.minimum or 0, column.maximum or 0)
                ]
                bits = max(map(abs, bounds)).bit_length()
                # The epoch grows by one for each claim, so a 32-bit column is wide enough.
                bits = min(bits, 31) if stored == store.fence else bits
                need = "int16" if bits < 16 else "int32" if bits < 32 else need
            yield column.name, need


def _may_be_a_number(project: Project, shape: shapes.Shape) -> bool:
    shape = project.resolve(shape)
    if isinstance(shape, shapes.Union):
        return any(_may_be_a_number(project, member) for member in shape.members)
    return isinstance(shape, shapes.Anything | shapes.Number | shapes.Choice)
