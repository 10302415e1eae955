"""The DDL and the declared statements, on real databases."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from support import GENERATED, SCHEMA
from support.databases import connect, dialect_of, query, run_script

from runstore_gen.parse import load_record
from runstore_gen.sql.dialects import DIALECTS
from runstore_gen.sql.statements import KEY, store_sql

INSERT = "INSERT INTO chat_runs (run_id, thread_id, status, started_at) VALUES "
INDEXES = {
    "findActiveRun": "thread_started",
    "listByThread": "thread_started",
    "listByParentRun": "parent_started",
    "listReclaimable": "status_detached",
    "listExpiredLeases": "status_lease",
    "prune": "status_finished",
}


@pytest.fixture
def table(url):
    for _ in range(2):
        run_script(url, (GENERATED / f"sql/{dialect_of(url)}.sql").read_text())
    return url


def test_the_ddl_refuses_an_unknown_status_and_a_missing_column(table):
    for row in (
        "('r', 't', 'done', 1)",
        "('r', NULL, 'running', 1)",
        "(NULL, 't', 'running', 1)",
    ):
        with pytest.raises((sqlite3.IntegrityError, psycopg.IntegrityError)):
            query(table, INSERT + row)
    query(table, INSERT + "('r', 't', 'running', 9007199254740991)")
    assert query(table, "SELECT started_at FROM chat_runs") == [(2**53 - 1,)]


@pytest.mark.parametrize("analysed", [False, True])
def test_every_declared_statement_uses_its_index(table, analysed):
    query(
        table,
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
        INSERT INTO chat_runs (run_id, thread_id, parent_run_id, status, started_at,
                               finished_at, detached_since, lease_expires_at)
        SELECT 'r' || i, 't' || (i / 5), 'r' || (i / 5),
               CASE WHEN i / 2 * 2 = i THEN 'running' ELSE 'completed' END, i, i, i, i FROM n""",
    )
    if analysed:
        query(table, "ANALYZE")
    store = load_record(SCHEMA).store
    sql = store_sql(store, next(d for d in DIALECTS if d.name == dialect_of(table)))
    for operation in store.operations:
        statement = sql.operations[operation.name]
        values = {p.name: "r9" if p.kind == "text" else 9 for p in operation.parameters}
        values = [{**values, KEY: "r9"}[name] for name in statement.binds]
        text = statement.sql.format(table="chat_runs", columns=sql.columns)
        with closing(connect(table)) as connection:
            if dialect_of(table) == "sqlite":
                plan = str(
                    connection.execute(f"EXPLAIN QUERY PLAN {text}", values).fetchall()
                )
            else:
                plan = str(
                    psycopg.RawCursor(connection)
                    .execute(f"EXPLAIN {text}", values)
                    .fetchall()
                )
        assert "SCAN " not in plan, plan
        assert "Seq Scan" not in plan, plan
        # With no statistics, PostgreSQL cannot tell the indexes on `status` apart.
        if operation.kind != "command" and (analysed or dialect_of(table) == "sqlite"):
            assert INDEXES[operation.name] in plan, plan
