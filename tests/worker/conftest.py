import asyncio
import time

import pytest
from runstore import AsyncStores, Stores
from runstore.tanstack import adrive, drive


@pytest.fixture
def stores(url):
    with Stores.open(url) as opened:
        opened.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        yield opened


@pytest.fixture(params=["sync", "async"])
def driven(request, stores, url):
    """Drives "r". The script yields what each call on `run` gave, or seconds to sleep."""

    def agent(script, run):
        steps = script(run)
        try:
            while True:
                time.sleep(next(steps) or 0)
                run.check()
        except StopIteration as stop:
            return stop.value

    async def async_agent(script, run):
        steps = script(run)
        try:
            while True:
                step = next(steps)
                await (step if asyncio.iscoroutine(step) else asyncio.sleep(step))
        except StopIteration as stop:
            return stop.value

    async def in_a_loop(script, **options):
        async with AsyncStores.open(url) as opened:
            return await adrive(
                opened, "r", lambda run: async_agent(script, run), **options
            )

    def start(script, **options):
        if request.param == "async":
            return asyncio.run(in_a_loop(script, **options))
        return drive(stores, "r", lambda run: agent(script, run), **options)

    return start
