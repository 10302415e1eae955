"""`runstore-gen migration`, and what `check` says about migrations."""

import json
import shutil

import pytest
from support.migrating import Project
from support.projects import snapshot

from runstore_gen.dialects import DIALECTS
from runstore_gen.migrations import check_migrations
from runstore_gen.migrations.script import statements
from runstore_gen.parse import load_project


@pytest.fixture
def project(tmp_path, cli):
    project = Project(tmp_path, cli)
    item = {"type": "object", "properties": {"x": {"type": "string"}}}
    project.schema["$defs"] = {"Item": item}
    reference = {"$ref": "#/$defs/Item"}
    project.properties["list"] = {"type": "array", "items": reference}
    project.properties["pair"] = {
        "type": "object",
        "properties": {"a": reference, "b": reference},
    }
    project.migration("more")
    return project


def findings(project):
    return "\n".join(map(str, check_migrations(load_project(project.save()))))


def inside(project):
    return project.properties["cost"]


QUESTIONS = {
    "--drop note": lambda p: p.properties.pop("note"),
    "--drop fault_code": lambda p: p.properties["fault"]["properties"].pop("code"),
    "--drop fault_text": lambda p: p.store["columns"].clear(),
    '"x-renamed-from"': lambda p: p.rename("note", "remark", type="integer"),
    "--fill note=VALUE": lambda p: p.schema["required"].append("note"),
    "--fill fault.code=VALUE": lambda p: p.properties["fault"]["required"].append(
        "code"
    ),
    "--fill cost.total=VALUE": lambda p: inside(p).update(required=["total"]),
    "--by-hand note": lambda p: p.properties["note"].update(pattern="^a"),
    "--by-hand tries": lambda p: p.properties["tries"].update(multipleOf=2),
    "--by-hand cost": lambda p: inside(p)["properties"]["total"].update(type="string"),
    "is now required. Pass --by-hand list": lambda p: p.schema["$defs"]["Item"].update(
        required=["x"]
    ),
    "is now required. Pass --by-hand pair": lambda p: p.schema["$defs"]["Item"].update(
        required=["x"]
    ),
    'rename "x" to "y" inside list': lambda p: p.rename(
        "x", "y", p.schema["$defs"]["Item"]
    ),
    "The key cannot move": lambda p: p.store.update(key="state"),
    "in other use": lambda p: p.properties["note"].update({"x-renamed-from": "tries"}),
    "which is in use": lambda p: p.store["columns"].update(note="id", id="note"),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_it_asks_before_data_is_put_at_risk(question, project):
    QUESTIONS[question](project)
    assert "A migration is missing" in findings(project)
    before = snapshot(project.folder)
    done = project.attempt("change")
    assert (done.status, question in done.err) == (2, True), done.err
    assert snapshot(project.folder) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["../up"], "cannot name a migration"),
        (["x", "--drop", "state"], "not a column that the schema gave up"),
        (["x", "--by-hand", "cots"], 'Did you mean "cost"'),
        (["x", "--fill", "note=1"], "has become required"),
        (["x", "--fill", "tries=many"], 'tries cannot hold "many"'),
        (["x", "--fill", "tries=NaN"], "cannot hold"),
        (["x", "--fill", 'fault={"text":"","other":1}'], "cannot hold"),
        (["x", "--fill", r'fault={"text":"\u0000"}'], "cannot hold"),
    ],
)
def test_a_wrong_answer_is_refused(arguments, message, project):
    project.schema["required"] += ["tries", "fault"]
    done = project.attempt(*arguments)
    assert (done.status, message in done.err) == (2, True), done.err


def test_changes_that_need_no_migration(project):
    project.schema["description"] = "New."
    project.properties["state"]["enum"].reverse()
    project.properties["id"] = project.properties.pop("id")
    assert findings(project) == ""
    assert project.migration("nothing").out == "The schema needs no migration.\n"
    assert len(project.files()) == 4


def test_a_rename_is_followed_though_no_snapshot_has_the_old_name(project):
    inside(project)["properties"]["fee"] = {"x-renamed-from": "charge"}
    assert "stored values of cost.fee" in findings(project)
    project.migration("fee")
    assert all("charge" in path.read_text("utf-8") for path in project.files()[2::3])
    project.properties["state"]["enum"].reverse()
    assert findings(project) == ""


def test_check_fails_until_the_migration_is_written(project, cli):
    project.properties["extra"] = {"type": "string"}
    project.save()
    assert cli("generate", "--target", "sql").status == 0
    done = cli("check", "--target", "sql", "--format", "json")
    (finding,) = json.loads(done.out)["findings"]
    assert (done.status, finding["code"]) == (1, "missing-migration")
    assert 'column "extra"' in finding["message"]
    earlier = snapshot(project.folder / "schema/migrations")
    project.migration("extra")
    assert earlier.items() < snapshot(project.folder / "schema/migrations").items()
    assert cli("check", "--target", "sql").status == 0


def test_with_no_migrations_the_store_works_and_migrate_says_why_not(project):
    shutil.rmtree(project.folder / "schema/migrations")
    assert "runstore-gen migration initial" in findings(project)
    package = project.generate()
    package.Store.open(":memory:").close()
    with pytest.raises(package.MigrationError, match="runstore-gen check"):
        package.Store.migrate(":memory:")


@pytest.mark.parametrize("dialect", ["sqlite", "postgresql"])
@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (
            lambda sql: sql.replace('"list_json"', '"lost_json"'),
            ":4: This statement was",
        ),
        (lambda sql: sql.replace("\nALTER", "\n-- ALTER", 1), "A statement is missing"),
        (lambda sql: sql + "alter table TASKS add x text;", "added or edited"),
        (
            lambda sql: sql + "CREATE UNIQUE INDEX i ON main.tasks (note)",
            "added or edited",
        ),
        (lambda sql: sql + "DROP INDEX by_tries;", "added or edited"),
        (lambda sql: sql + "COMMIT;", "inside one transaction"),
        (lambda sql: sql + "TODO: write;", "Write this step"),
        (lambda sql: sql + "\udcff", "not UTF-8"),
        (lambda sql: sql + "CREATE TABLE copy AS SELECT * FROM tasks, mine;", ""),
        (lambda sql: sql + "UPDATE tasks SET mine = 'DROP TABLE tasks';", ""),
    ],
)
def test_check_judges_an_edited_file(dialect, edit, message, project):
    path = project.files(dialect)[1]
    path.write_text(edit(path.read_text("utf-8")), "utf-8", "surrogateescape")
    found = findings(project)
    assert (message in found and str(path) in found) if message else found == ""


def test_check_runs_the_sqlite_files(project):
    path = project.files("sqlite")[1]
    sql = path.read_text("utf-8")
    path.write_text(sql + "UPDATE tasks SETT note = 1;", "utf-8")
    assert "SQLite refuses this" in findings(project)

    # Even when the snapshot was made to agree with the schema.
    path.write_text(sql, "utf-8")
    project.properties["state"]["enum"][2] = "gone"
    last = project.folder / "schema/migrations/snapshots/0001_initial.json"
    last.write_text(last.read_text("utf-8").replace('"lost"', '"gone"'), "utf-8")
    assert "0001_initial.sql: This file does not lead to the DDL" in findings(project)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            lambda f: (f / "postgresql/0001_initial.sql").unlink(),
            "This file is missing",
        ),
        (lambda f: (f / "sqlite/0002_other.sql").touch(), "If two branches"),
        (lambda f: (f / "sqlite/0003_mine.sql").touch(), "This file is missing"),
        (lambda f: (f / "snapshots/0002_more.json").write_text("<<<<"), "damaged"),
        (lambda f: (f / "snapshots/0002_more.json").write_text("[]"), "damaged"),
    ],
)
def test_a_damaged_folder_is_reported(damage, message, project):
    damage(project.folder / "schema/migrations")
    assert message in findings(project)
    done = project.attempt("next")
    assert (done.status, message in done.err) == (2, True)


def test_statements_end_at_their_own_semicolons():
    for dialect, first in [
        (
            DIALECTS["sqlite"],
            "CREATE TRIGGER t AFTER DELETE ON a BEGIN SELECT ';'; SELECT 2; END;",
        ),
        (
            DIALECTS["postgresql"],
            r"DO $a$ BEGIN PERFORM $$;$$; END $a$ /* ; */ E'\';';",
        ),
    ]:
        found = statements(f"-- it's\n{first};\n\nSELECT 1 -- no end", dialect)
        assert [(s.line, s.sql) for s in found] == [(2, first), (4, "SELECT 1;")]


def test_line_ends_count_only_inside_quotes():
    (found,) = statements("SELECT 1, -- one \r\n  ' \r\n' \t\r\n;", DIALECTS["sqlite"])
    assert found.sql == "SELECT 1, -- one\n  ' \r\n'\n;"
