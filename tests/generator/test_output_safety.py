"""`generate` touches only its own files, and `check` agrees with it."""

import hashlib
import signal
from pathlib import Path

import pytest
from support.projects import run_python, snapshot, write_schema

MANIFEST = Path("generated/.runstore-gen.manifest")
JOB = {
    "title": "Job",
    "type": "object",
    "required": ["id"],
    "properties": {"id": {"type": "string"}},
    "x-store": {
        "name": "JobStore",
        "table": "jobs",
        "key": "id",
        "create": {"fields": ["id"]},
        "update": {"fields": []},
    },
}
OTHER = {"title": "Other", "type": "object"}
KILLED_WHILE_WRITING = """
import os, signal
from runstore_gen.cli import main
replace, calls = os.replace, iter(range(3))
os.replace = lambda *a: replace(*a) if next(calls, None) is not None else signal.raise_signal(signal.SIGKILL)
main(["generate"])
"""


def with_field(field):
    return JOB | {"properties": JOB["properties"] | {"state": field}}


def settings(text=""):
    Path("pyproject.toml").write_text(
        f'[tool.runstore-gen]\nmigrate = false\ntargets = ["sql", "contract", "docs"]\n{text}'
    )


@pytest.fixture
def project(cli, tmp_path, monkeypatch):
    write_schema(tmp_path / "app", JOB)
    monkeypatch.chdir("app")
    settings()
    return tmp_path / "app"


@pytest.mark.parametrize("paths", ["", 'paths = { sql = "db" }'])
@pytest.mark.parametrize("name", ["other.json", "old/run_record.schema.json"])
def test_another_schema_does_not_replace_the_projects_code(project, cli, paths, name):
    settings(paths)
    write_schema(project, OTHER, name)
    assert cli("generate").status == 0
    before = snapshot(project)
    for more in ([], ["--out", "./generated"]):
        refused = cli("generate", "--schema", name, *more)
        assert (refused.status, "--out" in refused.err) == (2, True)
    assert cli("generate", "--schema", name, "--out", "../elsewhere").status == 0
    own = project / "schema/run_record.schema.json"
    assert cli("generate", "--schema", own).status == 0
    assert snapshot(project) == before


@pytest.mark.parametrize("schema", ["other/my record.json", "other", "schema"])
def test_a_project_may_always_name_its_schema(project, cli, schema):
    write_schema(project, OTHER, "other/my record.json")
    for command in ("generate", "generate", "check"):
        assert cli(command, "--schema", schema).status == 0


@pytest.mark.parametrize(
    "line", ["../../mine.txt", "{folder}/mine.txt", "link/mine.txt", "../mine.txt"]
)
def test_a_manifest_line_deletes_no_file_that_is_not_ours(project, cli, tmp_path, line):
    cli("generate")
    Path("generated/link").symlink_to(tmp_path)
    mine = [tmp_path / "mine.txt", project / "mine.txt"]
    for path in mine:
        path.write_text("mine")
    with MANIFEST.open("a") as manifest:
        digest = hashlib.sha256(b"mine").hexdigest()
        manifest.write(f"{digest} sql {line.format(folder=tmp_path)}\n")
    assert cli("check").status == 1
    assert "only taken off the manifest" in cli("generate").out
    assert all(path.exists() for path in mine)
    assert cli("check").status == 0


def test_a_link_out_of_the_project_is_followed_only_if_it_is_named(project, cli):
    Path("../outside").mkdir()
    Path("generated").mkdir()
    Path("generated/sql").symlink_to("../../outside")
    refused = cli("generate")
    assert (refused.status, "symbolic link" in refused.err) == (2, True)
    assert not snapshot(Path("../outside"))
    settings('paths = { sql = "../outside" }')
    assert cli("generate").status == cli("check").status == 0
    assert Path("../outside/sqlite.sql").exists()


def test_a_target_that_moves_takes_its_files_along(project, cli):
    for folder in ("here", "there"):
        settings(f'paths = {{ sql = "{folder}", contract = "{folder}" }}')
        assert cli("generate").status == 0
    assert not Path("here").exists()


@pytest.mark.parametrize("member", ["a\rb", "a\r\nb", "a\r", "a\u2028\x85\x0cb"])
def test_check_passes_after_generate_whatever_a_value_holds(project, cli, member):
    write_schema(project, with_field({"enum": [member, "c"]}))
    assert cli("generate").status == cli("check").status == 0
    write_schema(project, with_field({"enum": [member, "d"]}))
    assert "by hand" not in cli("generate").out


def test_a_killed_generate_leaves_nothing_for_good(project, cli):
    killed = run_python("-c", KILLED_WHILE_WRITING, ok=False)
    assert killed.returncode == -signal.SIGKILL
    assert list(project.rglob("*.tmp"))
    Path("generated/.mine.tmp").touch()
    write_schema(project, with_field({"type": "string"}))
    assert cli("generate").status == cli("check").status == 0
    assert [path.name for path in project.rglob("*.tmp")] == [".mine.tmp"]


def test_generate_resolves_a_merge_conflict_in_its_files(project, cli):
    cli("generate")
    before = snapshot(project)
    for path in (MANIFEST, Path("generated/sql/sqlite.sql")):
        text = path.read_text()
        path.write_text(f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> main\n")
    assert "sqlite.sql:1: This file has a merge conflict." in cli("check").out
    assert cli("generate").status == 0
    assert snapshot(project) == before


@pytest.mark.parametrize("format_", ["text", "github"])
def test_check_fits_on_a_screen_however_much_is_wrong(project, cli, format_):
    Path("pyproject.toml").unlink()
    missing = cli("check", "--format", format_)
    cli("generate")
    for path in snapshot(Path("generated")).keys() - {MANIFEST}:
        path.write_text("mine\n" * 50)
    for done in (missing, cli("check", "--format", format_)):
        assert done.status == 1
        assert done.out.count("\n") <= 40
        assert "more.\n" in done.out and "runstore-gen generate" in done.out
    assert "-mine" in done.out
