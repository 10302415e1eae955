"""`drive` beside races, cancellation, and agents that do the unexpected."""

import asyncio
import threading
import time

import pytest
from runstore import AsyncStores, ConfigurationError, Stores
from runstore.tanstack import RunStopped, adrive, drive
from support.driving import chunk, log, never_called, now


@pytest.mark.parametrize("delay", [0, 0.001, 0.003, 0.1])
def test_cancelling_adrive_at_any_point_leaves_no_lease(stores, url, delay):
    async def main():
        async with AsyncStores.open(url) as opened:
            task = asyncio.create_task(
                adrive(opened, "r", lambda run: asyncio.sleep(30))
            )
            await asyncio.sleep(delay)
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task

    asyncio.run(main())
    assert stores.runs.claim("r", owner="b", now=now(), ttl_ms=1)


def test_a_cancellation_inside_the_agent_is_a_failure(stores, url):
    async def agent(run):
        raise asyncio.CancelledError

    async def main():
        async with AsyncStores.open(url) as opened:
            return await adrive(opened, "r", agent)

    assert asyncio.run(main()).status == "failed"


def test_a_task_delivered_twice_does_not_get_past_a_pause(stores):
    calls = []

    def agent(run):
        calls.append(run.record.run_id)
        run.pause({})

    run_ids = [f"twice{number}" for number in range(20)]
    for number, run_id in enumerate(run_ids):
        stores.runs.create_or_resume(run_id=run_id, thread_id="t", started_at=1)
        threads = [
            threading.Thread(target=drive, args=(stores, run_id, agent))
            for _ in range(4)
        ]
        for thread in threads:
            thread.start()
            time.sleep(number % 5 / 2000)
        for thread in threads:
            thread.join()
    assert calls == run_ids
    assert {run.status for run in stores.runs.get_many(run_ids)} == {"interrupted"}


@pytest.mark.parametrize("earlier_run", ["r", "other"])
def test_a_pause_with_an_id_that_was_used_fails_the_run(stores, earlier_run):
    stores.interrupts.create(
        interrupt_id="i", run_id=earlier_run, thread_id="t", requested_at=1, payload={}
    )
    if earlier_run == "r":
        stores.interrupts.resolve("i")
    record = drive(stores, "r", lambda run: run.pause({}, "i"))
    assert record.error.message == "The interrupt id 'i' was used before."


def test_tasks_may_emit_more_at_once_than_a_row_holds(stores, url):
    deltas = [letter * 6_000_000 for letter in "abc"]

    async def agent(run):
        await asyncio.gather(*(run.emit(chunk(delta)) for delta in deltas))

    async def main():
        async with AsyncStores.open(url, timeout=60) as opened:

            async def behind_a_lock(run):
                async with opened.transaction() as tx:
                    await tx.runs.update("r", sandbox_key="k")
                    emitting = asyncio.create_task(agent(run))
                    await asyncio.sleep(0.01)
                await emitting

            return await adrive(opened, "r", behind_a_lock)

    assert asyncio.run(main()).status == "completed"
    assert log(stores) == ["RUN_STARTED", *deltas, "RUN_FINISHED"]


class Unprintable(Exception):
    def __str__(self):
        raise AttributeError


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (ExceptionGroup("tasks", [ExceptionGroup("", [OSError("Full")])]), "Full"),
        (Unprintable(), "Unprintable"),
    ],
    ids=["group", "unprintable"],
)
def test_the_failure_names_its_cause(stores, error, message):
    def agent(run):
        raise error

    assert drive(stores, "r", agent).error.message == message


def test_a_call_on_a_run_that_has_ended_raises(stores):
    runs = []
    drive(stores, "r", runs.append, ttl_ms=600_000)
    for call in (runs[0].emit, runs[0].checkpoint):
        with pytest.raises(RunStopped, match="ended"):
            call(chunk("late"))


def test_it_refuses_the_stores_of_a_transaction(stores):
    with stores.transaction() as tx, pytest.raises(ConfigurationError, match="`open`"):
        drive(tx, "r", never_called)


def test_closing_the_stores_hands_the_run_back(stores, url):
    def agent(run):
        run.emit(chunk("a"))
        opened.close()
        run.check()
        pytest.fail("The agent went on.")

    opened = Stores.open(url)
    assert drive(opened, "r", agent).lease_expires_at == 0
    assert drive(stores, "r", lambda run: None).status == "completed"
    assert log(stores) == ["RUN_STARTED", "a", "RUN_FINISHED"]


@pytest.mark.parametrize("is_storable", [True, False])
def test_an_adapters_own_start_and_finish_are_not_doubled(stores, driven, is_storable):
    def script(run):
        for delta in "ab":
            yield run.emit({"type": "RUN_STARTED"})
            yield run.emit(chunk(delta))
            yield run.emit({"type": "RUN_FINISHED", "result": delta})
        return None if is_storable else object()

    driven(script)
    last = "RUN_FINISHED" if is_storable else "RUN_ERROR"
    assert log(stores) == ["RUN_STARTED", "a", "RUN_FINISHED", "RUN_STARTED", "b", last]
    final = stores.streams.snapshot("r")[-1].chunk
    assert final.get("result") == ("b" if is_storable else None)
