"""One history for all the records of a project, and for the dialects that it chooses."""

import copy
import shutil

import pytest
from support.databases import dialect_of, query, run_script
from support.migrating import (
    TASKS,
    Project,
    assert_is_like_the_ddl,
    put,
    read,
    tables_in,
)
from support.projects import write_schema

SEAT = {
    "title": "Seat",
    "type": "object",
    "required": ["hall", "number"],
    "properties": {
        "hall": {"type": "string"},
        "number": {"type": "integer"},
        "note": {"type": "string"},
    },
    "x-store": {
        "name": "SeatStore",
        "table": "seats",
        "key": ["hall", "number"],
        "create": {"fields": ["hall", "number", "note"]},
        "indexes": {
            "seats_note": {
                "fields": ["note", "number"],
                "descending": ["number"],
                "unique": True,
                "where": "note IS NOT NULL AND number > 0",
            }
        },
    },
}
SEATS = "schema/seat.schema.json"


def settings(folder, more=""):
    (folder / "pyproject.toml").write_text(
        f'[tool.runstore-gen]\nschema = "schema"\n{more}'
    )


@pytest.fixture
def project(tmp_path, cli):
    settings(tmp_path)
    return Project(tmp_path, cli)


@pytest.fixture
def seat(project, url):
    """The second record's schema, once both tables have rows."""
    put(project.generate(), url)
    write_schema(project.folder, SEAT, SEATS)
    assert 'the new table "seats"' in project.cli("check").out
    project.migration("seats")
    package = project.generate()
    assert package.Store.migrate(url) == []
    assert package.Stores.migrate(url)
    with package.Stores.open(url, create=False) as stores:
        stores.seats.create_or_resume(hall="h", number=1, note="aisle")
    return copy.deepcopy(SEAT)


def test_one_migration_changes_both_tables(project, seat, url):
    seat["properties"]["row"] = seat["properties"].pop("number") | {
        "x-renamed-from": "number",
        "minimum": 1,
    }
    seat["required"] = ["hall", "row", "note"]
    seat["x-store"] |= {
        "key": ["hall", "row"],
        "create": {"fields": ["hall", "row", "note"]},
    }
    seat["x-store"]["indexes"]["seats_note"] = {
        "fields": ["row"],
        "where": "note <> ''",
    }
    write_schema(project.folder, seat, SEATS)
    project.schema["required"].append("note")
    asked = project.attempt("both").err
    assert "--fill tasks.note=VALUE" in asked and "--fill seats.note=VALUE" in asked
    project.migration("both", "--fill", "tasks.note=none", "--fill", "seats.note=-")
    new = project.generate()

    query(url, "INSERT INTO seats VALUES ('h', 0, NULL)")
    with pytest.raises(new.MigrationError, match=r"seats.*\('h', 0\)"):
        new.Stores.migrate(url)
    assert query(url, "SELECT note FROM tasks WHERE id = 'b'") == [(None,)]
    query(url, "UPDATE seats SET number = 2 WHERE number = 0")
    new.Stores.migrate(url)
    assert new.Stores.migrate(url) == []
    assert query(url, 'SELECT "row", note FROM seats ORDER BY 1') == [
        (1, "aisle"),
        (2, "-"),
    ]
    assert read(new, url, "b")[0]["note"] == "none"
    assert_is_like_the_ddl(new, url, "seats")


def test_a_record_goes_only_when_told_and_its_rows_can_move(project, seat, url):
    (project.folder / SEATS).unlink()
    assert "--drop seats" in project.attempt("no_seats").err
    project.migration("no_seats", "--drop", "seats", "--by-hand", "note")
    project.write_step(
        "INSERT INTO tasks (id, state, note) SELECT hall, 'open', note FROM seats;"
    )
    new = project.generate()
    new.Stores.migrate(url)
    assert read(new, url, "h") == [{"id": "h", "state": "open", "note": "aisle"}]
    assert tables_in(url) == {"tasks", "runstore_migrations"}

    # The name is free for the app to use.
    query(url, "CREATE TABLE seats (hall text, number bigint, note text)")
    assert new.Stores.migrate(url) == []
    run_script(url, "DROP TABLE seats; DROP TABLE tasks")
    new.Stores.migrate(url, table={"tasks": "mine"})
    assert tables_in(url) == {"mine", "runstore_migrations"}

    write_schema(project.folder, seat, SEATS)
    project.migration("seats_again")
    newest = project.generate()
    newest.Stores.open(url, table={"tasks": "mine"}).close()
    assert newest.Stores.migrate(url, table={"tasks": "mine"}) == []


def test_a_table_with_no_record_is_not_dropped_on_a_guess(project, seat, url):
    (project.folder / SEATS).unlink()
    project.migration("no_seats", "--drop", "seats")
    new = project.generate()
    query(url, "DELETE FROM runstore_migrations WHERE table_name = 'seats'")
    with pytest.raises(new.MigrationError, match="--at seats=2 if not"):
        new.Stores.migrate(url)
    assert new.Stores.migrate(url, at={"seats": 3}) == new.Stores.migrate(url) == []

    run_script(
        url, "DELETE FROM runstore_migrations; ALTER TABLE seats RENAME hall TO mine"
    )
    new.Stores.migrate(url)
    assert query(url, "SELECT mine FROM seats") == [("h",)]


def test_a_name_is_not_handed_from_one_table_to_another(project):
    project.store["table"] = "jobs"
    project.migration("jobs")
    write_schema(
        project.folder, SEAT | {"x-store": SEAT["x-store"] | {"table": "tasks"}}, SEATS
    )
    assert "has been that of another table" in project.attempt("seats").err


def test_one_file_of_a_folder_can_be_generated_alone(project, seat, url, cli):
    (project.folder / "pyproject.toml").unlink()
    assert project.migration("nothing").out == "The schema needs no migration.\n"
    assert project.generate().Stores.migrate(url) == []
    assert "seats" in tables_in(url)


def test_a_dialect_that_joins_later_starts_from_a_baseline(url, tmp_path, cli):
    late = dialect_of(url)
    (early,) = {"sqlite", "postgresql"} - {late}
    settings(tmp_path, f'dialects = ["{early}"]')
    project = Project(tmp_path, cli)
    project.rename("total", "sum", project.properties["cost"])
    project.migration("sum")
    assert project.files(late) == []

    settings(tmp_path)
    assert f"missing for the dialect {late}" in cli("check").out
    project.migration("join")
    project.rename("sum", "total", project.properties["cost"])
    project.migration("total")
    assert [path.stem for path in project.files(late)] == ["0003_join", "0004_total"]
    package = project.generate()
    package.Store.migrate(url)
    put(package, url)
    assert read(package, url) == TASKS
    assert_is_like_the_ddl(package, url)

    settings(tmp_path, f'dialects = ["{late}"]')
    shutil.rmtree(tmp_path / "schema/migrations" / early)
    assert project.generate().Store.migrate(url) == []
