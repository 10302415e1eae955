from pathlib import Path

import pytest
from support.libraries import run_tests

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", ["persistence", "durability", "locks"])
@pytest.mark.parametrize(
    ("url", "library"),
    [("sqlite", "better-sqlite3"), ("postgresql", "pg"), ("sqlite", "d1")],
    indirect=["url"],
)
def test_on_each_database(name, library, url):
    run_tests(HERE / f"{name}.test.ts", library, url)


@pytest.mark.parametrize("url", ["pgbouncer"], indirect=True)
def test_locks_through_pgbouncer(url):
    run_tests(HERE / "locks.test.ts", "pg", url)
