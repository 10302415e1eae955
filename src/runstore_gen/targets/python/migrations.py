"""The tables and the migrations as data, and the code that applies the migrations."""

from collections.abc import Iterator, Sequence

from ...dialects import DIALECTS, Dialect
from ...ir.tables import Table
from ...migrations import script
from ...migrations.history import Migration
from ...migrations.slots import index_name_template, with_slots
from ...migrations.steps import Step, steps_of
from ...resources import TEMPLATES
from ..job import Job
from ..tables import catalogs, history_of, laid_out
from .formatting import call, literal
from .placement import SOURCES


def render(job: Job) -> dict[str, str]:
    files = {
        "_tables.py": job.render(
            "python/_tables.py.j2", data=laid_out(catalogs(job), "    ")
        )
    }
    if not job.migrate:
        return files
    folder = TEMPLATES / SOURCES
    for path in sorted(folder.glob("_runtime/migrate/*.py")):
        if path.stem in job.project.dialects or path.stem not in DIALECTS:
            name = path.relative_to(folder).as_posix()
            files[name] = job.copy(f"{SOURCES}/{name}", "#")
    history = history_of(job).migrations
    dialects = {
        name: list(_migrations(history, DIALECTS[name]))
        for name in job.project.dialects
    }
    text = job.render(
        "python/_migrations.py.j2", dialects=dialects if history else None
    )
    return files | {"_migrations.py": text}


def _migrations(history: Sequence[Migration], dialect: Dialect) -> Iterator[object]:
    for index, migration in enumerate(history):
        if dialect.name in migration.statements:
            changed = migration.changed(dialect.name)
            yield {
                "name": literal(migration.name),
                "checksum": literal(
                    script.checksum(migration.statements[dialect.name])
                ),
                "changes": [
                    _change(history[index:], dialect, name) for name in changed
                ],
            }


def _change(history: Sequence[Migration], dialect: Dialect, name: str) -> object:
    migration, nothing = history[0], Table(name, (), ())
    former, after = migration.changed(dialect.name)[name], migration.snapshot.tables
    old = migration.before[former].table if former else nothing
    new = after[name].table if name in after else nothing
    had, has = _columns(old, dialect), _columns(new, dialect)
    old_indexes, indexes = _indexes(old, dialect), _indexes(new, dialect)
    values = {
        "former": former if former != name else None,
        "key": new.key if new.key != old.key else None,
        "dropped": tuple(column for column in had if column not in has),
        "indexes": {n: None for n in old_indexes if n not in indexes}
        | {n: sql for n, sql in indexes.items() if old_indexes.get(n) != sql},
        "at_risk": tuple(migration.snapshot.at_risk.get(name, ())),
    }
    return {
        "table": literal(name),
        "keywords": "".join(
            f", {key}={literal(value)}" for key, value in values.items() if value
        ),
        "lists": {
            "steps": [_step(step) for step in steps_of(history, dialect.name, name)],
            "columns": [
                code for column, code in has.items() if had.get(column) != code
            ],
        },
    }


def _call(function: str, *arguments: object, **keywords: object) -> str:
    return call(function, *arguments, **{k: v for k, v in keywords.items() if v})


def _step(step: Step) -> str:
    keywords = {key: value for key, value in vars(step).items() if key != "kind"}
    return _call("Step", step.kind, **keywords)


def _columns(table: Table, dialect: Dialect) -> dict[str, str]:
    return {
        column.name: _call(
            "Column",
            column.name,
            dialect.types[column.kind],
            not_null=column.not_null,
            check=dialect.check_condition(column),
            default=dialect.default(column),
        )
        for column in table.columns
    }


def _indexes(table: Table, dialect: Dialect) -> dict[str, str]:
    return {
        index_name_template(table, index): with_slots(
            dialect.create_index(table, index), [table]
        )
        for index in table.indexes
    }
