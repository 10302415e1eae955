"""Each database library that `open` takes."""

import pytest
from support import SCHEMA
from support.conformance import conform
from support.libraries import HERE, node_for, run_tests
from support.projects import generate_into, run
from support.schemas import record_schema, with_store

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


OVERFLOW = """
const [libraries, index, url, library] = process.argv.slice(2);
const { database, end } = await (await import(libraries)).libraries[library](url);
const store = await (await import(index)).ThingStore.open(database);
await store.createOrResume({ storeKey: "k", size: 1e300 });
for (const by of [-2, 1e300]) {
  const outcome = await store.scale("k", { by }).then(() => "done", (error) => error.name);
  console.log(outcome, (await store.get("k")).size);
}
await end();
"""


@each(*on("sqlite", "d1", "driver"))
def test_a_command_that_overflows_changes_nothing(library, url, tmp_path):
    schema = with_store(record_schema({"size": {"type": "number"}}))
    scale = {"params": {"by": "number"}, "set": "size = size * :by"}
    schema["x-store"]["commands"] = {"scale": scale}
    index = generate_into(tmp_path, schema, ["typescript"]) / "typescript/js/index.js"
    (tmp_path / "use.mjs").write_text(OVERFLOW)
    node, environment = node_for(library)
    modules = [(HERE / "libraries.ts").as_uri(), index.as_uri()]
    out = run(*node, tmp_path / "use.mjs", *modules, url, library, env=environment)
    assert out.stdout == "done -2e+300\nInvalidValueError -2e+300\n"
