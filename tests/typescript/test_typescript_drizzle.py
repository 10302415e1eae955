"""drizzle-kit makes of the Drizzle tables what the DDL makes."""

import re
import shutil

from support import ROOT
from support.databases import dialect_of, query, run_script
from support.node import npm_tools, tool_environment
from support.projects import run, write_files, write_schema
from support.schemas import record_schema

import runstore_gen

SEAT = record_schema(
    {
        "hall": {"type": "string"},
        "number": {"type": "integer"},
        "holder name": {"type": "string"},
        "isPaid": {"type": "boolean"},
        "then": {"enum": ["kept", "it's freed"]},
    },
    required=["hall", "number"],
    **{
        "x-store": {
            "name": "SeatStore",
            "table": "seats",
            "key": ["hall", "number"],
            "indexes": {
                "seats_holder": {
                    "fields": ["hall", "holder name"],
                    "descending": ["holder name"],
                    "unique": True,
                    "where": "is_paid AND number > 0",
                },
                "seats_sorted": {"fields": ["number", "hall"], "bytewise": ["hall"]},
            },
        }
    },
)
CATALOG = {
    "postgresql": """
        SELECT table_name || column_name || data_type || is_nullable
            || coalesce(column_default, '')
          FROM information_schema.columns WHERE table_schema = 'public'
        UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
        UNION ALL SELECT conrelid::regclass || conname || pg_get_constraintdef(oid)
          FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    """,
    "sqlite": """
        SELECT t.name || c.name || c.type || c."notnull" || c.pk || ifnull(c.dflt_value, '')
          FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'
        UNION ALL SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL
    """,
}


def catalog(url, script):
    run_script(url, script)
    found = {row[0] for row in query(url, CATALOG[dialect_of(url)])}
    for table in re.findall(r"CREATE TABLE [A-Z ]*(\S+)", script):
        query(url, f"DROP TABLE {table}")
    checks = re.findall(r'CONSTRAINT "(\w+)" CHECK ?(\(.*\))', script)
    return {re.sub(r'[`" ]', "", line).lower() for line in found}, sorted(checks)


def test_every_table_key_check_and_index(tmp_path, url):
    dialect = dialect_of(url)
    shutil.copytree(ROOT / "schema", tmp_path / "schema")
    write_schema(tmp_path, SEAT, "schema/seat.schema.json")
    files = runstore_gen.generate(
        tmp_path / "schema", targets=["typescript", "sql"], dialects=[dialect]
    )
    tables = f"typescript/src/drizzle/{dialect}.ts"
    assert [path for path in files if "src/drizzle/" in path] == [tables]
    write_files(tmp_path, files)
    modules = npm_tools("drizzle-kit@0.31.11", "drizzle-orm@0.45.4")
    (tmp_path / "node_modules").symlink_to(modules)
    command = [modules / ".bin/drizzle-kit", "generate", "--out", "made"]
    options = ["--dialect", dialect, "--schema", tables]
    run(*command, *options, cwd=tmp_path, env=tool_environment())
    (made,) = tmp_path.glob("made/*.sql")
    theirs = catalog(url, made.read_text("utf-8"))
    assert theirs == catalog(url, files[f"sql/{dialect}.sql"])
    assert any("uniqueindexseats_holder" in line for line in theirs[0])
