"""The written methods of the Python stores, sync and async."""

import asyncio
import inspect
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from ag_ui.core import TextMessageContentEvent
from runstore import (
    MISSING,
    AsyncStores,
    FenceError,
    InvalidValueError,
    StoreError,
    Stores,
)
from runstore.tanstack import SetResult, delete_thread
from support.databases import query

CHUNK = {"type": "CUSTOM", "name": "n", "value": None}


@pytest.fixture
def stores(url):
    with Stores.open(url, timeout=60) as stores:
        yield stores


@pytest.fixture(params=["sync", "async"])
def either(request, url, stores):
    """Stores of each kind, and a function that finishes a call on them."""

    async def finished(call):
        if inspect.isasyncgen(call):
            return [entry async for entry in call]
        return await call

    if request.param == "sync":
        yield stores, lambda call: list(call) if inspect.isgenerator(call) else call
        return
    with asyncio.Runner() as runner:
        opened = runner.run(finished(AsyncStores.open(url)))
        yield opened, lambda call: runner.run(finished(call))
        runner.run(opened.close())


def ask(stores, id_, run_id="r", thread_id="t"):
    stores.interrupts.create(
        interrupt_id=id_, run_id=run_id, thread_id=thread_id, requested_at=1, payload={}
    )


def test_commit_batch_applies_all_or_none(stores, either):
    ours, done = either
    for id_ in "abcd":
        ask(stores, id_)
    stores.interrupts.cancel("d")
    first = {"interruptId": "a", "status": "resolved", "response": None}
    for second, fault in [
        (first, "duplicate id: 'a'"),
        ({"interruptId": "x", "status": "cancelled"}, "missing.*'x'"),
        ({"interruptId": "d", "status": "resolved"}, "non-pending id: 'd'"),
        ({"interruptId": "b", "status": "resolved", "response": {1j}}, "response"),
        ({"interruptId": "b", "status": "pending"}, r"entries\[1\]"),
        ({"interruptId": "b", "status": "resolved", "respones": 1}, r"entries\[1\]"),
        ("b", r"entries\[1\]"),
    ]:
        with pytest.raises(InvalidValueError, match=fault):
            done(ours.interrupts.commit_batch([first, second]))
        assert len(stores.interrupts.list_pending("t")) == 3
    others = [
        {"interruptId": "c", "status": "cancelled"},
        {"interrupt_id": "b", "status": "resolved"},
    ]
    done(ours.interrupts.commit_batch([*others, first]))
    assert [(i.status, i.response) for i in stores.interrupts.list("t")[:3]] == [
        ("resolved", None),
        ("resolved", MISSING),
        ("cancelled", MISSING),
    ]


def test_a_refused_batch_leaves_its_transaction_usable(stores):
    with stores.transaction() as tx:
        ask(tx, "a")
        with pytest.raises(InvalidValueError):
            tx.interrupts.commit_batch(
                {"interruptId": id_, "status": "cancelled"} for id_ in "ax"
            )
    assert stores.interrupts.get("a").status == "pending"


def test_a_revision_never_comes_back(either):
    metadata, done = either[0].metadata, either[1]
    seen = ["made up"]
    for _ in range(2):
        assert done(metadata.get_versioned("n", "k")) is None
        assert not done(metadata.set_if("n", "k", 1, seen[-1]))
        created = done(metadata.set_if("n", "k", None, None))
        assert done(metadata.get_versioned("n", "k")) == (None, created.revision)
        replaced = done(metadata.set_if("n", "k", None, created.revision))
        done(metadata.set("n", "k", None))
        seen += [created.revision, replaced.revision]
        for old in (None, *seen):
            conflict = SetResult(ok=False, reason="conflict")
            assert done(metadata.set_if("n", "k", 1, old)) == conflict
        done(metadata.delete("n", "k"))
    assert len(set(seen) - {None}) == 5


def converse(stores, thread_id, run_id, parent=None):
    ids = {"run_id": run_id, "thread_id": thread_id}
    stores.runs.create_or_resume(**ids, started_at=1, parent_run_id=parent)
    stores.messages.save_thread(thread_id, [{"role": "user", "content": "Hi"}])
    stores.activities.save_activities(thread_id, [])
    stores.streams.append(run_id, [CHUNK])
    stores.generation_runs.create_or_resume(
        run_id=f"job {run_id}",
        thread_id=thread_id,
        activity="",
        provider="",
        model="",
        started_at=1,
    )
    stores.streams.append(f"job {run_id}", [CHUNK])
    file = {"name": "", "mime_type": "", "size": 0, "created_at": 1}
    for number, (run, thread) in enumerate(
        [(run_id, "elsewhere"), (f"job {run_id}", "elsewhere"), ("pruned", thread_id)]
    ):
        ask(stores, f"{run_id} {number}", run_id if number < 2 else run, thread)
        stores.artifacts.save(
            artifact_id=f"{run_id} {number}", run_id=run, thread_id=thread, **file
        )


def everything(url):
    tables = ["runs", "threads", "activities", "interrupts", "streams"]
    names = [*(f"chat_{n}" for n in tables), "generation_runs", "generation_artifacts"]
    return [sorted(map(str, query(url, f"SELECT * FROM {name}"))) for name in names]


def test_delete_thread_erases_a_conversation_and_no_other(url, stores, either):
    ours, done = either
    converse(stores, "t:kept", "k1")
    converse(stores, "subagent:k2", "k2", parent="k1")
    converse(stores, "t:kept", "forked", parent="r1")
    converse(stores, "a fork", "only run", parent="r1")
    kept = everything(url)
    converse(stores, "t", "r1")
    converse(stores, "t", "r2")
    converse(stores, "subagent:s1", "s1", parent="r1")
    converse(stores, "t:researcher", "r1:s1")
    converse(stores, "subagent:s2", "s2", parent="s1")
    assert done(delete_thread(ours, "t")) is None
    assert everything(url) == kept


def test_delete_thread_is_one_transaction(url, stores):
    converse(stores, "t", "r")
    before = everything(url)
    query(url, "ALTER TABLE generation_runs RENAME TO hidden")
    with pytest.raises(StoreError):
        delete_thread(stores, "t")
    query(url, "ALTER TABLE hidden RENAME TO generation_runs")
    assert everything(url) == before


def test_delete_thread_leaves_nothing_of_a_driver_that_is_appending(stores):
    def drive(run_id, epoch):
        with suppress(FenceError):
            while True:
                stores.streams.append(run_id, [CHUNK], epoch=epoch)
                started.set()
                time.sleep(0.0001)

    with ThreadPoolExecutor(1) as pool:
        for run_id in map(str, range(8)):
            started = threading.Event()
            stores.runs.create_or_resume(run_id=run_id, thread_id="t", started_at=1)
            run = stores.runs.claim(run_id, owner="a", now=1, ttl_ms=1)
            driver = pool.submit(drive, run_id, run.driver_epoch)
            assert started.wait(60)
            delete_thread(stores, "t")
            driver.result()
            assert stores.streams.snapshot(run_id) == []


def test_prune_takes_a_runs_log_but_not_a_run_that_was_resumed(stores):
    for run_id in ("paused", "resumed"):
        stores.runs.create_or_resume(run_id=run_id, thread_id="t", started_at=1)
    for run_id in ("paused", "resumed", "orphan"):
        stores.streams.append(run_id, [CHUNK], close=True)
    stores.runs.update("paused", status="interrupted")
    stores.runs.update("resumed", status="completed", finished_at=2)
    assert stores.runs.prune(finished_before=3) == 1
    assert stores.streams.prune_orphans(appended_before=3) == 0
    assert stores.streams.prune_orphans(appended_before=2**50) == 1
    logs = [stores.streams.snapshot(id_) for id_ in ("paused", "resumed", "orphan")]
    assert list(map(len, logs)) == [1, 0, 0]


def test_a_replaced_driver_appends_nothing(stores, either):
    streams, done = either[0].streams, either[1]

    def refused(epoch):
        with pytest.raises(FenceError):
            done(streams.append("r", [CHUNK], epoch=epoch, close=True))

    refused(1)
    stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
    refused(1)
    stores.runs.claim("r", owner="a", now=1, ttl_ms=1)
    offsets = done(streams.append("r", [CHUNK, CHUNK], epoch=1, close=True))
    stores.runs.claim("r", owner="b", now=2, ttl_ms=1)
    refused(1)
    offsets += done(streams.append("r", [CHUNK], epoch=2))
    stores.runs.update("r", status="completed")
    refused(2)
    assert done(streams.snapshot("r")) == [(offset, CHUNK) for offset in offsets]
    # The new driver opened the log again.
    with pytest.raises(TimeoutError):
        done(streams.read("r", timeout=0.05))


def test_reading_a_log(either):
    streams, done = either[0].streams, either[1]
    event = TextMessageContentEvent(message_id="m", delta="Hi")
    (first,) = done(streams.append("r", [event]))
    for bad in ({}, "text", CHUNK | {"value": float("nan")}, CHUNK | {"value": {1}}):
        with pytest.raises(InvalidValueError, match="chunk"):
            done(streams.append("r", [CHUNK, bad]))
    with pytest.raises(InvalidValueError, match="must be a list"):
        done(streams.append("r", event))
    done(streams.append("r", [], close=True))
    for _ in range(70):
        done(streams.append("r", [CHUNK]))
    plain = {"type": "TEXT_MESSAGE_CONTENT", "messageId": "m", "delta": "Hi"}
    assert [chunk for _, chunk in done(streams.read("r"))] == [plain, *[CHUNK] * 70]
    assert len(done(streams.read("r", first))) == 70
    assert done(streams.read("r", "now")) == []
    for run_id, offset in [
        ("r", "1"),
        ("x", first),
        ("x", first.replace(":r:", ":x:")),
    ]:
        with pytest.raises(InvalidValueError):
            done(streams.read(run_id, offset))


def test_a_reader_whose_log_is_deleted_is_told(stores):
    converse(stores, "t", "r")
    reader = stores.streams.read("r")
    next(reader)
    delete_thread(stores, "t")
    with pytest.raises(InvalidValueError, match="Unknown or expired"):
        next(reader)


def test_a_transcript_may_be_far_larger_than_other_values(stores):
    source = {"type": "data", "value": "A" * 6_000_000, "mimeType": "image/png"}
    messages = [{"role": "user", "content": [{"type": "image", "source": source}]}] * 3
    stores.messages.save_thread("t", messages)
    with pytest.raises(InvalidValueError, match="256 MiB"):
        stores.messages.save_thread("t", messages * 15)
    assert [m.model_dump() for m in stores.messages.load_thread("t")] == messages
