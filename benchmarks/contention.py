"""Eight processes that claim and finish runs on one PostgreSQL."""

import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from runstore import RunStore
from support.databases import query
from support.processes import race
from support.servers import Postgres

from .orm_engine import Database
from .orm_store import OrmStore
from .peer_models import tuned_models
from .timing import Ratio
from .workload import USAGE, empty_database

PROCESSES, RUNS = 8, 2000


def measure(folder: Path) -> Iterator[Ratio]:
    model = tuned_models(folder).RunRecord
    stores: list[Callable[[str], Any]] = [
        RunStore.open,
        lambda url: OrmStore(Database(url), model),
    ]
    with Postgres() as postgres:
        rounds = [
            [
                _seconds_a_run(empty_database("postgresql", folder, postgres), open_)
                for open_ in stores
            ]
            for _ in range(3)
        ]
    ours, orm = map(statistics.median, zip(*rounds, strict=True))
    yield Ratio(
        "Workers",
        "8 processes claim and finish a run, PostgreSQL",
        "SQLModel",
        ours,
        orm,
        None,
    )


def _seconds_a_run(url: str, open_store: Callable[[str], Any]) -> float:
    query(
        url,
        "INSERT INTO chat_runs (run_id, thread_id, status, started_at) "
        f"SELECT i, 't', 'running', i FROM generate_series(0, {RUNS - 1}) i",
    )

    def work(number: int, wait: Callable[[], None]) -> tuple[float, float, list[int]]:
        store, driven = open_store(url), []
        store.get("0")
        wait()
        start = time.monotonic()
        # Two processes go for each run.
        for id_ in range(number // 2, RUNS, PROCESSES // 2):
            if run := store.claim(str(id_), owner=str(number), now=1, ttl_ms=60_000):
                assert store.update_fenced(
                    str(id_), run.driver_epoch, status="completed", usage=USAGE
                )
                driven.append(id_)
        return start, time.monotonic(), driven

    starts, ends, driven = zip(*race(PROCESSES, work), strict=True)
    assert sorted(id_ for ids in driven for id_ in ids) == list(range(RUNS)), (
        "lost or driven twice"
    )
    assert query(url, "SELECT DISTINCT status, driver_epoch FROM chat_runs") == [
        ("completed", 1)
    ]
    return (max(ends) - min(starts)) / RUNS
