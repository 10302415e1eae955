"""The Procrastinate task that drives a run."""

import procrastinate
from agent import DATABASE_URL, work

queue = procrastinate.App(
    connector=procrastinate.PsycopgConnector(conninfo=DATABASE_URL)
)


@queue.task(name="drive_run", pass_context=True)
async def drive_run(context: procrastinate.JobContext, run_id: str) -> None:
    await work(context.additional_context["stores"], run_id)
