"""`migrate` adopts the other tables of TanStack's guides, with their rows and own columns."""

import pytest
from runstore import MigrationError, Stores
from support.databases import create_guide_table, dialect_of, query, run_script
from support.migrating import tables_in

TABLES = """
CREATE TABLE chat_threads (
  thread_id text PRIMARY KEY, messages_json {json} NOT NULL, updated_at {time} NOT NULL, {own});
CREATE TABLE chat_interrupts (
  interrupt_id text PRIMARY KEY, run_id text NOT NULL, thread_id text NOT NULL,
  status text NOT NULL, requested_at {time} NOT NULL, resolved_at {time},
  payload_json {json} NOT NULL, response_json {json}, {own});
CREATE TABLE chat_metadata (
  namespace text NOT NULL, key text NOT NULL, value_json {json} NOT NULL, {own},
  PRIMARY KEY (namespace, key));
CREATE TABLE generation_runs (
  run_id text PRIMARY KEY, thread_id text NOT NULL, activity text NOT NULL,
  provider text NOT NULL, model text NOT NULL, status text NOT NULL, started_at {time} NOT NULL,
  finished_at {time}, error_json {json}, result_json {json}, artifacts_json {json},
  usage_json {json}, {own});
CREATE TABLE generation_artifacts (
  artifact_id text PRIMARY KEY, run_id text NOT NULL, thread_id text NOT NULL, blob_key text,
  name text NOT NULL, mime_type text NOT NULL, size integer NOT NULL, source_url text,
  created_at {time} NOT NULL, {own});
"""
ROWS = {
    "chat_threads": """'t', '[{"role": "user", "content": "Hi"}]', 1700000012345""",
    "chat_interrupts": """'i', 'r', 't', 'pending', 5, NULL, '{"a": 1}', NULL""",
    "chat_metadata": """'prefs', 'theme', '"dark"'""",
    "generation_runs": """'g', 't', 'image', 'p', 'm', 'failed', 5, 6, '{"message": "x"}', '1', NULL, NULL""",
    "generation_artifacts": "'f', 'g', 't', NULL, 'cat.png', 'image/png', 9, NULL, 5",
}


@pytest.fixture
def guide(url):
    json, time = (
        ("text", "integer") if dialect_of(url) == "sqlite" else ("jsonb", "bigint")
    )
    run_script(
        url, TABLES.format(json=json, time=time, own="owner text DEFAULT 'nobody'")
    )
    create_guide_table(url)
    for table, values in ROWS.items():
        query(url, f"INSERT INTO {table} VALUES ({values}, 'me')")


def test_all_five_are_adopted(guide, url):
    assert Stores.migrate(url)
    assert Stores.migrate(url) == []
    with Stores.open(url, create=False) as stores:
        assert stores.messages.load_thread("t")[0].content == "Hi"
        assert stores.interrupts.list_pending("t") == [stores.interrupts.get("i")]
        assert stores.generation_runs.get("g").error.message == "x"
        assert stores.artifacts.get("f").size == 9
        found = stores.metadata.get_versioned("prefs", "theme")
        assert found.value == "dark"
        stores.metadata.set_if("prefs", "theme", "light", found.revision)
        assert stores.metadata.get("prefs", "theme") == "light"
        stores.messages.save_thread("t", [])
        stores.interrupts.resolve("i", True)
        stores.artifacts.save(**vars(stores.artifacts.get("f")) | {"size": 2**40})
    for table in ROWS:
        assert query(url, f"SELECT owner FROM {table}") == [("me",)]


def test_a_row_that_would_not_read_is_named_and_nothing_changes(guide, url):
    query(url, """UPDATE chat_threads SET messages_json = '[{"role": "nobody"}]'""")
    before = tables_in(url)
    with pytest.raises(MigrationError, match="chat_threads.*\n.*'t'.*messages_json"):
        Stores.migrate(url)
    assert tables_in(url) == before
