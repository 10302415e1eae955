"""The package as an app outside the checkout gets it."""

import json
import re
import shutil

import pytest
from support import ROOT, SCHEMA
from support.node import MODULES, NODE, TSC, link_modules, type_errors
from support.projects import generate_into, run, run_record_schema

NPM = shutil.which("npm") or "npm"
MANUAL = (ROOT / "docs/typescript.md").read_text("utf-8")
EXAMPLES = re.findall(r"```ts\n(.*?)```", MANUAL, re.DOTALL)
# Linked from the checkout, since better-sqlite3 takes a minute to install.
APP_PACKAGES = ("@tanstack", "@types", "better-sqlite3", "drizzle-orm")
BUILD = [*TSC, "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"]
BUILD += ["--outDir", "built"]
USE = """
import Database from "better-sqlite3";
import { RunStore } from "./runstore/index.js";

RunStore.open(new Database(":memory:"))
  .then((runs) => runs.createOrResume({ runId: "r", threadId: "t", startedAt: 1 }))
  .then((run) => console.log(run.status));
"""


@pytest.mark.parametrize(
    ("folder", "flags", "has_drizzle"),
    [("app", [], True), (".", [], False), (".", ["--install-links"], True)],
    ids=["inside the app", "beside the app", "copied by npm"],
)
def test_installed_from_its_folder_it_runs_the_manual(
    tmp_path, folder, flags, has_drizzle
):
    package = generate_into(tmp_path / folder, run_record_schema(), ["typescript"])
    app = tmp_path / "app"
    app.mkdir(exist_ok=True)
    (app / "package.json").write_text('{"type": "module"}')
    quiet = ["--prefer-offline", "--no-audit", "--no-fund"]
    run(NPM, "install", *quiet, *flags, package / "typescript", cwd=app)
    for name in APP_PACKAGES:
        (app / "node_modules" / name).symlink_to(
            MODULES / name, target_is_directory=True
        )

    examples = [text for text in EXAMPLES if has_drizzle or "drizzle" not in text]
    assert len(examples) >= 3
    for number, text in enumerate(examples):
        (app / f"example{number}.ts").write_text(text, "utf-8")
    sources = sorted(app.glob("example*.ts"))
    run(*BUILD, "--rootDir", ".", *sources, cwd=app)
    for source in sources:
        run(NODE, f"built/{source.stem}.js", cwd=app)


@pytest.fixture
def app(tmp_path, cli):
    """An app with the sources generated into a folder of its own."""
    (tmp_path / "pyproject.toml").write_text(
        '[tool.runstore-gen]\ntargets = ["typescript"]\n'
        'paths = { typescript = "web/runstore" }\n'
    )
    assert cli("generate", "--schema", SCHEMA).status == 0
    assert {path.suffix for path in tmp_path.glob("web/runstore/**/*.*")} == {".ts"}
    return tmp_path / "web"


def test_generated_into_an_app_it_passes_a_strict_bundler_setup(app):
    errors = type_errors(
        app,
        module="preserve",
        moduleResolution="bundler",
        lib=["es2022", "dom"],
        isolatedModules=True,
        noPropertyAccessFromIndexSignature=True,
        useDefineForClassFields=False,
    )
    assert errors == ""


@pytest.mark.parametrize("kind", ["module", "commonjs"])
def test_generated_into_an_app_it_builds_and_runs(app, kind):
    link_modules(app)
    (app / "package.json").write_text(json.dumps({"type": kind}))
    (app / "use.ts").write_text(USE)
    run(*BUILD, "use.ts", cwd=app)
    assert run(NODE, "built/use.js", cwd=app).stdout == "running\n"
