"""A step that changes values runs once or `migrate` asks, and what it leaves is readable."""

import pytest
from support.databases import query, run_script
from support.migrating import (
    TASKS,
    Project,
    assert_is_like_the_ddl,
    everything,
    follow_the_advice_of_open,
    put,
    read,
)


@pytest.fixture
def project(tmp_path, cli):
    return Project(tmp_path, cli)


def costing(**cost):
    return [{"id": "a", "state": "open", "cost": cost}]


def reuse_a_name(project):
    project.rename("total", "price", project.properties["cost"])
    project.migration("price")
    project.properties["cost"]["properties"]["total"] = {"type": "number"}
    project.migration("total")
    return costing(total=5)


def swap_two_names(project):
    for old, new in ("total", "spare"), ("parts", "total"), ("spare", "parts"):
        project.rename(old, new, project.properties["cost"])
        project.migration(new)
    return costing(total={"tax": 7}, parts=100)


def swap_and_rename_the_table(project):
    records = swap_two_names(project)
    project.store["table"] = "jobs"
    project.migration("jobs")
    return records


def count_by_hand(project):
    project.migration("count", "--by-hand", "tries")
    project.write_step("UPDATE tasks SET tries = tries + 1;")
    return [{"id": "a", "state": "open", "tries": 1}]


@pytest.mark.parametrize(
    "change", [reuse_a_name, swap_two_names, swap_and_rename_the_table, count_by_hand]
)
def test_a_table_that_is_already_current_is_left_as_it_is(change, project, url):
    records = change(project)
    new, table = project.generate(), project.store["table"]
    put(new, url, records)
    assert new.Store.migrate(url) == []
    assert read(new, url, "a") == records

    run_script(
        url, f"DROP TABLE {table}; DROP TABLE runstore_migrations; {new.ddl(url)}"
    )
    put(new, url, records)
    before = everything(url, table)
    with pytest.raises(new.MigrationError, match=f"--at {table}=1 if not"):
        new.Store.migrate(url)
    assert everything(url, table) == before
    new.Store.migrate(url, at={table: len(project.files("sqlite"))})
    assert new.Store.migrate(url) == []
    assert read(new, url, "a") == records


def test_it_does_not_ask_where_the_answer_makes_no_difference(project, url):
    reuse_a_name(project)
    new = project.generate()
    run_script(url, new.ddl(url))
    put(new, url, costing(price=5))
    new.Store.migrate(url)
    assert read(new, url, "a") == costing(price=5)


def test_a_file_that_another_tool_ran_is_not_run_again(project, url):
    put(project.generate(), url, [{"id": "a", "state": "open", "tries": 1}])
    count_by_hand(project)
    project.apply_plainly(url, 1)
    assert project.generate().Store.migrate(url) == []
    assert query(url, "SELECT tries FROM tasks") == [(2,)]


@pytest.mark.parametrize("is_recorded", [True, False])
def test_fills_run_after_columns_were_added_by_hand(is_recorded, project, url):
    put(project.generate(), url)
    if not is_recorded:
        query(url, "DROP TABLE runstore_migrations")
    project.properties |= {name: {"type": "string"} for name in ("owner", "x", "y")}
    project.schema["required"].append("owner")
    project.properties["cost"]["properties"]["unit"] = {"type": "string"}
    project.properties["cost"]["required"] = ["unit"]
    project.migration("more", "--fill", "owner=acme", "--fill", "cost.unit=EUR")
    new = project.generate()
    follow_the_advice_of_open(new.Store, new.TableError, url)
    new.Store.migrate(url)
    a, b = read(new, url)
    assert (a["owner"], a["cost"]["unit"], b["owner"]) == ("acme", "EUR", "acme")
    assert_is_like_the_ddl(new, url)


def test_it_asks_about_another_step_after_columns_were_added_by_hand(project, url):
    put(project.generate(), url, costing(total=5))
    project.properties["x"] = {"type": "string"}
    project.rename("total", "price", project.properties["cost"])
    project.migration("more")
    new = project.generate()
    follow_the_advice_of_open(new.Store, new.TableError, url)
    with pytest.raises(new.MigrationError, match="--at tasks=1"):
        new.Store.migrate(url)
    new.Store.migrate(url, at=1)
    assert read(new, url, "a") == costing(price=5)


def type_an_unknown_key(project):
    project.properties["cost"]["properties"]["more"] = {"type": "integer"}


def leave_a_step_unwritten(project):
    project.properties["note"]["pattern"] = "^a"
    return "--by-hand", "note"


def require_a_part(project):
    project.properties["fault"]["required"].append("code")
    return "--by-hand", "fault"


def add_a_rule_across_columns(project):
    project.properties["fault"]["minProperties"] = 2


@pytest.mark.parametrize(
    "change",
    [
        type_an_unknown_key,
        leave_a_step_unwritten,
        require_a_part,
        add_a_rule_across_columns,
    ],
)
def test_rows_that_would_not_read_are_named(change, project, url):
    put(project.generate(), url)
    project.migration("narrow", *change(project) or ())
    project.write_step("")
    new, before = project.generate(), everything(url)
    with pytest.raises(new.MigrationError, match="1 of the stored rows .*\n.*'a'"):
        new.Store.migrate(url)
    assert everything(url) == before
    query(url, "DELETE FROM tasks WHERE id = 'a'")
    new.Store.migrate(url)
    assert read(new, url, "b") == TASKS[1:]


def test_a_step_by_hand_may_not_leave_a_row_unreadable(project, url):
    put(project.generate(), url)
    project.migration("damage", "--by-hand", "note")
    project.write_step("UPDATE tasks SET cost_json = '[]' WHERE id = 'b';")
    new = project.generate()
    with pytest.raises(
        new.MigrationError, match="'b' is invalid in column 'cost_json'"
    ):
        new.Store.migrate(url)


def test_every_stored_shape_is_in_the_history(project, cli):
    inside = project.properties["cost"]["properties"]
    inside["region"] = {"type": "string"}
    project.generate()
    assert "missing for stored values of cost" in cli("check").out
    project.migration("region")
    inside["region"] = {"type": "integer"}
    assert "cost.region was string" in project.attempt("number").err


@pytest.mark.parametrize("value", ["acme", "other"])
def test_older_code_can_insert_after_a_field_with_a_default_is_required(
    value, project, url
):
    old = project.generate()
    put(old, url)
    project.properties |= {"tenant": {"type": "string"}, "paid": {"type": "boolean"}}
    project.schema["required"] += ["tenant", "paid"]
    project.defaults = {"tenant": "acme", "paid": False}
    project.migration("tenant", "--fill", f"tenant={value}", "--fill", "paid=false")
    project.properties["state"]["enum"].append("new")
    project.migration("rebuild")
    new = project.generate()
    for apply in (new.Store.migrate, lambda url: project.apply_plainly(url, 1)):
        apply(url)
        put(old, url, [{"id": "c", "state": "open"}])
        assert [task["tenant"] for task in read(new, url, "abc")] == [
            value,
            value,
            "acme",
        ]
        assert_is_like_the_ddl(new, url)
        run_script(url, "DROP TABLE tasks; DROP TABLE runstore_migrations")
        put(old, url)

    project.defaults = {"paid": True}
    project.migration("defaults")
    newest = project.generate()
    newest.Store.migrate(url)
    assert_is_like_the_ddl(newest, url)


def test_a_carriage_return_in_a_rule_survives_any_line_ends(project, url):
    for member in "a\r\nb\\r", "last":
        project.properties["state"]["enum"].append(member)
        project.migration("more")
        new = project.generate()
        new.Store.migrate(url)
        assert new.Store.migrate(url) == []
    assert not any(b"\r" in path.read_bytes() for path in project.files())
    put(new, url, [{"id": "a", "state": "a\r\nb\\r"}, {"id": "b", "state": "last"}])
    assert [task["state"] for task in read(new, url)] == ["a\r\nb\\r", "last"]
