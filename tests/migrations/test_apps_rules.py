"""`migrate` keeps the app's rules and leaves a table that works, or it refuses."""

import pytest
from runstore import MigrationError, RunStore, TableError
from support.databases import create_guide_table, dialect_of, query, run_script
from support.migrating import (
    Project,
    assert_is_like_the_ddl,
    everything,
    follow_the_advice_of_open,
    put,
)

on_postgresql = pytest.mark.parametrize("url", ["postgresql"], indirect=True)
on_sqlite = pytest.mark.parametrize("url", ["sqlite"], indirect=True)

REQUIRED = {
    "run_id": "text PRIMARY KEY",
    "thread_id": "text NOT NULL",
    "status": "text NOT NULL",
    "started_at": "bigint NOT NULL",
}
STATUSES = "'running', 'interrupted', 'completed', 'failed', 'aborted'"
VIEW = "CREATE VIEW app_view AS SELECT * FROM chat_runs"


def create(url, then="", **columns):
    listed = ", ".join(f"{name} {rest}" for name, rest in (REQUIRED | columns).items())
    run_script(url, f"CREATE TABLE chat_runs ({listed}); {then}")


def assert_is_refused(url, message):
    before = everything(url, "chat_runs")
    with pytest.raises(MigrationError, match=message):
        RunStore.migrate(url)
    assert everything(url, "chat_runs") == before


def assert_is_adopted(url):
    assert RunStore.migrate(url)
    assert RunStore.migrate(url) == []
    key, long = "r" * 50, "x" * 300
    with RunStore.open(url) as runs:
        runs.create_or_resume(run_id=key, thread_id="t", started_at=1)
        runs.update(key, finished_at=2**41, error={"message": long}, result=long)
        run = runs.get(key)
    assert (run.finished_at, run.error.message, run.result) == (2**41, long, long)
    assert_breaks_a_rule(url, "UPDATE chat_runs SET status = 'zzz'", "status_check")


def assert_breaks_a_rule(url, sql, rule):
    with pytest.raises(Exception, match=rule):
        query(url, sql)


@pytest.mark.parametrize(
    "rule",
    [
        "status <> 'aborted'",
        "status IN ('running', 'failed')",
        f"status IN ({STATUSES}) AND status <> 'aborted'",
    ],
)
def test_the_apps_check_is_not_taken_for_ours_by_its_name(rule, url):
    create(url, status=f"text NOT NULL CONSTRAINT status_check CHECK ({rule})")
    assert_is_refused(url, '"status_check" has the name.*Rename it')


def test_a_check_whose_name_we_do_not_need_survives(url):
    create(url, error="varchar(9) CONSTRAINT error_check CHECK (error <> '')")
    assert_is_adopted(url)
    assert_breaks_a_rule(url, "UPDATE chat_runs SET error = ''", "error_check")


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"name": "text NOT NULL DEFAULT 'anon'"}, '"name" is NOT NULL.*Drop'),
        ({"tenant": "text NOT NULL"}, '"tenant" is NOT NULL with no default'),
    ],
)
def test_a_not_null_that_the_store_cannot_meet_is_refused(columns, message, url):
    create(url, **columns)
    assert_is_refused(url, message)


def test_the_apps_columns_may_fill_themselves(url):
    serial = {"sqlite": "NOT NULL", "postgresql": "GENERATED ALWAYS AS IDENTITY"}
    create(
        url,
        run_id="text UNIQUE",
        seq=f"integer PRIMARY KEY {serial[dialect_of(url)]}",
        tenant="text NOT NULL DEFAULT 'a'",
    )
    assert_is_adopted(url)


def test_the_apps_not_null_survives_a_changed_rule(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    ddl = project.generate().ddl(url)
    run_script(url, ddl.replace('CONSTRAINT "tries', 'NOT NULL CONSTRAINT "tries'))
    project.properties["tries"]["minimum"] = 0
    project.migration("natural")
    project.generate().Store.migrate(url)
    insert = "INSERT INTO tasks (id, state, tries) VALUES ('a', 'open', {})"
    assert_breaks_a_rule(url, insert.format("NULL"), "(?i)not.null")
    assert_breaks_a_rule(url, insert.format(-1), "tries_check")


@pytest.mark.parametrize(
    "index",
    [
        "INDEX k ON chat_runs (run_id)",
        "UNIQUE INDEX k ON chat_runs (run_id, thread_id)",
        "UNIQUE INDEX k ON chat_runs (run_id) WHERE started_at > 0",
        "UNIQUE INDEX k ON chat_runs (lower(run_id))",
    ],
)
def test_the_key_must_be_unique_by_itself(index, url):
    key = "bigint NOT NULL, PRIMARY KEY (run_id, thread_id)"
    create(url, f"CREATE {index}", run_id="text", started_at=key)
    remedy = 'CREATE UNIQUE INDEX "chat_runs_key" ON "chat_runs" ("run_id")'
    assert_is_refused(url, remedy.replace("(", r"\(").replace(")", r"\)"))
    query(url, remedy)
    assert_is_adopted(url)


@on_postgresql
def test_a_deferrable_key_is_refused(url):
    create(url, run_id="text PRIMARY KEY DEFERRABLE")
    assert_is_refused(url, "unique key")


def test_narrow_columns_are_widened(url):
    create(
        url,
        run_id="varchar(36) PRIMARY KEY",
        status="varchar NOT NULL",
        error="varchar(255)",
        result_json="varchar(9)",
        finished_at="integer",
    )
    assert_is_adopted(url)


@on_postgresql
@pytest.mark.parametrize(
    ("name", "type_"),
    [("finished_at", "integer"), ("error", "varchar(9)"), ("driver_epoch", "smallint")],
)
def test_a_narrow_column_that_a_view_pins_is_refused(name, type_, url):
    create(url, VIEW, **{name: type_})
    assert_is_refused(url, f'"{name}" is .* too narrow.* view')


def test_checks_are_added_after_the_columns_that_open_asks_for(url):
    create_guide_table(url)
    follow_the_advice_of_open(RunStore, TableError, url)
    assert_is_adopted(url)
    assert_breaks_a_rule(url, f"UPDATE chat_runs SET driver_epoch = {2**53}", "_check")


def test_rules_change_after_the_columns_that_open_asks_for(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    project.properties.update({name: {"type": "string"} for name in "xyz"})
    project.properties["state"]["enum"].remove("done")
    project.schema["required"].remove("state")
    project.migration("more")
    new = project.generate()
    follow_the_advice_of_open(new.Store, new.TableError, url)
    new.Store.migrate(url)
    assert_is_like_the_ddl(new, url)


@on_sqlite
def test_sqlite_names_have_no_case(url):
    run_script(
        url,
        """CREATE TABLE CHAT_RUNS (RUN_ID TEXT PRIMARY KEY, Thread_Id TEXT NOT NULL,
        STATUS TEXT NOT NULL, STARTED_AT INTEGER NOT NULL, NAME TEXT, Kind TEXT);
        CREATE INDEX CHAT_RUNS_THREAD_STARTED ON CHAT_RUNS (THREAD_ID, STARTED_AT)""",
    )
    assert_is_adopted(url)


def test_our_check_is_known_as_a_table_constraint(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    run_script(
        url,
        """CREATE TABLE tasks (id text PRIMARY KEY, state text NOT NULL,
        CONSTRAINT "state_check" CHECK("state" IN ('open', 'done', 'lost')))""",
    )
    project.properties["state"]["enum"].append("new")
    project.migration("new_state")
    project.generate().Store.migrate(url)
    query(url, "INSERT INTO tasks (id, state) VALUES ('a', 'new')")
    assert_breaks_a_rule(url, "UPDATE tasks SET state = 'zzz'", "state_check")
