"""The shipped migrations, applied to a local D1 by wrangler."""

import json
import shutil

from support import GENERATED
from support.node import TSX, node22, tool_environment, wrangler_modules
from support.projects import run, write_files

SETTINGS = {
    "name": "app",
    "compatibility_date": "2026-01-01",
    "d1_databases": [{"binding": "DB", "database_name": "app", "database_id": "app"}],
}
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


def test_the_stores_open_on_the_tables_that_wrangler_made(tmp_path):
    shutil.copytree(
        GENERATED.with_name("schema") / "migrations/sqlite", tmp_path / "migrations"
    )
    write_files(tmp_path, {"wrangler.json": json.dumps(SETTINGS), "use.mjs": USE})
    tools = wrangler_modules()
    options = {"cwd": tmp_path, "env": tool_environment(), "encoding": "utf-8"}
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
