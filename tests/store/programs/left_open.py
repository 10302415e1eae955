"""Use each kind of store on each location given, and close none. Prints nothing."""

import asyncio
import atexit
import gc
import sys

from runstore import AsyncStores, Stores

kept = []
atexit.register(lambda: kept[0].runs.update("s", status="aborted"))


async def use_async(location):
    stores = await AsyncStores.open(location)
    async with stores.transaction() as tx:
        await tx.runs.create_or_resume(run_id="a", thread_id="t", started_at=1)
    assert await stores.runs.claim("a", owner="o", now=1, ttl_ms=1)
    kept.append(stores)


for location in sys.argv[1:]:
    kept.append(Stores.open(location))
    # Nothing refers to this `Stores`, but its store must go on working.
    runs = Stores.open(location).runs
    gc.collect()
    assert runs.create_or_resume(run_id="s", thread_id="t", started_at=1) == runs.get(
        "s"
    )
    del runs
    gc.collect()
    asyncio.run(use_async(location))
