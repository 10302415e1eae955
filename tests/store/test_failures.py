"""Killed writers and restarted servers."""

import asyncio
import itertools
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from runstore import AsyncRunStore, RunStore, StoreClosedError, UnavailableError
from support.databases import connect, query
from support.processes import FORK
from support.servers import Postgres


@pytest.fixture
def own_server(postgres):
    with Postgres() as server:
        yield server


def test_a_killed_writer_loses_no_write_that_returned(runs, url):
    def write(returned):
        with RunStore.open(url) as own:
            for number in itertools.count(returned.value + 1):
                own.update(
                    "r",
                    finished_at=number,
                    result=[number] * 2000,
                    sandbox_key=str(number),
                )
                returned.value = number

    returned = FORK.Value("q", 0, lock=False)
    for round_ in range(1, 6):
        writer = FORK.Process(target=write, args=(returned,), daemon=True)
        goal = returned.value + round_ * 7
        writer.start()
        while returned.value < goal and writer.is_alive():
            time.sleep(0.001)
        os.kill(writer.pid, signal.SIGKILL)
        writer.join()
        run = runs.get("r")
        assert goal <= returned.value <= run.finished_at <= returned.value + 1
        assert (run.result, run.sandbox_key) == (
            [run.finished_at] * 2000,
            str(run.finished_at),
        )


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_calls_work_again_after_a_restart(own_server, mode):
    def restart():
        own_server.stop(mode)
        own_server.start()

    async def main(runs):
        async with AsyncRunStore.open(own_server.url()) as awaited:
            await asyncio.gather(*(awaited.get("r") for _ in range(20)))
            restart()
            assert runs.get("r") == await awaited.get("r") == created
            restart()
            assert runs.claim("r", owner="a", now=1, ttl_ms=1).driver_epoch == 1
            assert (
                await awaited.claim("r", owner="a", now=2, ttl_ms=1)
            ).driver_epoch == 2

    with RunStore.open(own_server.url()) as runs:
        created = runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        asyncio.run(main(runs))


def test_a_server_that_is_down_gives_an_error_until_it_is_back(own_server):
    with RunStore.open(own_server.url(), timeout=3) as runs:
        own_server.stop()
        try:
            with pytest.raises(UnavailableError, match="within 3 s"):
                runs.get("r")
        finally:
            own_server.start()
        assert runs.get("r") is None


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
def test_a_write_whose_connection_is_lost_is_not_sent_again(runs, url):
    waiting = "FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
    with closing(connect(url)) as blocker, ThreadPoolExecutor() as threads:
        blocker.execute("BEGIN; SELECT FROM chat_runs FOR UPDATE")
        claim = threads.submit(runs.claim, "r", owner="a", now=1, ttl_ms=1)
        while not claim.done() and not query(
            url, f"SELECT pg_terminate_backend(pid, 5000) {waiting}"
        ):
            time.sleep(0.01)
        blocker.execute("ROLLBACK")
        with pytest.raises(UnavailableError):
            claim.result()
    assert runs.get("r").driver_epoch is None


def test_a_call_that_waits_through_an_outage_succeeds(own_server):
    async def main(runs):
        async with AsyncRunStore.open(own_server.url(), timeout=30) as awaited:
            own_server.stop()
            calls = asyncio.gather(asyncio.to_thread(runs.get, "r"), awaited.get("r"))
            # Longer than the pool keeps trying by itself.
            await asyncio.sleep(2.5)
            own_server.start()
            return await calls

    with RunStore.open(own_server.url(), timeout=30) as runs:
        assert asyncio.run(main(runs)) == [None, None]


def test_races_are_safe_at_a_stricter_isolation_level(postgres):
    url = postgres.new_database()
    query(
        url,
        f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_isolation = serializable",
    )

    def work(number):
        runs.create_or_resume(run_id=str(number // 6), thread_id="t", started_at=1)
        return runs.claim(str(number // 6), owner="a", now=1, ttl_ms=9) is not None

    with RunStore.open(url) as runs, ThreadPoolExecutor(6) as threads:
        assert sum(threads.map(work, range(180))) == 30


def test_writes_queued_behind_a_locked_file_share_one_timeout(tmp_path):
    async def main(blocker):
        async with AsyncRunStore.open(tmp_path / "runs.db", timeout=0.3) as runs:
            blocker.execute("BEGIN IMMEDIATE")
            calls = (runs.request_cancel("r") for _ in range(20))
            return await asyncio.gather(*calls, return_exceptions=True)

    with closing(connect(tmp_path / "runs.db")) as blocker:
        errors = asyncio.run(main(blocker))
    assert {type(error) for error in errors} == {UnavailableError}
    assert sum("locked by another" in str(error) for error in errors) <= 2


def test_a_signal_handler_can_close_the_store_during_a_call(tmp_path):
    def work():
        runs = RunStore.open(tmp_path / "runs.db")
        runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        signal.signal(signal.SIGALRM, lambda *_: runs.close())
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with suppress(StoreClosedError):
            for number in itertools.count():
                runs.update("r", result=number)

    worker = FORK.Process(target=work, daemon=True)
    worker.start()
    worker.join(30)
    assert worker.exitcode == 0


def test_a_signal_handler_never_waits_for_the_call_that_it_interrupted(tmp_path):
    def work():
        runs, written = RunStore.open(tmp_path / "runs.db", timeout=60), []
        runs.create_or_resume(run_id="r", thread_id="t", started_at=1)

        def handler(*_):
            with suppress(UnavailableError):
                runs.update("r", result=len(written))
                written.append(True)
            if len(written) < 20:
                signal.setitimer(signal.ITIMER_REAL, 0.003)

        signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, 0.003)
        for now in itertools.count(1):
            assert runs.claim("r", owner="a", now=now, ttl_ms=1).driver_epoch == now
            if len(written) == 20:
                break
        assert runs.get("r").result == 19

    worker = FORK.Process(target=work, daemon=True)
    worker.start()
    worker.join(45)
    assert worker.exitcode == 0
