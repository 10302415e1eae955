"""Real apps, each with the sources generated into it and the package installed too."""

import json
import shutil

import pytest
from support import ROOT
from support.node import (
    NODE,
    TSC,
    link_modules,
    node22,
    tool_environment,
    type_errors,
    wrangler_modules,
)
from support.projects import run, write_files
from support.schemas import record_schema

# It has a pattern, so it needs the validator library.
TICKET = record_schema({"id": {"type": "string", "pattern": "^t-"}}, title="Ticket")
LIBRARY = "@cfworker/json-schema@4.6.0"
USE = """
import * as installed from "runstore";
import * as installedChat from "runstore/tanstack";
import * as own from "./runstore/index%(ext)s";
import * as ownChat from "./runstore/tanstack/index%(ext)s";

export async function report(): Promise<string> {
  const run: own.RunRecord = { runId: "r", threadId: "t", status: "running", startedAt: 1 };
  const answers: unknown[] = [typeof ownChat.persistence, typeof installedChat.persistence];
  for (const each of [own, installed]) {
    answers.push(each.parseRunRecord(run).status, each.isRunRecord({}));
    answers.push(each.isTicket({ id: "t-1" }), each.isTicket({ id: "x" }));
    answers.push(await each.Stores.open({} as never).catch((error: Error) => error.name));
  }
  return answers.join(" ");
}
"""
REPORT = "function function" + " running false true false ConfigurationError" * 2
NEXT_SETTINGS = {
    "compilerOptions": {
        "target": "ES2017",
        "lib": ["dom", "dom.iterable", "esnext"],
        "allowJs": True,
        "skipLibCheck": True,
        "strict": True,
        "noEmit": True,
        "module": "esnext",
        "moduleResolution": "bundler",
        "isolatedModules": True,
        "jsx": "react-jsx",
    },
    "include": ["**/*.ts", "**/*.tsx"],
    "exclude": ["node_modules"],
}


@pytest.fixture
def generate(tmp_path, cli):
    """Writes every shipped store, as a package and into `src/runstore`."""
    shutil.copytree(ROOT / "schema", tmp_path / "schema")
    (tmp_path / "schema/ticket.schema.json").write_text(json.dumps(TICKET))

    def write(folder, settings):
        head = '[tool.runstore-gen]\ntargets = ["typescript"]\n'
        schema = f"schema = {json.dumps(str(tmp_path / 'schema'))}\n"
        write_files(folder, {"pyproject.toml": head + schema + settings})
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder)
            done = cli("generate")
        assert done.status == 0, done

    def generate(files):
        write_files(tmp_path, files)
        write(tmp_path / "package", "")
        write(tmp_path, 'paths = { typescript = "src/runstore" }\n')

    return generate


@pytest.fixture
def build_app(tmp_path, generate):
    def build(packages, files, extension=".js"):
        manifest = '{"type": "module", "private": true}'
        generate(
            {"package.json": manifest, "src/use.ts": USE % {"ext": extension}} | files
        )
        command("npm", "install", "./package/generated/typescript", LIBRARY, *packages)
        assert not (tmp_path / "node_modules/drizzle-orm").exists()
        return command

    def command(*words):
        return run(*words, cwd=tmp_path, env=tool_environment()).stdout

    return build


def test_next_with_turbopack_and_with_webpack(tmp_path, build_app):
    packages = ["next@16.5.3", "react@19.3.1", "react-dom@19.3.1", "typescript@5.9.3"]
    command = build_app(
        [*packages, "@types/react@19.3.4", "@types/node@20.19.43"],
        {
            "tsconfig.json": json.dumps(NEXT_SETTINGS),
            "src/app/layout.tsx": "export default ({ children }: { children: React.ReactNode })"
            " => <html><body>{children}</body></html>;",
            "src/app/page.tsx": 'import { report } from "../use";\n'
            "export default async () => <p>{await report()}</p>;",
        },
        extension="",
    )
    for bundler in ("--turbopack", "--webpack"):
        shutil.rmtree(tmp_path / ".next", ignore_errors=True)
        command("node_modules/.bin/next", "build", bundler)
        assert REPORT in (tmp_path / ".next/server/app/index.html").read_text()


def test_vite(build_app):
    main = 'import { report } from "./use.js";\nreport().then(console.log);'
    page = '<script type="module" src="/src/main.ts"></script>'
    settings = "export default { build: { modulePreload: false } };"
    files = {"src/main.ts": main, "index.html": page, "vite.config.js": settings}
    command = build_app(["vite@8.4.6"], files)
    command("node_modules/.bin/vite", "build")
    no_eval = "--disallow-code-generation-from-strings"
    assert command("sh", "-c", f"node {no_eval} dist/assets/*.js").strip() == REPORT


def test_wrangler(build_app):
    worker = (
        'import { report } from "./use.js";\n'
        "export default { fetch: async () => new Response(await report()) };"
    )
    settings = {
        "name": "app",
        "main": "src/main.ts",
        "compatibility_date": "2026-01-01",
    }
    files = {"src/main.ts": worker, "wrangler.json": json.dumps(settings)}
    command = build_app([], files)
    tools = wrangler_modules()
    command(tools / ".bin/wrangler", "deploy", "--dry-run", "--outdir", "built")
    in_workerd = """
    const { convertV4MiniflareOptions, Miniflare } = require(process.argv[1]);
    const options = { modules: true, scriptPath: "built/main.js", cf: false };
    const worker = new Miniflare(convertV4MiniflareOptions(options));
    worker.dispatchFetch("http://localhost/")
      .then((response) => response.text())
      .then(console.log)
      .finally(() => worker.dispose());
    """
    node = [node22(), "--input-type=commonjs", "-e", in_workerd, tools / "miniflare"]
    assert command(*node).strip() == REPORT


def test_nodenext(build_app):
    main = 'import { report } from "./use.js";\nconsole.log(await report());'
    options = {"module": "nodenext", "strict": True, "outDir": "built", "types": []}
    settings = json.dumps({"compilerOptions": options, "include": ["src"]})
    command = build_app([], {"src/main.ts": main, "tsconfig.json": settings})
    command(*TSC)
    assert command(NODE, "built/main.js").strip() == REPORT


def test_commonjs(tmp_path, generate):
    use = """
    import Database from "better-sqlite3";
    import { Stores } from "./runstore/index.js";

    Stores.open(new Database(":memory:"))
      .then(({ runs }) => runs.createOrResume({ runId: "r", threadId: "t", startedAt: 1 }))
      .then((run) => console.log(run.status));
    """
    generate({"package.json": '{"type": "commonjs"}', "src/use.ts": use})
    link_modules(tmp_path)
    flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"]
    run(*TSC, *flags, "--outDir", "built", "src/use.ts", cwd=tmp_path)
    assert run(NODE, "built/use.js", cwd=tmp_path).stdout == "running\n"


def test_the_strictest_settings_with_the_drizzle_tables_checked(tmp_path, generate):
    generate({})
    for table in tmp_path.glob("src/runstore/drizzle/*.ts"):
        table.write_text(table.read_text("utf-8").replace("@ts-nocheck", ""), "utf-8")
    errors = type_errors(
        tmp_path / "src",
        target="es2017",
        module="preserve",
        moduleResolution="bundler",
        lib=["es2017", "dom"],
        isolatedModules=True,
        noPropertyAccessFromIndexSignature=True,
    )
    assert errors == ""


@pytest.mark.parametrize(
    ("files", "spelling"),
    [
        ({}, "./types.js"),
        ({"package.json": '{"dependencies": {"next": "16"}}'}, "./types"),
        ({"next.config.mjs": ""}, "./types"),
        ({"tsconfig.json": "\ufeff" + json.dumps(NEXT_SETTINGS)}, "./types"),
        ({"tsconfig.json": '{"moduleResolution": "bundler"}'}, "./types.js"),
        ({"tsconfig.json": "// " + json.dumps(NEXT_SETTINGS)}, "./types.js"),
        ({"next.config.mjs": "", "src/package.json": "{}"}, "./types.js"),
    ],
)
def test_imports_are_spelled_for_the_nearest_app(tmp_path, cli, files, spelling):
    settings = (
        '[tool.runstore-gen]\ntargets = ["typescript"]\nschema = "ticket.json"\n'
        'paths = { typescript = "src/runstore" }\n'
    )
    write_files(tmp_path, files | {"pyproject.toml": settings, ".git/HEAD": ""})
    write_files(tmp_path, {"ticket.json": json.dumps(TICKET)})
    assert cli("generate").status == 0
    assert f'"{spelling}";' in (tmp_path / "src/runstore/index.ts").read_text()
