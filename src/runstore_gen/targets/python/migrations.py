"""The migrations as data, the code that applies them, and `python -m`."""

from collections.abc import Iterator, Sequence

from ...ir.store import Table
from ...migrations import checked_history, script
from ...migrations.history import Migration
from ...migrations.slots import with_slots
from ...resources import TEMPLATES
from ...sql import ddl
from ...sql.dialects import DIALECTS, Dialect
from ..job import Job
from .formatting import Code, call, importable, module

_PACKAGE = "python/runstore"
_IMPORTS = importable({"._runtime.migrate.history": "Column Migration Migrations Step"})
_PROBLEM = (
    "This package was generated while its migrations did not match the schema. "
    "`runstore-gen check` says what to do; then run `runstore-gen generate` again."
)


def render(job: Job) -> dict[str, str]:
    folder = TEMPLATES / _PACKAGE
    paths = sorted(folder.glob("_runtime/migrate/*.py"))
    names = [path.relative_to(folder).as_posix() for path in paths]
    return {
        "_migrations.py": _data(job),
        "__main__.py": job.render("python/__main__.py.j2"),
        **{name: job.copy(f"{_PACKAGE}/{name}", "#") for name in names},
    }


def _data(job: Job) -> str:
    history, findings = checked_history(job.record)
    if findings:
        value = call("Migrations", problem=_PROBLEM)
    else:
        lists = {d.name: tuple(_migrations(history, d)) for d in DIALECTS}
        fence = job.record.store and job.record.store.fence
        value = call("Migrations", **lists, fence=fence.name if fence else None)
    summary = "Each migration's statements, and the table that they lead to."
    return module(job.header, summary, f"MIGRATIONS = {value}\n", _IMPORTS)


def _migrations(history: Sequence[Migration], dialect: Dialect) -> Iterator[Code]:
    for before, migration in zip([history[0], *history], history):
        table, statements = migration.snapshot.table, migration.statements[dialect.name]
        columns = (
            call(
                "Column",
                column.name,
                dialect.types[column.kind],
                column.not_null,
                ddl.check_name(column),
                ddl.check_condition(column, dialect),
            )
            for column in table.columns
        )
        yield call(
            "Migration",
            name=migration.name,
            checksum=script.digest(statements),
            steps=tuple(_steps(statements, before.snapshot.table, table)),
            table=table.name,
            key=table.key.name,
            columns=tuple(columns),
            indexes={
                ddl.index_name_template(table, index): with_slots(
                    ddl.create_index(table, index), [table]
                )
                for index in table.indexes
            },
        )


def _steps(
    statements: list[script.Statement], old: Table, new: Table
) -> Iterator[Code]:
    tables, section = [old, new], None
    for statement in statements:
        if statement.section == script.CONSTRAINTS != section:
            yield call("Step", "", "constrain")
        if section := statement.section:
            continue
        sql = with_slots(statement.sql, tables)
        is_ours = statement.alters([old.name, new.name])
        match statement.words if is_ours else []:
            case ["alter", "table", _, "add", "column", name, *_]:
                yield call("Step", sql, "add", (name,))
            case ["alter", "table", _, "rename", "column", former, "to", name, ";"]:
                yield call("Step", sql, "rename", (former, name))
            case ["alter", "table", _, "rename", "to", *_]:
                yield call("Step", with_slots(statement.sql, [old]), "rename_table")
                tables = [new]
            case _:
                yield call("Step", sql)
