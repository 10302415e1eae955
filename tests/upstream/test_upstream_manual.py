"""The examples of docs/upstream.md, in a project that is at 0.58.0."""

import json
import re
import shlex

from support import ROOT
from support.manual import blocks
from support.projects import write_files
from support.repositories import commit
from support.upstream import aligned_schema_text

PAGE = "docs/upstream.md"
SCHEMA = "schema/run_record.schema.json"


def test_the_routine(cli, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    write_files(tmp_path, {SCHEMA: aligned_schema_text()})
    assert cli("migration", "initial").status == 0
    commit(tmp_path, "schema")
    commands = [
        shlex.split(line, comments=True) for line in blocks(PAGE, "sh")[0].splitlines()
    ]
    runs = [cli(*command[1:]) for command in commands]
    assert [done.status for done in runs] == [0, 1, 0, 0], runs
    assert cli("check").status == 0


def test_the_example_field_is_no_difference(cli, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    schema = json.loads((ROOT / SCHEMA).read_text("utf-8"))
    schema["properties"] |= json.loads(f"{{{blocks(PAGE, 'json')[0]}}}")
    write_files(tmp_path, {SCHEMA: json.dumps(schema)})
    assert cli("upstream").status == 0


def test_the_scheduled_workflow_asks_for_the_latest_release(cli, tmp_path, monkeypatch):
    workflow = (ROOT / ".github/workflows/upstream.yml").read_text()
    (command,) = re.findall(r"run: runstore-gen (.*--version latest.*)", workflow)
    write_files(tmp_path, {SCHEMA: aligned_schema_text()})
    # What is latest changes, so this stops where Node is first needed.
    monkeypatch.setenv("PATH", "")
    assert cli(*shlex.split(command)).out.startswith(
        "::error::`node` is not on the PATH."
    )
