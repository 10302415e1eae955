"""The text of a migration for one dialect."""

from collections.abc import Mapping
from dataclasses import replace

from ..dialects import Dialect
from ..dialects.catalog import GONE, MIGRATIONS_TABLE
from ..dialects.quoting import identifier, literal
from ..ir.tables import Column, Table
from . import data, script
from .answers import DataSteps

Part = list[list[str]]
"""The paragraphs about one table."""

_HEADER = """\
-- Written by `runstore-gen migration`. Run it in one transaction.
-- Do not change it once a database has had it."""
_DATA_STEPS = "-- Data steps. Yours go here: old and new columns both exist."
_GUARD = "The table is rebuilt below. Stop if it has parts that the app added."
_CONSTRAINTS = "Do not edit this section: `migrate` fits it to the table that it finds."
_TUNING = "This does nothing on a server that lacks it."
_RECORD = "When another tool runs this file, this tells `open` and `migrate`."


def file_text(parts: Mapping[str, Part]) -> str:
    paragraphs = [[_HEADER]]
    for table, part in parts.items():
        paragraphs += [[script.TABLE + table] if len(parts) > 1 else [], *part]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def creation(table: Table, dialect: Dialect) -> Part:
    tuning = dialect.alterations.tuning(table, table.columns)
    statements = ([sql] for sql in dialect.create_all(table))
    return [*statements, script.section(script.TUNING, _TUNING, tuning)]


def removal(table: Table, migration: str, dialect: Dialect) -> Part:
    record = [_forget(table.name), _record(table.name, migration, f"{GONE}dropped")]
    return [
        ["-- Data steps. Yours go here, to keep any of the table's rows."],
        [f"DROP TABLE {identifier(table.name)};"],
        _record_section(record, dialect),
    ]


def alteration(steps: DataSteps, migration: str, dialect: Dialect) -> Part:
    change, alterations = steps.needs.change, dialect.alterations
    old, new, spare = change.old, change.new, change.spare_names
    fresh = [*(column for _, column in change.converted), *change.added]
    added = [(_as_added(column, steps, dialect), column) for column in fresh]
    rules = alterations.rules(change, [*change.kept, *added])
    kept = {index.name for index in change.kept_indexes}
    renames = [*spare.items(), *((a.name, b.name) for a, b in change.kept)]
    actions = [
        *(
            f"RENAME COLUMN {identifier(a)} TO {identifier(b)}"
            for a, b in renames
            if a != b
        ),
        *(
            f"ADD COLUMN {dialect.column_definition(new, column)}"
            for column, _ in added
        ),
    ]
    conversions = [
        data.convert(new, spare[source.name], source, target, dialect)
        for source, target in change.converted
    ]
    renaming, record = [], [_record(new.name, migration, "", rules.succeeded)]
    if old.name != new.name:
        renaming = [alterations.alter(old, f"RENAME TO {identifier(new.name)}")]
        note = _record(old.name, migration, f"{GONE}renamed to {new.name}")
        record = [_forget(old.name), _forget(new.name), note, *record]
    return [
        script.section(script.GUARD, _GUARD, rules.guard),
        [
            f"DROP INDEX IF EXISTS {identifier(i.name)};"
            for i in old.indexes
            if i.name not in kept
        ],
        renaming,
        [*rules.loosening, *(alterations.alter(new, action) for action in actions)],
        script.section(script.TUNING, _TUNING, alterations.tuning(new, fresh)),
        [*conversions, _DATA_STEPS, *steps.statements(dialect), *rules.after_steps],
        [
            alterations.alter(new, f"DROP COLUMN {identifier(name)}")
            for name in spare.values()
        ],
        script.section(script.CONSTRAINTS, _CONSTRAINTS, rules.constraints),
        [
            dialect.create_index(new, i)
            for i in new.indexes
            if rules.drops_indexes or i.name not in kept
        ],
        _record_section(record, dialect),
    ]


def _as_added(column: Column, steps: DataSteps, dialect: Dialect) -> Column:
    """With a default no row is written. Otherwise it becomes NOT NULL once it is filled."""
    value = steps.constants().get(column.name)
    if value is not None and dialect.alterations.can_add_filled(column, value):
        return replace(column, default=value)
    return replace(column, not_null=False, default=None)


def _record_section(statements: list[str], dialect: Dialect) -> list[str]:
    create = " ".join(dialect.create_table(MIGRATIONS_TABLE).split())
    return script.section(script.RECORD, _RECORD, [create, *statements])


def _forget(table: str) -> str:
    return f"DELETE FROM {MIGRATIONS_TABLE.name} WHERE table_name = {literal(table)};"


def _record(table: str, migration: str, note: str, condition: str = "TRUE") -> str:
    values = ", ".join(map(literal, (table, migration, note)))
    return f"INSERT INTO {MIGRATIONS_TABLE.name} SELECT {values} WHERE {condition} ON CONFLICT DO NOTHING;"
