import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from support.databases import create_guide_table
from support.node import TSX, run_node_tests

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
