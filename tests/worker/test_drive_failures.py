"""Workers that are killed, and databases that go away."""

import itertools
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from runstore import Stores, UnavailableError
from runstore.tanstack import delete_thread, drive
from support import GENERATED
from support.servers import Postgres
from support.waiting import eventually

WORKER = """
import asyncio, sys, time
from runstore import AsyncStores, Stores
from runstore.tanstack import adrive, drive

def agent(run):
    run.checkpoint({"step": 7})
    print(flush=True)
    time.sleep(60)

async def async_agent(run):
    await run.checkpoint({"step": 7})
    print(flush=True)
    await asyncio.sleep(60)

async def main():
    async with AsyncStores.open(url) as stores:
        await adrive(stores, "r", async_agent, ttl_ms=int(ttl))

kind, url, ttl = sys.argv[1:]
if kind == "async":
    asyncio.run(main())
else:
    with Stores.open(url) as stores:
        drive(stores, "r", agent, ttl_ms=int(ttl))
"""


def deltas(stores):
    return [
        entry.chunk.get("delta", entry.chunk["type"])
        for entry in stores.streams.snapshot("r")
    ]


@pytest.mark.parametrize(
    ("kind", "ending"),
    [*itertools.product(["sync", "async"], ["SIGTERM", "SIGINT"]), ("sync", "SIGKILL")],
)
def test_another_host_resumes_from_the_checkpoint(url, kind, ending):
    with Stores.open(url) as stores:
        stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        command = [
            sys.executable,
            "-c",
            WORKER,
            kind,
            url,
            "2000" if ending == "SIGKILL" else "600000",
        ]
        environment = os.environ | {"PYTHONPATH": str(GENERATED / "python")}
        # A shell that starts a job in the background has it ignore SIGINT.
        command[2] = (
            "import signal; signal.signal(2, signal.default_int_handler)" + WORKER
        )
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE
        ) as worker:
            assert worker.stdout.readline()
            worker.send_signal(signal.Signals[ending])
        assert worker.returncode != 0
        record = eventually(
            lambda: drive(stores, "r", lambda run: run.last_checkpoint["step"])
        )
        assert (record.result, record.driver_epoch) == (7, 2)
        assert deltas(stores) == ["RUN_STARTED", "RUN_FINISHED"]


def test_it_rides_out_a_restart_of_the_server():
    def agent(run):
        run.emit({"type": "CUSTOM", "delta": "before"})
        server.stop()
        run.emit({"type": "CUSTOM", "delta": "during"})
        server.start()
        run.checkpoint({})
        return "done"

    with Postgres() as server, Stores.open(server.url(), timeout=1) as stores:
        stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        assert drive(stores, "r", agent, ttl_ms=120_000).result == "done"
        assert deltas(stores) == ["RUN_STARTED", "before", "during", "RUN_FINISHED"]


@pytest.mark.parametrize("lands", [True, False])
@pytest.mark.parametrize("pauses", [True, False])
def test_a_commit_that_gives_no_answer_lands_once(url, monkeypatch, lands, pauses):
    def agent(run):
        monkeypatch.setattr(Stores, "transaction", unanswered)
        for delta in "abc":
            run.emit({"type": "CUSTOM", "delta": delta})
            run.checkpoint({})
        return run.pause({}) if pauses else None

    transaction, answers = Stores.transaction, itertools.cycle([False, True, True])

    @contextmanager
    def unanswered(self, **options):
        is_answered = next(answers)
        with transaction(self, **options) as tx:
            yield tx
            if not (is_answered or lands):
                raise UnavailableError("The connection was lost before the commit.")
        if not is_answered:
            raise UnavailableError("The connection was lost after the commit.")

    for skipped in range(3):
        with Stores.open(url) as stores:
            stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=skipped)
            next(answers)
            assert drive(stores, "r", agent).status == (
                "interrupted" if pauses else "completed"
            )
            assert deltas(stores) == ["RUN_STARTED", *"abc", "RUN_FINISHED"]
            monkeypatch.undo()
            delete_thread(stores, "t")


def test_an_outage_just_after_the_claim_does_not_fail_the_run(url, monkeypatch):
    def unavailable(*_, **__):
        raise UnavailableError("The connection was lost.")

    with Stores.open(url) as stores:
        stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        claimed = stores.runs.claim("r", owner="died", now=1, ttl_ms=1)
        monkeypatch.setattr(type(stores.streams), "last_batch", unavailable)
        with pytest.raises(UnavailableError):
            drive(stores, "r", lambda run: None)
        assert stores.runs.get("r").model_dump() == claimed.model_dump()


MANY = """
import asyncio, os, signal, sys, threading
from runstore import AsyncStores, Stores
from runstore.tanstack import adrive, drive

kind, url, *run_ids = sys.argv[1:]
started = []

async def agent(run):
    started.append(run)
    if len(started) == len(run_ids):
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGTERM)).start()
    while True:
        await run.emit({"type": "CUSTOM"})
        await asyncio.sleep(0.02)

async def main():
    async with AsyncStores.open(url, timeout=60) as stores:
        await asyncio.gather(*(adrive(stores, each, agent) for each in run_ids))

def stuck(run):
    barrier.wait()
    threading.Event().wait()

if kind == "gathered tasks":
    asyncio.run(main())
else:
    stores, barrier = Stores.open(url, timeout=60), threading.Barrier(len(run_ids) + 1)
    for each in run_ids:
        threading.Thread(target=drive, args=(stores, each, stuck), daemon=True).start()
    barrier.wait()
"""


@pytest.mark.parametrize("kind", ["gathered tasks", "daemon threads"])
def test_a_process_that_ends_hands_all_its_runs_back(url, kind):
    run_ids = [f"r{number}" for number in range(20)]
    with Stores.open(url) as stores:
        for run_id in run_ids:
            stores.runs.create_or_resume(run_id=run_id, thread_id="t", started_at=1)
        worker = subprocess.run(
            [sys.executable, "-c", MANY, kind, url, *run_ids],
            env=os.environ | {"PYTHONPATH": str(GENERATED / "python")},
            timeout=120,
            check=False,
        )
        assert worker.returncode == (143 if kind == "gathered tasks" else 0)
        assert len(stores.runs.list_expired_leases(1)) == len(run_ids)


@pytest.mark.parametrize("is_signalled", [False, True])
def test_an_agent_that_exits_by_itself_uses_up_its_claims(url, is_signalled):
    def agent(run):
        if is_signalled:
            signal.raise_signal(signal.SIGUSR1)
        sys.exit(2)

    before = signal.signal(signal.SIGUSR1, lambda *_: sys.exit(0))
    try:
        with Stores.open(url) as stores:
            stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
            for _ in range(2):
                with pytest.raises(SystemExit):
                    drive(stores, "r", agent, max_claims=2)
                assert len(stores.runs.list_expired_leases(1)) == 1
            record = drive(stores, "r", lambda run: "done", max_claims=2)
    finally:
        signal.signal(signal.SIGUSR1, before)
    outcome = record.result or record.error.code
    assert outcome == ("done" if is_signalled else "too_many_claims")
