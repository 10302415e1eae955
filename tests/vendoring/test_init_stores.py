"""`init --store`, in a new project and in one that has been going for a while."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
from support.projects import (
    extract_released,
    import_package,
    run,
    run_python,
    snapshot,
    write_schema,
)
from support.repositories import commit

from runstore_gen.parse import load_project
from runstore_gen.settings import load_settings

CHAT = {"runs", "messages", "interrupts", "metadata"}
EVERY = CHAT | {"activities", "generationRuns", "artifacts", "streams", "locks"}
RUNS = Path("schema/run_record.schema.json")


def stores():
    return {store.attribute for store in load_project(load_settings().schema).stores}


def assert_generates(cli):
    generated, checked = cli("generate"), cli("check")
    assert (generated.status, checked.status) == (0, 0), generated.err + checked.out
    return generated.out


@pytest.fixture
def released(cli, tmp_path, tmp_path_factory):
    """A project as 0.1.0 left it, with a field and a migration of its own."""
    folder = extract_released(tmp_path_factory.mktemp("released"))
    shutil.copytree(folder / "project", tmp_path, dirs_exist_ok=True)
    return folder


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([], CHAT),
        (["all"], EVERY),
        (["runs"], {"runs"}),
        (["messages", "messages"], {"messages"}),
        (["interrupts"], {"interrupts", "runs"}),
        (["streams", "locks"], {"streams", "locks", "runs"}),
    ],
)
def test_a_new_project_has_the_stores_named_and_those_they_need(cli, names, expected):
    assert cli("init", *(f"--store={name}" for name in names)).status == 0
    assert stores() == expected
    assert assert_generates(cli).count("\n") == 1
    package = import_package(Path("generated/python/runstore").resolve())
    assert package.Stores.migrate("app.db")


def test_stores_are_added_once_from_any_folder_of_the_project(
    cli, tmp_path, monkeypatch
):
    cli("init", "--store=metadata")
    history = snapshot(Path("schema/migrations"))
    monkeypatch.chdir("schema")
    assert "Added runs, generationRuns." in cli("init", "--store=generationRuns").out
    monkeypatch.chdir(tmp_path)
    assert stores() == {"metadata", "runs", "generationRuns"}
    assert history.items() < snapshot(Path("schema/migrations")).items()
    before = snapshot(tmp_path)
    assert "already" in cli("init", "--store=runs").out
    assert cli("init").status == 0
    assert snapshot(tmp_path) == before
    assert_generates(cli)


@pytest.mark.parametrize("layout", ["settings", "no settings", "default", "renamed"])
def test_a_released_project_keeps_its_own_run_schema_and_gains_stores(
    cli, released, tmp_path, layout
):
    pyproject, own = Path("pyproject.toml"), RUNS
    if layout == "no settings":
        pyproject.unlink()
    elif layout == "default":
        pyproject.write_bytes(
            b"[tool.runstore-gen] # ours\r\n[tool.other]\r\nschema = 'x'\r\n"
        )
    elif layout == "renamed":
        own = RUNS.rename("schema/our runs.json")
        pyproject.write_text(pyproject.read_text().replace(RUNS.name, own.name))
    schema = json.loads(own.read_text())
    commit(tmp_path)
    done = cli("init", "--store=all")
    assert done.status == 0, done.err
    assert stores() == EVERY
    schema["x-store"]["attribute"] = "runs"
    assert json.loads(own.read_text()) == schema
    assert (
        tomllib.loads(pyproject.read_text())["tool"]["runstore-gen"]["schema"]
        == "schema"
    )
    assert_generates(cli)
    assert cli("diff", "HEAD").status == 0
    package = import_package(tmp_path / "generated/python/runstore")
    database = str(shutil.copy(released / "own-migrate.db", tmp_path))
    assert all(s.startswith("CREATE") for s in package.Stores.migrate(database))
    with package.Stores.open(database) as opened:
        assert opened.runs.list_by_thread("t")
        assert opened.messages.load_thread("t") == []


def test_a_released_project_with_no_settings_still_means_its_one_file(cli, released):
    Path("pyproject.toml").unlink()
    write_schema(Path(), {"title": "Other", "type": "object"}, "schema/other.json")
    assert_generates(cli)
    assert "Other" not in Path("generated/README.md").read_text()


@pytest.mark.parametrize(
    ("obstacle", "answer"),
    [
        ("name", 'Did you mean "messages"?'),
        ("neighbour", "schema also has other.json"),
        ("type", "the project would not load"),
    ],
)
def test_init_changes_nothing_when_it_cannot_add_a_store(
    cli, released, tmp_path, obstacle, answer
):
    if obstacle == "neighbour":
        write_schema(Path(), {"title": "Other", "type": "object"}, "schema/other.json")
    elif obstacle == "type":
        RUNS.write_text(RUNS.read_text().replace("EpochMillis", "Time"))
    before = snapshot(tmp_path)
    done = cli("init", "--store", "mesages" if obstacle == "name" else "interrupts")
    assert (done.status, answer in done.err) == (2, True), done.err
    assert snapshot(tmp_path) == before


def test_one_file_starts_with_runs_alone(cli):
    assert cli("init", "--schema", "db/runs.json").status == 0
    assert (load_settings().schema, stores()) == (Path("db/runs.json"), {"runs"})


def test_a_team_whose_own_tool_owns_one_database(cli):
    Path("pyproject.toml").write_text(
        '[tool.runstore-gen]\nschema = "schema"\nmigrate = false\ndialects = ["sqlite"]\n'
    )
    assert cli("init").status == 0
    assert_generates(cli)
    names = [str(path) for path in snapshot(Path())]
    assert [name for name in names if "migrat" in name] == []
    assert [path.name for path in Path("generated/sql").iterdir()] == ["sqlite.sql"]
    package = import_package(Path("generated/python/runstore").resolve())
    with package.Stores.open(":memory:") as opened:
        assert opened.runs.get("r") is None
    assert [name for name in names if "postgresql" in name] == []
    with pytest.raises(package.ConfigurationError, match="without postgresql"):
        package.Stores.open("postgresql://127.0.0.1/never_reached")
    run_python("-m", "mypy", "--strict", "generated/python")


def test_reviews_fold_generated_files_and_no_others(cli, tmp_path):
    Path(".gitattributes").write_text("*.png binary")
    Path("web").mkdir()
    Path("web/app.ts").touch()
    Path("pyproject.toml").write_text(
        '[tool.runstore-gen]\nschema = "schema"\n'
        'paths = { python = "my app/[runs]", typescript = "web" }\n'
    )
    assert cli("init").status == 0
    run("git", "init")
    folded = {
        "generated/sql/sqlite.sql": True,
        "my app/[runs]/models.py": True,
        "schema/migrations/snapshots/0001_initial.json": True,
        "schema/migrations/sqlite/0001_initial.sql": False,
        str(RUNS): False,
        "web/app.ts": False,
    }
    lines = run("git", "check-attr", "linguist-generated", *folded).stdout.splitlines()
    assert [line.endswith(": true") for line in lines] == [*folded.values()]
    assert Path(".gitattributes").read_text().startswith("*.png binary\n")
