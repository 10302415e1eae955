"""The Python run store, beside an ORM, the raw driver, and itself at a larger size."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from runstore import RunStore
from support.databases import query
from support.servers import Postgres

from .orm_engine import orm_database
from .orm_store import OrmStore
from .peer_models import tuned_models
from .raw_driver import raw_driver, recorded
from .timing import Ratio, interleaved, timed
from .workload import (
    CALLS,
    DATABASES,
    REPEAT,
    ROUNDS,
    empty_database,
    open_stores,
    operations,
    seed,
    setting,
)

ROWS = 25_000
OUTCOME = "SELECT status, COUNT(*), SUM(driver_epoch), COUNT(result_json) FROM chat_runs GROUP BY 1 ORDER BY 1"
TRANSACTION = "3 updates in a transaction"
_READS = ("get", "find", "list", "a page")
_PLAIN_WRITES = ("create", "update", "update_fenced")
# The others are timed too, but they would tell a reader nothing more.
_SHOWN = (
    "get",
    "get_many, 20 rows",
    "find_active_run",
    "list_by_thread, 50 rows",
    "a page of 20 rows",
    *_PLAIN_WRITES[:2],
    "claim",
    "update, 50 kB result",
    "get, 50 kB result",
)


def measure(folder: Path) -> Iterator[Ratio]:
    model = tuned_models(folder).RunRecord
    with Postgres() as postgres:
        for dialect in DATABASES:
            urls = [
                seed(empty_database(dialect, folder, postgres), ROWS) for _ in range(7)
            ]
            statements = recorded(urls.pop(), operations(ROWS), CALLS)
            for awaited, own in ((False, urls[:3]), (True, urls[3:])):
                title = setting(dialect, awaited)
                yield from asyncio.run(_compare(title, awaited, own, model, statements))
                ours, *others = (query(url, OUTCOME) for url in own)
                assert others == [ours, ours], "the contenders did different work"


async def _compare(
    title: str, awaited: bool, urls: list[str], model: Any, statements: Any
) -> list[Ratio]:
    ratios = []
    async with AsyncExitStack() as stack:
        stores = await stack.enter_async_context(open_stores(urls[0], awaited))
        database = await stack.enter_async_context(orm_database(urls[1], awaited))
        run_raw = await stack.enter_async_context(raw_driver(urls[2], awaited))
        orm = OrmStore(database, model)
        for work, operation in operations(ROWS).items():
            contenders = {
                "ours": partial(operation, stores.runs),
                "orm": partial(operation, orm),
                "raw": lambda n, calls=statements[work]: run_raw(calls[n]),
            }
            times = await interleaved(contenders, ROUNDS, REPEAT)
            ratio = partial(Ratio, "Runs", work, ours=times["ours"], setting=title)
            target = 2 if work.startswith(_READS) or "kB" in work else None
            floor = 1 / 1.15 if work in _PLAIN_WRITES else None
            # The raw driver neither writes nor parses JSON, so bulk says nothing of it.
            is_small = work in ("get", "claim", *_PLAIN_WRITES)
            ratios += [
                ratio(
                    "SQLModel",
                    other=times["orm"],
                    target=target,
                    is_shown=work in _SHOWN,
                ),
                ratio(
                    "the raw driver",
                    other=times["raw"],
                    target=floor,
                    is_shown=is_small,
                ),
            ]
        times = await interleaved(_transactions(stores, orm, awaited), ROUNDS, REPEAT)
        ratios.append(
            Ratio("Runs", TRANSACTION, "SQLModel", *times.values(), None, setting=title)
        )
    return ratios


def _transactions(stores: Any, orm: OrmStore, awaited: bool) -> dict[str, Any]:
    def ids(n: int) -> list[str]:
        return [f"r{ROWS - 1 - n * 3 - offset}" for offset in range(3)]

    def blocking(n: int) -> None:
        with stores.transaction() as transaction:
            for id_ in ids(n):
                transaction.runs.update(id_, sandbox_key="both")

    async def awaiting(n: int) -> None:
        async with stores.transaction() as transaction:
            for id_ in ids(n):
                await transaction.runs.update(id_, sandbox_key="both")

    return {
        "ours": awaiting if awaited else blocking,
        "orm": lambda n: orm.update_together(ids(n), sandbox_key="both"),
    }


def measure_growth(folder: Path) -> Iterator[Ratio]:
    sizes = (100_000, 1_000_000)
    with Postgres() as postgres:
        for dialect, title in DATABASES.items():
            urls = [seed(empty_database(dialect, folder, postgres), n) for n in sizes]
            if dialect == "postgresql":
                query(urls[0], "CHECKPOINT")
            with RunStore.open(urls[0]) as small, RunStore.open(urls[1]) as large:
                on_small, on_large = map(operations, sizes)
                for work in on_small:
                    calls = {
                        "large": partial(on_large[work], large),
                        "small": partial(on_small[work], small),
                    }
                    yield Ratio(
                        "A million runs",
                        work,
                        "100,000",
                        *timed(calls, ROUNDS, REPEAT).values(),
                        None,
                        setting=title,
                        is_shown=work in (*_SHOWN[:4], "create", "prune"),
                    )
