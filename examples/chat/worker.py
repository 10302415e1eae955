"""A Procrastinate worker, for PostgreSQL. Start as many as you like."""

import asyncio

import procrastinate
from agent import DATABASE_URL, work
from runstore import AsyncStores

queue = procrastinate.App(
    connector=procrastinate.PsycopgConnector(conninfo=DATABASE_URL)
)


@queue.task(name="drive_run", pass_context=True)
async def drive_run(context: procrastinate.JobContext, run_id: str) -> None:
    await work(context.additional_context["stores"], run_id)


async def main() -> None:
    async with AsyncStores.open(DATABASE_URL) as stores, queue.open_async():
        # On SIGTERM it cancels its tasks after a second, and each hands its run back.
        await queue.run_worker_async(
            concurrency=10,
            additional_context={"stores": stores},
            shutdown_graceful_timeout=1,
        )


if __name__ == "__main__":
    asyncio.run(main())
