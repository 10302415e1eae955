"""Tables that an app made, and the parts that an app adds to ours."""

import random
import sqlite3
from contextlib import closing, suppress

import pytest
import runstore
from runstore import MigrationError, RunStore
from support import GENERATED
from support.databases import connect, create_guide_table, dialect_of, query, run_script
from support.migrating import TASKS, Project, everything, put, read, structure

ROW = """INSERT INTO chat_runs (run_id, thread_id, status, started_at, usage_json, driver_epoch)
VALUES ('r', 't', 'running', 5, '{"promptTokens":1,"completionTokens":2,"totalTokens":3}', 7)"""
RECORD = {
    "runId": "r",
    "threadId": "t",
    "status": "running",
    "startedAt": 5,
    "usage": {"promptTokens": 1, "completionTokens": 2, "totalTokens": 3},
    "driverEpoch": 7,
}
APP = """
ALTER TABLE {table} ADD COLUMN tenant text DEFAULT 'a, (b' CHECK (tenant <> '');
CREATE INDEX app_tenant ON {table} (tenant, {state}) WHERE {state} <> 'x';
CREATE TABLE children (parent text REFERENCES {table} ON DELETE CASCADE);
INSERT INTO children SELECT {key} FROM {table};
CREATE VIEW app_view AS SELECT * FROM {table};
CREATE TABLE audit (what text);
"""
TRIGGERS = {
    "sqlite": """CREATE TRIGGER app_audit AFTER DELETE ON {table}
        BEGIN INSERT INTO audit VALUES (old.tenant); END;""",
    "postgresql": """CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO audit VALUES (old.tenant); RETURN old; END';
        CREATE TRIGGER app_audit AFTER DELETE ON {table} FOR EACH ROW EXECUTE FUNCTION note();""",
}


def add_the_apps_parts(url, **names):
    run_script(url, (APP + TRIGGERS[dialect_of(url)]).format(**names))


def assert_the_apps_parts_work(url, table, rows):
    assert query(url, "SELECT tenant FROM app_view") == [("a, (b",)] * rows
    assert len(query(url, "SELECT * FROM children")) == rows
    assert query(url, "SELECT * FROM audit") == []
    assert "app_tenant" in str(structure(url, table))
    with pytest.raises(Exception, match="(?i)check"):
        query(url, f"UPDATE {table} SET tenant = ''")
    pragma = "PRAGMA foreign_keys = ON;" if dialect_of(url) == "sqlite" else ""
    run_script(url, f"{pragma} DELETE FROM {table}")
    assert query(url, "SELECT * FROM children") == []
    assert query(url, "SELECT * FROM audit") == [("a, (b",)] * rows


def stored_run(url):
    with RunStore.open(url) as runs:
        return runs.get("r").model_dump(mode="json")


@pytest.mark.parametrize("seed", range(4))
def test_the_guides_table_is_adopted_whichever_columns_it_has(seed, url):
    run_script(url, (GENERATED / f"sql/{dialect_of(url)}.sql").read_text("utf-8"))
    declared = structure(url, "chat_runs")
    run_script(url, "DROP TABLE chat_runs")
    usage_type = ("jsonb", "text")[seed % 2]
    create_guide_table(url, usage_type)
    query(url, ROW)
    changes = [
        *(
            f"DROP COLUMN {name}"
            for name in ("error_code", "sandbox_key", "finished_at")
        ),
        *(
            f"ADD COLUMN {name} text"
            for name in ("parent_run_id", "kind", "lease_owner")
        ),
        "ADD COLUMN lease_expires_at integer",
    ]
    for change in random.Random(seed).sample(changes, seed * 2):
        query(url, f"ALTER TABLE chat_runs {change}")

    assert RunStore.migrate(url)
    assert RunStore.migrate(url) == []
    kept = (
        {("usage_json", f"{usage_type}false")}
        if dialect_of(url) == "postgresql"
        else set()
    )
    assert structure(url, "chat_runs") - declared == kept
    assert len(structure(url, "chat_runs")) == len(declared)
    assert stored_run(url) == RECORD
    with RunStore.open(url) as runs:
        assert runs.update("r", driver_epoch=2**40, usage=RECORD["usage"])
    assert stored_run(url) == RECORD | {"driverEpoch": 2**40}


def test_the_apps_parts_survive_adoption(url):
    create_guide_table(url)
    query(url, ROW)
    add_the_apps_parts(url, table="chat_runs", key="run_id", state="status")
    RunStore.migrate(url)
    assert RunStore.migrate(url) == []
    assert stored_run(url) == RECORD
    assert_the_apps_parts_work(url, "chat_runs", 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            "UPDATE chat_runs SET status = 'paused'",
            "status.* 1 of the stored rows.*'r'",
        ),
        (
            "ALTER TABLE chat_runs ADD COLUMN name integer",
            '"name" is integer, not text',
        ),
        ("ALTER TABLE chat_runs RENAME thread_id TO t", 'required column "thread_id"'),
    ],
)
def test_a_table_that_does_not_fit_is_left_alone(change, message, url):
    create_guide_table(url)
    run_script(url, f"{ROW}; {change}")
    before = everything(url, "chat_runs")
    with pytest.raises(MigrationError, match=message):
        RunStore.migrate(url)
    assert everything(url, "chat_runs") == before


def test_a_rebuild_keeps_whatever_the_app_wrote(tmp_path):
    path = tmp_path / "runs.db"
    run_script(
        path,
        """
        CREATE TABLE threads (id text PRIMARY KEY);
        CREATE TABLE `Chat_Runs` ( -- (made by an ORM
          seq integer PRIMARY KEY AUTOINCREMENT,
          `run_id` text NOT NULL UNIQUE, [thread_id] VARCHAR(80) NOT NULL REFERENCES threads,
          status text DEFAULT 'running' /* , */ CHECK (status NOT NULL), started_at BIGINT,
          cancel_requested BOOLEAN DEFAULT false, usage_json JSONB,
          weight real DEFAULT -1.5e-3, mark blob DEFAULT x'00', "a,""b" DEFAULT .5,
          loud text GENERATED ALWAYS AS (upper(run_id)) STORED,
          CONSTRAINT positive CHECK (started_at > 0)
        );
        INSERT INTO chat_runs (seq, run_id, thread_id, started_at) VALUES (4, 'r', 't', 5), (9, 'x', 't', 5);
        DELETE FROM chat_runs WHERE seq = 9;
        """,
    )
    RunStore.migrate(path)
    query(
        path,
        "INSERT INTO chat_runs (run_id, thread_id, started_at) VALUES ('s', 't', 1)",
    )
    own = 'seq, status, cancel_requested, weight, mark, "a,""b", loud'
    assert query(path, f"SELECT {own} FROM chat_runs") == [
        (4, "running", 0, -0.0015, b"\0", 0.5, "R"),
        (10, "running", 0, -0.0015, b"\0", 0.5, "S"),
    ]
    assert query(
        path, "SELECT \"table\" FROM pragma_foreign_key_list('chat_runs')"
    ) == [("threads",)]
    for change, rule in (
        ("started_at = 0", "positive"),
        ("status = 'x'", "status_check"),
    ):
        with pytest.raises(sqlite3.IntegrityError, match=rule):
            query(path, f"UPDATE chat_runs SET {change}")
    with runstore.RunStore.open(path) as runs:
        assert runs.update("r", cancel_requested=None)


@pytest.fixture
def project(url, tmp_path, cli):
    """Its table has rows, and its second migration rebuilds the table on SQLite."""
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    project.properties["state"]["enum"].append("new")
    return project


def test_the_apps_parts_survive_a_changed_enum(project, url):
    add_the_apps_parts(url, table="tasks", key="id", state="state")
    project.migration("new_state")
    new = project.generate()
    new.Store.migrate(url)
    assert read(new, url) == TASKS
    query(url, "UPDATE tasks SET state = 'new'")
    assert_the_apps_parts_work(url, "tasks", 2)


@pytest.mark.parametrize(
    "part",
    [
        "INDEX app_part ON tasks (state, note)",
        "VIEW app_part AS SELECT note FROM tasks",
    ],
)
def test_a_column_that_the_app_uses_is_not_dropped(part, project, url):
    query(url, f"CREATE {part}")
    del project.properties["note"]
    project.migration("no_note", "--drop", "note")
    new, before = project.generate(), everything(url)
    with pytest.raises(new.MigrationError, match="app_part"):
        new.Store.migrate(url)
    assert everything(url) == before


def test_a_data_step_may_not_orphan_the_apps_rows(project, url):
    run_script(
        url,
        "CREATE TABLE children (id text REFERENCES tasks); INSERT INTO children VALUES ('b')",
    )
    project.migration("purge", "--by-hand", "state")
    project.write_step("DELETE FROM tasks WHERE state = 'lost';")
    new, before = project.generate(), everything(url)
    with pytest.raises(new.MigrationError, match="foreign key"):
        new.Store.migrate(url)
    assert everything(url) == before


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "part",
    [
        "ALTER TABLE tasks ADD COLUMN mine text",
        "CREATE INDEX mine ON tasks (note)",
        "CREATE TRIGGER mine AFTER DELETE ON tasks BEGIN SELECT 1; END",
        "CREATE VIEW mine AS SELECT * FROM TASKS",
        "CREATE TABLE mine (id text REFERENCES tasks ON DELETE CASCADE); INSERT INTO mine VALUES ('a')",
        "PRAGMA ignore_check_constraints = ON; UPDATE tasks SET state = 'mine'",
    ],
)
def test_the_plain_file_refuses_to_lose_anything(part, project, url):
    run_script(url, part)
    project.migration("new_state")
    before = everything(url)
    with pytest.raises(sqlite3.Error, match="would lose: .*mine|state_check"):
        project.apply_plainly(url, 1)
    assert everything(url) == before

    # The sqlite3 shell carries on after an error, and opens no transaction.
    with closing(connect(url)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        for statement in project.files("sqlite")[1].read_text("utf-8").split(";\n"):
            with suppress(sqlite3.Error):
                connection.execute(statement)
    after = everything(url)
    assert after[0] == before[0]
    assert before[1].items() <= after[1].items()

    run_script(url, "UPDATE tasks SET state = 'open'")
    project.generate().Store.migrate(url)
    query(url, "UPDATE tasks SET state = 'new'")
