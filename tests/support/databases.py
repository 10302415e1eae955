"""Reach a test database as another program would."""

import sqlite3
from contextlib import closing

import psycopg
import sqlalchemy as sa


def dialect_of(url):
    return "postgresql" if str(url).startswith("postgres") else "sqlite"


def connect(url):
    if dialect_of(url) == "postgresql":
        return psycopg.connect(url, autocommit=True, prepare_threshold=None)
    return sqlite3.connect(url, isolation_level=None, timeout=30)


def query(url, sql):
    with closing(connect(url)) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else None


def run_script(url, script):
    with closing(connect(url)) as connection:
        getattr(connection, "executescript", connection.execute)(script)


def create_guide_table(url, usage_type="jsonb"):
    """The table that TanStack's guides have an app create."""
    time, flag = "bigint", "boolean"
    if dialect_of(url) == "sqlite":
        time, flag, usage_type = "integer", "integer", "text"
    run_script(
        url,
        f"""
        CREATE TABLE chat_runs (
          run_id text PRIMARY KEY NOT NULL, thread_id text NOT NULL,
          status text NOT NULL, started_at {time} NOT NULL, finished_at {time},
          error text, error_code text, usage_json {usage_type}, sandbox_key text,
          detached_since {time}, cancel_requested {flag}, driver_epoch integer
        );
        CREATE INDEX chat_runs_thread_started ON chat_runs (thread_id, started_at);
        CREATE INDEX chat_runs_status_detached ON chat_runs (status, detached_since);
        """,
    )


def engine_for(url):
    is_sqlite = dialect_of(url) == "sqlite"
    address = f"sqlite:///{url}" if is_sqlite else url.replace("://", "+psycopg://")
    return sa.create_engine(address, poolclass=sa.NullPool)
