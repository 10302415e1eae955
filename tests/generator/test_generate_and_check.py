"""What `generate` and `check` do to files."""

import json
import os
from pathlib import Path

import pytest
from support import GENERATED, ROOT, SCHEMA
from support.projects import run_python, run_record_schema, snapshot, write_schema

import runstore_gen
from runstore_gen.cli import COMMANDS
from runstore_gen.settings import TARGETS

MODELS = Path("generated/python/runstore/models.py")
TEAM = "costCentre"


@pytest.fixture
def project(cli, tmp_path):
    assert (
        cli("init", "--store=runs").status
        == cli("generate").status
        == cli("check").status
        == 0
    )
    return tmp_path


def findings(cli, *options):
    result = cli("check", "--format", "json", *options)
    found = json.loads(result.out)["findings"]
    assert result.status == bool(found)
    return {(finding.get("code"), finding["file"]) for finding in found}


def add_field(folder):
    schema = run_record_schema()
    schema["properties"][TEAM] = {"type": "string"}
    write_schema(folder, schema)


def test_the_committed_output_is_what_the_schema_gives():
    for name, text in runstore_gen.generate(SCHEMA.parent).items():
        assert (GENERATED / name).read_text("utf-8") == text, name


def test_the_output_owes_nothing_to_hash_seed_locale_or_the_apps_formatter(project):
    with open("pyproject.toml", "a") as settings:
        settings.write(
            "[tool.ruff]\nline-length = 60\n[tool.ruff.format]\nquote-style = 'single'\n"
        )
        settings.write(
            "[tool.black]\nline-length = 60\n[tool.datamodel-codegen]\nline-length = 60\n"
        )
    for seed in ("1", "2"):
        environment = os.environ | {
            "PYTHONHASHSEED": seed,
            "LC_ALL": "C",
            "PYTHONUTF8": "0",
        }
        run_python("-m", "runstore_gen", "check", env=environment)


def test_a_field_added_to_the_schema_alone_shows_up_in_every_target(tmp_path):
    add_field(tmp_path)
    for target in TARGETS:
        files = runstore_gen.generate(
            tmp_path / "schema" / SCHEMA.name, targets=[target]
        )
        spelling = "cost_centre" if target in ("python", "sql") else TEAM
        assert any(spelling in text for text in files.values()), target


def test_check_names_stale_files_and_asks_for_a_migration(project, cli):
    add_field(project)
    assert ("stale", str(MODELS)) in findings(cli)
    text = cli("check").out
    assert text.count("\n") <= 40
    assert f"{MODELS}:" in text and "runstore-gen generate" in text
    assert '"cost_centre" text' not in text
    assert '+  "cost_centre" text' in cli("check", "--diff").out
    cli("generate")
    assert "runstore-gen migration" in cli("check").out
    assert cli("migration", "add_cost_centre").status == cli("generate").status == 0
    assert findings(cli) == set()


def test_check_tells_edited_missing_and_left_over_files_apart(project, cli):
    MODELS.write_text(MODELS.read_text().replace("class RunError", "class Mine"))
    Path("generated/sql/sqlite.sql").unlink()
    Path("generated/sql/notes.txt").write_text("mine")
    assert findings(cli) == {
        ("edited", str(MODELS)),
        ("missing", "generated/sql/sqlite.sql"),
    }
    line = MODELS.read_text().split("\n").index("class Mine(BaseRecord):") + 1
    assert (
        f"::error file={MODELS},line={line},title=edited::"
        in cli("check", "--format", "github").out
    )
    assert "-class Mine(BaseRecord):" in cli("check").out
    assert "Replaced an edit" in cli("generate").out
    assert ("left-over", str(MODELS)) in findings(cli, "--package", "other")
    assert cli("generate", "--package", "other").status == 0
    assert not MODELS.parent.exists()
    assert Path("generated/sql/notes.txt").read_text() == "mine"


def test_one_target_leaves_the_others_alone_until_the_settings_drop_them(project, cli):
    before = snapshot(project)
    assert cli("generate", "--target", "sql").status == 0
    assert snapshot(project) == before
    with open("pyproject.toml", "a") as settings:
        settings.write('targets = ["sql"]\n')
    assert ("left-over", str(MODELS)) in findings(cli)


def test_a_crlf_checkout_is_not_drift(project, cli):
    for path, data in snapshot(project).items():
        path.write_bytes(data.replace(b"\n", b"\r\n"))
    assert findings(cli) == set()
    assert cli("generate").out.startswith("0 written, 0 removed")


@pytest.mark.parametrize(
    "obstacle", ["foreign", "edited left-over", "file for a folder", "manifest"]
)
def test_generate_changes_nothing_when_it_cannot_do_everything(project, cli, obstacle):
    add_field(project)
    path = {
        "foreign": Path("generated/python/other/models.py"),
        "edited left-over": MODELS,
        "file for a folder": Path("generated/python/other/_runtime"),
        "manifest": Path("generated/.runstore-gen.manifest"),
    }[obstacle]
    path.parent.mkdir(exist_ok=True)
    path.write_text("<<<<<<< mine\n")
    before = snapshot(project)
    result = cli("generate", "--package", "other")
    assert (result.status, str(path) in result.err) == (2, True)
    assert snapshot(project) == before


def test_a_bad_package_or_target_is_named(cli):
    for package in ("my-runs", "class", "json", "../up", ""):
        result = cli("generate", "--schema", SCHEMA, "--package", package)
        assert (result.status, f'"{package}"' in result.err) == (2, True)
    with pytest.raises(runstore_gen.UsageError, match='Did you mean "python"'):
        runstore_gen.generate(SCHEMA, targets=["pyton"])
    assert "runstore-gen init" in cli("generate").err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(cli, command):
    result = cli(command, "--help")
    assert result.status == 0
    assert f"runstore-gen {command}" in result.out.partition("example:")[2]


def test_help_loads_no_library():
    imports = run_python(
        "-X", "importtime", "-m", "runstore_gen", "--help", cwd=ROOT
    ).stderr
    assert "runstore_gen.cli" in imports
    assert not any(name in imports for name in ("pydantic", "jinja2", "jsonschema"))
