"""Locks, failures, dry runs and the package's command."""

import asyncio
import subprocess
import sys
import time
from contextlib import closing

import pytest
from runstore import AsyncRunStore, ConfigurationError, RunStore
from support import GENERATED
from support.databases import connect, create_guide_table, dialect_of, query, run_script
from support.migrating import TASKS, Project, everything, put, read, structure
from support.projects import run_python, snapshot
from support.servers import PASSWORD, free_port

everywhere = pytest.mark.parametrize(
    "url", ["sqlite", "postgresql", "pgbouncer"], indirect=True
)

WAIT_AND_MIGRATE = """
import sys
from runstore import TaskStore
print(flush=True)
sys.stdin.read()
print(len(TaskStore.migrate(sys.argv[1])))
"""


def with_step(project, sql):
    """A package whose second migration adds a column, runs `sql` and changes a check."""
    project.properties["extra"] = {"type": "string"}
    project.properties["state"]["enum"].append("new")
    project.migration("more", "--by-hand", "tries")
    project.write_step(sql)
    return project.generate()


def command(*arguments):
    return run_python("-m", "runstore", *arguments, cwd=GENERATED / "python", ok=False)


@everywhere
@pytest.mark.parametrize("records", [[], TASKS], ids=["no table", "a table"])
def test_eight_processes_migrate_at_once(records, url, tmp_path, cli):
    project = Project(tmp_path, cli)
    if records:
        put(project.generate(), url)
    new = with_step(project, "UPDATE tasks SET tries = tries - 1;")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": new.folder}
    arguments = [sys.executable, "-c", WAIT_AND_MIGRATE, url]
    processes = [subprocess.Popen(arguments, **pipes) for _ in range(8)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    counts = []
    for process in processes:
        with process:
            counts.append(process.stdout.read().strip())
    assert [process.returncode for process in processes] == [0] * 8
    assert counts.count(b"0") == 7
    assert query(url, "SELECT max(tries) FROM tasks") == [
        (2**53 - 2 if records else None,)
    ]


@everywhere
def test_a_migration_that_fails_leaves_the_old_state(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    old = project.generate()
    put(old, url)
    new = with_step(project, "DELETE FROM tasks; INSERT INTO absent VALUES (1);")
    before = everything(url)
    with pytest.raises(
        new.MigrationError, match="0002_more failed: .*absent.*Nothing was changed"
    ):
        new.Store.migrate(url)
    assert everything(url) == before
    assert read(old, url) == TASKS


@everywhere
def test_a_migration_that_is_killed_leaves_the_old_state(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    new = with_step(
        project,
        "UPDATE tasks SET extra = 'x'; CREATE TABLE seen AS SELECT * FROM slow;",
    )
    is_sqlite = dialect_of(url) == "sqlite"
    # On SQLite it writes without end, until the log shows it. On PostgreSQL it waits.
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"
    waiting = "SELECT pg_advisory_xact_lock(1)::text AS i"
    query(url, f"CREATE VIEW slow AS {endless if is_sqlite else waiting}")
    before, log = everything(url), tmp_path / "runs.db-wal"

    def is_half_way():
        if is_sqlite:
            return log.exists() and log.stat().st_size > 100_000
        return query(url, "SELECT 1 FROM pg_locks WHERE objid = 1 AND NOT granted")

    with closing(connect(url)) as blocker:
        blocker.execute("SELECT 1" if is_sqlite else f"BEGIN; {waiting}")
        arguments = [sys.executable, "-m", "runstore", "migrate", url]
        with subprocess.Popen(arguments, cwd=new.folder) as process:
            while not is_half_way():
                assert process.poll() is None
                time.sleep(0.02)
            process.kill()
    assert everything(url) == before

    run_script(url, "DROP VIEW slow; CREATE VIEW slow AS SELECT 1 AS i")
    new.Store.migrate(url)
    assert read(new, url) == [record | {"extra": "x"} for record in TASKS]


def test_a_crlf_checkout_is_not_an_edit_but_an_edit_is(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    with_step(project, "UPDATE tasks SET note = 'two\nlines';").Store.migrate(url)
    assert cli("generate").status == 0
    for path in tmp_path.glob("schema/migrations/*/*"):
        path.write_bytes(
            b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n"
        )
    assert cli("check").status == 0
    assert project.generate().Store.migrate(url) == []

    for path in project.files():
        path.write_bytes(path.read_bytes().replace(b"two", b"three"))
    edited = project.generate()
    with pytest.raises(edited.MigrationError, match="0002_more was edited"):
        edited.Store.migrate(url)


def test_a_table_that_was_dropped_is_made_again(url):
    first = [sql for sql in RunStore.migrate(url) if "chat_runs" in sql]
    query(url, "DROP TABLE chat_runs")
    assert asyncio.run(AsyncRunStore.migrate(url)) == first


def test_each_postgresql_schema_has_its_own_record(postgres, tmp_path, cli):
    url, project = postgres.new_database(), Project(tmp_path, cli)
    query(url, "CREATE SCHEMA tenant")
    tenant = f"{url}?options=-csearch_path%3Dtenant,public"
    put(project.generate(), tenant)
    new = with_step(project, "UPDATE tasks SET extra = 'x';")
    new.Store.migrate(url)
    new.Store.migrate(tenant)
    assert read(new, tenant) == [record | {"extra": "x"} for record in TASKS]


def test_a_dry_run_prints_the_sql_and_changes_nothing(url, tmp_path):
    assert "CREATE TABLE" in command("migrate", url, "--dry-run").stdout
    assert snapshot(tmp_path) == {}
    create_guide_table(url)
    before = everything(url, "chat_runs"), snapshot(tmp_path)
    planned = command("migrate", url, "--dry-run").stdout
    assert (everything(url, "chat_runs"), snapshot(tmp_path)) == before

    applied = command("migrate", url).stdout
    assert planned.splitlines()[:-1] == applied.splitlines()[:-1]
    migrated = structure(url, "chat_runs")
    query(url, "DROP TABLE chat_runs")
    create_guide_table(url)
    run_script(url, planned)
    assert structure(url, "chat_runs") == migrated != before[0][0]


def test_the_command_says_why_it_cannot_run(tmp_path):
    (tmp_path / "text").write_text(
        "This is not a database, though it is long enough." * 9
    )
    for arguments, message in [
        ([f"postgresql://me:{PASSWORD}@127.0.0.1:{free_port()}/db"], "Cannot connect"),
        ([f"mysql://me:{PASSWORD}@127.0.0.1/db"], "A location is"),
        ([tmp_path / "text"], "not a database"),
        ([tmp_path / "text", "--dry-run"], "not a database"),
        ([tmp_path / "a.db", "--table", "runs=1a"], "only letters"),
        ([tmp_path / "a.db", "--at", "0"], "from 1 to"),
    ]:
        done = command("migrate", *arguments)
        assert (done.returncode, message in done.stderr) == (2, True), done.stderr
        assert PASSWORD not in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "a.db").exists()


def test_a_pool_is_refused(postgres):
    from psycopg_pool import ConnectionPool

    with pytest.raises(ConfigurationError, match="not a pool"):
        RunStore.migrate(ConnectionPool(postgres.url(), open=False))
