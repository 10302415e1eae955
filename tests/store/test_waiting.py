"""Every call ends by its timeout, and says whether its write may have been applied."""

import asyncio
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from psycopg_pool import AsyncConnectionPool, ConnectionPool
from runstore import AsyncRunStore, RunStore, Stores, UnavailableError
from support.databases import connect, dialect_of, query
from support.processes import FORK
from support.proxy import Proxy

# Far above any timeout here, and far below a wait that nothing bounds.
SLACK = 8
everywhere = pytest.mark.parametrize(
    "url", ["sqlite", "postgresql", "pgbouncer"], indirect=True
)
on_postgresql = pytest.mark.parametrize("url", ["postgresql"], indirect=True)


@contextmanager
def row_locked(url):
    with closing(connect(url)) as blocker:
        blocker.execute("BEGIN")
        blocker.execute("UPDATE chat_runs SET name = 'held'")
        yield
        blocker.execute("ROLLBACK")


@contextmanager
def impatient(store, timeout=0.3):
    """Only for the block, since opening on a busy machine may take longer."""
    binding = store._binding
    patient, binding.timeout = binding.timeout, timeout
    started = time.monotonic()
    yield
    assert time.monotonic() - started < SLACK
    binding.timeout = patient


def unavailable(call, *arguments, **keywords):
    with pytest.raises(UnavailableError) as caught:
        call(*arguments, **keywords)
    error = caught.value
    assert ("may have been applied" in str(error)) == error.may_have_applied
    return error


@everywhere
def test_writes_that_wait_for_a_lock_end_and_leave_the_pool_whole(runs, url):
    def write(number):
        if number % 2:
            return unavailable(runs.update, "r", result=number)
        return unavailable(runs.claim, "r", owner="a", now=1, ttl_ms=1)

    with row_locked(url), impatient(runs), ThreadPoolExecutor(30) as threads:
        errors = list(threads.map(write, range(30)))
    assert all("within 0.3 s" in str(error) for error in errors)
    assert not any(error.may_have_applied for error in errors[::2])
    assert runs.update("r", sandbox_key="k")
    run = runs.get("r")
    assert run.driver_epoch is None
    in_doubt = [number for number, e in enumerate(errors) if e.may_have_applied]
    assert run.model_dump().get("result") in [None, *in_doubt]


@on_postgresql
def test_a_stalled_server_ends_calls_and_connects(runs, url):
    with Proxy(url) as proxy, RunStore.open(proxy.url) as far:
        proxy.stalled = True
        with impatient(far):
            assert not unavailable(far.get, "r").may_have_applied
            assert not unavailable(far.update, "r", result=1).may_have_applied
            assert "did not answer" in str(
                unavailable(RunStore.open, proxy.url, timeout=0.3)
            )
        proxy.stalled = False
        assert far.get("r") == runs.get("r")


@on_postgresql
def test_a_write_that_is_not_answered_may_have_applied_and_is_sent_once(runs, url):
    with Proxy(url) as proxy, RunStore.open(proxy.url) as far:
        proxy.stall_after = b"marker"
        with impatient(far, 1):
            assert unavailable(far.update, "r", sandbox_key="marker").may_have_applied
        proxy.stalled = False
        assert far.get("r").sandbox_key == "marker"
        assert b"".join(proxy.sent).count(b"marker") == 1

        proxy.stall_after = b"COMMIT\0"
        with impatient(far, 1):
            error = unavailable(far.claim, "r", owner="a", now=1, ttl_ms=1)
        assert error.may_have_applied
    assert runs.get("r").driver_epoch == 1


@on_postgresql
def test_a_command_takes_two_round_trips(runs, url):
    with Proxy(url) as proxy, RunStore.open(proxy.url) as far:
        proxy.sent.clear()
        assert far.claim("r", owner="a", now=1, ttl_ms=1)
        assert len(proxy.sent) == 2


@on_postgresql
def test_a_frozen_client_does_not_keep_its_row_lock(runs, url):
    def freeze():
        with Stores.open(url) as own, own.transaction(idle_timeout=0.2) as tx:
            tx.runs.update("r", result="frozen")
            os.kill(os.getpid(), signal.SIGSTOP)

    with Proxy(url) as proxy, RunStore.open(proxy.url) as far:
        far.claim("r", owner="a", now=1, ttl_ms=1)
        assert b"idle_in_transaction_session_timeout = 5000" in b"".join(proxy.sent)
    process = FORK.Process(target=freeze, daemon=True)
    process.start()
    try:
        os.waitpid(process.pid, os.WUNTRACED)
        assert runs.update("r", sandbox_key="k")
        assert "result" not in runs.get("r").model_dump()
    finally:
        process.kill()
        process.join()


@on_postgresql
def test_the_apps_pools_are_bounded_too(runs, url):
    async def use_async():
        async with (
            AsyncConnectionPool(url, min_size=1, max_size=1, open=False) as pool,
            AsyncRunStore.open(pool) as store,
        ):
            with row_locked(url), impatient(store):
                calls = [store.update("r", result=1) for _ in range(3)]
                errors = await asyncio.gather(*calls, return_exceptions=True)
            assert {type(error) for error in errors} == {UnavailableError}
            assert await store.update("r", result=2)

    with ConnectionPool(url, min_size=1, max_size=1, open=True) as pool:
        store = RunStore.open(pool)
        with row_locked(url), impatient(store):
            unavailable(store.update, "r", result=1)
        for _ in range(3):
            assert store.get("r")
            with pool.connection() as connection:
                connection.execute("DEALLOCATE ALL")
    asyncio.run(use_async())


def test_a_slow_sqlite_statement_is_interrupted(tmp_path):
    path = tmp_path / "runs.db"
    with RunStore.open(path) as runs:
        runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n)"
        query(path, f"CREATE VIEW endless AS {endless} SELECT count(*) FROM n")
        query(
            path,
            "CREATE TRIGGER slow AFTER UPDATE ON chat_runs "
            "BEGIN SELECT * FROM endless; END",
        )
        with impatient(runs):
            assert "too slow" in str(unavailable(runs.update, "r", sandbox_key="k"))
        assert runs.get("r").sandbox_key is None


@everywhere
def test_a_cancelled_command_is_rolled_back(runs, url):
    async def main():
        async with AsyncRunStore.open(url, pool_size=1) as store:
            with row_locked(url):
                claim = asyncio.create_task(
                    store.claim("r", owner="a", now=1, ttl_ms=1)
                )
                await asyncio.sleep(0.1)
                claim.cancel()
                await asyncio.wait([claim], timeout=SLACK)
                assert claim.cancelled()
            assert await store.update("r", result=1)

    asyncio.run(main())
    assert runs.get("r").driver_epoch is None


@on_postgresql
def test_cancelling_does_not_wait_for_a_stalled_server(runs, url):
    async def main(proxy):
        async with AsyncRunStore.open(proxy.url, timeout=60) as store:
            proxy.stall_after = b"marker"

            async def write():
                try:
                    await store.update("r", sandbox_key="marker")
                except asyncio.CancelledError as cancellation:
                    return cancellation.__notes__

            task = asyncio.create_task(write())
            while not proxy.stalled:
                await asyncio.sleep(0.01)
            task.cancel()
            assert "may have been applied" in (await task)[0]

    started = time.monotonic()
    with Proxy(url) as proxy:
        asyncio.run(main(proxy))
    assert time.monotonic() - started < 30


def test_ctrl_c_ends_a_waiting_call_and_the_store_goes_on(runs, url):
    main_thread = threading.main_thread().ident
    interrupt = threading.Timer(0.2, signal.pthread_kill, [main_thread, signal.SIGUSR1])
    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with row_locked(url), pytest.raises(KeyboardInterrupt):
            interrupt.start()
            runs.claim("r", owner="a", now=1, ttl_ms=1)
    finally:
        signal.signal(signal.SIGUSR1, before)
    assert runs.claim("r", owner="a", now=1, ttl_ms=1).driver_epoch == 1


def test_async_stores_need_nothing_that_windows_default_loop_lacks(url):
    class WithoutReaders(asyncio.SelectorEventLoop):
        def add_reader(self, *_):
            raise NotImplementedError

        add_writer = add_reader

    async def main():
        async with AsyncRunStore.open(url) as runs:
            await runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
            return await runs.claim("r", owner=dialect_of(url), now=1, ttl_ms=1)

    with asyncio.Runner(loop_factory=WithoutReaders) as runner:
        assert runner.run(main()).driver_epoch == 1
