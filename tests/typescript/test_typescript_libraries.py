"""Each database library that `open` takes."""

import pytest
from support import SCHEMA
from support.conformance import conform
from support.libraries import HERE, node_for, run_tests

EMBEDDED = ["better-sqlite3", "node:sqlite", "libsql"]
ON_A_SERVER = ["pg", "pg-client", "postgres.js"]


def on(database, *libraries):
    return [(library, database) for library in libraries]


def each(*pairs):
    return pytest.mark.parametrize(("library", "url"), pairs, indirect=["url"])


@each(
    *on("sqlite", *EMBEDDED, "libsql-memory", "d1", "driver", "pglite"),
    *on("postgresql", *ON_A_SERVER, "postgres.js-driver"),
    *on("pgbouncer", "pg"),
)
def test_methods_and_transactions(library, url):
    run_tests("methods.test.ts", library, url)


@each(*on("sqlite", *EMBEDDED))
def test_waiting_for_sqlite(library, url):
    run_tests("sqlite_waiting.test.ts", library, url)


@each(*on("postgresql", *ON_A_SERVER), *on("pgbouncer", "pg"))
def test_waiting_for_postgresql(library, url):
    run_tests("postgresql_waiting.test.ts", library, url)


# The generated adapter, which tests/conformance runs, covers better-sqlite3 and pg.
@each(
    *on("sqlite", "node:sqlite", "libsql", "d1", "pglite"),
    *on("postgresql", "postgres.js"),
)
def test_conformance(library, url, cli, monkeypatch):
    node, environment = node_for(library)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    adapter = [*node, HERE / "conform_adapter.ts", url, library]
    report = conform(cli, adapter, "--strict", schema=SCHEMA.parent)
    assert report["ok"], "\n".join(each["message"] for each in report["findings"])
