"""Each kind of change keeps the stored records, and ends at the DDL."""

import copy
import random

import pytest
from support.databases import query, run_script
from support.migrating import (
    TASK,
    TASKS,
    Project,
    assert_is_like_the_ddl,
    everything,
    put,
    read,
    structure,
)
from support.projects import run_python


def add(project, a, b):
    project.properties["flag"] = {"type": "boolean"}
    project.properties["size"] = {"enum": [1, -2]}
    project.store["indexes"]["tasks_size"] = ["size"]


def change_indexes(project, a, b):
    project.store["indexes"] = {"tasks_state": ["state", "id"]}


def change_rules(project, a, b):
    project.properties["state"]["enum"] = ["open", "lost", "it's {new}; -- \\"]
    project.properties["tries"]["minimum"] = -1


def loosen(project, a, b):
    project.schema["required"].remove("state")
    project.properties["state"] = {"type": "string"}
    project.properties["tries"] = {"type": "number"}


def require(project, a, b):
    project.properties["owner"] = {"type": "string"}
    project.properties["paid"] = {"type": "boolean"}
    project.schema["required"] += ["owner", "paid", "note"]
    a |= {"owner": "o'k", "paid": False}
    b |= {"owner": "o'k", "paid": False, "note": "7"}
    return "--fill", "owner=o'k", "--fill", "paid=false", "--fill", "note=7"


def require_inside(project, a, b):
    parts = project.properties["cost"]["properties"]["parts"]
    parts["properties"]["unit"] = {"type": "string"}
    parts["required"] = ["unit"]
    project.properties["fault"]["required"].append("code")
    a["cost"]["parts"]["unit"], a["fault"]["code"] = "EUR", "none"
    return "--fill", "cost.parts.unit=EUR", "--fill", "fault.code=none"


def require_objects(project, a, b):
    project.schema["required"] += ["fault", "cost"]
    b |= {"fault": {"text": "?"}, "cost": {"total": 0}}
    return "--fill", 'fault={"text": "?"}', "--fill", 'cost={"total": 0}'


def rename(project, a, b):
    for old, new in ("id", "ref"), ("state", "phase"), ("fault", "error"):
        project.rename(old, new)
        for record in a, b:
            if old in record:
                record[new] = record.pop(old)
    project.rename("text", "message", project.properties["error"])
    a["error"] = {"message": "boom"}
    project.store |= {"key": "ref", "columns": {"error": {}}}
    project.store["indexes"]["tasks_state"] = ["phase"]


def rename_inside(project, a, b):
    project.rename("cost", "value")
    value = project.properties["value"]
    project.rename("parts", "split", value)
    project.rename("tax", "vat", value["properties"]["split"])
    a["value"] = a.pop("cost")
    split = a["value"]["split"] = a["value"].pop("parts")
    split["vat"] = split.pop("tax")


def rename_and_reuse_the_name(project, a, b):
    project.rename("note", "remark")
    project.properties["note"] = {"type": "integer"}
    a["remark"] = a.pop("note")


def allow_null(project, a, b):
    project.rename("note", "remark", type=["string", "null"])
    project.properties["tries"]["type"] = ["integer", "null"]
    project.store["columns"]["tries"] = "tries"
    del project.store["indexes"]["by_tries"]
    a["remark"] = a.pop("note")


def drop(project, a, b):
    del project.properties["tries"], project.store["indexes"]["by_tries"], a["tries"]
    return "--drop", "tries"


def rename_the_table(project, a, b):
    project.store["table"] = "jobs"
    project.properties["state"]["enum"].append("new")


CHANGES = [
    *(add, change_indexes, change_rules, loosen, require, require_inside),
    *(require_objects, rename, rename_inside, rename_and_reuse_the_name),
    *(allow_null, drop, rename_the_table),
]


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_keeps_the_records(change, url, tmp_path, cli):
    project = Project(tmp_path, cli)
    old = project.generate()
    expected = copy.deepcopy(TASKS)
    project.migration("change", *change(project, *expected) or ())
    new, table = project.generate(), project.store["table"]

    for apply in (new.Store.migrate, lambda url: project.apply_plainly(url, 1)):
        put(old, url)
        apply(url)
        assert read(new, url) == expected
        assert_is_like_the_ddl(new, url, table)
        run_script(url, f"DROP TABLE {table}; DROP TABLE IF EXISTS runstore_migrations")

    assert new.Store.migrate(url)
    assert new.Store.migrate(url) == []
    assert_is_like_the_ddl(new, url, table)

    put(old, url, table="mine")
    new.Store.migrate(url, table="mine")
    assert read(new, url, table="mine") == expected
    migrated = structure(url, "mine")
    run_script(url, "DROP TABLE mine")
    new.Store.open(url, table="mine").close()
    assert migrated == structure(url, "mine")
    assert project.migration("again").out == "The schema needs no migration.\n"


@pytest.mark.parametrize("seed", range(2))
def test_it_starts_from_any_earlier_table(seed, url, tmp_path, cli):
    changes = [add, change_rules, require, require_inside, rename_inside]
    random.Random(seed).shuffle(changes)
    changes.sort(key=lambda change: change is rename_inside)
    project, expected = Project(tmp_path, cli), copy.deepcopy(TASKS)
    versions = [(project.generate(), copy.deepcopy(expected))]
    for change in changes:
        project.migration(change.__name__, *change(project, *expected) or ())
        versions.append((project.generate(), copy.deepcopy(expected)))
    last = versions[-1][0]

    for package, records in versions:
        run_script(
            url, "DROP TABLE IF EXISTS tasks; DROP TABLE IF EXISTS runstore_migrations"
        )
        run_script(url, package.ddl(url))
        put(package, url, records)
        last.Store.migrate(url)
        assert read(last, url) == expected
        assert_is_like_the_ddl(last, url)


def test_code_from_before_an_additive_migration_keeps_working(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    old = project.generate()
    add(project, {}, {})
    project.properties["state"]["enum"].append("new")
    project.migration("more")
    new = project.generate()
    put(old, url)

    with old.Store.open(url) as running:
        for _ in range(10):
            running.get("a")
        new.Store.migrate(url)
        put(new, url, [{"id": "c", "state": "open", "flag": True}])
        running.create_or_resume(id="d", state="done")
        assert running.get("c").model_dump() == {"id": "c", "state": "open"}
    assert read(old, url) == TASKS
    assert read(new, url, "d") == [{"id": "d", "state": "done"}]


@pytest.mark.parametrize(
    "change", [add, change_rules, loosen, require, allow_null, drop]
)
def test_older_code_does_not_undo_a_newer_table(change, url, tmp_path, cli):
    project, expected = Project(tmp_path, cli), copy.deepcopy(TASKS)
    old = project.generate()
    project.migration("change", *change(project, *expected) or ())
    new = project.generate()

    # Made from the DDL, the table has no record to say that it is newer.
    run_script(url, new.ddl(url))
    put(new, url, expected)
    try:
        old.Store.migrate(url)
    except old.MigrationError as error:
        assert "Nothing was changed" in str(error)
    assert read(new, url, create=False) == expected
    new.Store.migrate(url)
    assert read(new, url) == expected

    before = everything(url)
    assert old.Store.migrate(url) == []
    assert everything(url) == before
    assert_is_like_the_ddl(new, url)


def test_a_step_by_hand_runs_between_the_old_rule_and_the_new(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    project.properties["state"]["enum"][2] = "gone"
    project.properties["tries"]["type"] = "string"
    project.migration("gone", "--by-hand", "state", "--drop", "tries")
    project.write_step(
        "UPDATE tasks SET state = 'gone' WHERE state LIKE 'lo%'; -- why; not\n"
        "UPDATE tasks SET tries = CAST(old_tries AS text) || ';{}'"
        ";"
    )
    new = project.generate()
    new.Store.migrate(url)
    a, b = read(new, url)
    assert (a["tries"], b["state"]) == (f"{2**53 - 1};{{}}", "gone")


def test_a_row_that_breaks_a_new_rule_is_named(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(project.generate(), url)
    project.properties["state"]["enum"].remove("lost")
    project.properties["extra"] = {"type": "string"}
    project.migration("narrow")
    new, before = project.generate(), everything(url)
    with pytest.raises(new.MigrationError, match="0002_narrow.*state.* 1 of .*'b'"):
        new.Store.migrate(url)
    assert everything(url) == before


def test_it_will_not_guess_where_a_guess_could_lose_data(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    note = project.properties.pop("note")
    project.migration("remove", "--drop", "note")
    project.properties["note"] = note
    project.migration("restore")
    new = project.generate()
    run_script(url, new.ddl(url))
    put(new, url)
    with pytest.raises(new.MigrationError, match="0001_initial.*0003_restore.*--at"):
        new.Store.migrate(url)
    done = run_python("-m", "runstore", "migrate", url, "--at", "3", cwd=new.folder)
    assert "up to date" in done.stdout
    assert new.Store.migrate(url) == []
    assert read(new, url) == TASKS


def test_a_column_added_ahead_of_its_migration_is_taken_over(url, tmp_path, cli):
    project, expected = Project(tmp_path, cli), copy.deepcopy(TASKS)
    put(project.generate(), url)
    project.rename("note", "remark")
    project.properties["extra"] = {"type": "string"}
    project.migration("change")
    new = project.generate()
    for column in "remark", "extra":
        query(url, f"ALTER TABLE tasks ADD COLUMN {column} text")
    query(url, "UPDATE tasks SET remark = 'x', extra = 'y' WHERE id = 'b'")
    with pytest.raises(new.MigrationError, match="both columns hold values"):
        new.Store.migrate(url)

    query(url, "UPDATE tasks SET remark = NULL")
    new.Store.migrate(url)
    expected[0]["remark"], expected[1]["extra"] = expected[0].pop("note"), "y"
    assert read(new, url) == expected


def test_a_table_restored_from_a_backup_is_migrated_again(url, tmp_path, cli):
    project, expected = Project(tmp_path, cli), copy.deepcopy(TASKS)
    old = project.generate()
    rename_and_reuse_the_name(project, *expected)
    project.migration("remark")
    new = project.generate()
    new.Store.migrate(url)
    query(url, "DROP TABLE tasks")
    put(old, url)
    new.Store.migrate(url)
    assert read(new, url) == expected


@pytest.mark.parametrize("name", ["text", "note", "Order"])
def test_a_table_may_be_named_like_a_keyword_or_a_column(name, url, tmp_path, cli):
    schema, expected = copy.deepcopy(TASK), copy.deepcopy(TASKS)
    schema["x-store"]["table"] = name
    project = Project(tmp_path, cli, schema)
    old = project.generate()
    project.migration("change", *require(project, *expected))
    new = project.generate()
    for table in name, "mine":
        put(old, url, table=table)
        new.Store.migrate(url, table=table)
        assert read(new, url, table=table) == expected


def test_a_new_table_name_is_not_taken_from_another_table(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    old = project.generate()
    old.Store.migrate(url)
    put(old, url)
    project.store["table"] = "jobs"
    project.migration("jobs")
    new = project.generate()
    run_script(url, new.ddl(url))
    with pytest.raises(new.MigrationError, match="both exist"):
        new.Store.migrate(url)
    query(url, "DROP TABLE jobs")
    new.Store.migrate(url)
    assert read(new, url) == TASKS
