"""A Procrastinate worker, for PostgreSQL. Start as many as you like."""

import asyncio

from agent import DATABASE_URL
from runstore import AsyncStores
from tasks import queue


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
