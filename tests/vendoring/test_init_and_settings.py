"""Starting a project, and placing its targets."""

from pathlib import Path

import pytest
from support.projects import run_python, snapshot, write_schema
from support.schemas import record_schema

USE = "from app.runs import RunStore; print(RunStore.open(':memory:').get('r'))"


def test_init_says_what_is_next_and_overwrites_nothing(cli, tmp_path):
    assert "cd 'my app' && runstore-gen generate" in cli("init", "my app").out
    Path("my app/schema/run_record.schema.json").write_text("mine")
    before = snapshot(tmp_path)
    assert cli("init", "my app").status == 0
    assert snapshot(tmp_path) == before


def test_init_adds_to_an_existing_pyproject_in_its_own_style(cli):
    mine = b'\xef\xbb\xbf# mine\r\n[project]\r\nname = "app"'
    Path("pyproject.toml").write_bytes(mine)
    assert cli("init", "--package", "my_runs", "--target", "python").status == 0
    assert (
        Path("pyproject.toml")
        .read_bytes()
        .startswith(mine + b"\r\n\r\n[tool.runstore-gen]\r\n")
    )
    assert cli("generate").status == cli("check").status == 0
    assert [path.name for path in Path("generated").glob("*/*/")] == ["my_runs"]


def test_init_gives_another_schema_none_of_our_migrations(cli, tmp_path):
    write_schema(tmp_path, record_schema({}))
    assert cli("init").status == cli("generate").status == cli("check").status == 0
    assert len(list(Path("schema").iterdir())) == 1


def test_targets_go_into_the_apps_own_folders_from_any_subfolder(
    cli, tmp_path, monkeypatch
):
    cli("init")
    with open("pyproject.toml", "a") as settings:
        settings.write(
            'targets = ["python", "typescript"]\n[tool.runstore-gen.paths]\n'
        )
        settings.write('python = "src/app/runs"\ntypescript = "web/src/runs"\n')
    Path("web/src").mkdir(parents=True)
    monkeypatch.chdir("web/src")
    assert cli("generate").status == cli("check").status == 0
    monkeypatch.chdir(tmp_path)
    assert cli("check").status == 0
    assert Path("web/src/runs/index.ts").exists()
    assert [*Path("web").rglob("package.json"), *Path("src").rglob("*.toml")] == []
    assert run_python("-c", USE, cwd="src").stdout == "None\n"
    run_python("-m", "app.runs", "migrate", tmp_path / "runs.db", cwd="src")
    for version in ("py311", "py313"):
        run_python("-m", "ruff", "check", f"--target-version={version}", "src")
    run_python("-m", "ruff", "format", "--check", "src")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('pakage = "a"', 'Did you mean "package"?'),
        ('targets = "python"', "targets must be a list"),
        ('targets = ["typscript"]', 'Did you mean "typescript"?'),
        ("paths = { python = 1 }", "paths must be a table of paths"),
        ('dialects = ["postgres"]', 'Did you mean "postgresql"?'),
        ("dialects = []", "dialects is empty"),
        ('migrate = "no"', "migrate must be true or false"),
        ("out = ", "not valid UTF-8 TOML"),
    ],
)
def test_a_mistake_in_the_settings_is_named(cli, line, message):
    Path("pyproject.toml").write_text(f"[tool.runstore-gen]\n{line}\n")
    result = cli("generate")
    assert (result.status, result.err.startswith("pyproject.toml: ")) == (2, True)
    assert message in result.err
