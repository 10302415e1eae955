"""Migrations on a PostgreSQL table that is in use."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import runstore
from support import GENERATED
from support.databases import connect, query, run_script
from support.migrating import Project, put, read

pytestmark = pytest.mark.parametrize("url", ["postgresql"], indirect=True)


@pytest.fixture
def project(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    return project


def wait_for_a_try(url):
    deadline = time.monotonic() + 60
    waiting = (
        "SELECT mode FROM pg_locks WHERE relation = 'tasks'::regclass AND NOT granted"
    )
    while not (modes := query(url, waiting)):
        assert time.monotonic() < deadline
    return modes


def test_a_fill_and_an_index_do_not_deadlock_with_a_writer(project, url):
    project.properties["cost"]["properties"]["unit"] = {"type": "string"}
    project.properties["cost"]["required"] = ["unit"]
    project.store["indexes"]["tasks_note"] = ["note"]
    project.migration("unit", "--fill", "cost.unit=EUR")
    new = project.generate()
    with ThreadPoolExecutor() as threads, closing(connect(url)) as writer:
        writer.execute("BEGIN; UPDATE tasks SET tries = 1 WHERE id = 'b'")
        migrating = threads.submit(new.Store.migrate, url)
        assert wait_for_a_try(url) == [("ExclusiveLock",)]
        writer.execute("UPDATE tasks SET tries = 1, note = '' WHERE id = 'a'; COMMIT")
        assert migrating.result()
    assert [(t["tries"], t.get("cost", {}).get("unit")) for t in read(new, url)] == [
        (1, "EUR"),
        (1, None),
    ]


def test_traffic_passes_while_it_waits_for_a_long_transaction(project, url):
    project.properties["extra"] = {"type": "string"}
    project.migration("extra")
    new, done = project.generate(), threading.Event()
    with ThreadPoolExecutor() as threads, closing(connect(url)) as report:
        report.execute("BEGIN; SELECT * FROM tasks")
        migrating = threads.submit(new.Store.migrate, url)
        migrating.add_done_callback(lambda _: done.set())
        assert wait_for_a_try(url) == [("AccessExclusiveLock",)]
        query(url, "UPDATE tasks SET tries = 1")
        assert not done.is_set()
        report.execute("COMMIT")
        assert migrating.result()


def test_a_constant_fill_writes_no_row(project, url):
    project.properties |= {"tenant": {"type": "string"}, "level": {"type": "integer"}}
    project.schema["required"] += ["tenant", "level"]
    project.migration("tenant", "--fill", "tenant=acme", "--fill", "level=3")
    new, places = (
        project.generate(),
        "SELECT pg_relation_filenode('tasks'), ctid, xmin FROM tasks",
    )
    before = query(url, places)
    assert not any(sql.startswith("UPDATE") for sql in new.Store.migrate(url))
    assert query(url, places) == before
    assert {(task["tenant"], task["level"]) for task in read(new, url)} == {("acme", 3)}


def test_an_index_that_was_built_concurrently_is_kept(project, url):
    project.store["indexes"]["tasks_note"] = {"fields": ["note"], "unique": True}
    project.migration("note")
    new, build = (
        project.generate(),
        "CREATE UNIQUE INDEX CONCURRENTLY tasks_note ON tasks (note)",
    )
    query(url, "UPDATE tasks SET note = 'same'")
    with pytest.raises(Exception, match="could not create"):
        query(url, build)
    with pytest.raises(new.MigrationError, match='"tasks_note" is invalid'):
        new.Store.migrate(url)
    run_script(url, "DROP INDEX tasks_note; UPDATE tasks SET note = id")
    query(url, build)
    assert new.Store.migrate(url) == []


@pytest.mark.parametrize("maker", ["open", "migrate", "ddl"])
def test_json_is_compressed_with_lz4_where_the_server_has_it(maker, url):
    if maker == "ddl":
        run_script(url, (GENERATED / "sql/postgresql.sql").read_text("utf-8"))
    elif maker == "migrate":
        runstore.Stores.migrate(url)
    with runstore.Stores.open(url) as stores:
        stores.messages.save_thread("t", [{"role": "user", "content": "Hi " * 9999}])
    methods = query(
        url, "SELECT enumvals FROM pg_settings WHERE name = 'default_toast_compression'"
    )
    if "lz4" in str(methods):
        assert query(
            url, "SELECT pg_column_compression(messages_json) FROM chat_threads"
        ) == [("lz4",)]
