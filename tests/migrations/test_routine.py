"""The commands together, on the real record."""

import json
import re
import shlex
import shutil

from support import ROOT, SCHEMA
from support.databases import dialect_of, query
from support.migrating import assert_is_like_the_ddl
from support.node import link_modules, run_typescript
from support.projects import import_package, run_python, run_record_schema, write_schema
from support.upstream import aligned_schema_text, package_dir

from runstore_gen.fixtures.records import record_cases
from runstore_gen.parse import load_project, load_record

OPEN_IN_TYPESCRIPT = """
import Database from "better-sqlite3";
import pg from "pg";
import { RunStore } from "./old/typescript/src/index.js";

const url = process.argv[2]!;
const pool = url.startsWith("postgres") ? new pg.Pool({ connectionString: url }) : null;
await RunStore.open(pool ?? new Database(url));
await pool?.end();
"""


def store_all(package, url, schema):
    """Every valid fixture that a table can hold. Returns them as they read back."""
    project = load_project(schema)
    (record,), (store,) = project.records, project.stores
    writes = [store.method(name).keywords for name in ("createOrResume", "update")]
    stored = {}
    with package.RunStore.open(url) as runs:
        for number, case in enumerate(record_cases(record)[0]):
            run = case["record"] | {"runId": f"run-{number}"}
            given, patch = (
                {f.python_name: run[f.name] for f in fields if f.name in run}
                for fields in writes
            )
            try:
                runs.create_or_resume(**given)
                runs.update(run["runId"], **patch)
            except package.InvalidValueError:
                continue
            stored[run["runId"]] = runs.get(run["runId"]).model_dump(mode="json")
    return stored


def test_runs_stored_under_0_58_read_back_equal_under_1_11(url, tmp_path, cli):
    schema = write_schema(tmp_path, json.loads(aligned_schema_text("0.58.0")))
    assert cli("migration", "initial").status == 0
    assert cli("generate", "--out", "old").status == 0
    link_modules(tmp_path)
    (tmp_path / "open.mts").write_text(OPEN_IN_TYPESCRIPT)
    run_typescript(tmp_path / "open.mts", url)
    assert query(url, "SELECT count(*) FROM chat_runs") == [(0,)]
    old = import_package(tmp_path / "old/python/runstore")
    stored = store_all(old, url, schema)
    assert {key for run in stored.values() for key in run} == {
        field.name for field in load_record(schema).fields
    }
    shutil.copy(schema, tmp_path / "before.json")

    assert (
        cli("upstream", "--write", "--package-dir", package_dir("1.11.0")).status == 0
    )
    assert "leaseOwner" in cli("diff", "before.json").out
    assert "missing-migration" in cli("check", "--format", "json").out
    done = cli("migration", "tanstack_1_11")
    assert done.status == 0, done.err
    assert cli("generate").status == 0
    assert cli("check").status == 0
    run_python("-m", "runstore", "migrate", url, cwd=tmp_path / "generated/python")

    new = import_package(tmp_path / "generated/python/runstore")
    for package in old, new:
        with package.RunStore.open(url) as runs:
            assert {k: runs.get(k).model_dump(mode="json") for k in stored} == stored
    with new.RunStore.open(url) as runs:
        assert runs.update(min(stored), lease_owner="host")
    new.ddl = lambda _: (tmp_path / f"generated/sql/{dialect_of(url)}.sql").read_text(
        "utf-8"
    )
    assert_is_like_the_ddl(new, url, "chat_runs")


def test_the_manuals_examples(tmp_path, cli):
    page = (ROOT / "docs/migrations.md").read_text("utf-8")
    first, second, step = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    shutil.copytree(SCHEMA.parent / "migrations", tmp_path / "schema/migrations")
    schema = run_record_schema()
    schema["properties"]["tenantId"] = {"type": "string"}
    write_schema(tmp_path, schema)

    def follow(commands):
        folder = tmp_path
        for program, *arguments in map(shlex.split, commands.splitlines()):
            if program == "cd":
                folder /= arguments[0]
            elif program == "python":
                run_python(*arguments, cwd=folder)
            else:
                assert cli(*arguments).status == 0

    follow(first)
    database = tmp_path / "generated/python/app.db"
    columns = "run_id, thread_id, status, started_at, tenant_id"
    query(
        database,
        f"INSERT INTO chat_runs ({columns}) VALUES ('r', 't', 'running', 1, 'a')",
    )
    follow(second)
    for path in tmp_path.glob("schema/migrations/*/*unnamed_runs.sql"):
        path.write_text(re.sub("TODO.*", step, path.read_text("utf-8")), "utf-8")
    follow(first)
    assert query(database, "SELECT name, tenant_id FROM chat_runs") == [
        ("unnamed", "a")
    ]
