"""`drive`, `emit`, and the time a chunk takes from Python to a Node reader."""

import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from runstore import Stores
from runstore.tanstack import Run, drive
from support.node import TSX
from support.servers import Postgres

from .timing import Ratio, timed

CHUNK = {"type": "TEXT_MESSAGE_CONTENT", "messageId": "m1", "delta": "a few words "}
ROUNDS, RUNS, CHUNKS, READERS = 7, 60, 20_000, 500


def measure(folder: Path) -> Iterator[Ratio]:
    with Postgres() as postgres:
        for name, url in (
            ("SQLite", str(folder / "runs.db")),
            ("PostgreSQL", postgres.new_database()),
        ):
            with Stores.open(url) as stores:
                yield _empty_agent(stores, name)
                yield from _emitting(stores, name)
                for readers in (1, READERS):
                    yield _latency(stores, url, name, readers)


def _new_run(stores: Stores, run_id: str) -> str:
    return stores.runs.create_or_resume(
        run_id=run_id, thread_id="t", started_at=1
    ).run_id


def _empty_agent(stores: Stores, database: str) -> Ratio:
    def by_hand(number: int) -> None:
        run = stores.runs.claim(f"hand{number}", owner="a", now=1, ttl_ms=30_000)
        assert run
        assert stores.runs.update_fenced(
            run.run_id, run.driver_epoch, status="completed", finished_at=2
        )

    def driven(number: int) -> None:
        assert drive(stores, f"driven{number}", lambda _: None)

    for number in range((ROUNDS + 1) * RUNS):
        _new_run(stores, f"hand{number}"), _new_run(stores, f"driven{number}")
    cost = timed({"ours": driven, "hand": by_hand}, ROUNDS, RUNS)
    work = f"drive an empty agent, {database}"
    return Ratio(
        "Workers", work, "a claim and a fenced write", cost["ours"], cost["hand"], 0.5
    )


def _emitting(stores: Stores, database: str) -> Iterator[Ratio]:
    singles = CHUNKS // 50

    def agent(run: Run) -> None:
        for _ in range(CHUNKS):
            run.emit(CHUNK)

    def one_at_a_time(number: int) -> None:
        for _ in range(singles):
            stores.streams.append(f"single{number}", [CHUNK])

    calls: dict[str, Any] = {
        "ours": lambda number: drive(stores, _new_run(stores, f"emit{number}"), agent),
        "single": one_at_a_time,
    }
    cost = timed(calls, 3)
    assert len(stores.streams.snapshot("emit1")) == CHUNKS + 2
    ours, work = cost["ours"] / CHUNKS, f"emit a chunk, {database}"
    yield Ratio(
        "Workers", work, "a durable insert each", ours, cost["single"] / singles, 5
    )
    yield Ratio("Workers", work, "10,000 a second", ours, 1 / 10_000, 1)


def _latency(stores: Stores, url: str, database: str, readers: int) -> Ratio:
    """The other readers wait on runs that send nothing."""
    run_id = _new_run(stores, f"read{readers}")

    def agent(run: Run) -> None:
        for _ in range(100):
            run.emit({"type": "CUSTOM", "name": "sent", "value": time.time() * 1000})
            time.sleep(0.023)

    command = [
        *TSX,
        Path(__file__).with_name("reader.ts"),
        url,
        run_id,
        str(readers - 1),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as node:
        assert node.stdout and node.stdout.readline()
        drive(stores, run_id, agent)
        seconds = statistics.median(float(line) / 1000 for line in node.stdout)
    among = f" of {readers}" if readers > 1 else ""
    return Ratio(
        "Workers",
        f"a chunk to one Node reader{among}, {database}",
        "25 ms",
        seconds,
        0.025,
        1,
    )
