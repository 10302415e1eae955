"""Options, tables and pools."""

import asyncio
import re
import traceback

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool, ConnectionPool
from runstore import (
    AsyncRunStore,
    ConfigurationError,
    InvalidRowError,
    RunStore,
    StoreClosedError,
    Stores,
    TableError,
    UnavailableError,
    sqlalchemy_table,
)
from support import GENERATED
from support.databases import (
    create_guide_table,
    dialect_of,
    engine_for,
    query,
    run_script,
)
from support.projects import run_python
from support.servers import PASSWORD, free_port

RUN = {"run_id": "r", "thread_id": "t", "started_at": 1}


def failure(location, **options):
    """The error, and all the text that a log could show of it."""
    with pytest.raises((ConfigurationError, UnavailableError)) as caught:
        RunStore.open(location, **options)
    return caught.type, "".join(traceback.format_exception(caught.value))


def test_a_server_that_cannot_be_used_says_why(postgres):
    kind, text = failure(f"postgresql://me:{PASSWORD}@127.0.0.1:{free_port()}/runs")
    assert (kind, "refused" in text, PASSWORD in text) == (
        UnavailableError,
        True,
        False,
    )
    kind, text = failure(postgres.url().replace(PASSWORD, PASSWORD * 2))
    assert ("authentication failed" in text, PASSWORD in text) == (True, False)


def test_a_file_that_cannot_be_used_says_why(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, " * 20)
    assert "not a database" in failure(tmp_path / "notes.txt")[1]
    assert "Cannot open" in failure(tmp_path / "no/folder/runs.db")[1]
    assert "letters, digits" in failure(":memory:", table='a"b')[1]
    for option in ({"timeout": None}, {"timeout": float("inf")}, {"pool_size": "5"}):
        assert f"{next(iter(option))} must be" in failure(":memory:", **option)[1]
    assert "too long" in failure(":memory:", table="t" * 60)[1]


def test_a_missing_extra_is_named():
    script = (
        "import sys; import runstore\n"
        "runstore.RunStore.open(':memory:').close(); assert 'psycopg' not in sys.modules\n"
        "sys.modules['psycopg'] = None\n"
        "runstore.RunStore.open('postgresql://127.0.0.1:1/runs')"
    )
    error = run_python("-c", script, cwd=GENERATED / "python", ok=False).stderr
    assert (
        "ConfigurationError: PostgreSQL needs this package's `postgresql` extra"
        in error
    )


def test_a_closed_store_says_so(url):
    async def use_async():
        async with AsyncRunStore.open(url) as runs:
            assert PASSWORD not in repr(runs)
        await runs.close()
        with pytest.raises(StoreClosedError):
            await runs.get("r")

    asyncio.run(use_async())
    with RunStore.open(url) as runs:
        assert PASSWORD not in repr(runs)
    runs.close()
    with pytest.raises(StoreClosedError):
        runs.get("r")


def test_sqlite_is_durable_by_default(tmp_path):
    with RunStore.open(tmp_path / "runs.db") as runs:
        # `synchronous` belongs to a connection, so only the store's own can show it.
        writer = runs._binding.source._writer
        runs.create_or_resume(**RUN)
        assert writer.raw.execute("PRAGMA synchronous").fetchall() == [(2,)]
    assert query(tmp_path / "runs.db", "PRAGMA journal_mode") == [("wal",)]


def test_tables_of_other_names_are_apart_and_have_their_own_indexes(runs, url):
    with RunStore.open(url, table="Other") as other:
        assert other.get("r") is None
        other.create_or_resume(
            run_id="c", thread_id="t", started_at=1, parent_run_id="r"
        )
        other.update("c", status="completed", finished_at=1)
        assert other.prune(finished_before=2) == 1
    listing = {
        "sqlite": "name FROM sqlite_master",
        "postgresql": "relname FROM pg_class",
    }
    assert ("Other_thread_started",) in query(url, f"SELECT {listing[dialect_of(url)]}")


@pytest.mark.parametrize("usage_type", ["jsonb", "text"])
def test_the_guides_table_is_kept_with_the_apps_columns(url, usage_type):
    create_guide_table(url, usage_type)
    query(url, "ALTER TABLE chat_runs ADD COLUMN tenant text DEFAULT 'acme'")
    with pytest.raises(TableError, match="lacks the columns .*parent_run_id") as caught:
        RunStore.open(url)
    run_script(url, "\n".join(re.findall(r"ALTER .*", str(caught.value))))
    usage = {"promptTokens": 1, "completionTokens": 2, "totalTokens": 3, "a\0": "\0"}
    with RunStore.open(url) as runs:
        runs.create_or_resume(**RUN)
        runs.update("r", usage=usage)
        assert runs.claim("r", owner="a", now=1, ttl_ms=1).usage.model_dump() == usage
        assert query(url, "SELECT tenant FROM chat_runs") == [("acme",)]
        query(url, "UPDATE chat_runs SET status = 'paused'")
        with pytest.raises(InvalidRowError, match=r"'r'.*'status'"):
            runs.get("r")


def test_the_apps_own_pool_is_used_as_it_is_and_stays_open(postgres):
    url, options = (
        postgres.new_database(),
        {"kwargs": {"row_factory": dict_row}, "min_size": 1},
    )

    async def use_async():
        async with AsyncConnectionPool(url, open=False, **options) as pool:
            async with AsyncRunStore.open(pool) as runs:
                assert await runs.update("r", status="failed")
            assert not pool.closed
            assert "needs a ConnectionPool" in failure(pool)[1]

    with ConnectionPool(url, open=False, **options) as pool:
        with RunStore.open(pool) as runs:
            runs.create_or_resume(**RUN)
        with pool.connection() as connection:
            assert not connection.autocommit
    asyncio.run(use_async())
    with ConnectionPool(url, kwargs={"client_encoding": "latin1"}, open=False) as pool:
        assert "client_encoding=utf8" in failure(pool)[1]
    assert query(url, "SELECT status FROM chat_runs") == [("failed",)]


def test_a_column_can_change_type_under_an_open_store(postgres):
    url = postgres.new_database()
    with RunStore.open(url, pool_size=1) as runs:
        created = runs.create_or_resume(**RUN)
        for _ in range(5):
            runs.get("r"), runs.request_cancel("r")
        query(url, "ALTER TABLE chat_runs ALTER driver_epoch TYPE integer")
        assert (
            runs.request_cancel("r").started_at
            == runs.get("r").started_at
            == created.started_at
        )


def test_alembic_sees_no_difference_from_the_ddl(url):
    Stores.open(url).close()
    with engine_for(url).connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, sqlalchemy_table.metadata) == []


def test_a_table_that_sqlalchemy_made_serves_the_store(url):
    metadata = sa.MetaData()
    sqlalchemy_table.define_table(metadata, "app_runs")
    metadata.create_all(engine_for(url))
    with RunStore.open(url, table="app_runs") as runs:
        runs.create_or_resume(**RUN)
        runs.update("r", result=1.5, cancel_requested=True)
        assert (runs.get("r").result, runs.get("r").cancel_requested) == (1.5, True)
    with pytest.raises(Exception, match="status_check"):
        query(url, "UPDATE app_runs SET status = 'paused'")
