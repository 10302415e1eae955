"""The tool and its output, installed outside the checkout."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from support import GENERATED, ROOT
from support.node import link_modules, run_typescript
from support.projects import run, run_python, snapshot
from support.repositories import commit


def uv(*arguments):
    return run_python("-m", "uv", "--quiet", *arguments)


def environment(folder, *requirements, python=sys.executable):
    uv("venv", "--python", python, folder)
    uv("pip", "install", "--python", folder, *requirements)
    return folder / "bin"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    for name in ("src", "templates", "schema"):
        shutil.copytree(ROOT / name, folder / name)
    for name in (
        "pyproject.toml",
        "README.md",
        "LICENSE",
        ".gitignore",
        ".pre-commit-hooks.yaml",
    ):
        shutil.copy(ROOT / name, folder)
    commit(folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--out-dir", folder, repository)
    return next(folder.glob("*.whl"))


def find_python(version):
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for path in [
        *pyenv.glob(f"versions/{version}.*/bin/python"),
        shutil.which(f"python{version}"),
    ]:
        if path and run(path, "-V", ok=False).returncode == 0:
            return path
    pytest.skip(f"Python {version} is missing: `uv python install {version}`")


@pytest.mark.parametrize(("source", "version"), [("wheel", "3.11"), ("git", "3.13")])
def test_an_installed_tool_generates_the_same_bytes(
    source, version, wheel, repository, tmp_path, cli
):
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    tool = (
        environment(tmp_path / "venv", requirement, python=find_python(version))
        / "runstore-gen"
    )
    assert cli("init", "--store=all").status == cli("generate").status == 0
    app = tmp_path / "app"
    run(tool, "init", "--store=all", app)
    for command in ("generate", "check"):
        run(tool, command, cwd=app)
    for folder in ("schema", "generated"):
        installed = snapshot(app / folder)
        assert {
            tmp_path / p.relative_to(app): d for p, d in installed.items()
        } == snapshot(tmp_path / folder)


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.15"])
def test_the_generated_package_conforms_by_itself(version, tmp_path, postgres):
    """3.11 gets the oldest version of each dependency, and 3.12 gets pydantic alone."""
    package = shutil.copytree(GENERATED / "python", tmp_path / "package")
    requirement = (
        f"runstore{'' if version == '3.12' else '[postgresql]'} @ {package.as_uri()}"
    )
    resolution = "lowest-direct" if version == "3.11" else "highest"
    declared = [
        "-r",
        package / "pyproject.toml",
        *([] if version == "3.12" else ["--extra=postgresql"]),
    ]
    python = (
        environment(
            tmp_path / "venv",
            f"--resolution={resolution}",
            *declared,
            requirement,
            python=find_python(version),
        )
        / "python"
    )
    found = run(
        python,
        "-W",
        "error",
        "-c",
        "import runstore, pydantic; print(pydantic.VERSION)",
    ).stdout
    assert found.startswith("2.12.") == (version == "3.11")
    strict = [python, "-W", "error"]
    locations = [tmp_path / "runs.db", ":memory:"]
    locations += [] if version == "3.12" else [postgres.new_database()]
    left_open = ROOT / "tests/store/programs/left_open.py"
    assert run(*strict, left_open, *locations).stderr == ""
    adapter = [*strict, GENERATED / "fixtures/adapters/python_store.py"]
    for options in (
        [[]] if version == "3.12" else [[], ["--async", postgres.new_database()]]
    ):
        run_python("-m", "runstore_gen", "conform", "--", *adapter, *options, cwd=ROOT)


def test_a_team_adds_a_field_and_uses_it_with_the_generator_gone(wheel, tmp_path):
    programs = environment(tmp_path / "venv", wheel)
    app = tmp_path / "app"

    def tool(*arguments, ok=True):
        return run(programs / "runstore-gen", *arguments, cwd=app, ok=ok)

    def python(code):
        code = f"from runstore import *\nwith RunStore.open('runs.db') as runs: {code}"
        return run(programs / "python", "-c", code, cwd=app).stdout

    run(programs / "runstore-gen", "init", app)
    tool("generate")
    uv("pip", "install", "--python", tmp_path / "venv", "-e", app / "generated/python")
    python("runs.create_or_resume(run_id='r', thread_id='t', started_at=1)")

    path = app / "schema/run_record.schema.json"
    schema = json.loads(path.read_text())
    schema["properties"]["costCentre"] = {"type": "string", "x-own": True}
    schema["x-store"]["update"]["fields"].append("costCentre")
    path.write_text(json.dumps(schema, indent=2))
    assert tool("check", ok=False).returncode == 1
    tool("migration", "add_cost_centre")
    tool("generate")
    tool("check")

    uv(
        "pip",
        "uninstall",
        "--python",
        tmp_path / "venv",
        "runstore-gen",
        "datamodel-code-generator",
        "jinja2",
        "jsonschema-rs",
    )
    run(programs / "python", "-m", "runstore", "migrate", "runs.db", cwd=app)
    python("runs.update('r', cost_centre='from Python')")
    link_modules(app)
    (app / "use.mts").write_text(
        """import Database from "better-sqlite3";
        import { RunStore } from "./generated/typescript/src/index.js";
        const runs = await RunStore.open(new Database("runs.db"));
        await runs.update("r", { costCentre: `${(await runs.get("r"))?.costCentre} and Node` });"""
    )
    run_typescript("use.mts", cwd=app)
    assert python("print(runs.get('r').cost_centre)") == "from Python and Node\n"


def test_the_pre_commit_hook_stops_drift(
    repository, cli, tmp_path, tmp_path_factory, monkeypatch
):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.mktemp("pre-commit")))
    revision = run("git", "rev-parse", "HEAD", cwd=repository).stdout.strip()
    hooks = {
        "repos": [
            {
                "repo": str(repository),
                "rev": revision,
                "hooks": [{"id": "runstore-gen-check"}],
            }
        ]
    }
    Path(".pre-commit-config.yaml").write_text(json.dumps(hooks))
    cli("init"), cli("generate")
    commit(tmp_path)
    assert "Passed" in run_python("-m", "pre_commit", "run").stdout
    run("git", "rm", "-q", "generated/sql/sqlite.sql")
    failed = run_python("-m", "pre_commit", "run", ok=False)
    assert (failed.returncode, "sqlite.sql: This file is missing" in failed.stdout) == (
        1,
        True,
    )
