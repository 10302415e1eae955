"""`drive` and `adrive`, held to the same cases. An agent is a generator of calls on `run`."""

import asyncio
import threading
import time

import pytest
from ag_ui.core import TextMessageContentEvent
from runstore import AsyncStores, ConfigurationError, InvalidValueError, Stores
from runstore.tanstack import RunStopped, adrive, drive
from support.waiting import eventually

USAGE = {"promptTokens": 1, "completionTokens": 2, "totalTokens": 3}
THREAD = [{"role": "user", "content": "Hi"}]


def now():
    return time.time_ns() // 1_000_000


def chunk(delta):
    return {"type": "TEXT_MESSAGE_CONTENT", "messageId": "m", "delta": delta}


@pytest.fixture
def stores(url):
    with Stores.open(url) as opened:
        opened.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        yield opened


@pytest.fixture(params=["sync", "async"])
def driven(request, stores, url):
    """Drives "r". The script yields what each call on `run` gave, or seconds to sleep."""

    def agent(script, run):
        steps = script(run)
        try:
            while True:
                time.sleep(next(steps) or 0)
                run.check()
        except StopIteration as stop:
            return stop.value

    async def async_agent(script, run):
        steps = script(run)
        try:
            while True:
                step = next(steps)
                await (step if asyncio.iscoroutine(step) else asyncio.sleep(step))
        except StopIteration as stop:
            return stop.value

    async def in_a_loop(script, **options):
        async with AsyncStores.open(url) as opened:
            return await adrive(
                opened, "r", lambda run: async_agent(script, run), **options
            )

    def start(script, **options):
        if request.param == "async":
            return asyncio.run(in_a_loop(script, **options))
        return drive(stores, "r", lambda run: agent(script, run), **options)

    return start


def log(stores):
    """The deltas and other types in the log, which must be closed."""
    return [
        e.chunk.get("delta", e.chunk["type"])
        for e in stores.streams.read("r", timeout=20)
    ]


def forever():
    for _ in range(3000):
        yield 0.01
    pytest.fail("The agent was not stopped.")


def never_called(run):
    pytest.fail("The agent was called.")


def test_a_return_value_completes_the_run_with_its_last_writes(stores, driven):
    def script(run):
        assert (run.record.driver_epoch, run.last_checkpoint) == (1, {})
        yield run.emit(chunk("a"))
        yield run.emit(TextMessageContentEvent(message_id="m", delta="b"))
        yield run.record_usage(USAGE)
        yield run.save_thread(THREAD)
        assert stores.messages.load_thread("t") == []
        return {"answer": 42}

    record = driven(script)
    assert record == stores.runs.get("r")
    assert (record.status, record.result) == ("completed", {"answer": 42})
    assert record.usage.model_dump() == USAGE
    assert [m.model_dump() for m in stores.messages.load_thread("t")] == THREAD
    assert log(stores) == ["RUN_STARTED", "a", "b", "RUN_FINISHED"]
    assert driven(never_called) is None
    assert stores.runs.prune(finished_before=now() + 1) == 1
    assert stores.streams.snapshot("r") == []


def test_chunks_reach_the_log_while_the_agent_works_and_keep_their_order(
    stores, driven
):
    many = [str(number) * 40 for number in range(8000)]

    def script(run):
        yield run.emit(chunk("first"))
        eventually(lambda: len(stores.streams.snapshot("r")) == 2)
        with pytest.raises(InvalidValueError):
            asyncio.iscoroutine(call := run.emit({"delta": "no type"})) and call.send(
                None
            )
        for delta in many:
            yield run.emit(chunk(delta))

    driven(script)
    assert log(stores) == ["RUN_STARTED", "first", *many, "RUN_FINISHED"]


@pytest.mark.parametrize("fault", ["exception", "result", "usage", "thread", "pause"])
def test_an_exception_or_what_cannot_be_stored_fails_the_run(stores, driven, fault):
    class Refused(Exception):
        code = "quota"

    def script(run):
        yield run.record_usage({} if fault == "usage" else USAGE)
        yield run.save_thread([{"role": 1}] if fault == "thread" else THREAD)
        if fault == "exception":
            raise Refused("Out of \0 tokens \ud800")
        if fault == "pause":
            yield run.pause({"at": object()})
        return float("nan") if fault == "result" else 1

    record = driven(script)
    assert (record.status, record.lease_owner) == ("failed", None)
    assert record.finished_at and not record.result
    assert log(stores) == ["RUN_STARTED", "RUN_ERROR"]
    if fault == "exception":
        assert record.error.model_dump() == {
            "message": "Out of \0 tokens \ufffd",
            "code": "quota",
        }
    if fault in ("exception", "result"):
        assert record.usage.total_tokens == 3


def test_a_cancel_request_aborts_it(stores, driven):
    def script(run):
        yield run.emit(chunk("a"))
        stores.runs.request_cancel("r")
        yield from forever()

    record = driven(script, poll_ms=20)
    assert (record.status, bool(record.finished_at)) == ("aborted", True)
    assert log(stores) == ["RUN_STARTED", "a", "RUN_ERROR"]


def test_a_run_that_was_already_cancelled_is_not_started(stores, driven):
    stores.runs.request_cancel("r")
    assert driven(never_called).status == "aborted"


def test_it_renews_the_lease_and_leaves_a_held_run_alone(stores, driven):
    def script(run):
        eventually(
            lambda: stores.runs.get("r").lease_expires_at > run.record.lease_expires_at
        )
        assert drive(stores, "r", never_called) is None
        yield 0

    assert driven(script, ttl_ms=2000).status == "completed"
    assert drive(stores, "unknown", never_called) is None


@pytest.mark.parametrize("then", ["wait", "return", "checkpoint"])
def test_a_replaced_driver_writes_nothing(stores, driven, then):
    taken = []

    def script(run):
        yield run.checkpoint({"step": 1})
        taken.append(stores.runs.claim("r", owner="b", now=now() + 10**6, ttl_ms=1000))
        yield run.save_thread(THREAD)
        if then == "checkpoint":
            yield run.checkpoint({"step": 2})
            pytest.fail("The agent went on.")
        yield run.emit(chunk("late"))
        if then == "wait":
            yield from forever()

    assert driven(script) is None
    assert [stores.runs.get("r")] == taken
    assert [e.chunk["type"] for e in stores.streams.snapshot("r")] == ["RUN_STARTED"]
    assert stores.messages.load_thread("t") == []


def test_a_lease_that_lapses_by_its_own_clock_stops_the_agent(stores, driven, url):
    def script(run):
        # Held by another program, so that renewals wait and get no answer.
        locked, done = threading.Event(), threading.Event()

        def hold():
            with Stores.open(url) as other, other.transaction() as tx:
                tx.runs.update("r", sandbox_key="k")
                locked.set()
                done.wait(30)

        threads.append((threading.Thread(target=hold), done))
        threads[0][0].start()
        locked.wait()
        yield run.emit(chunk("late"))
        yield from forever()

    threads = []
    assert driven(script, ttl_ms=1500) is None
    threads[0][1].set()
    threads[0][0].join()
    eventually(lambda: not any(t.name == "drive r" for t in threading.enumerate()))
    assert stores.runs.get("r").lease_expires_at <= now()
    assert "late" not in str(stores.streams.snapshot("r"))


def test_a_pause_waits_for_its_answer(stores, driven):
    def asks(run):
        yield run.save_thread(THREAD)
        yield run.pause({"message": "May I?"}, "i1")

    def goes_on(run):
        (interrupt,) = stores.interrupts.list_by_run("r")
        yield run.emit(chunk("yes"))
        return interrupt.response

    record = driven(asks)
    assert (record.status, record.finished_at, record.lease_expires_at) == (
        "interrupted",
        None,
        None,
    )
    shown = {"reason": "input_required", "message": "May I?", "id": "i1"}
    assert stores.streams.snapshot("r")[-1].chunk["outcome"]["interrupts"] == [shown]
    assert len(stores.messages.load_thread("t")) == 1
    assert driven(never_called) is None
    stores.interrupts.resolve("i1", {"approved": True})
    assert driven(goes_on, max_claims=1).result == {"approved": True}
    assert log(stores) == [
        "RUN_STARTED",
        "RUN_FINISHED",
        "RUN_STARTED",
        "yes",
        "RUN_FINISHED",
    ]


def test_cancelling_a_paused_run_cancels_its_interrupt(stores, driven):
    driven(lambda run: (yield run.pause({}, "i1")))
    stores.runs.request_cancel("r")
    assert driven(never_called).status == "aborted"
    assert stores.interrupts.get("i1").status == "cancelled"


def test_a_shutdown_hands_the_run_back_and_counts_as_no_crash(stores, driven):
    def script(run):
        step = run.last_checkpoint.get("step", 0)
        if step == 3:
            return step
        yield run.checkpoint({"step": step + 1})
        yield run.save_thread(THREAD)
        shutdown.set()
        yield from forever()

    for _ in range(3):
        shutdown = threading.Event()
        assert (
            driven(script, shutdown=shutdown, poll_ms=20, max_claims=1).status
            == "running"
        )
        assert [run.run_id for run in stores.runs.list_expired_leases(now())] == ["r"]
    assert driven(script, max_claims=1).result == 3
    assert (stores.messages.load_thread("t"), log(stores)) == (
        [],
        ["RUN_STARTED", "RUN_FINISHED"],
    )


def test_a_run_that_keeps_killing_its_workers_is_failed(stores, driven):
    for claim in range(5):
        assert stores.runs.claim("r", owner="died", now=claim, ttl_ms=1)
    assert driven(never_called).error.code == "too_many_claims"
    assert log(stores) == ["RUN_STARTED", "RUN_ERROR"]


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
