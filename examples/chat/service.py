"""A FastAPI service that takes runs. With PostgreSQL it queues them; with SQLite it runs them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from agent import DATABASE_URL, work
from fastapi import FastAPI, Request
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from runstore import AsyncStores, UnavailableError

Start = Callable[[str], Awaitable[None]]


@asynccontextmanager
async def through_the_queue() -> AsyncIterator[Start]:
    from tasks import drive_run, queue

    async def start(run_id: str) -> None:
        with suppress(AlreadyEnqueued):
            await drive_run.configure(queueing_lock=run_id).defer_async(run_id=run_id)

    async with queue.open_async():
        if not await queue.check_connection_async():
            await queue.schema_manager.apply_schema_async()
        yield start


@asynccontextmanager
async def in_this_process(stores: AsyncStores) -> AsyncIterator[Start]:
    tasks: set[asyncio.Task[None]] = set()

    async def start(run_id: str) -> None:
        tasks.add(task := asyncio.create_task(work(stores, run_id)))
        task.add_done_callback(tasks.discard)

    yield start
    for task in tasks:
        task.cancel()  # It hands its run back.
    await asyncio.gather(*tasks, return_exceptions=True)


async def recover(stores: AsyncStores, start: Start) -> None:
    """Start again the runs whose worker died. Starting one twice is harmless."""
    while True:
        try:
            for run in await stores.runs.list_expired_leases(
                time.time_ns() // 1_000_000
            ):
                # TanStack's own hosts take leases too, so take only the runs that are ours.
                if run.agent == "python":
                    await start(run.run_id)
        except (UnavailableError, ConnectorException):
            logging.getLogger(__name__).exception("Could not look for abandoned runs.")
        await asyncio.sleep(1)


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Start]]:
    has_queue = DATABASE_URL.startswith("postgres")
    async with (
        AsyncStores.open(DATABASE_URL) as stores,
        through_the_queue() if has_queue else in_this_process(stores) as start,
    ):
        recovery = asyncio.create_task(recover(stores, start))
        yield {"start": start}
        recovery.cancel()


app = FastAPI(lifespan=lifespan)


@app.post("/runs/{run_id:path}", status_code=202)
async def take(run_id: str, request: Request) -> None:
    await request.state.start(run_id)
