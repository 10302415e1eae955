"""A schema change in a pull request, and two of them at once."""

import difflib
import json
import shutil

import pytest
from support.migrating import TASKS, Project, assert_is_like_the_ddl, put, read
from support.projects import snapshot


def add_a_field(name):
    return lambda project: project.properties.update({name: {"type": "string"}})


def add_a_state(project):
    project.properties["state"]["enum"].append("new")


def merged(project, theirs, ours):
    """Each is written on the same history. Returns the package that had only ours."""
    folder, aside = project.folder / "schema/migrations", project.folder / "theirs"
    base = json.loads(json.dumps(project.schema))
    theirs(project)
    project.migration("theirs")
    shutil.copytree(folder, aside)
    for path in folder.glob("*/0002*"):
        path.unlink()
    project.schema, project.properties, project.store = (
        base,
        base["properties"],
        base["x-store"],
    )
    ours(project)
    project.migration("ours")
    package = project.generate()
    theirs(project)
    project.save()
    shutil.copytree(aside, folder, dirs_exist_ok=True)
    return package


@pytest.mark.parametrize("theirs", [add_a_field("b"), add_a_state])
def test_a_migration_moves_behind_the_other_branchs(theirs, url, tmp_path, cli):
    project = Project(tmp_path, cli)
    put(merged(project, theirs, add_a_field("a")), url)
    assert "--renumber" in cli("check").out
    assert cli("migration", "--renumber", "ours").status == 0
    assert project.migration("nothing").out == "The schema needs no migration.\n"
    assert [path.stem for path in project.files("sqlite")[1:]] == [
        "0002_theirs",
        "0003_ours",
    ]
    # The developer's database has had ours, under its old number.
    new = project.generate()
    new.Store.migrate(url)
    assert read(new, url) == TASKS
    assert_is_like_the_ddl(new, url)


@pytest.mark.parametrize("ours", [add_a_field("b"), add_a_state])
def test_one_that_depends_on_the_other_is_not_moved(ours, tmp_path, cli):
    merged(Project(tmp_path, cli), add_a_field("b"), ours)
    before = snapshot(tmp_path / "schema")
    done = cli("migration", "--renumber", "0002_ours")
    assert (done.status, "write it again" in done.err) == (2, True)
    assert snapshot(tmp_path / "schema") == before


def test_an_optional_field_adds_few_lines(tmp_path, cli):
    assert [cli(command).status for command in ("init", "generate")] == [0, 0]
    before, path = snapshot(tmp_path), tmp_path / "schema/run_record.schema.json"
    field = '"properties": {\n    "costCentre": { "type": "string", "x-own": true },'
    path.write_text(
        path.read_text("utf-8").replace('"properties": {', field, 1), "utf-8"
    )
    assert [cli("migration", "cost_centre").status, cli("generate").status] == [0, 0]
    added = {}
    for path, data in snapshot(tmp_path).items():
        old, new = (
            text.decode().splitlines() for text in (before.get(path, b""), data)
        )
        lines = difflib.unified_diff(old, new, n=0) if old != new else ["+++"]
        added[path.name] = (
            added.get(path.name, 0) + sum(line[0] == "+" for line in lines) - 1
        )
    assert 0 < sum(added.values()) <= 300, {name: n for name, n in added.items() if n}
