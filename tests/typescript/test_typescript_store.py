import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from support import GENERATED
from support.databases import create_guide_table
from support.manual import blocks
from support.node import MODULES, NODE, TSC, TSX, run_node_tests
from support.projects import run, write_files

HERE = Path(__file__).parent


@pytest.mark.parametrize("url", ["sqlite", "postgresql", "pgbouncer"], indirect=True)
def test_the_store(url, request):
    run_node_tests(HERE / "store.test.ts", url, request.node.callspec.id)


@pytest.mark.parametrize(
    ("url", "usage_type"),
    [("sqlite", "text"), ("postgresql", "jsonb"), ("postgresql", "text")],
    indirect=["url"],
)
def test_the_table_from_tanstacks_guide(url, usage_type):
    create_guide_table(url, usage_type)
    run_node_tests(HERE / "guide_table.test.ts", url)


def test_the_drizzle_table(url):
    run_node_tests(HERE / "drizzle.test.ts", url)


def test_twelve_processes_open_an_empty_database_at_once(tmp_path, postgres):
    urls = [tmp_path / f"{number}.db" for number in range(15)]
    urls += [postgres.new_database() for _ in range(3)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        command = [*TSX, HERE / "open_at_once.ts"]
        openers = [
            stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(12)
        ]
        assert {opener.stdout.readline() for opener in openers} == {"ready\n"}
        for url in urls:
            for opener in openers:
                print(url, file=opener.stdin, flush=True)
            (winner,) = {opener.stdout.readline() for opener in openers}
            assert int(winner) in [opener.pid for opener in openers]


def test_the_manual_compiles_and_runs(tmp_path):
    examples = blocks("docs/typescript-stores.md", "ts")
    sources = {f"example{number}.mts": text for number, text in enumerate(examples)}
    write_files(tmp_path, sources)
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/runstore").symlink_to(GENERATED / "typescript")
    for name in ("@types", "better-sqlite3"):
        (tmp_path / "node_modules" / name).symlink_to(MODULES / name)
    flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"]
    run(*TSC, *flags, "--outDir", "built", *sources, cwd=tmp_path)
    built = list(tmp_path.glob("built/**/example*.mjs"))
    assert len(built) == len(examples) > 0
    for script in built:
        run(NODE, script, cwd=tmp_path)
