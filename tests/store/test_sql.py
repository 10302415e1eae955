"""The DDL, on real databases."""

import sqlite3

import psycopg
import pytest
from support import GENERATED
from support.databases import dialect_of, query, run_script

INSERT = "INSERT INTO chat_runs (run_id, thread_id, status, started_at) VALUES "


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
