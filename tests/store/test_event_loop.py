"""An async call on PostgreSQL starts on the loop, and a thread takes over when it must."""

import asyncio
import random
import threading
from contextlib import closing

import pytest
from runstore import (
    AsyncStores,
    FenceError,
    InvalidValueError,
    TableError,
    UnavailableError,
)
from runstore._runtime.postgresql import wire
from runstore._runtime.reading import RowReader
from support.databases import connect, query
from support.proxy import Proxy

on_postgresql = pytest.mark.parametrize(
    "url", ["postgresql", "pgbouncer"], indirect=True
)
OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


def with_stores(url, use, **options):
    async def main():
        async with asyncio.timeout(120), AsyncStores.open(url, **options) as stores:
            await stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
            return await use(stores)

    return asyncio.run(main())


@on_postgresql
def test_only_a_short_answer_is_read_on_the_loop(url, monkeypatch):
    record, threads = RowReader.record, set()

    def noting(self, row):
        threads.add(threading.current_thread())
        return record(self, row)

    async def readers(runs):
        threads.clear()
        for _ in range(10):
            await runs.get("r")
        return threads

    async def use(stores):
        assert threading.current_thread() in await readers(stores.runs)
        await stores.runs.update("r", result="x" * 500_000)
        assert threading.current_thread() not in await readers(stores.runs)

    monkeypatch.setattr(RowReader, "record", noting)
    with_stores(url, use)


@on_postgresql
def test_errors_are_the_same_and_leave_the_pool_whole(url):
    async def use(stores):
        runs = stores.runs
        await runs.update("r", driver_epoch=2)
        for _ in range(4):
            with pytest.raises(InvalidValueError):
                await runs.update("r", status="lost")
            with pytest.raises(FenceError):
                await runs.update("r", driver_epoch=1)
            query(url, "ALTER TABLE chat_runs RENAME TO hidden")
            with pytest.raises(TableError):
                await runs.get("r")
            query(url, "ALTER TABLE hidden RENAME TO chat_runs")
            assert (await runs.get("r")).driver_epoch == 2

    with_stores(url, use, pool_size=2)


@on_postgresql
def test_a_write_that_waits_for_a_lock_lands_once_or_is_cancelled(url, monkeypatch):
    async def use(stores):
        with closing(connect(url)) as blocker:
            for key, is_cancelled in (("kept", False), ("dropped", True)):
                blocker.execute("BEGIN")
                blocker.execute("UPDATE chat_runs SET name = 'held'")
                write = asyncio.create_task(stores.runs.update("r", sandbox_key=key))
                while not waiting():
                    await asyncio.sleep(0)
                if is_cancelled:
                    write.cancel()
                    while waiting():
                        await asyncio.sleep(0.01)
                await asyncio.sleep(0.1)
                blocker.execute("ROLLBACK")
                await asyncio.wait([write])
                assert write.cancelled() == is_cancelled
                assert (await stores.runs.get("r")).sandbox_key == "kept"

    def waiting():
        return query(url, f"SELECT 1 {OTHERS} AND wait_event_type = 'Lock'")

    # A busy machine may take longer than usual to deliver the cancel.
    monkeypatch.setattr(wire, "CANCEL_SECONDS", 60)
    with_stores(url, use, timeout=60)


@on_postgresql
def test_a_write_that_is_not_answered_is_sent_once_and_says_so(url):
    async def use(stores):
        proxy.stall_after, stores._binding.timeout = b"marker", 1
        with pytest.raises(UnavailableError) as caught:
            await stores.runs.update("r", sandbox_key="marker")
        assert caught.value.may_have_applied
        proxy.stalled, stores._binding.timeout = False, 60
        assert (await stores.runs.get("r")).sandbox_key == "marker"

    with Proxy(url) as proxy:
        with_stores(proxy.url, use)
        assert b"".join(proxy.sent).count(b"marker") == 1


def test_a_connection_that_the_server_closed_is_replaced(postgres):
    url = postgres.new_database()

    async def use(stores):
        for call in (
            lambda: stores.runs.get("r"),
            lambda: stores.runs.update("r", result=1),
        ):
            query(url, f"SELECT pg_terminate_backend(pid, 60000) {OTHERS}")
            # The socket closes just after the process has left the server's list.
            await asyncio.sleep(0.5)
            assert await call()

    with_stores(url, use)


@on_postgresql
def test_calls_that_are_cancelled_at_any_moment_never_mix_up_answers(url):
    chance = random.Random(1)

    async def ask(runs, key):
        for _ in range(40):
            call = asyncio.ensure_future(runs.get(key))
            if chance.random() < 0.5:
                for _ in range(chance.randrange(4)):
                    await asyncio.sleep(0)
                call.cancel()
            await asyncio.wait([call])
            assert call.cancelled() or call.result().run_id == key

    async def use(stores):
        keys = [f"r{number}" for number in range(8)]
        for key in keys:
            await stores.runs.create_or_resume(run_id=key, thread_id="t", started_at=1)
        await asyncio.gather(*(ask(stores.runs, key) for key in keys))

    with_stores(url, use, pool_size=4, timeout=60)


@on_postgresql
def test_a_blocked_loop_leaves_a_connection_for_a_workers_lease(url):
    async def use(stores):
        async with stores.transaction():
            await stores.runs.get("r")  # Now both connections are open.
        calls = [asyncio.create_task(stores.runs.get("r")) for _ in range(2)]
        await asyncio.sleep(0)
        assert stores._blocking().runs.get("r")
        assert all(await asyncio.gather(*calls))

    with_stores(url, use, pool_size=2)


@on_postgresql
def test_closing_waits_for_the_calls_that_have_started(url):
    async def use(stores):
        create = stores.runs.create_or_resume
        calls = [
            asyncio.create_task(create(run_id=key, thread_id="t", started_at=2))
            for key in "rabcdefgh"
        ]
        await asyncio.sleep(0)
        await stores.close()
        return [run.started_at for run in await asyncio.gather(*calls)]

    assert with_stores(url, use, pool_size=3) == [1, *[2] * 8]
