"""The SQLite migrations, applied to a local D1 by wrangler."""

import json
import shutil

from support import GENERATED, SCHEMA
from support.migrating import Project, read
from support.node import TSX, node22, tool_environment, wrangler_modules
from support.projects import run, write_files

SETTINGS = {
    "name": "app",
    "compatibility_date": "2026-01-01",
    "d1_databases": [{"binding": "DB", "database_name": "app", "database_id": "app"}],
}
ROWS = """INSERT INTO tasks (id, state, note, tries, cost_json)
VALUES ('a', 'open', 'it''s; é', 3, '{"parts": {"tax": 0.5}}'), ('b', 'lost', NULL, NULL, NULL);"""
USE = """
import { createRequire } from "node:module";
const [modules, index] = process.argv.slice(2);
const { env, dispose } = await createRequire(modules + "/")("wrangler").getPlatformProxy();
try {
  const { messages } = await (await import(index)).Stores.open(env.DB, { create: false });
  await messages.saveThread("t", [{ role: "user", content: "Hi" }]);
  console.log(JSON.stringify(await messages.loadThread("t")));
} finally {
  await dispose();
}
"""


def changed_project(folder, cli):
    """Its migrations add, fill, rename and drop, and rebuild and rename the table."""
    project = Project(folder, cli)
    project.properties["owner"] = {"type": "string"}
    project.schema["required"].append("owner")
    project.rename("note", "remark")
    project.rename("parts", "split", project.properties["cost"])
    project.migration("fields", "--fill", "owner=o'k; --")
    project.properties["state"]["enum"].append("it's {new}; END")
    del project.properties["tries"], project.store["indexes"]["by_tries"]
    project.migration("rules", "--drop", "tries")
    project.store["table"] = "jobs"
    project.migration("table")
    return project


def test_wrangler_applies_the_migrations(tmp_path, cli):
    project, app = changed_project(tmp_path, cli), tmp_path / "app"
    shutil.copytree(SCHEMA.with_name("migrations") / "sqlite", app / "migrations")
    files = {
        f"migrations/1{p.name}": p.read_text("utf-8") for p in project.files("sqlite")
    }
    files["migrations/10001_rows.sql"] = ROWS
    write_files(app, files | {"wrangler.json": json.dumps(SETTINGS), "use.mjs": USE})
    tools = wrangler_modules()
    options = {"cwd": app, "env": tool_environment(), "encoding": "utf-8"}

    run(
        tools / ".bin/wrangler",
        "d1",
        "migrations",
        "apply",
        "app",
        "--local",
        **options,
    )

    index = (GENERATED / "typescript/src/index.ts").as_uri()
    out = run(node22(), *TSX[1:], "use.mjs", tools, index, **options).stdout
    assert json.loads(out.splitlines()[-1]) == [{"role": "user", "content": "Hi"}]
    files = app.glob(".wrangler/state/*/d1/*/*.sqlite")
    (database,) = [path for path in files if path.stem != "metadata"]
    owned = {"owner": "o'k; --"}
    moved = {"remark": "it's; é", "cost": {"split": {"tax": 0.5}}}
    assert read(project.generate(), str(database)) == [
        {"id": "a", "state": "open", **owned, **moved},
        {"id": "b", "state": "lost", **owned},
    ]
