"""Killed writers and restarted servers."""

import asyncio
import itertools
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from runstore import AsyncRunStore, RunStore, UnavailableError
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
        claim = threads.submit(runs.claim, "r", owner="a", now=1, ttl_ms=0)
        while not claim.done() and not query(
            url, f"SELECT pg_terminate_backend(pid, 5000) {waiting}"
        ):
            time.sleep(0.01)
        blocker.execute("ROLLBACK")
        with pytest.raises(UnavailableError):
            claim.result()
    assert runs.get("r").driver_epoch is None
