"""The examples and links of the README and of the pages that have no test of their own."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
from support import GENERATED, ROOT
from support.manual import blocks
from support.projects import (
    python_package,
    run_python,
    run_record_schema,
    write_schema,
)
from support.repositories import commit, git

from runstore_gen.parse import keywords
from runstore_gen.upstream.jsontext import edited

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# tests/conformance runs that page's examples, which need its commands.
WITH_PYTHON = [
    page
    for page in PAGES
    if "```python" in page.read_text("utf-8") and page.name != "conformance.md"
]
RUNS = Path("schema/run_record.schema.json")


def run_commands(cli, block):
    commands = [shlex.split(line, comments=True) for line in block.splitlines()]
    commands = [words[1:] for words in commands if words[0] == "runstore-gen"]
    assert [cli(*words).status for words in commands] == [0] * max(len(commands), 1)


def add_property(page):
    """As a person would: at the end of `properties`, and in the list for `update`."""
    schema = json.loads(RUNS.read_text())
    field = json.loads(f"{{{blocks(page, 'json')[0]}}}")
    schema["properties"] |= field
    schema["x-store"]["update"]["fields"] += field
    RUNS.write_text(edited(RUNS.read_text(), schema))


def run_session(cli, block):
    """Each command prints what the page shows, but for numbers and what `...` leaves out."""
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
        pattern = "".join(
            r"(?:.*\n)*"
            if line == "...\n"
            else re.sub(r"\b[1-9]\d*", r"\\d+", re.escape(line))
            for line in shown.splitlines(keepends=True)
        )
        printed = cli(*shlex.split(command)[1:]).out
        assert re.fullmatch(pattern, printed), printed


@pytest.mark.parametrize("page", WITH_PYTHON, ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path):
    (tmp_path / "schema").symlink_to(ROOT / "schema")
    environment = os.environ | {"PYTHONPATH": str(GENERATED / "python")}
    for block in blocks(page, "python"):
        run_python("-W", "error", "-c", block, env=environment, cwd=tmp_path)


def test_the_readmes_commands_run(cli):
    run_commands(cli, blocks("README.md", "sh")[0])


def test_the_readmes_change_reaches_each_target(cli):
    write_schema(Path(), run_record_schema())
    add_property("README.md")
    assert cli("generate").status == 0
    shown = re.findall(
        r"^\| (Python|SQL|TypeScript) \| `(.*)` \|$", PAGES[0].read_text(), re.MULTILINE
    )
    assert len(shown) == 3
    for target, line in shown:
        files = [
            path
            for path in Path("generated", target.lower()).rglob("*")
            if path.is_file()
        ]
        assert any(line in path.read_text("utf-8") for path in files), line


def test_the_guide_to_a_change_prints_what_it_shows(cli, tmp_path):
    page = "docs/changing-the-schema.md"
    *alone, after_merge = blocks(page, "console")
    assert cli("init").status == cli("generate").status == 0
    commit(tmp_path)
    git("branch", "-M", "main")
    git("checkout", "-b", "ours")
    add_property(page)
    for block in alone:
        run_session(cli, block)
    commit(tmp_path)
    added = git("diff", "--numstat", "main").stdout.splitlines()
    assert sum(int(line.split()[0]) for line in added) <= 300

    git("checkout", "main")
    text = RUNS.read_text()
    RUNS.write_text(
        text.replace('"name": {', '"region": {"type": "string"},\n"name": {', 1)
    )
    assert cli("migration", "add_region").status == cli("generate").status == 0
    commit(tmp_path)
    git("checkout", "ours")
    git("merge", "main", ok=False)
    conflicts = git("diff", "--name-only", "--diff-filter=U").stdout.split()
    assert conflicts and all(name.startswith("generated/") for name in conflicts)
    run_session(cli, after_merge)
    git("reset", "--hard")
    git("clean", "-fd")
    git(*shlex.split(blocks(page, "sh")[0])[1:])
    git("merge", "--no-edit", "--no-gpg-sign", "main")
    run_session(cli, after_merge)
    assert cli("diff", "main").status == 0


def test_the_example_id_accepts_the_example_change(cli, tmp_path):
    schema = run_record_schema()
    write_schema(tmp_path, schema)
    commit(tmp_path)
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    schema["properties"]["name"]["maxLength"] = 200
    write_schema(tmp_path, schema)
    command = shlex.split(blocks("docs/diff.md", "sh")[0].partition(">>")[0])[1:]
    assert cli(*command).status == 1
    Path("pyproject.toml").write_text(blocks("docs/diff.md", "toml")[0])
    done = cli(*command)
    assert (done.status, "| `name` |" in done.out) == (0, True)


def test_the_vendoring_steps(cli):
    for block in blocks("docs/vendoring.md", "sh"):
        run_commands(cli, block)
    Path("pyproject.toml").write_text(blocks("docs/vendoring.md", "toml")[1])
    assert cli("generate").status == cli("check").status == 0
    assert not Path("generated/sql/sqlite.sql").exists()
    Path("pyproject.toml").write_text(blocks("docs/vendoring.md", "toml")[0])
    assert cli("generate").status == 0
    assert not Path("generated/python").exists()
    run_python(
        "-c", "from myapp.runs import Stores; Stores.open(':memory:')", cwd="src"
    )


def test_the_x_store_example(tmp_path, url):
    package = python_package(tmp_path, json.loads(blocks("docs/x-store.md", "json")[0]))
    with package.JobStore.open(url) as jobs:
        job = jobs.create_or_resume(id="a", due_at=1)
        assert jobs.list_due(1) == [job]
        assert jobs.attempt("a").attempts == 1
        jobs.update("a", state="done")
        assert jobs.drop_done() == 1


def test_every_keyword_that_needs_the_validator_is_listed():
    (row,) = [
        line
        for line in (ROOT / "docs/schema.md").read_text().splitlines()
        if "| `oneOf`" in line
    ]
    assert set(re.findall(r"`(\w+)`", row)) == keywords.VALIDATED


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
            ], link
