"""Say what each statement of a migration does, so that `migrate` can fit it to a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..diff.view import Document
from ..ir.tables import Table
from . import script
from .history import Migration
from .script import Statement
from .slots import index_name_template, other_slot, with_slots
from .stored import Place, StoredTable


@dataclass(frozen=True)
class Step:
    """`_runtime/migrate/history.py` describes it."""

    kind: str
    sql: str = ""
    names: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    required_until: int = 0


def steps_of(history: Sequence[Migration], dialect: str, name: str) -> Iterator[Step]:
    """Those of the first migration of `history`, for one table."""
    migration = history[0]
    former, after = migration.changed(dialect)[name], migration.snapshot.tables
    own = [
        each.table
        for each in (migration.before.get(former or ""), after.get(name))
        if each
    ]
    others = [
        t.table
        for n, t in {**migration.before, **after}.items()
        if n not in (name, former)
    ]
    statements = [s for s in migration.statements[dialect] if s.table == name]
    section = None
    for statement in statements:
        if statement.section == script.CONSTRAINTS != section:
            yield Step(
                "constrain", names=_changed_defaults(own[0], own[-1], statements)
            )
        if section := statement.section:
            continue
        if statement.alters(migration.table_names):
            step = _definition(statement, own)
            own = own[-1:] if step.kind == "rename_table" else own
            yield step
            continue
        sql = with_slots(statement.sql, own, others)
        if path := migration.snapshot.fills.get(statement.digest):
            column, keys = after[name].column_at(path)
            names = (column.name,) if column and not keys else ()
            yield Step(
                "fill", sql, names, required_until=_required_until(history, name, path)
            )
        elif statement.words[0] == "pragma":
            yield Step("setting", sql)
        else:
            named = tuple(
                table.name for table in others if other_slot(table.name) in sql
            )
            yield Step("data", sql, others=named)


def _definition(statement: Statement, own: Sequence[Table]) -> Step:
    sql = with_slots(statement.sql, own)
    match statement.words:
        case ["create", "table", *_]:
            return Step("create", sql)
        case ["create", *_]:
            return Step("index", sql)
        case ["drop", "index", "if", "exists", name, ";"]:
            names = (
                index_name_template(own[0], i) for i in own[0].indexes if i.name == name
            )
            return Step("drop_index", sql, tuple(names))
        case ["drop", *_]:
            return Step("drop", sql)
        case ["alter", "table", _, "drop", "column", name, ";"]:
            return Step("drop", sql, (name,))
        case ["alter", "table", _, "add", "column", name, *_]:
            return Step("add", sql, (name,))
        case ["alter", "table", _, "rename", "column", former, "to", name, ";"]:
            return Step("rename", sql, (former, name))
        case ["alter", "table", _, "rename", "to", *_]:
            return Step("rename_table", with_slots(statement.sql, own[:1]))
    return Step("alter", sql)


def _changed_defaults(
    old: Table, new: Table, statements: Sequence[Statement]
) -> tuple[str, ...]:
    had = {column.name: column.default for column in old.columns}
    set_again = []
    for statement in statements:
        match statement.words:
            case ["alter", "table", _, "rename", "column", former, "to", name, ";"]:
                had[name] = had.pop(former, None)
            case ["alter", "table", _, "add", "column", name, *rest] if (
                "default" in rest
            ):
                had[name] = new.column(name).default
            case ["alter", "table", _, "alter", "column", name, _, "default", *_]:
                set_again.append(name)
    return tuple(
        c.name
        for c in new.columns
        if c.name in set_again or c.default != had.get(c.name)
    )


def _required_until(history: Sequence[Migration], name: str, path: Place) -> int:
    until = history[0]
    for migration in history[1:]:
        stored = migration.snapshot.tables.get(name)
        if name in migration.snapshot.changed.values() and not (
            stored and _requires(stored, path)
        ):
            break
        until = migration
    return int(until.name[:4])


def _requires(stored: StoredTable, path: Place) -> bool:
    views = [Document(stored.schema).at(())]
    for key in path[:-1]:
        views = [variant.child(key) for view in views for variant in view.variants]
    objects = [variant for view in views for variant in view.unlisted("object")]
    return bool(objects) and all(path[-1] in view.required for view in objects)
