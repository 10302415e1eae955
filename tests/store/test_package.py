"""What the package loads, logs and leaves behind."""

import asyncio
import logging
import re

import pytest
import runstore
from runstore import (
    AsyncRunStore,
    ConfigurationError,
    InvalidValueError,
    RunStore,
    Stores,
    TableError,
)
from support import GENERATED
from support.projects import run_python

PATH = {"PYTHONPATH": str(GENERATED / "python")}


def test_a_model_loads_no_store_and_no_driver():
    script = "import sys; from runstore import RunRecord; print(*sys.modules)"
    loaded = run_python("-c", script, env=PATH).stdout.split()
    assert "runstore.models" in loaded
    heavy = r"sqlite|psycopg|runstore\.(store|_spec)|\.(plans|driver|executor)"
    assert [name for name in loaded if re.search(heavy, name)] == []


def test_every_exported_name_is_there():
    assert all(getattr(runstore, name) is not None for name in runstore.__all__)
    assert "AsyncStores" in dir(runstore)
    assert not hasattr(runstore, "NoSuchStore")


def test_debug_logging_has_each_calls_name_and_time_and_no_values(caplog):
    async def use_async():
        async with AsyncRunStore.open(":memory:") as runs:
            await runs.get("secret")

    with caplog.at_level(logging.DEBUG, "runstore"), RunStore.open(":memory:") as runs:
        runs.create_or_resume(run_id="secret", thread_id="secret", started_at=1)
        with pytest.raises(InvalidValueError):
            runs.update("secret", status="secret")
        asyncio.run(use_async())
    assert [re.sub(r"\d+\.\d\d", "N", line) for line in caplog.messages] == [
        "RunStore.create_or_resume took N ms",
        "RunStore.update took N ms and raised InvalidValueError",
        "AsyncRunStore.get took N ms",
    ]


def test_create_false_makes_no_table(url):
    for _ in range(2):
        with pytest.raises(TableError):
            Stores.open(url, create=False)
    Stores.open(url).close()
    Stores.open(url, create=False).close()


def test_table_maps_stores_to_names(url):
    with Stores.open(url, table={"runs": "my_runs"}) as stores:
        created = stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
    with RunStore.open(url, table="my_runs", create=False) as runs:
        assert runs.get("r") == created
    with pytest.raises(ConfigurationError, match="cannot take 'run'"):
        Stores.open(url, table={"run": "my_runs"})
