"""Many processes, threads and tasks on one store."""

import asyncio
import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from types import MappingProxyType

import pytest
from runstore import AsyncRunStore, RunStore
from support.databases import connect, dialect_of, query
from support.processes import FORK, race

pytestmark = pytest.mark.parametrize(
    "url", ["sqlite", "postgresql", "pgbouncer"], indirect=True
)


def test_twelve_processes_open_an_empty_database(url):
    def work(number, wait):
        for round_ in range(4):
            wait()
            location = f"{url}{round_}" if dialect_of(url) == "sqlite" else url
            with RunStore.open(location, table=f"runs_{round_}") as runs:
                runs.create_or_resume(run_id=str(number), thread_id="t", started_at=1)
                wait()
                assert len(runs.list_by_thread("t")) == 12
        return number

    assert race(12, work) == list(range(12))


def test_racing_creates_all_get_the_same_record(url):
    def work(number, wait):
        with RunStore.open(url) as runs:
            created = []
            for id_ in range(30):
                wait()
                created.append(
                    runs.create_or_resume(
                        run_id=str(id_), thread_id="t", started_at=number
                    )
                )
            return created

    first, *others = race(6, work)
    assert others == [first] * 5


def test_racing_claims_have_one_winner_and_losers_write_nothing(runs, url):
    def work(number, wait):
        won = []
        with RunStore.open(url) as own:
            for round_ in range(20):
                wait()
                run = own.claim("r", owner=str(number), now=round_ * 10, ttl_ms=10)
                wait()
                # A loser holds at best the epoch before.
                epoch = run.driver_epoch if run else round_
                assert own.update_fenced("r", epoch, sandbox_key=str(number)) == bool(
                    run
                )
                wait()
                assert own.get("r").sandbox_key == own.get("r").lease_owner
                won += [epoch] if run else []
        return won

    assert sorted(epoch for won in race(6, work) for epoch in won) == list(range(1, 21))


def test_patches_to_different_fields_all_survive_among_threads(runs):
    def patch(field):
        for value in range(60):
            runs.update("r", **{field: value})
            assert getattr(runs.get("r"), field) == value

    fields = [
        "finished_at",
        "detached_since",
        "lease_expires_at",
        "result",
        "driver_epoch",
    ]
    with ThreadPoolExecutor(len(fields)) as threads:
        list(threads.map(patch, fields))
    assert [getattr(runs.get("r"), field) for field in fields] == [59] * len(fields)


def test_a_store_opened_before_fork_serves_both_sides(runs):
    def work(number, wait):
        wait()
        for index in range(20):
            id_ = f"{number}-{index}"
            assert (
                runs.create_or_resume(run_id=id_, thread_id="f", started_at=1).run_id
                == id_
            )
        runs.close()

    race(4, work)
    assert len(runs.list_by_thread("f")) == 80


def test_a_forked_childs_writes_outlive_the_parents_store(runs, url):
    step = FORK.Barrier(2)

    def child():
        runs.update("r", result=1)
        step.wait(30)
        step.wait(30)
        runs.update("r", result=2)
        os._exit(0)

    process = FORK.Process(target=child)
    process.start()
    step.wait(30)
    runs.close()
    step.wait(30)
    process.join()
    assert query(url, "SELECT CAST(result_json AS text) FROM chat_runs") == [("2",)]


def test_a_blocked_write_holds_up_nothing_and_can_be_cancelled(runs, url):
    async def main(blocker):
        async with AsyncRunStore.open(url, pool_size=2) as store:
            for _ in range(3):
                blocker.execute("BEGIN")
                blocker.execute("UPDATE chat_runs SET name = 'held'")
                write = asyncio.create_task(
                    store.update("r", sandbox_key="k", detached_since=1)
                )
                await asyncio.sleep(0.1)
                # Only this loop can release the lock, so a store that blocked it would fail.
                assert (await store.get("r")).name is None
                assert not write.done()
                write.cancel()
                with pytest.raises(asyncio.CancelledError):
                    await write
                blocker.execute("ROLLBACK")
                assert await store.update("r", status="running")
            run = await store.get("r")
            assert (run.sandbox_key, run.detached_since) in [("k", 1), (None, None)]

    with closing(connect(url)) as blocker:
        asyncio.run(main(blocker))


def test_many_tasks_share_an_async_store(url):
    async def main():
        async with AsyncRunStore.open(url, pool_size=4) as runs:
            await asyncio.gather(
                *(
                    runs.create_or_resume(run_id=f"{n:03}", thread_id="t", started_at=1)
                    for n in range(250)
                )
            )
            return [run.run_id for run in await runs.list_by_thread("t")]

    assert asyncio.run(main()) == [f"{n:03}" for n in range(250)]


def test_a_storm_of_timeouts_loses_no_connection(runs, url):
    rng = random.Random(5)

    async def impatient(store):
        for _ in range(100):
            with suppress(TimeoutError):
                async with asyncio.timeout(rng.random() / 100):
                    await store.get("r")

    async def main():
        async with AsyncRunStore.open(url, pool_size=1, timeout=5) as store:
            await asyncio.gather(*(impatient(store) for _ in range(10)))
            return await store.get("r")

    assert asyncio.run(main()) == runs.get("r")


def test_an_async_call_reads_its_arguments_off_the_event_loop(url):
    threads = set()

    class Watched(dict):
        def items(self):
            threads.add(threading.current_thread())
            return super().items()

    async def main():
        async with AsyncRunStore.open(url) as runs:
            await runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
            await runs.update("r", result=MappingProxyType(Watched(a=1)))
            return (await runs.get("r")).result

    assert asyncio.run(main()) == {"a": 1}
    assert threads and threading.current_thread() not in threads
