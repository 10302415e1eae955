"""Each database library that `open` takes."""

from pathlib import Path

import pytest
from support.node import NODE, TSX, node22, tool_environment, wrangler_modules
from support.projects import run

HERE = Path(__file__).parent
EMBEDDED = ["better-sqlite3", "node:sqlite", "libsql"]
ON_A_SERVER = ["pg", "pg-client", "postgres.js"]


def node_for(library):
    """The command that runs TypeScript, and its environment."""
    node = node22() if library in {"node:sqlite", "d1"} else NODE
    environment = tool_environment(node)
    if library == "d1":
        environment["WRANGLER_MODULES"] = str(wrangler_modules())
    return [node, *TSX[1:]], environment


def run_tests(script, library, url):
    command, environment = node_for(library)
    arguments = ["--test-reporter=tap", HERE / script, url, library]
    out = run(*command, *arguments, env=environment, encoding="utf-8").stdout
    assert "\n# pass 0\n" not in out and "\n# fail 0\n" in out, out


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
