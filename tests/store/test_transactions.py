"""`Stores.transaction`, among threads and tasks."""

import asyncio
import contextvars
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from runstore import (
    AsyncStores,
    InvalidValueError,
    StoreClosedError,
    StoreError,
    Stores,
    TableError,
    UnavailableError,
)
from support.databases import dialect_of, query


class Undo(Exception):
    pass


@pytest.fixture(params=["sqlite", "memory", "postgresql", "pgbouncer"])
def location(request, tmp_path):
    if request.param in ("sqlite", "memory"):
        return ":memory:" if request.param == "memory" else str(tmp_path / "runs.db")
    server = "pgbouncer" if request.param == "pgbouncer" else "postgres"
    return request.getfixturevalue(server).new_database()


@pytest.fixture
def stores(location):
    with Stores.open(location, pool_size=4) as opened:
        yield opened


def add(stores, run_id):
    return stores.runs.create_or_resume(run_id=run_id, thread_id="t", started_at=1)


def ids(runs):
    return [run.run_id for run in runs]


def stored(stores):
    return ids(stores.runs.list_by_thread("t"))


def test_it_commits_at_the_end_and_rolls_back_on_an_exception(stores):
    with stores.transaction() as tx:
        add(tx, "a")
        assert tx.runs.claim("a", owner="o", now=1, ttl_ms=1) == tx.runs.get("a")
    with pytest.raises(Undo), stores.transaction() as undone:
        add(undone, "b")
        undone.runs.update("a", status="completed", finished_at=1)
        assert undone.runs.prune(finished_before=99) == 1
        raise Undo
    assert stored(stores) == ["a"]
    with pytest.raises(StoreClosedError, match="transaction has ended"):
        add(tx, "c")


def test_random_nests_of_savepoints_keep_what_did_not_raise(stores):
    rng, names = random.Random(3), map("{:04}".format, range(9999))

    def nest(outer, depth):
        """Each level is opened and used through any object of the nest."""
        kept = []
        with suppress(Undo):
            with rng.choice([stores, *outer]).transaction() as tx:
                for _ in range(3):
                    if depth and rng.random() < 0.5:
                        kept += nest([*outer, tx], depth - 1)
                    else:
                        kept.append(add(rng.choice([*outer, tx]), next(names)).run_id)
                if rng.random() < 0.35:
                    raise Undo
            return kept
        return []

    expected = [name for _ in range(12) for name in nest([], 3)]
    assert stored(stores) == expected != []


def test_a_call_that_fails_leaves_the_transaction_usable(url):
    with Stores.open(url) as stores:
        query(url, "CREATE UNIQUE INDEX one_each ON chat_runs (sandbox_key)")
        with stores.transaction() as tx:
            add(tx, "a"), add(tx, "b")
            tx.runs.update("a", sandbox_key="k")
            with pytest.raises(InvalidValueError):
                tx.runs.update("b", sandbox_key="k")
            add(tx, "c")
        assert stored(stores) == ["a", "b", "c"]


def test_a_call_on_the_outer_stores_is_outside_or_refused_at_once(stores, location):
    with suppress(Undo), stores.transaction() as tx:
        add(tx, "a")
        if location == ":memory:":
            with pytest.raises(StoreError, match="would wait for the transaction"):
                stores.runs.get("a")
        else:
            assert stores.runs.get("a") is None
        if dialect_of(location) == "sqlite":
            with pytest.raises(StoreError, match="would wait for the transaction"):
                add(stores, "b")
        else:
            add(stores, "b")
        raise Undo
    assert stored(stores) == ([] if dialect_of(location) == "sqlite" else ["b"])


def test_threads_do_not_fall_into_each_others_transactions(stores):
    def work(number):
        if number % 3 == 0:
            return add(stores, f"{number:02}")
        with suppress(Undo), stores.transaction() as tx:
            add(tx, f"{number:02}")
            assert tx.runs.get(f"{number:02}")
            if number % 3 == 1:
                raise Undo

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(work, range(60)))
    assert stored(stores) == [f"{n:02}" for n in range(60) if n % 3 != 1]


def test_a_framework_may_enter_and_leave_in_other_threads(stores):
    """As FastAPI runs a dependency that yields."""
    block = stores.transaction()
    with ThreadPoolExecutor(1) as first:
        tx = first.submit(contextvars.copy_context().run, block.__enter__).result()
        add(tx, "a")

        def other_request():
            with stores.transaction() as other:
                add(other, "b")

        other = first.submit(contextvars.copy_context().run, other_request)
        threading.Event().wait(0.1)
        block.__exit__(Undo, Undo(), None)
        other.result()
    assert stored(stores) == ["b"]


def test_tasks_do_not_fall_into_each_others_transactions(location):
    async def work(stores, number):
        if number % 3 == 0:
            return await add(stores, f"{number:03}")
        with suppress(Undo):
            async with stores.transaction() as tx:
                await add(tx, f"{number:03}")
                await asyncio.sleep(0)
                if number % 3 == 1:
                    raise Undo

    async def main():
        async with AsyncStores.open(location, pool_size=3, timeout=60) as stores:
            await asyncio.gather(*(work(stores, n) for n in range(60)))
            # The same again, as savepoints of one transaction.
            async with stores.transaction() as tx:
                await asyncio.gather(*(work(tx, n) for n in range(60, 120)))
            with suppress(Undo):
                async with stores.transaction() as tx:
                    child = asyncio.create_task(work(stores, 122))
                    await asyncio.sleep(0.05)
                    raise Undo
            await child
            return ids(await stores.runs.list_by_thread("t"))

    kept = [*(n for n in range(120) if n % 3 != 1), 122]
    assert asyncio.run(main()) == [f"{n:03}" for n in kept]


def test_tasks_cancelled_at_any_point_leave_all_or_nothing(location):
    rng = random.Random(8)

    async def work(stores, number):
        with suppress(TimeoutError):
            async with asyncio.timeout(rng.random() ** 2 / 20):
                async with stores.transaction() as tx:
                    await add(tx, f"{number}a")
                    async with tx.transaction():
                        await add(tx, f"{number}b")

    async def main():
        async with AsyncStores.open(location, pool_size=2) as stores:
            for number in range(0, 60, 3):
                await asyncio.gather(*(work(stores, number + n) for n in range(3)))
            async with stores.transaction() as tx:
                await add(tx, "lasta"), await add(tx, "lastb")
            return set(ids(await stores.runs.list_by_thread("t")))

    found = asyncio.run(main())
    assert found == {name[:-1] + end for name in found for end in "ab"}


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
def test_a_transaction_that_lost_its_connection_commits_nothing(url):
    others = "FROM pg_stat_activity WHERE state = 'idle in transaction' AND datname = current_database()"
    with Stores.open(url) as stores:
        with pytest.raises(UnavailableError) as caught, stores.transaction() as tx:
            add(tx, "a")
            assert query(url, f"SELECT pg_terminate_backend(pid, 5000) {others}")
            for name in "bc":
                with pytest.raises(UnavailableError):
                    add(tx, name)
        assert not caught.value.may_have_applied
        assert stored(stores) == []


@pytest.mark.parametrize(
    "change",
    [
        "ALTER TABLE chat_runs RENAME COLUMN sandbox_key TO box",
        "ALTER TABLE chat_runs DROP COLUMN sandbox_key",
        "ALTER TABLE chat_runs RENAME TO old_runs",
    ],
)
def test_a_table_that_changes_under_an_open_store_is_a_table_error(runs, url, change):
    calls = [
        lambda: runs.get("r"),
        lambda: runs.update("r", sandbox_key="k"),
        lambda: runs.update_fenced("r", 1, sandbox_key="k"),
        lambda: runs.claim("r", owner="a", now=1, ttl_ms=1),
        lambda: runs.create_or_resume(run_id="n", thread_id="t", started_at=1),
    ]
    for call in calls:
        call()
    query(url, change)
    for call in calls:
        with pytest.raises(TableError):
            call()
