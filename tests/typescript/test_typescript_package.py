"""The package as an app outside the checkout installs it."""

import json
import re
from pathlib import Path

import pytest
from support import GENERATED, ROOT
from support.node import (
    MODULES,
    NODE,
    TSC,
    node22,
    npm_tools,
    run_typescript,
    tool_environment,
)
from support.projects import generate_into, run, run_record_schema
from support.schemas import record_schema

MANUAL = (ROOT / "docs/typescript.md").read_text("utf-8")
EXAMPLES = re.findall(r"```ts\n(.*?)```", MANUAL, re.DOTALL)
# Linked from the checkout, since better-sqlite3 takes a minute to install.
APP_PACKAGES = ("@tanstack", "@types", "better-sqlite3", "drizzle-orm")
BUILD = [*TSC, "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"]
PATTERNED = record_schema({"id": {"type": "string", "pattern": "^a"}})
# Each with the Node that it runs on, its package and its program.
MANAGERS = {
    "npm 10": (lambda: NODE, "npm@10.9.11", "npm"),
    "npm 12": (node22, "npm@12.2.3", "npm"),
    "pnpm": (lambda: NODE, "pnpm@12.31.0", "pnpm"),
}


def new_app(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/package.json").write_text('{"type": "module"}')
    return tmp_path / "app"


def manage(manager, app, *arguments):
    node, package, program = MANAGERS[manager]
    registry = run("npm", "config", "get", "registry").stdout.strip()
    command = [npm_tools(package) / ".bin" / program, *arguments]
    run(*command, f"--registry={registry}", cwd=app, env=tool_environment(node()))


def evaluate(app, code):
    return run(NODE, "--input-type=module", "-e", code, cwd=app).stdout.strip()


@pytest.mark.parametrize("place", ["app", "."], ids=["inside", "beside"])
@pytest.mark.parametrize("manager", MANAGERS)
def test_it_runs_once_installed_and_follows_generate(tmp_path, manager, place):
    app, schema = new_app(tmp_path), run_record_schema()
    package = generate_into(tmp_path / place, schema, ["typescript"]) / "typescript"
    manage(manager, app, "add", package)
    code = """
    import { isRunRecord, Stores } from "runstore";
    import { persistence } from "runstore/tanstack";
    const run = { runId: "r", threadId: "t", status: "running", startedAt: 1, team: 1 };
    console.log(isRunRecord(run), typeof Stores.open, typeof persistence);
    """
    assert evaluate(app, code) == "true function function"
    schema["properties"]["team"] = {"type": "string"}
    generate_into(tmp_path / place, schema, ["typescript"])
    assert evaluate(app, code) == "false function function"


@pytest.mark.parametrize(
    ("manager", "place", "arguments"),
    [
        ("npm 10", ".", ["{}"]),
        ("npm 12", "app", ["{}"]),
        ("npm 10", ".", ["--install-links", "{}"]),
        ("npm 12", ".", ["--install-links", "{}"]),
        ("pnpm", ".", ["file:{}"]),
    ],
)
def test_the_validator_library_comes_with_it(tmp_path, manager, place, arguments):
    app = new_app(tmp_path)
    package = generate_into(tmp_path / place, PATTERNED, ["typescript"]) / "typescript"
    manage(manager, app, "add", *(each.format(package) for each in arguments))
    code = """
    import { isThing } from "runstore";
    console.log(isThing({ id: "a" }), isThing({ id: "b" }));
    """
    assert evaluate(app, code) == "true false"
    changed = record_schema({"id": {"type": "string", "pattern": "^b"}})
    generate_into(tmp_path / place, changed, ["typescript"])
    if "--install-links" in arguments:
        manage(manager, app, "uninstall", "runstore")
    manage(manager, app, "add", *(each.format(package) for each in arguments))
    assert evaluate(app, code) == "false true"


@pytest.mark.parametrize(("place", "flags"), [("app", []), (".", ["--install-links"])])
def test_the_manual_compiles_and_runs(tmp_path, place, flags):
    app = new_app(tmp_path)
    package = generate_into(tmp_path / place, run_record_schema(), ["typescript"])
    manage("npm 12", app, "install", *flags, package / "typescript")
    for name in APP_PACKAGES:
        (app / "node_modules" / name).symlink_to(MODULES / name)
    assert len(EXAMPLES) >= 2
    for number, text in enumerate(EXAMPLES):
        (app / f"example{number}.ts").write_text(text, "utf-8")
    sources = sorted(app.glob("example*.ts"))
    run(*BUILD, "--outDir", "built", *sources, cwd=app)
    assert {p.stem for p in (app / "built").iterdir()} == {p.stem for p in sources}
    for source in sources:
        run(NODE, f"built/{source.stem}.js", cwd=app)


def test_its_types_pass_the_oldest_typescript_without_strict(tmp_path):
    """An app checks the package's sources with its own compiler and settings."""
    tsc = npm_tools("typescript@5.0.4") / "typescript/bin/tsc"
    flags = ["--noEmit", "--target", "es2017", "--module", "nodenext"]
    sources = GENERATED / "typescript/src"
    entries = [sources / "index.ts", sources / "tanstack/index.ts"]
    run(NODE, tsc, *flags, *entries, cwd=tmp_path)


def test_the_javascript_is_the_typescript_without_its_types(tmp_path):
    words = ["abstract", "accessor", "using", "type", "as", "declare", "größe", "a: b"]
    text = {"type": "string", "description": "*/ as const <T>"}
    awkward = record_schema(
        dict.fromkeys(words, text) | PATTERNED["properties"],
        required=words[:3],
        **{
            "x-store": {
                "name": "ThingStore",
                "table": "things",
                "attribute": "abstract",
                "key": words[:2],
                "create": {"fields": words},
                "queries": {word: {"returns": "many"} for word in words[:5]},
            }
        },
    )
    packages = [generate_into(tmp_path, awkward, ["typescript"]), GENERATED]
    packages = [folder / "typescript" for folder in packages]
    done = run_typescript(Path(__file__).with_name("same_code.ts"), *packages)
    assert int(done.stdout) == sum(len([*p.glob("js/**/*.js")]) for p in packages)


def test_only_a_schema_beyond_its_types_needs_a_library(tmp_path):
    def manifest(schema):
        package = generate_into(tmp_path, schema, ["typescript"]) / "typescript"
        return json.loads((package / "package.json").read_text())

    assert "dependencies" not in manifest(run_record_schema())
    assert [*manifest(PATTERNED)["dependencies"]] == ["@cfworker/json-schema"]
