"""SQLite's files apply to Cloudflare D1, whatever they change."""

import copy
import json

from support.migrating import TASKS, Project
from support.node import tool_environment, wrangler_modules
from support.projects import run
from test_schema_changes import allow_null, rename_inside, rename_the_table, require

ROW = """INSERT INTO tasks (id, state, cost_json) VALUES ('a', 'open', '{"parts": {"tax": 1}}');"""


def test_wrangler_applies_rebuilds_fills_and_renames(tmp_path, cli):
    project, records = Project(tmp_path, cli), copy.deepcopy(TASKS)
    for change in require, rename_inside, allow_null, rename_the_table:
        project.migration(change.__name__, *change(project, *records) or ())
    first = project.files("sqlite")[0]
    first.write_text(first.read_text("utf-8") + ROW, "utf-8")
    database = {"binding": "DB", "database_name": "app", "database_id": "app"}
    database["migrations_dir"] = "schema/migrations/sqlite"
    (tmp_path / "wrangler.json").write_text(json.dumps({"d1_databases": [database]}))

    def d1(*arguments):
        wrangler = wrangler_modules() / ".bin/wrangler"
        return run(
            wrangler, "d1", *arguments, "--local", env=tool_environment(), input=""
        ).stdout

    d1("migrations", "apply", "app")
    sql = "SELECT owner, value_json FROM jobs"
    (result,) = json.loads(d1("execute", "app", "--json", "--command", sql))
    assert result["results"] == [{"owner": "o'k", "value_json": '{"split":{"vat":1}}'}]
