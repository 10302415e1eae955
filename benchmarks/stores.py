"""The Python stores, beside an ORM, the raw driver, and themselves at a larger size."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from runstore import AsyncRunStore, RunStore
from support.databases import query
from support.servers import Postgres

from .orm_store import AsyncOrmStore, OrmStore
from .peer_models import peer_model
from .raw_driver import Statements, raw_driver
from .timing import Ratio, interleaved, timed
from .workload import CALLS, REPEAT, ROUNDS, empty_database, operations, seed

ROWS = 25_000
DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
GET_TARGETS = {"sqlite": 5, "postgresql": 3}
OUTCOME = "SELECT status, COUNT(*), SUM(driver_epoch), COUNT(result_json) FROM chat_runs GROUP BY 1 ORDER BY 1"


def measure(folder: Path) -> Iterator[Ratio]:
    model = peer_model(folder, "snake_models", "--snake-case-field")
    with Postgres() as postgres:
        for dialect in DATABASES:
            for awaited in (False, True):
                urls = [
                    seed(empty_database(dialect, folder, postgres), ROWS)
                    for _ in range(3)
                ]
                yield from asyncio.run(_compare(dialect, awaited, urls, model))
                ours, *others = (query(url, OUTCOME) for url in urls)
                assert others == [ours, ours], "the contenders did different work"


async def _compare(
    dialect: str, awaited: bool, urls: list[str], model: Any
) -> list[Ratio]:
    group = f"Python {'async' if awaited else 'sync'}, {DATABASES[dialect]}"
    statements = Statements(urls[2], None, 1, 1)
    ratios = []
    async with AsyncExitStack() as stack:
        if awaited:
            ours: Any = await stack.enter_async_context(AsyncRunStore.open(urls[0]))
            orm: Any = AsyncOrmStore(urls[1], model)
            stack.push_async_callback(orm.engine.dispose)
        else:
            ours, orm = (
                stack.enter_context(RunStore.open(urls[0])),
                OrmStore(urls[1], model),
            )
            stack.callback(orm.engine.dispose)
        run_raw = await stack.enter_async_context(raw_driver(urls[2], awaited))
        for work, operation in operations(ROWS).items():
            prepared = [[operation(statements, n)] for n in range(CALLS)]
            for n, calls in enumerate(prepared if work == "resume" else ()):
                calls.append(statements.get(f"new{n}"))
            contenders = {
                "ours": partial(operation, ours),
                "orm": partial(operation, orm),
                "raw": lambda n, prepared=prepared: run_raw(prepared[n]),
            }
            times = await interleaved(contenders, ROUNDS, REPEAT)
            target = GET_TARGETS[dialect] if work == "get" else 2
            # The raw driver neither writes nor parses JSON, so it sets no target for bulk.
            floor = None if "," in work else 1 / 2.5
            ratios.append(
                Ratio(group, work, "SQLModel", times["ours"], times["orm"], target)
            )
            ratios.append(
                Ratio(group, work, "raw driver", times["ours"], times["raw"], floor)
            )
    return ratios


def measure_growth(folder: Path) -> Iterator[Ratio]:
    sizes = (100_000, 1_000_000)
    with Postgres() as postgres:
        for dialect, title in DATABASES.items():
            urls = [
                seed(empty_database(dialect, folder, postgres), rows) for rows in sizes
            ]
            if dialect == "postgresql":
                query(urls[0], "CHECKPOINT")
            with RunStore.open(urls[0]) as small, RunStore.open(urls[1]) as large:
                on_small, on_large = map(operations, sizes)
                for work in on_small:
                    calls = {
                        "small": partial(on_small[work], small),
                        "large": partial(on_large[work], large),
                    }
                    times = timed(calls, ROUNDS, REPEAT)
                    group = f"1,000,000 rows, {title}"
                    yield Ratio(
                        group,
                        work,
                        "100,000 rows",
                        times["large"],
                        times["small"],
                        1 / 1.5,
                    )
