"""The examples and links of the README and of the pages that have no test of their own."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
from support import ROOT
from support.manual import blocks
from support.projects import python_package, run_python, run_record_schema, write_schema

from runstore_gen.parse import keywords

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_commands(cli, block):
    commands = [shlex.split(line, comments=True) for line in block.splitlines()]
    commands = [words[1:] for words in commands if words[0] == "runstore-gen"]
    assert [cli(*words).status for words in commands] == [0] * max(len(commands), 1)


def add_property(page):
    schema = run_record_schema()
    schema["properties"] |= json.loads(f"{{{blocks(page, 'json')[0]}}}")
    write_schema(Path(), schema)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/commands.md", "docs/schema.md", "docs/stores.md"]
)
def test_the_python_examples_run(cli, page):
    run_commands(cli, blocks("README.md", "sh")[0])
    for block in blocks(page, "python"):
        run_python(
            "-W",
            "error",
            "-c",
            block,
            env=os.environ | {"PYTHONPATH": "generated/python"},
        )


def test_the_readmes_change_reaches_each_target(cli):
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


def test_the_vendoring_steps(cli):
    start, change = blocks("docs/vendoring.md", "sh")
    run_commands(cli, start)
    add_property("docs/vendoring.md")
    run_commands(cli, change)
    Path("pyproject.toml").write_text(blocks("docs/vendoring.md", "toml")[0])
    assert cli("generate").status == 0
    assert not Path("generated/python").exists()
    run_python(
        "-c",
        "from myapp.runs import RunRecord as R; R.model_fields['cost_centre']",
        cwd="src",
    )


def test_the_x_store_example(tmp_path, url):
    package = python_package(tmp_path, json.loads(blocks("docs/schema.md", "json")[0]))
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
