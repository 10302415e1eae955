"""The text of a migration for one dialect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..ir.store import Column, Table
from ..sql import ddl
from ..sql.dialects import SQLITE, Dialect
from ..sql.quoting import identifier
from . import data, rebuild, script
from .columns import TableChange

_HEADER = """\
-- Written by `runstore-gen migration`. Run it in one transaction.
-- Do not change it once a database has had it."""
_DATA_STEPS = "-- Data steps. Yours go here: old and new columns both exist."
_CONSTRAINTS = (
    "-- Do not edit this section: `migrate` fits it to the table that it finds."
)


def initial(table: Table, dialect: Dialect) -> str:
    return "\n\n".join([_HEADER, *ddl.create_all(table, dialect)]) + "\n"


def following(change: TableChange, steps: Sequence[str], dialect: Dialect) -> str:
    """`steps` are the data steps, other than conversions."""
    old, new, spare = change.old, change.new, change.spare_names
    conversions = [
        data.convert(new, spare[source.name], source, target, dialect)
        for source, target in change.converted
    ]
    actions = list(_constraint_actions(change, dialect))
    rebuilds = dialect is SQLITE and bool(actions)
    middle = [*conversions, _DATA_STEPS, *steps]
    constraints = [_alter(new, action) for action in actions]
    if rebuilds:
        # A step may write what only the new checks allow. The copy checks every row.
        pragma = "PRAGMA ignore_check_constraints"
        middle = [f"{pragma} = ON;", *middle, f"{pragma} = OFF;"]
        constraints = rebuild.statements(new)
    kept = {index.name for index in change.kept_indexes}
    paragraphs = [
        [_HEADER],
        [rebuild.guard(old, new)] if rebuilds else [],
        [
            f"DROP INDEX IF EXISTS {identifier(i.name)};"
            for i in old.indexes
            if i.name not in kept
        ],
        [_alter(old, f"RENAME TO {identifier(new.name)}")]
        if old.name != new.name
        else [],
        [_alter(new, action) for action in _opening_actions(change, dialect)],
        middle,
        [_alter(new, f"DROP COLUMN {identifier(name)}") for name in spare.values()],
        [script.section(script.CONSTRAINTS, _CONSTRAINTS, constraints)]
        if actions
        else [],
        [
            ddl.create_index(new, i)
            for i in new.indexes
            if rebuilds or i.name not in kept
        ],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _alter(table: Table, action: str) -> str:
    return f"ALTER TABLE {identifier(table.name)} {action};"


def _new_columns(change: TableChange) -> list[Column]:
    return [*(new for _, new in change.converted), *change.added]


def _changes_check(old: Column, new: Column, dialect: Dialect) -> bool:
    """A new order of an enum's members is no change."""
    before, after = (
        ddl.check_condition(replace(c, name="", choices=(*sorted(c.choices),)), dialect)
        for c in (old, new)
    )
    # In SQLite a check keeps its old name, which is not worth a rebuild.
    is_renamed = dialect is not SQLITE and old.name != new.name and bool(before)
    return before != after or is_renamed


def _opening_actions(change: TableChange, dialect: Dialect) -> Iterator[str]:
    spare = change.spare_names
    if dialect is not SQLITE:
        freed = [old for old, new in change.kept if _changes_check(old, new, dialect)]
        freed += [c for c in change.old.columns if spare.get(c.name, c.name) != c.name]
        for column in freed:
            if ddl.check_condition(column, dialect):
                yield f"DROP CONSTRAINT IF EXISTS {identifier(ddl.check_name(column))}"
    for old, new in [*spare.items(), *((o.name, n.name) for o, n in change.kept)]:
        if old != new:
            yield f"RENAME COLUMN {identifier(old)} TO {identifier(new)}"
    for column in _new_columns(change):
        # It becomes NOT NULL once it is filled.
        nullable = replace(column, not_null=False)
        yield f"ADD COLUMN {ddl.column_definition(change.new, nullable, dialect)}"


def _constraint_actions(change: TableChange, dialect: Dialect) -> Iterator[str]:
    """As PostgreSQL spells them. For SQLite, any of them means a rebuild."""
    fresh = [(replace(c, not_null=False), c) for c in _new_columns(change)]
    for old, new in [*change.kept, *fresh]:
        column = f"ALTER COLUMN {identifier(new.name)}"
        if old.kind != new.kind:
            yield f"{column} TYPE {dialect.types[new.kind]}"
        if old.not_null != new.not_null:
            yield f"{column} {'SET' if new.not_null else 'DROP'} NOT NULL"
        if _changes_check(old, new, dialect):
            check = f"CONSTRAINT {identifier(ddl.check_name(new))}"
            if condition := ddl.check_condition(new, dialect):
                yield f"ADD {check} CHECK ({condition})"
            elif dialect is SQLITE:
                yield f"DROP {check}"
