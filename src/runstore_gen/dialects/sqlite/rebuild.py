"""SQLite cannot alter a constraint, so the table is copied into a new one.

Plain SQL cannot carry over parts that it does not know of, so it refuses a table that
has any. The swap at the end is safe even under a tool that carries on after an error.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...ir.tables import Table
from ..quoting import identifier, literal

if TYPE_CHECKING:
    from ..base import Dialect

SUCCEEDED = "NOT EXISTS (SELECT 1 FROM sqlite_master WHERE name = 'runstore_new')"
_REFUSAL = "Use `migrate` of the Python package, since this file would lose: "


def guard(old: Table, new: Table) -> list[str]:
    table = literal(old.name.lower())
    columns = ", ".join(literal(column.name) for column in old.columns)
    defaults = ", ".join(literal(c.name) for c in old.columns if c.default is not None)
    # D1 forbids a look at its own tables, so LIMIT has the others left out first.
    indexes = dict.fromkeys(index.name for index in (*old.indexes, *new.indexes))
    sql = f"""\
CREATE TABLE runstore_checked AS
SELECT json_extract('{{}}', {literal(_REFUSAL)} || name) FROM (
  SELECT name FROM pragma_table_xinfo({table})
    WHERE dflt_value NOTNULL AND name NOT IN ({defaults}) OR name NOT IN ({columns})
  UNION ALL SELECT name FROM sqlite_master
    WHERE (type IN ('view', 'trigger') AND instr(lower(sql), {table})
      OR type = 'index' AND sql NOTNULL AND lower(tbl_name) = {table})
    AND name NOT IN ({", ".join(map(literal, indexes))})
  UNION ALL SELECT 'a foreign key of ' || m.name
    FROM (SELECT name FROM sqlite_master WHERE type = 'table'
      AND instr(lower(sql), {table}) AND instr(lower(sql), 'references') LIMIT -1
    ) AS m, pragma_foreign_key_list(m.name) AS k
    WHERE {table} IN (lower(m.name), lower(k."table"))
  UNION ALL SELECT 'a constraint' FROM pragma_index_list({table}) WHERE origin = 'u'
  UNION ALL SELECT 'a check' FROM sqlite_master WHERE lower(name) = {table}
    AND instr(replace(replace(lower(sql), '" check (', ''), ' ', ''), 'check(')
);"""
    return ["DROP TABLE IF EXISTS runstore_checked;", sql]


def statements(table: Table, dialect: Dialect) -> list[str]:
    name = identifier(table.name)
    columns = [identifier(column.name) for column in table.columns]
    # Unqualified, the name of a missing column would be taken for a string.
    values = ", ".join(f"old.{column}" for column in columns)
    return [
        "DROP TABLE IF EXISTS runstore_new;",
        dialect.create_table(replace(table, name="runstore_new")),
        (
            f"INSERT INTO runstore_new ({', '.join(columns)})\n"
            f"  SELECT {values} FROM {name} AS old;"
        ),
        (
            "CREATE TABLE runstore_copied AS\n"
            "SELECT json_extract('{}', 'Rows that were not copied: ' || lost) FROM (\n"
            f"  SELECT count(*) - (SELECT count(*) FROM runstore_new) AS lost FROM {name}\n"
            ") WHERE lost <> 0;"
        ),
        "-- After any failure above, this view is broken, and that stops the renames.",
        "CREATE VIEW runstore_gate AS SELECT 1 FROM runstore_checked, runstore_copied;",
        f"ALTER TABLE {name} RENAME TO runstore_old;",
        f"ALTER TABLE runstore_new RENAME TO {name};",
        "DROP TABLE runstore_old;",
        "DROP VIEW runstore_gate;",
        "DROP TABLE runstore_checked;",
        "DROP TABLE runstore_copied;",
    ]
