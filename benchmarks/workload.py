"""The rows and the calls that every Python store is timed on."""

import itertools
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from runstore import AsyncStores, RunRecord, Stores
from support.databases import dialect_of, query
from support.servers import Postgres

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
ROUNDS, REPEAT = 11, 25
CALLS = (ROUNDS + 1) * REPEAT
USAGE = {
    "promptTokens": 1200,
    "completionTokens": 300,
    "totalTokens": 1500,
    "promptTokensDetails": {"cachedTokens": 800},
}
LARGE = [{"id": n, "title": f"Row {n}", "score": n / 7} for n in range(1000)]
_names = itertools.count()


def setting(dialect: str, awaited: bool) -> str:
    return f"{DATABASES[dialect]}, {'async' if awaited else 'sync'}"


def new_location(dialect: str, folder: Path, postgres: Postgres) -> str:
    is_sqlite = dialect == "sqlite"
    return str(folder / f"{next(_names)}.db") if is_sqlite else postgres.new_database()


def empty_database(dialect: str, folder: Path, postgres: Postgres) -> str:
    url = new_location(dialect, folder, postgres)
    Stores.open(url).close()
    return url


@asynccontextmanager
async def open_stores(url: str, awaited: bool) -> AsyncIterator[Any]:
    if awaited:
        async with AsyncStores.open(url) as stores:
            yield stores
    else:
        with Stores.open(url) as blocking:
            yield blocking


def seed(url: str, rows: int) -> str:
    """Threads of 50 runs, of which the last is running, in families of 5."""
    usage = (
        '{"promptTokens":1200,"completionTokens":300,"totalTokens":1500,"cost":0.02}'
    )
    query(
        url,
        f"""WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {rows - 1}),
        runs AS (SELECT i, CASE WHEN i % 50 = 49 THEN i END AS live FROM n)
        INSERT INTO chat_runs (run_id, thread_id, parent_run_id, status, kind, started_at,
                               finished_at, detached_since, lease_expires_at, usage_json)
        SELECT 'r' || i, 't' || (i / 50), 'p' || (i / 5),
               CASE WHEN live IS NULL THEN 'completed' ELSE 'running' END, 'chat', i,
               CASE WHEN live IS NULL THEN i END, live, live, '{usage}' FROM runs""",
    )
    query(url, "ANALYZE" if dialect_of(url) == "sqlite" else "VACUUM ANALYZE")
    return url


def operations(rows: int) -> dict[str, Callable[[Any, int], Any]]:
    """Each takes a store and the number of the call. They run in this order."""
    threads = rows // 50

    def thread(n: int) -> int:
        """Distinct for each call, spread over the table, and clear of the rows that lapse."""
        return 20 + n * ((threads - 20) // CALLS)

    def live(n: int) -> str:
        return f"r{thread(n) * 50 + 49}"

    def create(store: Any, n: int) -> Any:
        return store.create_or_resume(
            run_id=f"new{n}", thread_id=f"new{n}", started_at=n, kind="chat"
        )

    anchors = [
        RunRecord(run_id=f"r{row}", thread_id="", status="completed", started_at=row)
        for row in (thread(n) * 50 + 20 for n in range(CALLS))
    ]
    return {
        "get": lambda s, n: s.get(live(n)),
        "get_many, 20 rows": lambda s, n: s.get_many(
            [f"r{thread(n) * 50 + row}" for row in range(20)]
        ),
        "find_active_run": lambda s, n: s.find_active_run(f"t{thread(n)}"),
        "list_by_parent_run, 5 rows": lambda s, n: s.list_by_parent_run(
            f"p{thread(n) * 10}"
        ),
        "list_by_thread, 50 rows": lambda s, n: s.list_by_thread(f"t{thread(n)}"),
        "a page of 20 rows": lambda s, n: s.list_by_thread(
            f"t{thread(n)}", limit=20, after=anchors[n]
        ),
        "list_reclaimable, 20 rows": lambda s, n: s.list_reclaimable(
            now=2000, ttl_ms=1000
        ),
        "list_expired_leases, 20 rows": lambda s, n: s.list_expired_leases(1000),
        "create": create,
        "resume": create,
        "update": lambda s, n: s.update(live(n), sandbox_key="k", usage=USAGE),
        "claim": lambda s, n: s.claim(live(n), owner="a", now=rows, ttl_ms=1000),
        "renew_lease": lambda s, n: s.renew_lease(
            live(n), epoch=1, now=rows, ttl_ms=2000
        ),
        "request_cancel": lambda s, n: s.request_cancel(live(n)),
        "update_fenced": lambda s, n: s.update_fenced(
            live(n), 1, status="aborted", finished_at=rows
        ),
        "prune": lambda s, n: s.prune(finished_before=n + n // 49 + 1),
        "update, 50 kB result": lambda s, n: s.update(live(n), result=LARGE),
        "get, 50 kB result": lambda s, n: s.get(live(n)),
    }
