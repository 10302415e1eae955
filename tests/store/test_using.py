"""`using`: the stores inside the app's own transaction."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from types import SimpleNamespace

import aiosqlite
import asyncpg
import psycopg
import pytest
import sqlalchemy as sa
from psycopg.rows import dict_row
from runstore import (
    AsyncStores,
    ConfigurationError,
    InvalidValueError,
    Stores,
    UnavailableError,
)
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session, scoped_session, sessionmaker
from support import GENERATED
from support.databases import connect, dialect_of, query
from support.projects import run_python


class Undo(Exception):
    pass


def sqlalchemy_url(url, driver):
    if dialect_of(url) == "sqlite":
        return f"sqlite+{driver or 'pysqlite'}:///{url}"
    return url.replace("://", f"+{driver or 'psycopg'}://")


def committed(url):
    return query(url, "SELECT run_id, driver_epoch FROM chat_runs ORDER BY 1")


@pytest.fixture(params=["driver", "Connection", "Session", "scoped_session"])
def app(request, runs, url):
    query(url, "CREATE UNIQUE INDEX one_each ON chat_runs (sandbox_key)")
    with ExitStack() as stack:
        engine = sa.create_engine(sqlalchemy_url(url, None), poolclass=sa.NullPool)
        if request.param != "driver":
            made = {
                "Connection": engine.connect,
                "Session": lambda: Session(engine),
                "scoped_session": lambda: scoped_session(sessionmaker(engine)),
            }[request.param]()
        elif dialect_of(url) == "sqlite":
            made = sqlite3.connect(url)
            made.row_factory, made.text_factory = lambda *_: {}, bytes
        else:
            made = psycopg.connect(url, row_factory=dict_row)
        yield stack.enter_context(closing(made))


def test_the_app_commits_or_rolls_back(app, url):
    stores = Stores.using(app)
    for end, expected in [
        ("rollback", [("r", None)]),
        ("commit", [("n", None), ("r", 1)]),
    ]:
        # A command comes first, since its savepoint alone would commit on SQLite.
        assert stores.runs.claim("r", owner="a", now=1, ttl_ms=1).driver_epoch == 1
        stores.runs.create_or_resume(run_id="n", thread_id="t", started_at=1)
        stores.runs.update("r", sandbox_key="100%s", result={"a": 1.5})
        with pytest.raises(InvalidValueError):
            stores.runs.update("n", sandbox_key="100%s")
        with suppress(Undo), stores.transaction() as tx:
            tx.runs.create_or_resume(run_id="x", thread_id="t", started_at=1)
            raise Undo
        with stores.transaction() as tx:
            assert tx.runs.get("r").result == {"a": 1.5}
        stores.close()
        assert committed(url) == [("r", None)]
        getattr(app, end)()
        assert committed(url) == expected


def test_a_lock_ends_the_call_by_its_timeout(app, url):
    with closing(connect(url)) as blocker:
        blocker.execute("BEGIN")
        blocker.execute("UPDATE chat_runs SET name = 'held'")
        with pytest.raises(UnavailableError) as caught:
            Stores.using(app, timeout=0.3).runs.update("r", result=1)
    assert not caught.value.may_have_applied


def test_on_a_connection_in_autocommit_each_call_commits(runs, url):
    with closing(connect(url)) as connection:
        stores = Stores.using(connection)
        stores.runs.claim("r", owner="a", now=1, ttl_ms=1)
        assert committed(url) == [("r", 1)]
        with suppress(Undo), stores.transaction() as tx:
            tx.runs.claim("r", owner="a", now=9, ttl_ms=1)
            raise Undo
        assert stores.runs.get("r").driver_epoch == 1
    with pytest.raises(UnavailableError, match="closed"):
        stores.runs.get("r")


async def async_app(stack, url, driver, wrapper):
    """What the app passes, and its ways to begin, commit and roll back."""
    if wrapper:
        engine = create_async_engine(sqlalchemy_url(url, driver), poolclass=sa.NullPool)
        made = engine.connect() if wrapper == "Connection" else AsyncSession(engine)
        given = await stack.enter_async_context(made)
    elif driver == "asyncpg":
        pool = asyncpg.create_pool(url, min_size=1)
        given = await stack.enter_async_context(
            (await stack.enter_async_context(pool)).acquire()
        )
        await given.execute("BEGIN")
        return given, SimpleNamespace(
            commit=lambda: given.execute("COMMIT"),
            rollback=lambda: given.execute("ROLLBACK; BEGIN"),
        )
    else:
        module = psycopg.AsyncConnection if driver == "psycopg" else aiosqlite
        given = await module.connect(url)
        stack.push_async_callback(given.close)
    return given, given


@pytest.mark.parametrize("wrapper", [None, "Connection", "Session"])
@pytest.mark.parametrize(
    ("url", "driver"),
    [("sqlite", "aiosqlite"), ("postgresql", "psycopg"), ("postgresql", "asyncpg")],
    indirect=["url"],
)
def test_the_async_app_commits_or_rolls_back(runs, url, driver, wrapper):
    query(url, "CREATE UNIQUE INDEX one_each ON chat_runs (sandbox_key)")

    async def work(stores):
        assert await stores.runs.claim("r", owner="a", now=1, ttl_ms=1)
        await stores.runs.create_or_resume(run_id="n", thread_id="t", started_at=1)
        await stores.runs.update(
            "r", sandbox_key="k", result="s", cancel_requested=True
        )
        with pytest.raises(InvalidValueError):
            await stores.runs.update("n", sandbox_key="k")
        with suppress(Undo):
            async with stores.transaction() as tx:
                await tx.runs.create_or_resume(run_id="x", thread_id="t", started_at=1)
                raise Undo
        found = await asyncio.gather(*map(stores.runs.get, "rnx"))
        assert (found[0].result, found[0].cancel_requested, found[2]) == (
            "s",
            True,
            None,
        )
        assert await stores.runs.get_many(["r", "n"]) == found[:2]
        assert len(await stores.runs.list_by_thread("t", limit=1, after="n")) == 1
        assert await stores.runs.prune(finished_before=1) == 0
        assert committed(url) == [("r", None)]

    async def main():
        async with AsyncExitStack() as stack:
            given, app = await async_app(stack, url, driver, wrapper)
            with closing(connect(url)) as blocker:
                blocker.execute("BEGIN")
                blocker.execute("UPDATE chat_runs SET name = 'held'")
                with pytest.raises(UnavailableError):
                    await AsyncStores.using(given, timeout=1).runs.update("r", result=1)
            await work(AsyncStores.using(given))
            await app.rollback()
            assert committed(url) == [("r", None)]
            await work(AsyncStores.using(given))
            await app.commit()
            with pytest.raises(ConfigurationError, match="Stores.using` takes"):
                Stores.using(given)

    asyncio.run(main())
    assert committed(url) == [("n", None), ("r", 1)]


DJANGO = """
import sys, threading
import django.conf, psycopg.conninfo
from django.db import connection, transaction
from runstore import Stores

database = {"ENGINE": "django.db.backends.sqlite3", "NAME": sys.argv[1]}
if "://" in sys.argv[1]:
    options = psycopg.conninfo.conninfo_to_dict(sys.argv[1])
    database = {"ENGINE": "django.db.backends.postgresql", "NAME": options.pop("dbname"), "OPTIONS": options}
django.conf.settings.configure(DATABASES={"default": database})
runs = Stores.using(connection).runs

def request(run_id, fails):
    with transaction.atomic():
        runs.create_or_resume(run_id=run_id, thread_id="t", started_at=1)
        assert runs.claim(run_id, owner="a", now=1, ttl_ms=1) == runs.get(run_id)
        transaction.set_rollback(fails)
    connection.close()

request("undone", True)
request("a", False)
thread = threading.Thread(target=request, args=("b", False))
thread.start(), thread.join()
runs.create_or_resume(run_id="c", thread_id="t", started_at=1)
"""


def test_djangos_atomic_block_holds_the_stores_writes(runs, url):
    run_python("-c", DJANGO, url, cwd=GENERATED / "python")
    assert committed(url) == [("a", 1), ("b", 1), ("c", None), ("r", None)]


@pytest.mark.parametrize("given", ["runs.db", sa.create_engine("sqlite://"), None])
def test_anything_else_is_refused_with_the_list(given):
    with pytest.raises(ConfigurationError, match="psycopg 3 or sqlite3 connection"):
        Stores.using(given)
