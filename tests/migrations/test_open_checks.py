"""What `open` creates, accepts and refuses, with one verdict in both languages."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
import runstore
from runstore._tables import TABLES as CATALOGS
from support import GENERATED
from support.databases import dialect_of, query, run_script
from support.migrating import TASKS, Project, everything, put, read, tables_in
from support.node import link_modules, run_typescript

KEY = '"run_id" text NOT NULL PRIMARY KEY'
NO_KEY = '"run_id" text NOT NULL'


def typed(column, type_):
    return rf'"{column}" \w+', f'"{column}" {type_}'


# An edit of the DDL, what follows it, and what is said on SQLite and on PostgreSQL.
TABLES = [
    ((KEY, KEY), "", "", ""),
    ((KEY, NO_KEY), "", "unique key", "unique key"),
    ((KEY, NO_KEY), "CREATE UNIQUE INDEX {0}_k ON {0} (run_id)", "", ""),
    (
        (KEY, NO_KEY),
        "CREATE UNIQUE INDEX {0}_k ON {0} (run_id, name)",
        "unique key",
        "unique key",
    ),
    (
        (KEY, NO_KEY),
        "CREATE UNIQUE INDEX {0}_k ON {0} (lower(run_id))",
        "unique key",
        "unique key",
    ),
    (
        (KEY, NO_KEY),
        "CREATE UNIQUE INDEX {0}_k ON {0} (run_id) WHERE name = ''",
        "unique key",
        "unique key",
    ),
    (typed("started_at", "integer"), "", "", '"started_at" .* is integer'),
    (
        typed("finished_at", "real"),
        "",
        '"finished_at" .* is real',
        '"finished_at" .* is real',
    ),
    (typed("finished_at", "numeric"), "", "", "is numeric"),
    (typed("driver_epoch", "integer"), "", "", ""),
    (typed("driver_epoch", "smallint"), "", "", "is smallint"),
    (typed("name", "varchar"), "", "", ""),
    (typed("name", "varchar(9)"), "", "", "is character varying"),
    (typed("name", "uuid"), "", "is uuid", "is uuid"),
    (typed("usage_json", "jsonb"), "", "", ""),
    (typed("result_json", "json"), "", '"result_json" .* is json', ""),
    (('"agent"', '"Agent"'), "", "", "lacks the columns agent"),
    (('"agent"', '"other"'), "", "lacks the columns agent", "lacks the columns agent"),
]


def verdicts(cases):
    """What `open` raises for each (package, folder, store, url, options), TypeScript first."""
    jobs = []
    for _, folder, store, url, options in cases:
        link_modules(folder)
        module = (folder / "typescript/src/index.ts").as_uri()
        jobs.append({"module": module, "store": store, "url": url, "options": options})
    done = run_typescript(
        Path(__file__).with_name("open_each.ts"), input=json.dumps(jobs)
    )
    for (package, _, store, url, options), thrown in zip(
        cases, json.loads(done.stdout), strict=True
    ):
        raised = ""
        try:
            getattr(package, store).open(url, **options).close()
        except package.StoreError as error:
            raised = f"{type(error).__name__}: {error}"
        # The advice differs, after the first sentence.
        assert raised.partition(". ")[0] == thrown.partition(". ")[0]
        yield raised


def test_a_table_that_would_not_serve_is_refused(url):
    ddl = (GENERATED / f"sql/{dialect_of(url)}.sql").read_text("utf-8")
    create = re.search(r'CREATE TABLE[^;]*"chat_runs"[^;]*;', ddl)[0]
    cases = []
    for number, (edit, then, *_) in enumerate(TABLES):
        edited, count = re.subn(
            *edit, create.replace("chat_runs", f"t{number}"), count=1
        )
        assert count == 1
        run_script(url, edited + then.format(f"t{number}"))
        cases.append((runstore, GENERATED, "RunStore", url, {"table": f"t{number}"}))
    for (edit, _, *messages), found in zip(TABLES, verdicts(cases), strict=True):
        message = messages[dialect_of(url) == "postgresql"]
        assert re.match(f"TableError: .*{message}" if message else "$", found), (
            edit,
            found,
        )


@pytest.mark.parametrize("url", ["sqlite", "postgresql", "pgbouncer"], indirect=True)
def test_new_tables_are_recorded_as_current_unless_create_is_off(url):
    case = runstore, GENERATED, "Stores", url
    (refusal,) = verdicts([(*case, {"create": False})])
    assert re.match("TableError: .* does not exist", refusal)
    assert tables_in(url) == set()
    assert list(verdicts([(*case, {}), (*case, {"create": False})])) == ["", ""]
    recorded = set(query(url, "SELECT * FROM runstore_migrations"))
    assert {row[0] for row in recorded} == tables_in(url) - {"runstore_migrations"}
    assert runstore.Stores.migrate(url) == []
    assert set(query(url, "SELECT * FROM runstore_migrations")) == recorded


def test_a_renamed_table_is_not_made_again(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    old = project.generate("typescript")
    project.store["table"] = "jobs"
    project.migration("jobs")
    new = project.generate("typescript")

    def refusal_of(package):
        (found,) = verdicts([(package, package.folder.parent, "TaskStore", url, {})])
        return found

    for rename in (new.Store.migrate, lambda url: project.apply_plainly(url, 1)):
        put(old, url)
        assert "jobs does not exist, but tasks does" in refusal_of(new)
        rename(url)
        assert "tasks was renamed to jobs by the migration 0002_jobs" in refusal_of(old)
        assert old.Store.migrate(url) == new.Store.migrate(url) == []
        assert (read(new, url), tables_in(url)) == (
            TASKS,
            {"jobs", "runstore_migrations"},
        )
        run_script(url, "DROP TABLE jobs; DROP TABLE runstore_migrations")

    put(new, url)
    assert new.Store.migrate(url) == []
    with pytest.raises(old.TableError, match="was renamed"):
        old.Store.open(url)
    query(url, "ALTER TABLE jobs RENAME TO by_hand")
    with pytest.raises(new.TableError, match="under another name"):
        new.Store.open(url)


def test_new_code_waits_for_a_migration_that_changes_values(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    project.rename("total", "sum", project.properties["cost"])
    project.migration("sum")
    new, before = project.generate("typescript"), everything(url)
    case = new, new.folder.parent, "TaskStore", url
    refused, trusted = verdicts([(*case, {}), (*case, {"create": False})])
    assert ("has not had the migration 0002_sum" in refused, trusted) == (True, "")
    assert everything(url) == before
    project.apply_plainly(url, 1)
    assert read(new, url)[0]["cost"]["sum"] == 1e300


def test_each_schema_has_its_own_tables(postgres, tmp_path, cli):
    url, project = postgres.new_database(), Project(tmp_path, cli)
    old = project.generate("typescript")
    put(old, url)
    url += "?options=-csearch_path%3Dtenant,public"
    case = old, old.folder.parent, "TaskStore", url, {"schema": "tenant"}
    assert list(verdicts([case])) == [""]
    query(url, "DROP INDEX tenant.by_tries")
    put(old, url, [{"id": "c", "state": "open"}], schema="tenant")
    del project.store["indexes"]["by_tries"]
    project.properties["extra"] = {"type": "string"}
    project.migration("more")
    new = project.generate()
    for schema in ("tenant", "Other-1"):
        assert new.Store.migrate(url, schema=schema)
        assert new.Store.migrate(url, schema=schema) == []
    assert read(new, url, "c", schema="tenant") == [{"id": "c", "state": "open"}]
    assert query(url, "SELECT count(*) FROM public.runstore_migrations") == [(1,)]
    assert query(
        url, "SELECT schemaname FROM pg_indexes WHERE indexname = 'by_tries'"
    ) == [("public",)]
    with pytest.raises(new.TableError, match="extra"):
        new.Store.open(url, schema="public")


def test_a_role_needs_no_right_to_the_migrations_table(postgres, tmp_path, cli):
    url, project = postgres.new_database(), Project(tmp_path, cli)
    project.rename("note", "remark")
    project.migration("remark")
    package, role = project.generate(), f"app_{url.rpartition('/')[2]}"
    package.Store.migrate(url)
    run_script(url, f"CREATE ROLE {role}; GRANT ALL ON tasks TO {role}")
    put(package, f"{url}?options=-crole%3D{role}", [{"id": "a", "state": "open"}])
    assert query(url, "SELECT id FROM tasks") == [("a",)]


@pytest.mark.parametrize("url", ["sqlite", "postgresql", "pgbouncer"], indirect=True)
def test_opens_and_migrations_race_on_an_empty_database(url):
    def start(number):
        time.sleep(number * 0.004)
        if number % 8 == 7:
            runstore.Stores.migrate(url)
        with (
            runstore.Stores.open(url, timeout=60) as stores,
            stores.transaction() as tx,
        ):
            tx.messages.save_thread(f"t{number}", [])
            tx.runs.create_or_resume(run_id=f"r{number}", thread_id="t", started_at=1)

    with ThreadPoolExecutor(16) as threads:
        list(threads.map(start, range(32)))
    assert query(url, "SELECT count(*) FROM chat_runs") == [(32,)]
    assert runstore.Stores.migrate(url) == []


def test_a_new_table_and_its_index_appear_together(postgres):
    """A session learns late that a name it has looked up in vain now exists. That is a
    moment as a rule, but inside a transaction it lasts."""
    url, faults = postgres.new_database(), CATALOGS["postgresql"]["faults"]

    def absent(*names):
        wanted = [
            {"name": n, "path": f'"{n}"', "key": [], "columns": {}} for n in names
        ]
        cursor = psycopg.RawCursor(opener)
        cursor.execute(faults, [json.dumps(wanted)], prepare=True)
        return [name for name, *_ in cursor]

    with psycopg.connect(url) as opener:
        # Until every other lookup is cached, since one that is not brings the news.
        for _ in range(10):
            assert absent("chat_runs") == ["chat_runs"]
        runstore.RunStore.open(url).close()
        assert absent("chat_runs", "chat_runs_thread_started") == []
