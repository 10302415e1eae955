"""`drive` and `adrive`, held to the same cases. An agent is a generator of calls on `run`."""

import asyncio
import threading

import pytest
from ag_ui.core import TextMessageContentEvent
from runstore import InvalidValueError, Stores
from runstore.tanstack import drive
from support.driving import THREAD, USAGE, chunk, forever, log, never_called, now
from support.waiting import eventually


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
def test_an_exception_or_what_cannot_be_stored_fails_the_run(
    stores, driven, fault, caplog
):
    # pytest-xdist cannot pass on a captured log that holds half a surrogate pair.
    caplog.set_level("CRITICAL", "runstore")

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
