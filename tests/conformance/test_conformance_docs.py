"""Run the examples of docs/conformance.md."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from support import GENERATED, ROOT
from support.conformance import conform, generated_adapter
from support.manual import blocks
from support.node import link_modules
from support.projects import run, run_record_schema, write_files, write_schema

from runstore_gen.fixtures.scenarios.steps import FEATURES

PAGE = "docs/conformance.md"
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "PYTHONPATH": str(GENERATED / "python"),
}


def commands_of(page):
    """Each with the output that the page shows."""
    return [
        part.partition("\n")[::2]
        for block in blocks(page, "console")
        for part in re.split(r"(?m)^\$ ", block)[1:]
    ]


COMMANDS = dict(commands_of(PAGE))


@pytest.mark.parametrize("command", COMMANDS)
def test_command(tmp_path, command):
    for name in ("schema", "generated"):
        shutil.copytree(ROOT / name, tmp_path / name)
    files = {
        "my_adapter.py": blocks(PAGE, "python")[0],
        "my_adapter.mts": blocks(PAGE, "ts")[0],
    }
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    write_files(tmp_path, files | {"package.json": '{"type": "module"}'})
    link_modules(tmp_path)
    is_refusal = "validate" in command
    done = run("sh", "-c", command, cwd=tmp_path, env=ENVIRONMENT, ok=not is_refusal)
    if shown := COMMANDS[command]:
        assert done.stdout == shown
    else:
        assert re.search(r"\n[1-9]\d* passed, 0 failed, \d+ skipped\.\n$", done.stdout)


def test_the_guide(tmp_path):
    page = "docs/other-languages.md"
    (start, _), *runs = commands_of(page)
    run("sh", "-c", start, cwd=tmp_path, env=ENVIRONMENT)
    faulty, fix = blocks(page, "perl")
    fixed = re.sub(r"sub slot .*\n", lambda _: fix, faulty)
    for program, (command, shown) in zip((faulty, fixed), runs, strict=True):
        write_files(tmp_path, {"adapter.pl": program})
        options = {"cwd": tmp_path, "env": ENVIRONMENT, "ok": program == fixed}
        assert run("sh", "-c", command, **options).stdout == shown


def test_the_written_scenario(cli, tmp_path):
    schema = write_schema(tmp_path, run_record_schema())
    write_files(schema.parent, {"scenarios/mine.json": blocks(PAGE, "json")[0]})
    report = conform(cli, generated_adapter("sync"), "--filter=mine/", schema=schema)
    assert (report["findings"], report["passed"]) == ([], 1)


def test_the_protocol_transcript():
    lines = blocks(PAGE, "text")[0].splitlines()
    requests = "".join(f"{line[2:]}\n" for line in lines[::2])
    replies = run(*generated_adapter("sync"), input=requests).stdout.splitlines()
    for shown, actual in zip(lines[1::2], replies, strict=True):
        assert json.loads(shown[2:]).keys() == json.loads(actual).keys()


def test_every_feature_is_listed():
    for name, meaning in FEATURES.items():
        assert f"| `{name}` | {meaning[0].lower()}{meaning[1:-1]} |" in (
            ROOT / PAGE
        ).read_text("utf-8")
