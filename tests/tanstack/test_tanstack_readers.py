"""Python's readers of a log."""

import asyncio
import logging
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from runstore import AsyncStores, StoreClosedError, Stores, UnavailableError
from support.servers import Postgres
from support.waiting import eventually

CHUNK = {"type": "CUSTOM"}


def test_waiting_readers_share_one_poll(url, caplog):
    caplog.set_level(logging.DEBUG, "runstore")
    run_ids = [f"r{number}" for number in range(30)]

    def calls(name):
        return sum(f".{name} took" in message for message in caplog.messages)

    async def read(stores, run_id):
        return [entry.chunk async for entry in stores.streams.read(run_id)]

    async def main():
        async with AsyncStores.open(url, timeout=60) as stores:
            readers = asyncio.gather(*(read(stores, each) for each in run_ids))
            await asyncio.to_thread(eventually, lambda: calls("get_many") > 20)
            assert calls("list_batches") <= len(run_ids)
            for each in run_ids:
                await stores.streams.append(each, [{"type": each}], close=True)
            return await readers

    assert asyncio.run(main()) == [[{"type": each}] for each in run_ids]
    eventually(lambda: all(t.name != "streams" for t in threading.enumerate()))


def test_closing_the_stores_ends_a_waiting_reader(url):
    with ThreadPoolExecutor() as pool:
        with Stores.open(url) as stores:
            reading = pool.submit(list, stores.streams.read("r", timeout=60))
            eventually(lambda: any(t.name == "streams" for t in threading.enumerate()))
        with pytest.raises(StoreClosedError):
            reading.result()


def test_a_reader_on_the_apps_connection_polls_in_its_own_thread(tmp_path):
    with Stores.open(tmp_path / "a.db") as stores:
        connection = sqlite3.connect(tmp_path / "a.db")
        append = stores.streams.append
        threading.Timer(0.1, append, ("r", [CHUNK]), {"close": True}).start()
        entries = list(Stores.using(connection).streams.read("r", timeout=60))
        connection.close()
    assert [entry.chunk for entry in entries] == [CHUNK]


def test_a_reader_rides_out_a_restart_of_the_server_until_its_timeout():
    async def read(url, started):
        async with AsyncStores.open(url) as stores:
            return [started.set() async for _ in stores.streams.read("r")]

    with (
        ThreadPoolExecutor() as pool,
        Postgres() as server,
        Stores.open(server.url(), timeout=1) as stores,
    ):
        stores.streams.append("r", [CHUNK])
        patient, hasty = stores.streams.read("r"), stores.streams.read("r", timeout=1)
        assert next(patient) == next(hasty)
        started = threading.Event()
        reading = pool.submit(asyncio.run, read(server.url(), started))
        assert started.wait(60)
        server.stop()
        rest = pool.submit(list, patient)
        try:
            with pytest.raises(UnavailableError):
                next(hasty)
        finally:
            server.start()
        with Stores.open(server.url()) as again:
            again.streams.append("r", [CHUNK], close=True)
        assert (len(rest.result(60)), len(reading.result(60))) == (1, 2)
