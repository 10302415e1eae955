"""A service that hands runs to a worker, which a client can cancel.

RUNS_URL=runs.db uvicorn service:app
"""

import asyncio
import os
import socket
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import BackgroundTasks, FastAPI, HTTPException
from runstore import AsyncRunStore, RunRecord, RunStatus

LEASE_MS = 30_000
runs: AsyncRunStore


def now() -> int:
    return time.time_ns() // 1_000_000


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    global runs
    async with AsyncRunStore.open(os.environ.get("RUNS_URL", "runs.db")) as runs:
        yield


app = FastAPI(lifespan=lifespan)


async def work(run_id: str, steps: int) -> None:
    """Claim only runs that were handed to a worker: `chat()` takes no lease."""
    claimed = await runs.claim(
        run_id, owner=socket.gethostname(), now=now(), ttl_ms=LEASE_MS
    )
    if claimed is None:
        return
    epoch = claimed.driver_epoch
    status: RunStatus = "completed"
    for _ in range(steps):
        run = await runs.renew_lease(run_id, epoch=epoch, now=now(), ttl_ms=LEASE_MS)
        if run is None:
            return  # Another host has taken over, or has finished the run.
        if run.cancel_requested:
            status = "aborted"
            break
        await asyncio.sleep(0.05)  # One step of the agent.
    await runs.update_fenced(run_id, epoch, status=status, finished_at=now())


def found(run: RunRecord | None) -> RunRecord:
    if run is None:
        raise HTTPException(404, "There is no such run.")
    return run


@app.post("/threads/{thread_id}/runs")
async def start(thread_id: str, tasks: BackgroundTasks, steps: int = 100) -> RunRecord:
    run = await runs.create_or_resume(
        run_id=uuid.uuid4().hex, thread_id=thread_id, started_at=now()
    )
    tasks.add_task(work, run.run_id, steps)
    return run


@app.get("/runs/{run_id}")
async def read(run_id: str) -> RunRecord:
    return found(await runs.get(run_id))


@app.post("/runs/{run_id}/cancel")
async def cancel(run_id: str) -> RunRecord:
    return found(await runs.request_cancel(run_id))
